//! How a kind of rule is drawn. The board of characters and the printed page both read this.

#[derive(Clone, Copy)]
pub struct Marks {
    pub figure: Figure,
    /// The colour by which setters know it.
    pub hue: Option<Hue>,
    /// Tells it from others with the same figure, where there is no colour.
    pub letter: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    None,
    /// A dashed outline, with any number in its corner.
    Cage,
    /// Walls, or where it overlaps others a ground and an outline.
    Region,
    /// A ground under each of its units.
    Windows,
    /// A thin line from corner to corner.
    Diagonal {
        rises: bool,
    },
    /// A broad line.
    Band,
    /// A broad line with a bulb at its start.
    Thermometer,
    /// A thin line from a circle or a pill to an arrowhead.
    Arrow,
    /// A thin line with a circle at each end.
    Circles,
    /// A thin line with a diamond at each end.
    Diamonds,
    /// Between two cells, with its number unless that is the usual one.
    Dot {
        is_filled: bool,
    },
    /// Its number between two cells, with X for 10 and V for 5.
    Numeral,
    /// A sign between two cells that opens towards the first.
    Inequality,
    /// A ground under its cell.
    Shade,
    Disc,
    Square,
    /// A ground, and a chevron on each side of its cell.
    Chevrons {
        point_in: bool,
    },
    /// Its values, small, at the edge of its cell.
    Values,
    /// Its values in a circle on a corner.
    Corner,
    /// A ground under each part, and a label that matches them up.
    Copies,
    /// Its number outside the grid.
    Clue {
        is_slanted: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Red,
    Orange,
    Olive,
    Green,
    Teal,
    Blue,
    Violet,
    Pink,
}

impl Figure {
    pub const fn plain(self) -> Marks {
        self.lettered("")
    }

    pub const fn lettered(self, letter: &'static str) -> Marks {
        Marks { figure: self, hue: None, letter }
    }

    pub const fn coloured(self, hue: Hue, letter: &'static str) -> Marks {
        Marks { figure: self, hue: Some(hue), letter }
    }

    /// Whether it runs from cell to cell.
    pub fn is_line(self) -> bool {
        matches!(
            self,
            Self::Band | Self::Thermometer | Self::Arrow | Self::Circles | Self::Diamonds
        )
    }
}
