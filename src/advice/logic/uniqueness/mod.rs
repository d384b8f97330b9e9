//! Techniques that hold only for a classic sudoku with one solution.
//!
//! A *deadly pattern* is some cells with two values each, which could be swapped round without
//! breaking a rule. So one of the cells' other candidates, its *guardians*, must be true.

mod patterns;

use super::subsets::{Cells, open_subsets};
use super::{Deduction, Focus, Technique, wording};
use crate::advice::logic::pencil_marks::PencilMarks;
use crate::puzzle::{Cell, Placement, UnitId, ValueSet, words};

struct Deadly<'a> {
    marks: &'a PencilMarks,
    /// In order round a rectangle or a loop, each with its two values.
    cells: Vec<(Cell, ValueSet)>,
    guardians: Vec<Placement>,
}

/// What follows from a deadly pattern.
struct Conclusion {
    remove: Vec<Placement>,
    reason: String,
    /// What it adds to the technique's rating, in tenths.
    extra: u8,
}

pub fn find(marks: &PencilMarks, technique: Technique) -> Vec<Deduction> {
    let patterns = match technique {
        Technique::UniqueLoop => patterns::loops(marks),
        Technique::Bug => Vec::from_iter(patterns::grave(marks)),
        _ => patterns::rectangles(marks),
    };
    let mut found = Vec::new();
    for cells in patterns {
        let others = |&(cell, pair): &(Cell, ValueSet)| {
            marks.placements(cell).filter(move |it| !pair.contains(it.value))
        };
        let deadly = Deadly { marks, guardians: cells.iter().flat_map(others).collect(), cells };
        let conclusions = match technique {
            Technique::HiddenRectangle => deadly.by_strong_links(),
            _ => deadly.by_guardians(),
        };
        found.extend(conclusions.into_iter().map(|it| deadly.deduction(technique, it)));
    }
    found.sort_by_key(|deduction| deduction.rating);
    found
}

