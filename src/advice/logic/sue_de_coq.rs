//! Sue de Coq: cells where a line meets a box, with some more of each, that have as many values as
//! cells and room for each value only once. So each value is in them.

use super::pencil_marks::PencilMarks;
use super::subsets::{Cells, open_subsets};
use super::{Deduction, Focus, Technique, wording};
use crate::puzzle::{Cell, Placement, UnitId, ValueSet, ones, words};

type Part = (Cells, ValueSet);

pub fn find(marks: &PencilMarks) -> impl Iterator<Item = Deduction> {
    let (rules, lines) = (&marks.rules, 2 * marks.puzzle.size());
    let pairs = (lines..rules.units().end).flat_map(move |area| {
        let crossed = rules.cells(area).iter().flat_map(|&cell| rules.units_of(cell).take(2));
        ones(crossed.fold(0, |lines, line| lines | 1 << line)).map(move |line| [line, area])
    });
    pairs.flat_map(move |units @ [line, area]| {
        let shared: Cells =
            rules.cells(line).iter().copied().filter(|it| rules.cells(area).contains(it)).collect();
        let cores =
            open_subsets(marks, &shared, |count, values| count > 1 && values.len() >= count + 2);
        cores.into_iter().flat_map(move |core| around(marks, units, &core))
    })
}

fn around(marks: &PencilMarks, units: [UnitId; 2], core: &Part) -> Vec<Deduction> {
    let lacking = core.1.len() - core.0.len();
    // How many of the core's values a part uses up, at the least.
    let gain =
        |count: usize, values: ValueSet| count.saturating_sub(ValueSet(values.0 & !core.1.0).len());
    let [in_line, in_area] = units.map(|unit| {
        let rest: Cells =
            marks.rules.cells(unit).iter().copied().filter(|it| !core.0.contains(it)).collect();
        open_subsets(marks, &rest, |count, values| {
            (1..lacking).contains(&gain(count, values)) && core.1.0 & !values.0 != 0
        })
    });
    let pairs = in_line.iter().flat_map(|a| in_area.iter().map(move |b| [a, b]));
    pairs
        .filter(|[a, b]| {
            a.1.0 & b.1.0 & core.1.0 == 0 && gain(a.0.len(), a.1) + gain(b.0.len(), b.1) == lacking
        })
        .filter(|[a, b]| a.0.iter().all(|cell| !b.0.contains(cell)))
        .filter_map(|parts| deduction(marks, units, core, parts))
        .collect()
}

fn deduction(
    marks: &PencilMarks,
    units: [UnitId; 2],
    core: &Part,
    parts: [&Part; 2],
) -> Option<Deduction> {
    let mut remove = Vec::<Placement>::new();
    for (side, unit) in units.into_iter().enumerate() {
        let values = ValueSet(parts[side].1.0 | core.1.0 & !parts[1 - side].1.0);
        let is_used = |cell: &&Cell| core.0.contains(cell) || parts[side].0.contains(cell);
        let others = marks.rules.cells(unit).iter().filter(|cell| !is_used(cell));
        remove.extend(
            others.flat_map(|&cell| marks.placements(cell)).filter(|it| values.contains(it.value)),
        );
    }
    remove.sort_unstable();
    remove.dedup();
    remove.first()?;
    let why = format!(
        "{}, with {} in {} and {} in {}, need every value that they have, which rules out {}.",
        words::all_of(&core.0),
        words::all_of(&parts[0].0),
        marks.rules.unit(units[0]),
        words::all_of(&parts[1].0),
        marks.rules.unit(units[1]),
        wording::candidates(&marks.puzzle, &remove),
    );
    let cells = [core, parts[0], parts[1]].into_iter().flat_map(|part| &part.0);
    let pattern = cells.flat_map(|&cell| marks.placements(cell)).collect();
    let [line, area] = units.map(|unit| marks.rules.unit(unit));
    let focus = Focus {
        look: format!("Look at where {line} meets {area}."),
        area: units.map(|unit| marks.rules.cells(unit)).concat(),
    };
    Some(Deduction::removing(Technique::SueDeCoq, remove, focus, pattern, why))
}
