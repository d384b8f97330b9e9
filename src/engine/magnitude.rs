//! A number that may be too large for a float, such as the number of 25×25 grids.

use std::f64::consts::LN_10;

use crate::puzzle::words::grouped;

/// A number, stored as its natural logarithm.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Magnitude(pub f64);

impl Magnitude {
    pub fn of(number: f64) -> Self {
        Self(number.ln())
    }

    /// A factor from 1 to below 10 with so many figures, and its power of ten.
    fn parts(self, figures: usize) -> (String, i32) {
        let power = (self.0 / LN_10).floor();
        let factor = format!("{:.*}", figures - 1, (self.0 - power * LN_10).exp());
        match factor.starts_with("10") {
            true => (format!("{:.*}", figures - 1, 1.0), power as i32 + 1),
            false => (factor, power as i32),
        }
    }

    /// As `6.67e21`, which JSON takes too.
    pub fn plain(self, figures: usize) -> String {
        let (factor, power) = self.parts(figures);
        format!("{factor}e{power}")
    }

    /// As `6.7 × 10²¹`, or `52,000`.
    pub fn typeset(self, figures: usize, is_ascii: bool) -> String {
        let (factor, power) = self.parts(figures);
        let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
        match self.plain(figures).parse::<f64>() {
            Ok(number) if power < 9 => grouped(number.round() as u64),
            _ if is_ascii => self.plain(figures),
            _ => format!(
                "{factor} × 10{}",
                String::from_iter(power.to_string().chars().filter_map(raised))
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_rounded_and_written_at_any_size() {
        let written = |number: f64| Magnitude::of(number).typeset(2, false);
        assert_eq!(
            [6.671e21, 9.97e9, 52_340.0, 3.0].map(written),
            ["6.7 × 10²¹", "1.0 × 10¹⁰", "52,000", "3"]
        );
        assert_eq!(Magnitude(400.5 * LN_10).plain(3), "3.16e400");
        assert_eq!(Magnitude::of(6.671e21).typeset(2, true), "6.7e21");
    }
}
