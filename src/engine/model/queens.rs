//! Queens, classic or with regions. The slots are the rows and the options their columns. After
//! the rows, a state holds the set of rows that are still open, then the set of regions.

use super::state::{Bundle, Choice, Model, Quota, Seen, State, Turns, is_single, singly};
use crate::propagate::filter_all_different;
use crate::puzzle::{Cell, Kind, Mark, Queens, low_bits, ones};

const UNPAINTED: u8 = u8::MAX;

/// Some squares of the board.
struct Area {
    /// For each row, the columns.
    squares: Vec<u64>,
    /// The rows that have any.
    rows: u64,
}

impl Area {
    fn new(size: usize) -> Self {
        Self { squares: vec![0; size], rows: 0 }
    }

    /// Each open row that meets the area, with its options there.
    #[inline]
    fn options(&self, state: &[u64]) -> impl Iterator<Item = (usize, u64)> {
        let open = state[self.squares.len()];
        ones(self.rows & open).map(move |row| (row, state[row] & self.squares[row]))
    }

    fn choices(&self, state: &[u64]) -> impl Iterator<Item = Choice> {
        self.options(state).flat_map(|(row, columns)| Choice::each(row, columns))
    }
}

pub struct Board {
    size: usize,
    /// Empty under the classic rules.
    regions: Vec<Area>,
    /// The squares in no region. They take the queens that the regions leave over.
    unpainted: Area,
    /// For each square in reading order, its place in `regions`.
    region_of: Vec<u8>,
}

impl Board {
    pub fn new(board: &Queens) -> Self {
        let size = board.size();
        let mut model =
            Self { size, regions: Vec::new(), unpainted: Area::new(size), region_of: Vec::new() };
        if !board.has_regions() {
            return model;
        }
        let mut numbers = [None; 64];
        for cell in Cell::all(size) {
            let number = board.region(cell).map_or(UNPAINTED, |region| {
                *numbers[region.index()].get_or_insert_with(|| {
                    model.regions.push(Area::new(size));
                    model.regions.len() as u8 - 1
                })
            });
            let area = model.regions.get_mut(usize::from(number)).unwrap_or(&mut model.unpainted);
            area.squares[cell.row()] |= 1 << cell.col();
            area.rows |= 1 << cell.row();
            model.region_of.push(number);
        }
        model
    }

    /// The unsettled state of `board`, unless a row has two fixed queens.
    pub fn start(&self, board: &Queens) -> Option<State> {
        let options = |row| {
            let marked = |mark| {
                let is_marked = |col| u64::from(board.mark(Cell::new(row, col)) == mark);
                (0..self.size).map(|col| is_marked(col) << col).sum::<u64>()
            };
            match marked(Mark::Queen) {
                0 => Some(marked(Mark::Empty)),
                fixed => is_single(fixed).then_some(fixed),
            }
        };
        let open = [low_bits(self.size), low_bits(self.regions.len())];
        (0..self.size).map(options).chain(open.map(Some)).collect()
    }

    #[inline]
    fn open_rows(&self, state: &[u64]) -> u64 {
        state[self.size]
    }

