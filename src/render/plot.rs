//! Costs against the size of the board, as lines on a logarithmic scale.

use crate::draw::chart::spaced;
use crate::search::{Cost, Quantity, Strategy};

/// The columns for the scale on the left.
const MARGIN: usize = 5;
/// What tells each curve from the others, and the same in ASCII.
pub const MARKS: [[char; 2]; 6] =
    [['●', 'O'], ['■', 'X'], ['◆', '*'], ['▼', 'v'], ['○', 'o'], ['×', 'x']];

/// What a character of the plot belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Scale,
    /// A curve, by its place.
    Line(usize),
}

pub struct Plot {
    pub rows: Vec<Vec<(char, Ink)>>,
    /// Each size, with its column.
    pub columns: Vec<(usize, usize)>,
}

/// The number of powers of ten that a scale from 1 needs to reach `most`.
pub fn decades(most: u64) -> u32 {
    most.max(2).saturating_sub(1).ilog10() + 1
}

/// Where a cost lies on that scale, from 0 to 1.
pub fn share(cost: u64, decades: u32) -> f64 {
    (cost.max(1) as f64).log10() / f64::from(decades)
}

/// As `100k`.
pub fn power_of_ten(power: u32) -> String {
    let prefix = ["", "k", "M", "G", "T", "P", "E"][power as usize / 3];
    format!("{}{prefix}", 10_u32.pow(power % 3))
}

impl Plot {
    /// A curve for each of `strategies`, of which there are no more than marks. Later ones are drawn
    /// over earlier ones. `sizes` ascend; `costs` may be in any order. Lines are of braille dots, or ASCII.
    pub fn new(
        costs: &[Cost],
        strategies: &[Strategy],
        sizes: &[usize],
        quantity: Quantity,
        [width, height]: [usize; 2],
        is_ascii: bool,
    ) -> Self {
        let names = 3 + strategies.iter().map(|it| it.to_string().len()).max().unwrap_or(0);
        let (across, down) = (width.saturating_sub(MARGIN + names).max(2), height.max(3) - 1);
        let columns = sizes
            .iter()
            .enumerate()
            .map(|(at, &size)| (size, MARGIN + at * (across - 1) / (sizes.len() - 1).max(1)))
            .collect();
        let mut plot = Self {
            rows: vec![vec![(' ', Ink::Scale); MARGIN + across + names]; down + 1],
            columns,
        };
        let drawn = costs.iter().filter(|cost| strategies.contains(&cost.strategy));
        let top = decades(drawn.map(|cost| quantity.of(cost.tally)).max().unwrap_or(0));
        // In dots, of which a character has two across and four down.
        let level = |cost| ((1.0 - share(cost, top)) * (4 * down - 1) as f64).round() as usize;
        for power in 0..=top {
            let name = power_of_ten(power);
            let row = level(10_u64.saturating_pow(power)) / 4;
            plot.write(0, row, &format!("{name:>4}"), Ink::Scale);
        }
        let mut free = 0;
        for (size, column) in plot.columns.clone() {
            if column >= free {
                plot.write(column, down, &size.to_string(), Ink::Scale);
                free = column + 3;
            }
        }
        let (mut names, mut marks) = (Vec::new(), Vec::new());
        for (curve, &strategy) in strategies.iter().enumerate() {
            let (ink, line) =
                (Ink::Line(curve), costs.iter().filter(|cost| cost.strategy == strategy));
            let point = |cost: &Cost| {
                let column = plot.columns.iter().find(|it| it.0 == cost.size)?.1;
                Some((column, level(quantity.of(cost.tally)), cost.is_answer()))
            };
            let mut points: Vec<_> = line.filter_map(point).collect();
            points.sort_by_key(|point| point.0);
            for pair in
                points.windows(2).filter(|pair| pair[0].2 && (pair[1].2 || pair[1].1 < pair[0].1))
            {
                plot.join([pair[0], pair[1]].map(|(x, y, _)| (2 * x, y)), ink, is_ascii);
            }
            for &(x, y, _) in points.iter().filter(|point| !point.2) {
                plot.rows[y / 4][x] = (if is_ascii { '^' } else { '↑' }, ink);
            }
            let highest = points.iter().map(|point| point.1).min().unwrap_or(0);
            names.extend(points.last().map(|last| (if last.2 { last.1 } else { highest }, curve)));
            // Curves take turns at the columns, so that those which coincide all show their marks.
            let turn = strategies.len().min(sizes.len());
            let marked = points.into_iter().skip(curve % turn).step_by(turn).filter(|it| it.2);
            marks.extend(marked.map(|it| (it.0, it.1 / 4, curve)));
        }
        let mark = |curve: usize| MARKS[curve][usize::from(is_ascii)];
        marks
            .into_iter()
            .for_each(|(x, y, curve)| plot.rows[y][x] = (mark(curve), Ink::Line(curve)));
        names.sort_unstable();
        let rows = spaced(names.iter().map(|it| (it.0 / 4) as f32), [0.0, (down - 1) as f32], 1.0);
        for (row, &(_, curve)) in rows.zip(&names).take(down) {
            let name = format!("{} {}", mark(curve), strategies[curve]);
            plot.write(MARGIN + across + 1, row as usize, &name, Ink::Line(curve));
        }
        plot
    }

    fn write(&mut self, x: usize, y: usize, text: &str, ink: Ink) {
        self.rows[y][x..]
            .iter_mut()
            .zip(text.chars())
            .for_each(|(cell, symbol)| *cell = (symbol, ink));
    }

    fn join(&mut self, [(x0, y0), (x1, y1)]: [(usize, usize); 2], ink: Ink, is_ascii: bool) {
        const BRAILLE: u32 = 0x2800;
        const DOTS: [[u32; 2]; 4] = [[1, 8], [2, 16], [4, 32], [64, 128]];
        let length = (x1 - x0).max(y0.abs_diff(y1)).max(1);
        for along in 0..=length {
            let between = |from: usize, to: usize| {
                (from * (length - along) + to * along + length / 2) / length
            };
            let (x, y) = (between(x0, x1), between(y0, y1));
            let cell = &mut self.rows[y / 4][x / 2];
            let drawn =
                u32::from(cell.0).checked_sub(BRAILLE).filter(|_| cell.1 == ink).unwrap_or(0);
            let dots = char::from_u32(BRAILLE | drawn | DOTS[y % 4][x % 2]).unwrap_or('.');
            *cell = (if is_ascii { ['\'', '-', '-', '.'][y % 4] } else { dots }, ink);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Tally;

    #[test]
    fn the_order_of_the_costs_does_not_matter() {
        let strategy = Strategy::Scan;
        let rows = |sizes: [usize; 3]| {
            let tally = |size| Tally { steps: 1_u64 << size, ..Tally::default() };
            let cost =
                |size| Cost { size, strategy, tally: tally(size), is_finished: true, runs: None };
            Plot::new(&sizes.map(cost), &[strategy], &[4, 6, 8], Quantity::Steps, [40, 10], true)
                .rows
        };
        assert_eq!(rows([8, 4, 6]), rows([4, 6, 8]));
    }
}
