//! The slips that are made in copying a puzzle, as the edits that undo them.

use super::edit::{Clue, Edit, Shift, clue_cells, neighbours};
use crate::puzzle::{
    Cell, Kind, Numbers, Puzzle, Queens, Region, RuleKind, Symmetry, connected_pieces,
};

/// The changes and moves of the clue in `cell`.
pub fn rewrites(puzzle: &Puzzle, cell: Cell) -> impl Iterator<Item = Edit> {
    let others = Clue::all(puzzle).filter(move |&clue| Some(clue) != Clue::at(puzzle, cell));
    let blanks = neighbours(cell, puzzle.size()).filter(|&to| Clue::at(puzzle, to).is_none());
    others
        .map(move |clue| Edit::Change(cell, clue))
        .chain(blanks.map(move |to| Edit::Move(cell, to)))
}

/// If `edit` drops a rule whose number is a clue, each other number for it, the nearest first.
pub fn renumberings(puzzle: &Puzzle, edit: Edit) -> Vec<Edit> {
    let Edit::Drop(at) = edit else { return Vec::new() };
    let (rule, size) = (&puzzle.constraints()[at], puzzle.size());
    let mut numbers: Vec<_> = match rule.kind.definition().numbers {
        _ if rule.kind == RuleKind::Xv => vec![5, 10],
        Numbers::One | Numbers::Optional if !rule.numbers.is_empty() => {
            (0..=(size * rule.cells.len()).min(400)).collect()
        }
        _ => Vec::new(),
    };
    numbers.retain(|&number| number != rule.number());
    numbers.sort_by_key(|number| number.abs_diff(rule.number()));
    numbers.into_iter().map(|number| Edit::Renumber(at, number as u16)).collect()
}

/// The swaps of the clue in `cell` with a later one.
pub fn swaps(puzzle: &Puzzle, cell: Cell) -> impl Iterator<Item = Edit> {
    let differs =
        move |other| Clue::at(puzzle, other).is_some_and(|c| Some(c) != Clue::at(puzzle, cell));
    let others =
        neighbours(cell, puzzle.size()).filter(move |&other| other > cell && differs(other));
    others.map(move |other| Edit::Swap(cell, other))
}

/// Every way to give one square another region, the likeliest first.
pub fn repaints(board: &Queens) -> Vec<Edit> {
    if !board.has_regions() {
        return Vec::new();
    }
    let used = board.regions();
    let mut paints: Vec<_> = used.iter().copied().map(Some).collect();
    if used.len() < board.size() {
        paints.extend((0..).map_while(Region::nth).find(|new| !used.contains(new)).map(Some));
    }
    if Cell::all(board.size()).any(|cell| board.region(cell).is_none()) {
        paints.push(None);
    }
    let pairs = Cell::all(board.size()).flat_map(|cell| paints.iter().map(move |&to| (cell, to)));
    let (near, far): (Vec<_>, Vec<_>) = pairs
        .filter(|&(cell, to)| board.region(cell) != to)
        .partition(|&(cell, to)| neighbours_in(board, cell, to) > 0);
    near.into_iter().chain(far).map(|(cell, to)| Edit::Paint(cell, to)).collect()
}

fn neighbours_in(board: &Queens, cell: Cell, region: Option<Region>) -> usize {
    neighbours(cell, board.size()).filter(|&other| board.region(other) == region).count()
}

