//! What some strategies can be told. The others ignore it.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub values: Values,
    pub seed: u64,
    /// How many equal moves in a row a climb may make.
    pub sideways: u32,
}

/// The order in which the options of a cell or row are tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Values {
    #[default]
    Ascending,
    LeastConstraining,
}

impl Values {
    pub const ALL: [Self; 2] = [Self::Ascending, Self::LeastConstraining];

    pub fn name(self) -> &'static str {
        ["ascending", "least-constraining"][self as usize]
    }
}
