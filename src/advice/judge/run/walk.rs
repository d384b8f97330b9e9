//! Turning a variable's successive values into placements and removals.

use rustc_hash::FxHashMap;

use super::reading::{Reading, Shape};
use super::variable::Change;
use crate::advice::judge::position::Position;
use crate::puzzle::{Cell, Deed, Kind, Placement, Puzzle};
use crate::tracer::{Tick, Trace};

#[derive(Clone, Copy)]
pub struct Event {
    pub deed: Deed,
    pub placement: Placement,
    pub tick: Tick,
    /// Whether it is a placement that breaks a rule between two cells.
    pub clashes: bool,
}

/// The search that one reading of one variable shows.
#[derive(Default)]
pub struct Walk {
    pub events: Vec<Event>,
    /// The first change that is a board, and for a sudoku has all the clues.
    pub start: Option<Change>,
    /// Whether the board at `start` holds anything besides the clues.
    pub has_more_at_start: bool,
    /// The size of the board that the program works on.
    pub size: usize,
    /// Whether two queens ever change places, as in a search through permutations.
    pub swaps: bool,
}

/// How a program stores to a list that has a column for each row.
struct Stores {
    /// By line, whether it clears a row: it always stores the same, and goes back to do so.
    clears: FxHashMap<u32, bool>,
    /// The search begins with the first line that stores different values.
    begin_at: Tick,
    /// If it fills the rows in order, what lies beyond the one stored to is left over from earlier.
    is_in_order: bool,
    is_upwards: bool,
}

impl Stores {
    fn of(trace: &Trace, changes: &[Change], size: usize) -> Option<Self> {
        let store = |it: &Change| {
            let value = trace.values(trace.version(it.value, it.tick)?).nth(it.written?.into());
            Some((it.tick, trace.at(it.tick).line, i32::from(it.written?), value))
        };
        let stores: Vec<_> = changes.iter().filter_map(store).collect();
        let (mut constants, mut clears) = (FxHashMap::default(), FxHashMap::default());
        for &(_, line, _, value) in &stores {
            constants.entry(line).or_insert(Some(value)).take_if(|it| *it != value);
        }
        let is_search = |it: &&(_, u32, _, _)| constants[&it.1].is_none();
        let &(begin_at, _, first, _) = stores.iter().find(is_search).or(stores.first())?;
        let is_upwards = size > 2 && first as usize + 1 >= size;
        let mut is_in_order = true;
        for pair in stores.windows(2).filter(|pair| pair[0].0 >= begin_at) {
            let advance = (pair[1].2 - pair[0].2) * if is_upwards { -1 } else { 1 };
            is_in_order &= advance <= 1;
            *clears.entry(pair[1].1).or_default() |= advance <= 0 && !is_search(&&pair[1]);
        }
        Some(Self { clears, begin_at, is_in_order, is_upwards })
    }
}

struct Walker<'a> {
    position: Position<'a>,
    events: Vec<Event>,
}

impl Walker<'_> {
    fn remove(&mut self, placement: Placement, tick: Tick) {
        self.position.remove(placement);
        self.events.push(Event { deed: Deed::Remove, placement, tick, clashes: false });
    }

    fn place(&mut self, placement: Placement, tick: Tick) {
        let clashes = !self.position.fits(placement);
        self.position.place(placement);
        self.events.push(Event { deed: Deed::Place, placement, tick, clashes });
    }

    /// Takes back the first placement that `is_gone`, and all that came after it.
    fn retreat(&mut self, is_gone: impl Fn(&Placement) -> bool, tick: Tick) {
        let depth = self.position.placed.iter().position(is_gone).unwrap_or(usize::MAX);
        while let Some(&last) =
            self.position.placed.last().filter(|_| self.position.placed.len() > depth)
        {
            self.remove(last, tick);
        }
    }

    fn add(&mut self, placements: impl IntoIterator<Item = Placement>, tick: Tick) {
        for placement in placements {
            if !self.position.placed.contains(&placement) {
                self.place(placement, tick);
            }
        }
    }

    /// Makes the board just `held`, and leaves alone what stays.
    fn mirror(&mut self, held: &[Placement], tick: Tick) {
        let gone: Vec<_> =
            self.position.placed.iter().filter(|it| !held.contains(it)).copied().collect();
        gone.into_iter().rev().for_each(|it| self.remove(it, tick));
        self.add(held.iter().copied(), tick);
    }

    /// The same, but with the placements made in this order.
    fn follow(&mut self, held: &[Placement], tick: Tick) {
        let pairs = self.position.placed.iter().zip(held.iter().map(Some).chain([None]));
        let first_gone = pairs.into_iter().find(|(old, new)| Some(*old) != *new).map(|it| *it.0);
        self.retreat(|it| Some(*it) == first_gone, tick);
        self.add(held.iter().copied(), tick);
    }
}

