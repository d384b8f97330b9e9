//! A queens board in each format.

use std::io::{self, Write};

use super::{Format, reads_back};
use crate::puzzle::{Cell, Mark, Queens, Region, Solution, connected_pieces};

pub fn write(board: &Queens, format: Format) -> String {
    match format {
        Format::Csv | Format::Grid if board.stars() > 1 => {
            let mut single = board.clone();
            single.set_stars(1);
            format!("# {} stars\n{}", board.stars(), write(&single, format))
        }
        Format::Json => format!("{{\"puzzle\":\"{}\"}}\n", line(board)),
        Format::Csv => unmistakable(board, ['Q', 'x'], |square| csv(board, square)),
        Format::Grid if board.has_regions() => {
            unmistakable(board, ['♛', '×'], |square| walled(board, square))
        }
        Format::Grid => framed(board),
        _ => line(board) + "\n",
    }
}

pub fn line(board: &Queens) -> String {
    let regions = rows(board, "", &|cell| label(board, cell).into()).join("/");
    let marks = rows(board, "", &|cell| mark(board, cell).into()).join("/");
    if !board.has_regions() {
        return marks;
    }
    if board.stars() > 1 {
        let marks = if marks.contains(['Q', 'x']) { format!(" {marks}") } else { String::new() };
        return format!("{}x{}.{}{marks}", board.size(), board.stars(), regions.replace('/', ""));
    }
    // Even empty marks are written if the regions alone would be misread, as when a region is named
    // Q or x.
    let suffice = !marks.contains(['Q', 'x']) && reads_back(&regions, board.clone().into());
    if suffice { regions } else { format!("{regions} {marks}") }
}

/// Each row's column, from 1: `2 4 1 3`.
pub fn push_columns(text: &mut Vec<u8>, columns: &[u8]) {
    for number in columns.iter().map(|column| column + 1) {
        if number >= 10 {
            text.push(b'0' + number / 10);
        }
        text.extend([b'0' + number % 10, b' ']);
    }
    text.pop();
}

/// The rows of a solution, as in `.Q..`, with the text that goes before, between and after them.
pub fn push_rows(text: &mut Vec<u8>, solution: &Solution, [start, between, end]: [&str; 3]) {
    let size = solution.size();
    for (row, queens) in solution.choices().chunks(solution.choices().len() / size).enumerate() {
        text.extend(if row == 0 { start } else { between }.as_bytes());
        text.extend((0..size as u8).map(|col| if queens.contains(&col) { b'Q' } else { b'.' }));
    }
    text.extend(end.as_bytes());
}

/// A link of puzz.link. It has only walls, so each region must be in one piece, with no marks.
pub fn link(board: &Queens) -> Option<String> {
    let size = board.size();
    let walls = |down, right| {
        let is_wall =
            |it: Cell| Some(board.region(it) != board.region(it.offset(down, right, size)?));
        let walls: Vec<_> = Cell::all(size).filter_map(is_wall).collect();
        let number =
            |bits: &[bool]| bits.iter().zip(0..).map(|(&it, at)| u32::from(it) << (4 - at)).sum();
        walls.chunks(5).filter_map(|bits| char::from_digit(number(bits), 32)).collect::<String>()
    };
    let is_bare =
        Cell::all(size).all(|it| board.mark(it) == Mark::Empty && board.region(it).is_some());
    let are_whole = connected_pieces(size, |cell| board.region(cell)) == board.regions().len();
    let (stars, walls) = (board.stars(), walls(0, 1) + &walls(1, 0));
    (size > 1 && is_bare && are_whole)
        .then(|| format!("https://puzz.link/p?starbattle/{size}/{size}/{stars}/{walls}"))
}

