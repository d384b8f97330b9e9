//! What the drafts of boards mean.

use super::drafts::{Draft, LOOKAHEAD, Notation};
use super::forms::{Forms, form};
use super::lines::{Fragment, Quote};
use super::remarks::Remarks;
use super::rows::Rows;
use super::symbols::{BLANK, QUEEN, Symbol};
use crate::puzzle::words::counted;
use crate::puzzle::{Cell, Kind, Placement, Puzzle, Solution};

/// Rows wait until there are this many, so that a list can show what it counts from.
const BATCH: usize = 4 * LOOKAHEAD;

/// One board of a list, whatever is wrong with it.
#[derive(Clone, Debug, Default)]
pub struct Printed {
    /// Its first line.
    pub source: Quote,
    pub placements: Vec<Placement>,
    /// What keeps it from being a board of this size.
    pub misfit: Option<String>,
    /// The placements as a solution, if they are one.
    pub solution: Option<Solution>,
    /// How it is printed: four times its depth in brackets, plus its notation. A program may print
    /// each solution in several ways.
    pub style: u8,
    /// A hash of the words before it.
    pub heading: u16,
    /// Whether it is an element of a list, and not printed by itself.
    pub is_listed: bool,
}

impl Printed {
    /// Whether it has nothing but the puzzle's own clues.
    pub fn is_unchanged(&self, puzzle: &Puzzle) -> bool {
        self.misfit.is_none() && puzzle.givens().eq(self.placements.iter().copied())
    }

    /// Whether `style` is the same notation, with both in brackets at any depth.
    pub fn differs_in_depth_alone(&self, style: u8) -> bool {
        self.style % 4 == style % 4 && self.style.min(style) >= 4
    }
}

/// How two numbers name a square.
#[derive(Clone, Copy, Default)]
struct Axes {
    /// What each of the two counts from.
    bases: [i16; 2],
    is_column_first: bool,
    /// As in chess.
    counts_upwards: bool,
}

pub struct Boards<'a, F> {
    puzzle: &'a Puzzle,
    base: Option<u8>,
    rows: Rows<'a>,
    before: Notation,
    /// The axes of the column, pair and chess notations, once a valid solution has fixed them.
    axes: [Option<Axes>; 3],
    /// A first board that may be only the puzzle, shown before it is solved.
    echo: Option<Printed>,
    /// Whether `echo` is `[]`, which by itself is a list with no board in it.
    is_empty_list: bool,
    forms: Forms,
    pub remarks: Remarks,
    visit: F,
}

impl<'a, F: FnMut(Printed)> Boards<'a, F> {
    pub fn new(puzzle: &'a Puzzle, base: Option<u8>, visit: F) -> Self {
        let (rows, before) = (Rows::new(puzzle), Notation::Remark);
        let (axes, echo, is_empty_list, forms, remarks) = Default::default();
        Self { puzzle, base, rows, before, axes, echo, is_empty_list, forms, remarks, visit }
    }

    pub fn take(&mut self, fragment: Fragment) {
        let quote = fragment.quote();
        self.remarks.take(fragment, &quote);
        self.rows.take(fragment, quote);
        if self.rows.found.len() >= BATCH {
            self.read(LOOKAHEAD);
        }
    }

    /// Reads all that has been taken.
    pub fn flush(&mut self) {
        self.rows.flush();
        self.read(0);
    }

    /// Drops what is still waiting, and says whether it had a row of a board.
    pub fn discard(&mut self) -> bool {
        self.rows.flush();
        self.rows.found.drain(..).any(|row| row.symbols.len() >= self.puzzle.size().max(3))
    }

    /// Ends the text before a log's first step. A copy of the puzzle there is not counted as a board.
    pub fn end_preamble(&mut self) {
        self.flush();
        self.remarks.boards -= usize::from(self.echo.take().is_some());
    }

    /// If the only board is the puzzle itself, that is the program's answer.
    pub fn finish(mut self) -> Remarks {
        self.flush();
        self.forms.suspects().for_each(|line| self.remarks.doubt(line));
        match self.echo.take() {
            Some(echo) if !self.is_empty_list => (self.visit)(echo),
            Some(_) => self.remarks.boards = 0,
            None => {}
        }
        self.remarks
    }