impl Walk {
    pub fn of(trace: &Trace, changes: &[Change], reading: &Reading, puzzle: &Puzzle) -> Self {
        let mut walk = Self::default();
        let mut contents =
            changes.iter().filter_map(|it| Some((it, reading.read(trace, it, puzzle)?))).peekable();
        if contents.peek().is_none() {
            return walk;
        }
        let mut walker = Walker { position: Position::new(puzzle), events: Vec::new() };
        let stores =
            Stores::of(trace, changes, puzzle.size()).filter(|_| reading.shape == Shape::Columns);
        let line =
            |it: &Placement| if reading.is_transposed { it.cell.col() } else { it.cell.row() };
        let (mut before, mut object) = (Vec::new(), None);
        for (change, content) in contents {
            let (tick, mut held) = (change.tick, content.placements);
            walk.size = walk.size.max(content.size);
            let has_clues = || puzzle.givens().all(|clue| held.contains(&clue));
            if walk.start.is_none() && puzzle.kind() == Kind::Sudoku && !has_clues() {
                continue;
            }
            held.retain(|it| puzzle.given(it.cell) != Some(it.value));
            if walk.start.is_none() {
                (walk.start, walk.has_more_at_start) = (Some(*change), !held.is_empty());
            }
            let is_replaced = object.replace(change.value) != Some(change.value);
            let written = change
                .written
                .and_then(|it| usize::from(it).checked_sub(reading.bases[0] as usize));
            match (&stores, reading.shape) {
                _ if puzzle.kind() == Kind::Sudoku => walker.mirror(&held, tick),
                (Some(stores), _) if tick < stores.begin_at => {}
                (Some(stores), _) if stores.is_in_order => match written {
                    Some(at) => {
                        let clears = stores.clears.get(&trace.at(tick).line) == Some(&true);
                        let is_before =
                            |it: usize| if stores.is_upwards { it > at } else { it < at };
                        let is_live =
                            |it: &&Placement| is_before(line(it)) || line(it) == at && !clears;
                        let mut live: Vec<_> = held.iter().filter(is_live).copied().collect();
                        live.sort_by_key(|it| {
                            line(it).abs_diff(if stores.is_upwards { usize::MAX } else { 0 })
                        });
                        walk.swaps |= held.iter().filter(|it| !before.contains(*it)).count() > 1;
                        walker.follow(&live, tick);
                    }
                    None => walker.retreat(|it| !held.contains(it), tick),
                },
                (Some(_), _) => walker.mirror(&held, tick),
                (_, Shape::Taken) => {
                    let across = |it: &Placement| it.cell.row() + it.cell.col() - line(it);
                    walker.retreat(|it| held.iter().all(|other| across(other) != across(it)), tick);
                    for taken in held.iter().map(across) {
                        let (placed, depth) =
                            (&walker.position.placed, walker.position.placed.len());
                        if depth < puzzle.size() && placed.iter().all(|it| across(it) != taken) {
                            let [row, col] =
                                if reading.is_transposed { [taken, depth] } else { [depth, taken] };
                            walker.place(Placement::queen(Cell::new(row, col)), tick);
                        }
                    }
                }
                _ => {
                    // Queens that were placed after one that goes are left over, not part of the search.
                    walker.retreat(|it| !held.contains(it), tick);
                    let is_new = |it: &&Placement| {
                        is_replaced
                            || reading.shape != Shape::Grid
                            || !before.contains(*it)
                            || Some(line(it)) == written
                    };
                    walker.add(held.iter().filter(is_new).copied(), tick);
                }
            }
            before = held;
        }
        Self { events: walker.events, ..walk }
    }

    pub fn placements(&self) -> impl Iterator<Item = &Event> + Clone {
        self.events.iter().filter(|it| it.deed == Deed::Place)
    }

    /// The first tick at which several placements are made at once.
    pub fn first_burst(&self) -> Option<Tick> {
        let pairs = self.placements().zip(self.placements().skip(1));
        pairs.into_iter().find(|(a, b)| a.tick == b.tick).map(|it| it.0.tick)
    }
}
