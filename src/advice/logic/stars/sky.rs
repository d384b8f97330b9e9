//! A Star Battle part of the way through, and the tests that it must pass.

use smallvec::SmallVec;

use crate::advice::logic::pencil_marks::{Need, PencilMarks};
use crate::puzzle::{Cell, Rules, UnitId, ones, words};

/// The most calls of one test for room. Past it the test says yes, which only loses a hint.
const EFFORT: u32 = 300;

/// By row, a set of columns.
type Squares = SmallVec<[u64; 10]>;
type Cells = SmallVec<[Cell; 24]>;
/// A region, with the least and the most stars that it can put in some lines.
type Share = (UnitId, usize, usize);

/// The open squares, and by unit the stars that it lacks.
#[derive(Clone, PartialEq, Eq)]
pub struct Sky {
    open: Squares,
    lacking: SmallVec<[u8; 32]>,
}

/// A condition that every solution meets, for a run of units that starts at the one given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Test {
    /// A unit has room for its stars.
    Room(UnitId),
    /// Two adjacent lines have a separate 2×2 block for each star that they need.
    Blocks(UnitId),
    /// This many adjacent lines lack no fewer stars than their regions must put there, and no more
    /// than those can.
    Count(UnitId, usize),
}

impl Test {
    pub fn units(self) -> std::ops::Range<UnitId> {
        match self {
            Self::Room(unit) => unit..unit + 1,
            Self::Blocks(first) => first..first + 2,
            Self::Count(first, count) => first..first + count,
        }
    }
}

/// The board's units, as sets of squares.
pub struct Chart<'a> {
    pub rules: &'a Rules,
    squares: Vec<Squares>,
    unpainted: Squares,
}

impl Sky {
    pub fn of(marks: &PencilMarks) -> Self {
        let mut open: Squares = std::iter::repeat_n(0, marks.rules.size()).collect();
        marks.open().for_each(|it| open[it.cell.row()] |= 1 << it.cell.col());
        Self {
            open,
            lacking: marks.rules.units().map(|it| marks.lacking(Need::Unit(it, 1)) as u8).collect(),
        }
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.open[cell.row()] >> cell.col() & 1 == 1
    }

    /// The open squares among those that `row` gives for each row.
    fn within(&self, row: impl Fn(usize) -> u64) -> Cells {
        let mut cells = Cells::new();
        for (at, open) in self.open.iter().enumerate() {
            ones(open & row(at)).for_each(|col| cells.push(Cell::new(at, col)));
        }
        cells
    }

    pub fn open(&self) -> Cells {
        self.within(|_| u64::MAX)
    }

    pub fn lacking(&self, test: Test) -> usize {
        self.lacking[test.units()].iter().map(|&it| usize::from(it)).sum()
    }
}