/// Blanks and rows put in or taken out. What a doubled blank pushed off the end is left empty.
pub fn shifts(puzzle: &Puzzle) -> Vec<Edit> {
    let (size, total) = (puzzle.size(), puzzle.size().pow(2));
    let Puzzle::Sudoku(grid) = puzzle else { return Vec::new() };
    let (values, mut shifts) = (grid.values(), Vec::new());
    let mut add = |start, end, by| shifts.push(Edit::Shift(Shift { start, end, by, lost: None }));
    for at in (0..total).filter(|&at| values[at] != 0) {
        // A typist may fall back into step with the next row.
        for end in [total, (at / size + 1) * size] {
            if values[end - 1] == 0 {
                add(at, end, 1);
            }
            if at > 0
                && (end == total || at % size > 0)
                && [0, values[at]].contains(&values[at - 1])
            {
                add(at - 1, end, -1);
            }
        }
        // On the Edit screen, one key too many overwrites the last cell.
        if (1..total - 1).contains(&at) && values[at - 1] == 0 && values[total - 1] != 0 {
            add(at - 1, total - 1, -1);
        }
    }
    let rows: Vec<_> = values.chunks(size).collect();
    let is_empty = |row: &[u8]| row.iter().all(|&value| value == 0);
    for row in (0..size - 1).filter(|&row| !is_empty(rows[row])) {
        if is_empty(rows[size - 1]) {
            add(row * size, total, size as isize);
        }
        if rows[row] == rows[row + 1] {
            add((row + 1) * size, total, -(size as isize));
        }
    }
    // In a spreadsheet that lost a row, the empty margin above is read as the first row.
    for row in (1..size).filter(|&row| is_empty(rows[0]) && !is_empty(rows[row])) {
        add(0, (row + 1) * size, -(size as isize));
    }
    shifts
}

/// The first or the last row, if it has no clue though nearly all the others have.
pub fn empty_edge_row(puzzle: &Puzzle) -> Option<usize> {
    let size = puzzle.size();
    let is_empty = |&row: &usize| (0..size).all(|col| puzzle.given(Cell::new(row, col)).is_none());
    let has_few = puzzle.kind() == Kind::Sudoku && (0..size).filter(is_empty).count() <= size / 4;
    [size - 1, 0].into_iter().find(is_empty).filter(|_| has_few)
}

/// If `edit` takes a cell out, the same with each value for the cell that it leaves empty.
pub fn refills(puzzle: &Puzzle, edit: Edit) -> Vec<Edit> {
    match edit {
        Edit::Shift(shift @ Shift { by: -1, end, .. }) if end + 1 >= puzzle.size().pow(2) => (1
            ..=puzzle.max_value())
            .map(|value| Edit::Shift(Shift { lost: Some(value), ..shift }))
            .collect(),
        _ => Vec::new(),
    }
}

/// How far a puzzle is from what setters make: clues in a symmetric pattern, and regions in one
/// piece. `None` for clues that are nowhere near a symmetry.
pub fn flaws(puzzle: &Puzzle) -> Option<usize> {
    if let Puzzle::Queens(board) = puzzle
        && board.has_regions()
    {
        let pieces = connected_pieces(puzzle.size(), |cell| board.region(cell));
        return Some(pieces.saturating_sub(puzzle.size()));
    }
    let clues = clue_cells(puzzle).len();
    let tolerated = clues.min(puzzle.size().pow(2) - clues) / 4;
    Some(Symmetry::closest(puzzle).1).filter(|&gaps| gaps <= tolerated)
}

/// How unlikely the slip is that `edit` undoes, other things being equal.
pub fn unlikelihood(puzzle: &Puzzle, edit: Edit) -> usize {
    match (edit, puzzle) {
        (Edit::Renumber(..), _) => 0,
        // A blank can be dropped in fewer ways than a digit can be wrong, so each way is likelier.
        (Edit::Shift(Shift { end, lost, .. }), _) => {
            3 * usize::from(end < puzzle.size().pow(2)) + usize::from(lost.is_some())
        }
        (Edit::Add(_), Puzzle::Sudoku(_)) => 1,
        (Edit::Change(..), _) if puzzle.kind() == Kind::Sudoku => 2,
        (Edit::Move(a, b) | Edit::Swap(a, b), _) if a.row() == b.row() => 3,
        (Edit::Move(a, b) | Edit::Swap(a, b), _) if a.col() == b.col() => 4,
        (Edit::Remove(_), _) if puzzle.kind() == Kind::Queens => 0,
        (Edit::Remove(_), _) => 5,
        // A square is likeliest to belong with those around it.
        (Edit::Paint(cell, to), Puzzle::Queens(board)) => {
            10 + neighbours_in(board, cell, board.region(cell)) - neighbours_in(board, cell, to)
        }
        // Region puzzles seldom come with a queen.
        (Edit::Add(_), _) => 20,
        _ => 6,
    }
}
