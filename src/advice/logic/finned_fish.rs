//! A fish but for some extra candidates in one box, its *fins*. Either the fish holds or a fin does.

use super::pencil_marks::PencilMarks;
use super::{Deduction, Focus, Technique};
use crate::puzzle::{Cell, Placement, UnitId, ones, words};

/// One value, seen along the rows or along the columns, with fins allowed in one area.
struct View {
    value: u8,
    is_by_rows: bool,
    area: UnitId,
    /// By line: the crossing lines where the value may go, outside the area and in it.
    outside: Vec<u64>,
    inside: Vec<u64>,
}

/// The deductions from finned fish of `size` lines.
pub fn find(
    marks: &PencilMarks,
    technique: Technique,
    size: u32,
) -> impl Iterator<Item = Deduction> {
    let lines = marks.puzzle.size();
    let views = (1..=marks.puzzle.max_value()).flat_map(|value| [(value, true), (value, false)]);
    views.flat_map(move |(value, is_by_rows)| {
        let masks = move |cells: &mut dyn Iterator<Item = Cell>| {
            let mut masks = vec![0u64; lines];
            for cell in cells {
                let (line, across) =
                    if is_by_rows { (cell.row(), cell.col()) } else { (cell.col(), cell.row()) };
                masks[line] |= 1 << across;
            }
            masks
        };
        let all = masks(&mut marks.cells_with(value));
        let areas = (2 * lines..marks.rules.units().end)
            .filter(move |&it| marks.places(it, value).count() > 1);
        areas.flat_map(move |area| {
            let inside = masks(&mut marks.places(area, value));
            let outside = all.iter().zip(&inside).map(|(all, inside)| all & !inside).collect();
            let (view, mut fish) = (View { value, is_by_rows, area, outside, inside }, Vec::new());
            view.extend(size, 0, 0, &mut fish);
            fish.into_iter().map(move |(base, cover)| view.deduction(marks, technique, base, cover))
        })
    })
}

impl View {
    /// Adds later lines to `base`, for as long as `size` lines can `cover` what lies outside the area.
    fn extend(&self, size: u32, base: u64, cover: u64, fish: &mut Vec<(u64, u64)>) {
        if base.count_ones() == size {
            return self.complete(size, base, cover, fish);
        }
        for line in base.checked_ilog2().map_or(0, |last| last as usize + 1)..self.outside.len() {
            let cover = cover | self.outside[line];
            if self.outside[line] | self.inside[line] != 0 && cover.count_ones() <= size {
                self.extend(size, base | 1 << line, cover, fish);
            }
        }
    }

    /// Fills up the `cover` with lines through the area.
    fn complete(&self, size: u32, base: u64, cover: u64, fish: &mut Vec<(u64, u64)>) {
        let within = |lines: u64| ones(lines).fold(0, |all, line| all | self.inside[line]);
        let fins = within(base) & !cover;
        if cover.count_ones() < size {
            ones(fins).for_each(|line| self.complete(size, base, cover | 1 << line, fish));
        } else if fins != 0 && within(!base & ((1 << self.inside.len()) - 1)) & cover != 0 {
            fish.push((base, cover));
        }
    }

    fn deduction(
        &self,
        marks: &PencilMarks,
        technique: Technique,
        base: u64,
        cover: u64,
    ) -> Deduction {
        let (rules, size) = (&marks.rules, marks.puzzle.size());
        let units = |lines, is_rows| {
            ones(lines).map(|line| if is_rows { line } else { size + line }).collect::<Vec<_>>()
        };
        let (base, cover) = (units(base, self.is_by_rows), units(cover, !self.is_by_rows));
        let is_in = |units: &[UnitId], cell| rules.units_of(cell).any(|unit| units.contains(&unit));
        let candidate = |cell| Placement::new(cell, self.value);
        let body = || marks.cells_with(self.value).filter(|&cell| is_in(&base, cell));
        let remove = marks
            .places(self.area, self.value)
            .filter(|&cell| is_in(&cover, cell) && !is_in(&base, cell));
        let remove: Vec<_> = remove.collect();
        let symbol = marks.puzzle.symbol(self.value);
        let why = format!(
            "The {symbol}s of {} must be in {}, unless {} has one, and both ways rule {symbol} out of {}.",
            rules.name(&base),
            rules.name(&cover),
            words::one_of(body().filter(|&cell| !is_in(&cover, cell))),
            words::all_of(&remove),
        );
        let (remove, pattern) =
            (remove.into_iter().map(candidate).collect(), body().map(candidate).collect());
        Deduction::removing(technique, remove, Focus::on(rules, &base), pattern, why)
    }
}
