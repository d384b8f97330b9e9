//! A learner's N queens program, with any one of the usual bugs.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quirk {
    ByColumns,
    FromTheRight,
    RisingUntested,
    FallingUntested,
    FromColumnOne,
    FromRowOne,
    OneRowShort,
    OneColumnShort,
    BoardNotUndone,
    ColumnsNotUndone,
    ReturnsAtFirst,
    ReturnsForEachFirstQueen,
    TestsOneRowShort,
    WrongDiagonal,
    TooStrict,
}
use Quirk::*;

/// N queens as a learner writes it.
#[derive(Default)]
pub struct Learner {
    size: usize,
    quirk: Option<Quirk>,
    board: Vec<(usize, usize)>,
    path: Vec<(usize, usize)>,
    used: Vec<usize>,
    pub log: String,
    pub solutions: Vec<Vec<(usize, usize)>>,
}

impl Learner {
    pub fn run(size: usize, quirk: Option<Quirk>) -> Self {
        let mut learner = Self { size, quirk, ..Self::default() };
        learner.solve(usize::from(learner.has(FromRowOne)));
        learner
    }

    fn has(&self, quirk: Quirk) -> bool {
        self.quirk == Some(quirk)
    }

    fn solve(&mut self, row: usize) -> bool {
        if row + usize::from(self.has(OneRowShort)) == self.size {
            self.solutions.push(self.board.clone());
            self.log += "solution\n";
            return self.has(ReturnsAtFirst) || self.has(ReturnsForEachFirstQueen);
        }
        for col in
            usize::from(self.has(FromColumnOne))..self.size - usize::from(self.has(OneColumnShort))
        {
            let col = if self.has(FromTheRight) { self.size - 1 - col } else { col };
            let attacks = |&(r, c): &(usize, usize)| {
                r + c == row + col && !self.has(RisingUntested)
                    || r + col == row + c && !self.has(FallingUntested) && !self.has(WrongDiagonal)
                    || r + row == c + col && self.has(WrongDiagonal)
                    || c == col + 2 * (row - r) && self.has(TooStrict)
            };
            let tested = row.saturating_sub(self.has(TestsOneRowShort).into());
            let is_used = match self.has(TestsOneRowShort) {
                true => self.path[..tested].iter().any(|it| it.1 == col),
                false => self.used.contains(&col),
            };
            if is_used || self.path.iter().take(tested).any(attacks) {
                continue;
            }
            let square = if self.has(ByColumns) { (col, row) } else { (row, col) };
            self.path.push((row, col));
            self.board.push(square);
            self.used.push(col);
            self.log += &format!("trying...\nplace {} {}\n", square.0, square.1);
            let returns = self.solve(row + 1);
            if returns && self.has(ReturnsAtFirst) {
                return true;
            }
            self.path.pop();
            self.used.retain(|&it| it != col || self.quirk == Some(ColumnsNotUndone));
            if !self.has(BoardNotUndone) {
                self.board.pop();
                self.log += &format!("remove {} {}\n", square.0, square.1);
            }
            if returns && row > 0 {
                return true;
            }
        }
        false
    }

    /// Each triple is what goes before, between and after: the squares, the rows, the boards.
    pub fn print(&self, marks: [&str; 2], [squares, rows, boards]: [[&str; 3]; 3]) -> String {
        let join = |[before, between, after]: [&str; 3], parts: Vec<String>| {
            format!("{before}{}{after}", parts.join(between))
        };
        let row = |board: &[_], row| {
            join(
                squares,
                (0..self.size)
                    .map(|col| marks[usize::from(board.contains(&(row, col)))].into())
                    .collect(),
            )
        };
        join(
            boards,
            self.solutions
                .iter()
                .map(|board| join(rows, (0..self.size).map(|at| row(board, at)).collect()))
                .collect(),
        )
    }

    pub fn leetcode(&self) -> String {
        self.print([".", "Q"], [["\"", "", "\""], ["[", ",", "]"], ["[", ",", "]"]])
    }
}
