//! One rule of a variant sudoku, as its setter draws it.

use std::fmt;

use super::sort::{Form, Numbers, Sort};
use crate::puzzle::{Cell, words};

/// No real rule has more cells or numbers.
const LONGEST: usize = 625;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variant {
    pub sort: Sort,
    /// An arrow's start with its bulb, whose length is its number.
    pub cells: Vec<Cell>,
    pub numbers: Vec<u16>,
}

impl Variant {
    /// A rule that makes sense on a grid of `size`, though there may be no way to keep it.
    pub fn new(
        sort: Sort,
        mut cells: Vec<Cell>,
        mut numbers: Vec<u16>,
        size: usize,
    ) -> Result<Self, String> {
        let about = sort.about();
        let refuse = |need: &str| Err(format!("{} needs {need}", words::indefinite(about.name)));
        if let Some(cell) = cells.iter().find(|cell| !cell.is_within(size)) {
            return Err(format!("{cell}, of {}, is off the grid", words::indefinite(about.name)));
        }
        if matches!(about.form, Form::Area | Form::Corner) {
            cells.sort_unstable();
        }
        if matches!(sort, Sort::Cage | Sort::Region) {
            cells.dedup();
        }
        match (about.numbers, numbers.len()) {
            (Numbers::Usually(usual), 0) => numbers.push(usual),
            (Numbers::List, 1..=LONGEST)
                if numbers.iter().all(|value| (1..=size).contains(&usize::from(*value))) =>
            {
                numbers.sort_unstable()
            }
            (Numbers::List, _) => return refuse(&format!("values from 1 to {size}")),
            (Numbers::None | Numbers::Optional, 0)
            | (Numbers::One | Numbers::Usually(_) | Numbers::Optional, 1) => {}
            (Numbers::None, _) => return refuse("no number"),
            _ => return refuse("one number"),
        }
        let (count, number) = (cells.len(), numbers.first().map_or(0, |&it| usize::from(it)));
        let is_straight = || {
            cells.len() == size
                && cells[0] != cells[1]
                && cells == Self::ray(cells[0], cells[1], size)
                && (cells[0].row() == cells[1].row() || cells[0].col() == cells[1].col())
        };
        match (sort, about.form) {
            _ if count > LONGEST => refuse("fewer cells"),
            (Sort::Region, _) if count != size => refuse(&format!("{size} cells")),
            (Sort::Arrow, _) if !(1..=3).contains(&number) || count <= number => {
                refuse("a bulb of 1 to 3 cells, and a shaft")
            }
            (Sort::Clone, _) if number < 2 || !count.is_multiple_of(number) => {
                refuse("two or more parts of equal length")
            }
            (Sort::Modular, _) if number == 0 => refuse("a number above 0"),
            (Sort::Entropic, _) if !size.is_multiple_of(3) => {
                refuse("a grid whose values fall into thirds")
            }
            (Sort::Quadruple, _) if numbers.len() > 4 => refuse("at most four values"),
            (Sort::Sandwich | Sort::XSum | Sort::Skyscraper, _) if !is_straight() => {
                refuse("a whole row or column")
            }
            (_, Form::Whole) if count > 0 => refuse("no cells"),
            (_, Form::Cell) if count != 1 => refuse("one cell"),
            (_, Form::Pair) if count != 2 || cells[0] == cells[1] => refuse("two cells"),
            (_, Form::Corner) if count != 4 => refuse("four cells"),
            (_, Form::Line) if count < 2 => refuse("at least two cells"),
            (_, Form::Area | Form::Outside) if count == 0 => refuse("some cells"),
            _ => Ok(Self { sort, cells, numbers }),
        }
    }

    /// A rule for the whole grid.
    pub fn whole(sort: Sort) -> Self {
        Self::new(sort, Vec::new(), Vec::new(), 0).expect("it takes no cells")
    }

    /// The cells from `first` to the far edge, in the direction of `towards`.
    pub fn ray(first: Cell, towards: Cell, size: usize) -> Vec<Cell> {
        let way = |of: fn(Cell) -> usize| of(towards).cmp(&of(first)) as isize;
        (0..size as isize)
            .map_while(|far| first.offset(way(Cell::row) * far, way(Cell::col) * far, size))
            .collect()
    }

    /// For a clue outside the grid, the way that it looks: rows down and columns right.
    pub fn direction(&self, size: usize) -> (isize, isize) {
        let first = self.cells[0];
        let way = |of: fn(Cell) -> usize| {
            self.cells.get(1).map(|&next| of(next).cmp(&of(first)) as isize)
        };
        // A diagonal of one cell cuts across a corner.
        let across =
            (if first.row() + 1 == size { 1 } else { -1 }, if first.col() == 0 { 1 } else { -1 });
        way(Cell::row).zip(way(Cell::col)).unwrap_or(across)
    }

    /// Its one number, or 0.
    pub fn number(&self) -> usize {
        self.numbers.first().map_or(0, |&number| number.into())
    }

    /// What it demands, after a colon.
    pub fn meaning(&self) -> String {
        match (self.sort, &self.numbers[..]) {
            (Sort::Cage, []) => "its values differ".into(),
            (_, numbers) => self.sort.about().meaning.replace('#', &words::all_of(numbers)),
        }
    }

    /// For a list: `cage 15`, `whisper`.
    pub fn label(&self) -> String {
        let about = self.sort.about();
        let is_usual =
            about.numbers == Numbers::Usually(self.number() as u16) && self.sort != Sort::Xv;
        let numbers = self.numbers.iter().filter(|_| !is_usual).map(|number| format!(" {number}"));
        numbers.fold(about.name.into(), |label, number| label + &number)
    }
}

/// `the cage at r1c1`, `the anti-knight rule`.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let about = self.sort.about();
        match self.cells.first().filter(|_| about.form != Form::Whole) {
            Some(cell) => write!(f, "the {} at {cell}", about.name),
            None => write!(f, "the rule \"{}\"", about.name),
        }
    }
}
