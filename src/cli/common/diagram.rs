//! A board as text, with numbered rows and columns, and some cells in brackets.

use crate::puzzle::{Cell, Puzzle};

/// Rows and columns are numbered from `base`.
pub fn draw(board: &Puzzle, marked: &[Cell], base: usize) -> String {
    let size = board.size();
    let (band, stack) = match board {
        Puzzle::Sudoku(grid) => (grid.shape().rows(), grid.shape().cols()),
        Puzzle::Queens(_) => (size, size),
    };
    let width = board.cells().map(|cell| content(board, cell).len()).fold(1, usize::max);
    let line = |margin: String, bar: &str, square: &dyn Fn(usize) -> String| {
        let squares: Vec<_> = (0..size).map(square).collect();
        let stacks: Vec<_> = squares.chunks(stack).map(<[_]>::concat).collect();
        format!("{margin:>4} {bar}{}{bar}", stacks.join(bar)).trim_end().to_owned()
    };
    let rule = line(String::new(), "+", &|_| "-".repeat(width + 2));
    let mut lines =
        vec![line(String::new(), " ", &|col| format!("{:>2}{:width$}", col + base, ""))];
    for row in 0..size {
        lines.extend((row % band == 0).then(|| rule.clone()));
        lines.push(line((row + base).to_string(), "|", &|col| {
            let (cell, content) = (Cell::new(row, col), content(board, Cell::new(row, col)));
            let content =
                if marked.contains(&cell) { format!("[{content}]") } else { format!(" {content}") };
            format!("{content:0$}", width + 2)
        }));
    }
    lines.push(rule);
    lines.join("\n")
}

/// Beside a region's letter a queen is `*` and a block `#`, as `Q` and `x` may be regions too.
fn content(board: &Puzzle, cell: Cell) -> String {
    let (given, blocked) = (board.given(cell), board.is_blocked(cell));
    match board {
        Puzzle::Queens(queens) if queens.has_regions() => {
            let region = queens.region(cell).map_or('.', |region| region.label());
            let mark = given.map(|_| '*').or(blocked.then_some('#'));
            [region].into_iter().chain(mark).collect()
        }
        _ if blocked => "x".into(),
        _ => given.map_or('.', |value| board.symbol(value)).into(),
    }
}

/// What the signs in a diagram of `board` mean, where that is not plain.
pub fn key(board: &Puzzle) -> Option<&'static str> {
    let is_marked = |cell| content(board, cell).len() > 1;
    board.cells().any(is_marked).then_some("Letters are regions, * is a queen and # is a block.")
}