    /// Reads the waiting rows, but for about the last `kept`.
    fn read(&mut self, kept: usize) {
        let mut rows = std::mem::take(&mut self.rows.found);
        let (mut drafts, mut taken) = (Vec::new(), 0);
        while taken + kept < rows.len() {
            let draft = Draft::first(&rows[taken..], self.before, self.puzzle);
            (self.before, taken) = (draft.notation, taken + draft.rows.len());
            drafts.push(draft);
        }
        let axes = [Notation::Columns, Notation::Pairs, Notation::Chess]
            .map(|notation| self.axes_of(notation, &drafts));
        for draft in &drafts {
            let printed = match draft.notation {
                Notation::Remark if draft.may_be_short_board(self.puzzle.size()) => {
                    self.forms.note_skipped(&draft.rows[0].source);
                    continue;
                }
                Notation::Remark => continue,
                Notation::Unread => None,
                Notation::Grid if is_map_of_regions(draft, self.puzzle) => continue,
                Notation::Grid => grid(draft, self.puzzle),
                notation => Some(squares(draft, axes[notation as usize - 1], self.puzzle)),
            };
            let is_proven = |it: &Printed| {
                it.solution.is_some() || !it.placements.is_empty() && it.is_unchanged(self.puzzle)
            };
            match printed.filter(|it| !draft.is_guess || is_proven(it)) {
                Some(printed) => self.hand_on(printed, draft),
                None => draft.rows.iter().for_each(|row| self.remarks.doubt(&row.source)),
            }
        }
        rows.drain(..taken);
        self.rows.found = rows;
    }

    fn hand_on(&mut self, printed: Printed, draft: &Draft) {
        let first = &draft.rows[0];
        let is_one_row = draft.notation == Notation::Columns;
        let printed = Printed {
            source: first.source.clone(),
            style: 4 * first.depth as u8 + draft.notation as u8,
            heading: first.heading as u16,
            is_listed: first.depth + usize::from(is_one_row) > 2,
            ..printed
        };
        self.remarks.boards += 1;
        // A list under a key, as in `{"solutions": []}`, is no element of a list of boards.
        let is_named = first.symbols.is_empty() && first.heading != 0;
        let may_be_echo = self.remarks.boards == 1 && (!printed.is_listed || is_named);
        if may_be_echo && (printed.is_unchanged(self.puzzle) || first.symbols.is_empty()) {
            (self.echo, self.is_empty_list) = (Some(printed), first.symbols.is_empty());
            return;
        }
        let is_grid = draft.notation == Notation::Grid;
        if let Some(echo) = self.echo.take() {
            // If it is printed like the solution after it, the program may take it for a solution.
            let is_alike = echo.heading == printed.heading && first.announced_at > echo.source.line
                || !is_grid && form(&echo.source) == form(&printed.source);
            match echo.solution {
                None if echo.placements == printed.placements => (self.visit)(echo),
                None if is_alike => self.remarks.blank = Some(echo.source),
                _ => {}
            }
        }
        if !is_grid {
            self.forms.note_board(&printed.source);
        }
        (self.visit)(printed);
    }

    /// The axes under which most of these drafts are solutions. Of equals, the most usual.
    fn axes_of(&mut self, notation: Notation, drafts: &[Draft]) -> Axes {
        let (puzzle, known) = (self.puzzle, &mut self.axes[notation as usize - 1]);
        if let Some(axes) = *known {
            return axes;
        }
        let drafts = || drafts.iter().filter(|draft| draft.notation == notation);
        let base = |axis: usize| {
            let numbers = || drafts().flat_map(numbers).map(|square| square[axis]);
            let count = |wanted: usize| numbers().filter(|&it| it == wanted as i16).count();
            match self.base {
                _ if notation == Notation::Columns && axis == 0 => 0,
                Some(base) if notation != Notation::Chess => base.into(),
                _ => i16::from(count(puzzle.size()) >= count(0).max(1)),
            }
        };
        let is_chess = notation == Notation::Chess;
        let bases = if is_chess { [1, 1] } else { [base(0), base(1)] };
        let usual = Axes { bases, is_column_first: false, counts_upwards: is_chess };
        let downwards = Axes { counts_upwards: false, ..usual };
        let choices = [Axes { is_column_first: true, ..downwards }, downwards, usual];
        let solved = |&axes: &Axes| {
            drafts().filter(|draft| squares(draft, axes, puzzle).solution.is_some()).count()
        };
        // A plain board's solutions are the same from every side.
        let skipped = if puzzle.is_plain_queens() { 2 } else { 0 };
        let scores = choices.into_iter().skip(skipped).map(|axes| (solved(&axes), axes));
        let (count, best) = scores.max_by_key(|it| it.0).unwrap_or((0, usual));
        *known = (count > 0).then_some(best);
        best
    }
}

/// The two numbers of each queen.
fn numbers<'r>(draft: &'r Draft) -> impl Iterator<Item = [i16; 2]> + 'r {
    let is_columns = draft.notation == Notation::Columns;
    let symbols = draft.cells().flat_map(move |row| row.chunks(if is_columns { 1 } else { 2 }));
    symbols.zip(0..).map(move |(square, index)| {
        let number = |at: usize| square[at].number().unwrap_or(-1);
        if is_columns { [index, number(0)] } else { [number(0), number(1)] }
    })
}

