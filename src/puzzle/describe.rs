//! What a puzzle says of itself, so that those who show it need not ask which kind it is.

use super::{Cell, Kind, Puzzle, Region, words};

impl Puzzle {
    /// What players call it.
    pub(crate) fn genre(&self) -> &'static str {
        match (self.kind(), self.stars()) {
            (Kind::Sudoku, _) => "Sudoku",
            (Kind::Queens, 1) => "Queens",
            (Kind::Queens, _) => "Star Battle",
        }
    }

    /// What is on the board, the most telling first: `2 stars`, `10 regions`, `1 block`.
    pub(crate) fn contents(&self) -> Vec<String> {
        let counted = |count: usize, thing| (count > 0).then(|| words::counted(count, thing));
        let (givens, rules) = (self.givens().count(), self.constraints().len());
        let facts = match self {
            Self::Sudoku(_) if givens + rules == 0 => vec![Some("no clues yet".into())],
            Self::Sudoku(_) => vec![counted(givens, "clue"), counted(rules, "further rule")],
            Self::Queens(board) => vec![
                counted(self.stars(), "star").filter(|_| self.stars() > 1),
                counted(board.regions().len(), "region").or(Some("classic rules".into())),
                counted(givens, "fixed queen"),
                counted(self.cells().filter(|&cell| self.is_blocked(cell)).count(), "block"),
            ],
        };
        facts.into_iter().flatten().collect()
    }

    /// The rules of its units and moves, in a sentence.
    pub(crate) fn basic_rules(&self) -> String {
        let rules = self.rules();
        let mut nouns: Vec<_> = rules.families().iter().map(|family| family.noun).collect();
        nouns.dedup();
        let (each, apart) = (words::all_of(nouns), words::one_of(rules.forbidden()));
        let equal = if self.kind() == Kind::Sudoku { "equal values " } else { "" };
        let apart = if apart.is_empty() { apart } else { format!(", and no two {equal}{apart}") };
        match (self.kind(), rules.quota()) {
            (Kind::Sudoku, _) => format!("Each {each} holds every value once{apart}."),
            (Kind::Queens, 1) => format!("One queen in each {each}{apart}."),
            (Kind::Queens, quota) => format!("{quota} queens in each {each}{apart}."),
        }
    }

    /// How many values or queens are still to be placed.
    pub(crate) fn missing_count(&self) -> usize {
        self.full_count().saturating_sub(self.givens().count())
    }

    /// Whether some square of a queens board is painted.
    pub(crate) fn has_regions(&self) -> bool {
        matches!(self, Self::Queens(board) if board.has_regions())
    }

    pub(crate) fn region(&self, cell: Cell) -> Option<Region> {
        if let Self::Queens(board) = self { board.region(cell) } else { None }
    }
}
