//! The symbols that stand for sudoku values.

/// How a sudoku writes its values. Each is named here by its 16×16 form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Alphabet {
    /// `1-G`: 1 to 9, then A to P.
    #[default]
    FromOne,
    /// `0-F`: 0 to 9, then A to O.
    FromZero,
    /// `A-P`: A to Y.
    Letters,
}

impl Alphabet {
    pub(crate) const ALL: [Self; 3] = [Self::FromOne, Self::FromZero, Self::Letters];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::FromOne => "1-G",
            Self::FromZero => "0-F",
            Self::Letters => "A-P",
        }
    }

    /// The symbols of the values 1 to 25.
    pub(crate) fn symbols(self) -> &'static [u8; 25] {
        match self {
            Self::FromOne => b"123456789ABCDEFGHIJKLMNOP",
            Self::FromZero => b"0123456789ABCDEFGHIJKLMNO",
            Self::Letters => b"ABCDEFGHIJKLMNOPQRSTUVWXY",
        }
    }

    pub(crate) fn symbol(self, value: u8) -> char {
        self.symbols()[usize::from(value) - 1].into()
    }

    /// The value of `symbol`, in either letter case, on a grid of `size`.
    pub(crate) fn value(self, symbol: char, size: usize) -> Option<u8> {
        let symbol = symbol.to_ascii_uppercase();
        let position = self.symbols()[..size].iter().position(|&s| char::from(s) == symbol)?;
        Some(position as u8 + 1)
    }
}