fn squares(draft: &Draft, axes: Axes, puzzle: &Puzzle) -> Printed {
    let (size, mut printed) = (puzzle.size() as i16, Printed::default());
    let is_columns = draft.notation == Notation::Columns;
    // A list of zeros was never filled.
    if is_columns && size > 1 && numbers(draft).all(|square| square[1] == 0) {
        return printed;
    }
    for square in numbers(draft).filter(|square| !is_columns || square[1] >= axes.bases[1]) {
        let [first, second] = [0, 1].map(|axis| square[axis] - axes.bases[axis]);
        let [row, col] = if axes.is_column_first { [second, first] } else { [first, second] };
        if (0..size).contains(&row) && (0..size).contains(&col) {
            let row = if axes.counts_upwards { size - 1 - row } else { row };
            printed.placements.push(Placement::queen(Cell::new(row as usize, col as usize)));
        } else {
            let base = axes.bases[1];
            let [row, col] = [row, col].map(|it| it.saturating_add(base));
            let misfit = format!("row {row}, column {col}, counted from {base}, is off the board");
            printed.misfit.get_or_insert(misfit);
        }
    }
    printed.placements.sort();
    checked(printed, puzzle)
}

fn checked(printed: Printed, puzzle: &Puzzle) -> Printed {
    let is_whole = printed.misfit.is_none() && printed.placements.len() == puzzle.full_count();
    let solution = is_whole.then(|| puzzle.solution_from(&printed.placements)).flatten();
    Printed { solution, ..printed }
}

/// Reads a draft as a grid. `None` if the meaning of its symbols is unclear.
fn grid(draft: &Draft, puzzle: &Puzzle) -> Option<Printed> {
    let mut symbols = Vec::new();
    for &symbol in draft.cells().flatten() {
        symbols.extend((!symbols.contains(&symbol)).then_some(symbol));
    }
    if puzzle.kind() == Kind::Sudoku {
        let marks = symbols.iter().filter(|it| it.number().is_none()).count();
        return (marks < 2).then(|| fill(draft, puzzle, |symbol| symbol.number().unwrap_or(0)));
    }
    let with = |is_queen: &dyn Fn(Symbol) -> bool| fill(draft, puzzle, |it| is_queen(it).into());
    let (blanks, signs): (Vec<Symbol>, Vec<_>) = symbols.iter().partition(|it| it.is_blank());
    let solved = || {
        let ones = symbols.iter().filter(|&&it| it != BLANK).map(|&sign| with(&|it| it == sign));
        let all_but = blanks.iter().map(|&blank| with(&|it| it != blank));
        ones.chain(all_but).find(|it| it.solution.is_some())
    };
    let plain = match (&blanks[..], &signs[..]) {
        _ if symbols.contains(&QUEEN) => return Some(with(&|it| it == QUEEN)),
        ([_], []) => Some(with(&|_| false)),
        ([_], &[sign]) => Some(with(&|it| it == sign)),
        _ => None,
    };
    if plain.as_ref().is_some_and(|it| it.solution.is_some()) { plain } else { solved().or(plain) }
}

/// `value` is 0 or less for an empty cell.
fn fill(draft: &Draft, puzzle: &Puzzle, value: impl Fn(Symbol) -> i16) -> Printed {
    let (size, height, mut printed) = (puzzle.size(), draft.rows.len(), Printed::default());
    for (row, symbols) in draft.cells().enumerate() {
        if symbols.len() != size {
            let cells = counted(symbols.len(), "cell");
            printed.misfit.get_or_insert(format!("row {} has {cells}, not {size}", row + 1));
        }
        for (col, &symbol) in symbols.iter().take(size).enumerate() {
            let cell = Cell::new(row, col);
            match value(symbol) {
                ..=0 => {}
                _ if symbol == Symbol::Mark('x') && puzzle.is_blocked(cell) => {}
                value if value <= puzzle.max_value().into() => {
                    printed.placements.push(Placement::new(cell, value as u8));
                }
                value => _ = printed.misfit.get_or_insert(format!("{cell} holds {value}")),
            }
        }
    }
    if height != size {
        printed.misfit.get_or_insert(format!("it has {}, not {size}", counted(height, "row")));
    }
    checked(printed, puzzle)
}

/// Whether it shows the puzzle's regions, with one symbol for each.
fn is_map_of_regions(draft: &Draft, puzzle: &Puzzle) -> bool {
    let Puzzle::Queens(board) = puzzle else { return false };
    let pairs = || draft.cells().flatten().zip(puzzle.cells().map(|cell| board.region(cell)));
    board.has_regions()
        && draft.cells().flatten().count() == puzzle.size().pow(2)
        && pairs().all(|one| pairs().all(|other| (one.0 == other.0) == (one.1 == other.1)))
}