    #[inline]
    fn open_regions(&self, state: &[u64]) -> impl Iterator<Item = &Area> + Clone + use<'_> {
        ones(state[self.size + 1]).map(|number| &self.regions[number])
    }

    /// The open rows that can put their queen in `col`.
    fn column(&self, state: &[u64], col: usize) -> impl Iterator<Item = Choice> {
        let squares = ones(self.open_rows(state)).map(move |row| Choice::new(row, col));
        squares.filter(|square| square.is_in(state))
    }

    #[inline]
    fn seen(&self, state: &[u64]) -> Seen {
        let mut seen = Seen::default();
        ones(self.open_rows(state)).for_each(|row| seen.add(state[row]));
        seen
    }

    /// Stands a queen on `square`, and takes what it attacks from the open rows.
    #[inline]
    fn fix(&self, state: &mut [u64], square: Choice) {
        let (row, queen) = (square.slot(), square.bit());
        state[row] = queen;
        state[self.size] &= !(1 << row);
        let open = self.open_rows(state);
        if self.regions.is_empty() {
            for other in ones(open) {
                let distance = other.abs_diff(row);
                state[other] &= !(queen | queen << distance | queen >> distance);
            }
            return;
        }
        let number = self.region_of[row * self.size + square.option()];
        let region = self.regions.get(usize::from(number));
        if region.is_some() {
            state[self.size + 1] &= !(1 << number);
        }
        for other in ones(open) {
            let corners = if other.abs_diff(row) == 1 { queen << 1 | queen >> 1 } else { 0 };
            state[other] &= !(queen | corners | region.map_or(0, |region| region.squares[other]));
        }
    }

    /// A square that is the last one left in its row or column.
    #[inline]
    fn single_in_lines(&self, state: &[u64]) -> Found {
        let (mut seen, mut open) = (Seen::default(), 0);
        for row in ones(self.open_rows(state)) {
            if is_single(state[row]) {
                return Choice::each(row, state[row]).next().map_or(Found::DeadEnd, Found::Single);
            }
            seen.add(state[row]);
            open += 1;
        }
        if seen.once.count_ones() < open {
            return Found::DeadEnd;
        }
        let hidden = ones(seen.once & !seen.twice).next();
        hidden.and_then(|col| self.column(state, col).next()).map_or(Found::Nothing, Found::Single)
    }

    /// A square that is the last one left in its region.
    fn single_in_regions(&self, state: &[u64]) -> Found {
        for region in self.open_regions(state) {
            let mut squares = region.choices(state);
            match (squares.next(), squares.next()) {
                (None, _) => return Found::DeadEnd,
                (Some(square), None) => return Found::Single(square),
                _ => {}
            }
        }
        let has_room = self.spare_queens(state).is_some_and(|spare| {
            let rows = self.unpainted.options(state).filter(|(_, columns)| *columns != 0);
            rows.count() >= spare
        });
        if has_room { Found::Nothing } else { Found::DeadEnd }
    }

    /// How many more queens must stand outside all regions, unless there are too many regions.
    fn spare_queens(&self, state: &[u64]) -> Option<usize> {
        let [rows, regions] = [0, 1].map(|word| state[self.size + word].count_ones() as usize);
        rows.checked_sub(regions)
    }

    /// Filters the open rows against the columns.
    fn match_lines(&self, state: &mut [u64]) -> bool {
        let rows = ones(self.open_rows(state));
        let mut sets: Vec<_> = rows.clone().map(|row| state[row]).collect();
        let matched = filter_all_different(&mut sets);
        rows.zip(sets).for_each(|(row, columns)| state[row] = columns);
        matched
    }

    /// Filters the open regions against the rows, and against the columns. The unpainted squares
    /// stand in as one region for each queen that they must take.
    fn match_regions(&self, state: &mut [u64]) -> bool {
        let Some(spare) = self.spare_queens(state) else { return false };
        let areas = self.open_regions(state).chain(std::iter::repeat_n(&self.unpainted, spare));
        let lines = |area: &Area| {
            area.options(state).fold((0, 0), |(rows, columns), (row, options)| {
                (rows | u64::from(options != 0) << row, columns | options)
            })
        };
        let (mut rows, mut columns): (Vec<_>, Vec<_>) = areas.clone().map(lines).unzip();
        if rows.contains(&0)
            || !filter_all_different(&mut rows)
            || !filter_all_different(&mut columns)
        {
            return false;
        }
        let mut kept = [0; Queens::MAX_SIZE];
        for ((area, rows), columns) in areas.zip(rows).zip(columns) {
            ones(rows).for_each(|row| kept[row] |= area.squares[row] & columns);
        }
        ones(self.open_rows(state)).for_each(|row| state[row] &= kept[row]);
        true
    }

    /// Twice the distance of a row or column from the middle.
    #[inline]
    fn off_centre(&self, line: usize) -> usize {
        (2 * line + 1).abs_diff(self.size)
    }

    /// The column with the fewest squares left, the most central on a tie, and how many it has.
    fn tightest_column(&self, state: &[u64]) -> Option<(u32, usize)> {
        // Bit-sliced counters: plane `k` holds bit `k` of every column's count.
        let mut planes = [0; 7];
        for row in ones(self.open_rows(state)) {
            let mut carry = state[row];
            for plane in &mut planes {
                (*plane, carry) = (*plane ^ carry, *plane & carry);
            }
        }
        let (mut columns, mut count) = (planes.iter().fold(0, |any, plane| any | plane), 0);
        for plane in planes.into_iter().rev() {
            let smaller = columns & !plane;
            count = 2 * count + u32::from(smaller == 0);
            columns = if smaller == 0 { columns } else { smaller };
        }
        Some((count, ones(columns).min_by_key(|&col| self.off_centre(col))?))
    }

    /// The sets of squares, other than units, that hold at most one queen: diagonals or, with
    /// regions, every block of 2×2.
    fn attack_groups(&self, state: &[u64]) -> Vec<Vec<Choice>> {
        let size = self.size;
        let mut groups = vec![Vec::new(); (size + 2).pow(2)];
        for square in ones(self.open_rows(state)).flat_map(|row| Choice::each(row, state[row])) {
            let (row, col) = (square.slot(), square.option());
            let corner = row * (size + 1) + col;
            let homes: &[usize] = if self.regions.is_empty() {
                &[row + col, 3 * size + row - col]
            } else {
                &[corner, corner + 1, corner + size + 1, corner + size + 2]
            };
            homes.iter().for_each(|&home| groups[home].push(square));
        }
        groups.retain(|group| group.len() > 1);
        groups
    }
}