/// Writes a solution that is too large for a board to hold, from each row's column.
pub fn write_large_solution(
    out: &mut impl Write,
    columns: &[u32],
    format: Format,
) -> io::Result<()> {
    let [start, between_squares, between_rows, end] = match format {
        Format::Json => ["{\"solutions\":[[\"", "", "\",\"", "\"]]}"],
        Format::Grid => ["", " ", "\n", ""],
        Format::Csv => ["", ",", "\n", ""],
        _ => ["", "", " ", ""],
    };
    for (row, &column) in columns.iter().enumerate() {
        out.write_all(if row == 0 { start } else { between_rows }.as_bytes())?;
        if format == Format::Line {
            write!(out, "{}", column + 1)?;
        } else {
            let left = format!(".{between_squares}").repeat(column as usize);
            let right = format!("{between_squares}.").repeat(columns.len() - column as usize - 1);
            write!(out, "{left}Q{right}")?;
        }
    }
    writeln!(out, "{end}")
}

type Square<'a> = &'a dyn Fn(Cell) -> String;

fn label(board: &Queens, cell: Cell) -> char {
    board.region(cell).map_or('.', Region::label)
}

fn mark(board: &Queens, cell: Cell) -> char {
    match board.mark(cell) {
        Mark::Empty => '.',
        Mark::Queen => 'Q',
        Mark::Blocked => 'x',
    }
}

fn rows(board: &Queens, separator: &str, square: Square) -> Vec<String> {
    let row = |row| (0..board.size()).map(move |col| square(Cell::new(row, col)));
    (0..board.size()).map(|index| row(index).collect::<Vec<_>>().join(separator)).collect()
}

/// Lays out squares that show their region and then any mark. Where that could be misread, empty
/// squares show a mark too.
fn unmistakable(
    board: &Queens,
    [queen, block]: [char; 2],
    lay_out: impl Fn(Square) -> String,
) -> String {
    if !board.has_regions() {
        return lay_out(&|cell| mark(board, cell).into());
    }
    let with_empty = |empty: &str| {
        lay_out(&|cell| match board.mark(cell) {
            Mark::Empty => format!("{}{empty}", label(board, cell)),
            Mark::Queen => format!("{}{queen}", label(board, cell)),
            Mark::Blocked => format!("{}{block}", label(board, cell)),
        })
    };
    let short = with_empty("");
    if reads_back(&short, board.clone().into()) { short } else { with_empty(".") }
}

fn csv(board: &Queens, square: Square) -> String {
    // The comma tells a lone square from a line of text.
    rows(board, ",", square).join("\n") + if board.size() == 1 { ",\n" } else { "\n" }
}

fn framed(board: &Queens) -> String {
    let rule = "─".repeat(2 * board.size() + 1);
    let rows = rows(board, " ", &|cell| mark(board, cell).into());
    format!("┌{rule}┐\n│ {} │\n└{rule}┘\n", rows.join(" │\n│ "))
}

/// The squares, with a wall wherever two regions meet.
fn walled(board: &Queens, square: Square) -> String {
    // Indexed by the walls that leave a corner: 1 up, 2 down, 4 left, 8 right.
    const CORNERS: [char; 16] =
        [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];
    let size = board.size();
    // Rows and columns count from 1 here, so that the outside is all round.
    let area = |row: usize, col: usize| {
        let inside = (1..=size).contains(&row) && (1..=size).contains(&col);
        inside.then(|| board.region(Cell::new(row - 1, col - 1)))
    };
    let wall_right = |row, col| area(row, col) != area(row, col + 1);
    let wall_below = |row, col| area(row, col) != area(row + 1, col);
    let mut lines = Vec::new();
    for row in 0..=size {
        let (mut squares, mut walls) = (String::new(), String::new());
        for col in 0..=size {
            let (up, down) = (wall_right(row, col), wall_right(row + 1, col));
            let (left, right) = (wall_below(row, col), wall_below(row, col + 1));
            if col > 0 {
                walls += if left { "────" } else { "    " };
            }
            if col > 0 && row > 0 {
                squares += &format!(" {:<3}", square(Cell::new(row - 1, col - 1)));
            }
            let corner =
                [right, left, down, up].iter().fold(0, |bits, &it| 2 * bits + usize::from(it));
            walls.push(CORNERS[corner]);
            squares.push(if up { '│' } else { ' ' });
        }
        lines.extend((row > 0).then_some(squares).into_iter().chain([walls]));
    }
    lines.join("\n") + "\n"
}