impl Deadly<'_> {
    fn conclude(
        &self,
        remove: impl Iterator<Item = Placement>,
        extra: u8,
        reason: impl FnOnce() -> String,
    ) -> Option<Conclusion> {
        let remove: Vec<_> =
            remove.filter(|it| self.marks.candidates(it.cell).contains(it.value)).collect();
        (!remove.is_empty()).then(|| Conclusion { remove, extra, reason: reason() })
    }

    fn by_guardians(&self) -> Vec<Conclusion> {
        let (marks, rules) = (self.marks, &self.marks.rules);
        let mut guarded: Cells = self.guardians.iter().map(|it| it.cell).collect();
        guarded.dedup();
        let values: ValueSet = self.guardians.iter().map(|it| it.value).collect();
        let mut conclusions = Vec::new();
        if guarded.len() == 1 || values.len() == 1 {
            let seen = marks
                .open()
                .filter(|&it| self.guardians.iter().all(|&guardian| marks.excludes(guardian, it)));
            let symbols = || words::one_of(values.iter().map(|it| marks.puzzle.symbol(it)));
            conclusions.extend(self.conclude(seen, 0, || {
                format!("{} must be {}", words::one_of(&guarded), symbols())
            }));
        }
        let [first, _, ..] = guarded[..] else { return conclusions };
        for unit in rules
            .units_of(first)
            .filter(|&unit| guarded.iter().all(|it| rules.cells(unit).contains(it)))
        {
            conclusions.extend(self.by_confined_value(&guarded, unit));
            conclusions.extend(self.by_subsets(&guarded, values, unit));
        }
        conclusions
    }

    fn pair(&self, cell: Cell) -> ValueSet {
        self.cells.iter().find(|it| it.0 == cell).map_or(ValueSet::EMPTY, |it| it.1)
    }

    fn is_confined(&self, value: u8, unit: UnitId, cells: &[Cell]) -> bool {
        let mut places = self.marks.places(unit, value).peekable();
        places.peek().is_some() && places.all(|cell| cells.contains(&cell))
    }

    /// One of two cells takes a value of the pattern, so the other takes a guardian.
    fn by_confined_value(&self, guarded: &[Cell], unit: UnitId) -> Option<Conclusion> {
        let &[a, b] = guarded else { return None };
        let value = ValueSet(self.pair(a).0 & self.pair(b).0)
            .iter()
            .find(|&it| self.is_confined(it, unit, guarded))?;
        let others = guarded
            .iter()
            .flat_map(|&cell| self.pair(cell).iter().map(move |it| Placement::new(cell, it)));
        self.conclude(others.filter(|it| it.value != value), 0, || {
            let (symbol, unit) = (self.marks.puzzle.symbol(value), self.marks.rules.unit(unit));
            format!("as {a} or {b} is the {symbol} of {unit}, the other must take a further value")
        })
    }

    /// The guardians count as one cell in a naked subset.
    fn by_subsets(&self, guarded: &[Cell], values: ValueSet, unit: UnitId) -> Vec<Conclusion> {
        let rest: Cells = self
            .marks
            .rules
            .cells(unit)
            .iter()
            .copied()
            .filter(|it| !guarded.contains(it))
            .collect();
        let conclude = |(cells, own): (Cells, ValueSet)| {
            let all = ValueSet(own.0 | values.0);

            let others = rest.iter().filter(|it| !cells.contains(it));
            let remove =
                others.flat_map(|&cell| all.iter().map(move |value| Placement::new(cell, value)));
            self.conclude(remove, cells.len().min(3) as u8, || {
                let symbols = words::all_of(all.iter().map(|it| self.marks.puzzle.symbol(it)));
                format!(
                    "{} must join {} in taking {symbols}",
                    words::one_of(guarded),
                    words::all_of(&cells)
                )
            })
        };
        open_subsets(self.marks, &rest, |count, own| ValueSet(own.0 | values.0).len() == count + 1)
            .into_iter()
            .filter_map(conclude)
            .collect()
    }

    /// A value in one corner of a rectangle would force the pattern on the other three.
    fn by_strong_links(&self) -> Vec<Conclusion> {
        let (marks, pair) = (self.marks, self.cells[0].1);
        let corners: Cells = self.cells.iter().map(|it| it.0).collect();
        // Why `cell` must take `value` once `beside` has the other.
        let forcing = |cell: Cell, value: u8, beside: Cell| {
            let mut shared =
                marks.rules.units_of(cell).filter(|&it| marks.rules.cells(it).contains(&beside));
            let why = match shared.find(|&unit| self.is_confined(value, unit, &[cell, beside])) {
                _ if marks.candidates(cell) == pair => "its only other value".into(),
                unit => format!("its only other place in {}", marks.rules.unit(unit?)),
            };
            Some(format!("{} in {cell} ({why})", marks.puzzle.symbol(value)))
        };
        let suppositions = (0..4).flat_map(|at| pair.iter().map(move |value| (at, value)));
        let conclude = |(at, value): (usize, u8)| {
            let [start, left, far, right] = [0, 1, 2, 3].map(|turn| corners[(at + turn) % 4]);
            let other = pair.iter().find(|&it| it != value)?;
            let last = [left, right].into_iter().find_map(|beside| forcing(far, value, beside));
            let forced = [forcing(left, other, start)?, forcing(right, other, start)?, last?];
            self.conclude([Placement::new(start, value)].into_iter(), 0, || {
                format!(
                    "{start} must not be {}: that would force {}",
                    marks.puzzle.symbol(value),
                    words::all_of(forced)
                )
            })
        };
        suppositions.filter_map(conclude).collect()
    }

    fn deduction(
        &self,
        technique: Technique,
        Conclusion { remove, reason, extra }: Conclusion,
    ) -> Deduction {
        let (marks, (first, pair)) = (self.marks, self.cells[0]);
        let danger = match technique {
            Technique::Bug => "Two values in every cell, each twice in every unit,".into(),
            _ => format!(
                "Only {} in {}",
                words::all_of(pair.iter().map(|it| marks.puzzle.symbol(it))),
                words::all_of(self.cells.iter().map(|it| it.0)),
            ),
        };
        let gone = wording::candidates(&marks.puzzle, &remove);
        let outcome = if technique == Technique::HiddenRectangle {
            String::new()
        } else {
            format!(", which rules out {gone}")
        };
        let why = format!("{danger} would allow a second solution, so {reason}{outcome}.");
        let pattern = match technique {
            Technique::Bug => self.guardians.clone(),
            _ => self
                .cells
                .iter()
                .flat_map(|it| marks.placements(it.0))
                .filter(|it| pair.contains(it.value))
                .collect(),
        };
        let focus = Focus::around(&marks.rules, self.guardians.first().map_or(first, |it| it.cell));
        let length = match technique {
            Technique::UniqueLoop => [0, 1, 4][(self.cells.len() / 2 - 3).min(2)],
            Technique::Bug => u8::from(self.guardians.len() > 1),
            _ => 0,
        };
        let rating = technique.rating().plus(extra + length);
        Deduction { rating, ..Deduction::removing(technique, remove, focus, pattern, why) }
    }
}