enum Found {
    Single(Choice),
    DeadEnd,
    Nothing,
}

impl Model for Board {
    fn kind(&self) -> Kind {
        Kind::Queens
    }

    fn slots(&self) -> usize {
        self.size
    }

    fn turns(&self) -> Turns {
        if self.regions.is_empty() {
            // Long diagonals give long, weak clauses: here the search nearly always wins.
            Turns { patience: 1000, dead_ends: 2000, conflicts: 32, tightens: false }
        } else {
            Turns { patience: 200, dead_ends: 1, conflicts: 1, tightens: true }
        }
    }

    fn settle(&self, state: &mut [u64], _: Option<usize>) -> bool {
        loop {
            let found = match self.single_in_lines(state) {
                Found::Nothing if !self.regions.is_empty() => self.single_in_regions(state),
                found => found,
            };
            match found {
                Found::Single(square) => self.fix(state, square),
                Found::DeadEnd => return false,
                Found::Nothing => return true,
            }
        }
    }

    fn tighten(&self, state: &mut [u64]) -> bool {
        self.match_lines(state)
            && (self.regions.is_empty() || self.match_regions(state))
            && self.settle(state, None)
    }

    fn tightest(&self, state: &[u64], ways: &mut Vec<Choice>) {
        let rows = ones(self.open_rows(state));
        let tightness = |row: usize| (state[row].count_ones(), self.off_centre(row), row);
        let Some((mut fewest, _, row)) = rows.map(tightness).min() else { return };
        ways.extend(Choice::each(row, state[row]));
        if fewest == 2 {
            return;
        }
        if let Some((count, col)) = self.tightest_column(state).filter(|&(count, _)| count < fewest)
        {
            fewest = count;
            ways.clear();
            ways.extend(self.column(state, col));
        }
        for region in self.open_regions(state) {
            let count = region.options(state).map(|(_, columns)| columns.count_ones()).sum();
            if count < fewest {
                fewest = count;
                ways.clear();
                ways.extend(region.choices(state));
            }
        }
        // Central queens attack the most, so placing them first leaves the easy squares for last.
        ways.sort_by_key(|square| {
            self.off_centre(square.slot()) + self.off_centre(square.option())
        });
    }

    fn groups(&self, state: &[u64], visit: &mut dyn FnMut(Quota, &[Bundle])) {
        let rows = ones(self.open_rows(state)).map(|row| Choice::each(row, state[row]).collect());
        let columns = ones(self.seen(state).once).map(|col| self.column(state, col).collect());
        let regions = self.open_regions(state).map(|region| region.choices(state).collect());
        for unit in rows.chain(columns).chain(regions).collect::<Vec<Vec<_>>>() {
            visit(Quota::ExactlyOne, &singly(&unit));
        }
        for group in self.attack_groups(state) {
            visit(Quota::AtMostOne, &singly(&group));
        }
    }
}