impl<'a> Chart<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let set = |cells: &mut dyn Iterator<Item = Cell>| {
            let mut rows: Squares = std::iter::repeat_n(0, rules.size()).collect();
            cells.for_each(|it| rows[it.row()] |= 1 << it.col());
            rows
        };
        let squares =
            rules.units().map(|unit| set(&mut rules.cells(unit).iter().copied())).collect();
        Self {
            rules,
            squares,
            unpainted: set(&mut Cell::all(rules.size()).filter(|&it| rules.area_of(it).is_none())),
        }
    }

    /// The first lines of each run of `count`.
    pub fn runs(&self, count: usize) -> impl Iterator<Item = UnitId> + use<> {
        let size = self.rules.size();
        (0..2 * size).filter(move |first| first % size + count <= size)
    }

    fn regions(&self) -> std::ops::Range<UnitId> {
        2 * self.rules.size()..self.rules.units().end
    }

    fn row_of(&self, test: Test, row: usize) -> u64 {
        test.units().fold(0, |all, unit| all | self.squares[unit][row])
    }

    pub fn open_in(&self, sky: &Sky, test: Test) -> Cells {
        sky.within(|row| self.row_of(test, row))
    }

    /// Whether the two differ in the squares of a test's own units.
    pub fn differs(&self, a: &Sky, b: &Sky, test: Test) -> bool {
        let rows = a.open.iter().zip(&b.open).enumerate();
        rows.into_iter().any(|(row, (a, b))| a != b && (a ^ b) & self.row_of(test, row) != 0)
    }

    /// Puts a star on an open square, or rules one out.
    pub fn settle(&self, sky: &mut Sky, cell: Cell, has_star: bool) {
        sky.open[cell.row()] &= !(1 << cell.col());
        if has_star {
            let rows = cell.row().saturating_sub(1)..self.rules.size().min(cell.row() + 2);
            let own = 1 << cell.col();
            sky.open[rows].iter_mut().for_each(|row| *row &= !(own << 1 | own | own >> 1));
            for unit in self.rules.units_of(cell) {
                sky.lacking[unit] -= 1;
                if sky.lacking[unit] == 0 {
                    sky.open
                        .iter_mut()
                        .zip(&self.squares[unit])
                        .for_each(|(open, full)| *open &= !full);
                }
            }
        }
    }

    /// Whether `count` more stars fit on `squares` beside the `chosen`, without touching or
    /// overfilling a unit.
    fn fits(
        &self,
        sky: &Sky,
        squares: &[Cell],
        chosen: &mut Cells,
        count: usize,
        effort: &mut u32,
    ) -> bool {
        *effort = effort.saturating_sub(1);
        if count == 0 || *effort == 0 {
            return true;
        }
        (0..(squares.len() + 1).saturating_sub(count)).any(|at| {
            let cell = squares[at];
            let touches =
                |it: &Cell| it.row().abs_diff(cell.row()).max(it.col().abs_diff(cell.col())) <= 1;
            let is_full = |unit: UnitId| {
                let inside =
                    chosen.iter().filter(|it| self.squares[unit][it.row()] >> it.col() & 1 == 1);
                inside.count() >= sky.lacking[unit].into()
            };
            if !chosen.is_empty()
                && (chosen.iter().any(touches) || self.rules.units_of(cell).any(is_full))
            {
                return false;
            }
            chosen.push(cell);
            let fits = self.fits(sky, &squares[at + 1..], chosen, count - 1, effort);
            chosen.pop();
            fits
        })
    }

    /// How many stars fit on `squares`, up to `most`.
    fn room(&self, sky: &Sky, squares: &[Cell], most: usize) -> usize {
        let fits =
            |&count: &usize| self.fits(sky, squares, &mut Cells::new(), count, &mut { EFFORT });
        (1..=most.min(squares.len())).rev().find(|count| *count == 1 || fits(count)).unwrap_or(0)
    }

    fn blocks(&self, sky: &Sky, first: UnitId) -> usize {
        let mut along = match first.checked_sub(self.rules.size()) {
            None => sky.open[first] | sky.open[first + 1],
            Some(col) => sky
                .open
                .iter()
                .enumerate()
                .map(|(row, open)| u64::from(open >> col & 3 != 0) << row)
                .sum(),
        };
        let mut count = 0;
        while along != 0 {
            (along, count) = (along & !(3 << along.trailing_zeros()), count + 1);
        }
        count
    }

    /// The share of each region that reaches into the lines of `test`.
    fn shares(&self, sky: &Sky, test: Test) -> SmallVec<[Share; 10]> {
        let band: Squares = (0..self.rules.size()).map(|row| self.row_of(test, row)).collect();
        let share = |region: UnitId| {
            let (own, lacking) = (&self.squares[region], usize::from(sky.lacking[region]));
            let inside = (lacking > 0)
                .then(|| sky.within(|row| own[row] & band[row]))
                .filter(|it| !it.is_empty())?;
            let outside = sky.within(|row| own[row] & !band[row]);
            Some((
                region,
                lacking - self.room(sky, &outside, lacking),
                self.room(sky, &inside, lacking),
            ))
        };
        self.regions().filter_map(share).collect()
    }

    /// How many stars a test has to spare. It fails below 0.
    pub fn slack(&self, sky: &Sky, test: Test) -> isize {
        let lacking = sky.lacking(test);
        match test {
            Test::Room(_) => {
                self.room(sky, &self.open_in(sky, test), lacking) as isize - lacking as isize
            }
            Test::Blocks(first) => self.blocks(sky, first) as isize - lacking as isize,
            Test::Count(..) => {
                let (least, most) = totals(&self.shares(sky, test));
                let unpainted =
                    sky.within(|row| self.unpainted[row] & self.row_of(test, row)).len();
                (lacking as isize - least as isize)
                    .min((most + unpainted) as isize - lacking as isize)
            }
        }
    }

    /// How a test fails, to follow "would leave".
    pub fn shortfall(&self, sky: &Sky, test: Test) -> String {
        let (name, lacking) = (self.rules.name(&Vec::from_iter(test.units())), sky.lacking(test));
        let stars = words::counted(lacking, "more star");
        match test {
            Test::Room(_) => format!("{name} too little room for its stars"),
            Test::Blocks(first) => {
                let blocks = words::counted(self.blocks(sky, first), "block");
                format!("{name} with {blocks} of 2×2 for {stars}, though a block holds only one")
            }
            Test::Count(..) => {
                let shares = self.shares(sky, test);
                let regions = |is_named: fn(&Share) -> bool| {
                    self.rules.name(&Vec::from_iter(
                        shares.iter().filter(|it| is_named(it)).map(|it| it.0),
                    ))
                };
                match totals(&shares) {
                    (least, _) if least > lacking => {
                        format!(
                            "{name} room for {stars}, where {} must put {least}",
                            regions(|it| it.1 > 0)
                        )
                    }
                    (_, 0) => format!("{name} no square for {stars}"),
                    (_, most) => format!(
                        "{name} in need of {stars}, where {} can put only {most}",
                        regions(|_| true)
                    ),
                }
            }
        }
    }
}

fn totals(shares: &[Share]) -> (usize, usize) {
    shares.iter().fold((0, 0), |sum, it| (sum.0 + it.1, sum.1 + it.2))
}
