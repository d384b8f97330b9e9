//! Finding deadly patterns.

use crate::advice::logic::pencil_marks::{Need, PencilMarks};
use crate::puzzle::{Cell, ValueSet};

type Pattern = Vec<(Cell, ValueSet)>;

/// Longer loops are not looked for.
const LONGEST_LOOP: usize = 12;

/// Whether each unit has two cells of the `ring` or none, one at an odd place and one at an even.
fn is_deadly(marks: &PencilMarks, ring: &[Cell]) -> bool {
    ring.iter().flat_map(|&cell| marks.rules.units_of(cell)).all(|unit| {
        let mut places =
            (0..ring.len()).filter(|&at| marks.rules.units_of(ring[at]).any(|it| it == unit));
        let first_three = [places.next(), places.next(), places.next()];
        matches!(first_three, [Some(a), Some(b), None] if (a + b) % 2 == 1)
    })
}

/// Rectangles in two boxes, of which one corner has just the two values and each has one of them.
pub fn rectangles(marks: &PencilMarks) -> Vec<Pattern> {
    let (size, mut found) = (marks.puzzle.size(), Vec::new());
    for (corner, pair) in marks.pairs() {
        // A rectangle is found once, from its first such corner.
        let fits = |cell: Cell| {
            let values = marks.candidates(cell);
            values.0 & pair.0 != 0 && (values != pair || cell > corner)
        };
        for beside in (0..size).map(|col| Cell::new(corner.row(), col)).filter(|&it| fits(it)) {
            for below in (0..size).map(|row| Cell::new(row, corner.col())).filter(|&it| fits(it)) {
                let ring = [corner, beside, Cell::new(below.row(), beside.col()), below];
                if fits(ring[2]) && is_deadly(marks, &ring) {
                    found.push(ring.map(|cell| (cell, pair)).into());
                }
            }
        }
    }
    found
}

/// Rings of six cells or more, of which at most two have further values.
pub fn loops(marks: &PencilMarks) -> Vec<Pattern> {
    let mut found = Vec::new();
    marks.pairs().for_each(|(start, pair)| extend(marks, pair, &mut vec![start], &mut found));
    found
}

fn extend(marks: &PencilMarks, pair: ValueSet, ring: &mut Vec<Cell>, found: &mut Vec<Pattern>) {
    let (rules, last) = (&marks.rules, ring[ring.len() - 1]);
    if ring.len() >= 6 && rules.are_peers(ring[0], last) && is_deadly(marks, ring) {
        return found.push(ring.iter().map(|&cell| (cell, pair)).collect());
    }
    let count_in = |ring: &[Cell], unit| {
        ring.iter().filter(|&&it| rules.units_of(it).any(|own| own == unit)).count()
    };
    let guarded = ring.iter().filter(|&&cell| marks.candidates(cell) != pair).count();
    // Each cell has a partner in its row and one in its column, so a ring can take those in turn.
    let line = if ring.len() % 2 == 1 { last.row() } else { rules.size() + last.col() };
    for &next in if ring.len() < LONGEST_LOOP { rules.cells(line) } else { &[] } {
        let values = marks.candidates(next);
        let fits = if values == pair {
            next > ring[0]
        } else {
            values.0 & pair.0 == pair.0 && guarded < 2
        };
        if fits
            && !ring.contains(&next)
            && rules.units_of(next).all(|unit| count_in(ring, unit) < 2)
        {
            ring.push(next);
            extend(marks, pair, ring, found);
            ring.pop();
        }
    }
}

/// A bivalue universal grave: all the open cells, if without their guardians each has two values,
/// and each value has two places in every unit.
pub fn grave(marks: &PencilMarks) -> Option<Pattern> {
    let rules = &marks.rules;
    let pair_of = |cell: Cell| {
        let is_guardian = |&value: &u8| {
            marks.candidates(cell).len() > 2
                && rules.units_of(cell).all(|unit| marks.option_count(Need::Unit(unit, value)) > 2)
        };
        marks.candidates(cell).iter().filter(|value| !is_guardian(value)).collect::<ValueSet>()
    };
    let open = marks.puzzle.cells().filter(|&cell| !marks.candidates(cell).is_empty());
    let cells: Pattern = open
        .map(|cell| Some((cell, pair_of(cell))).filter(|it| it.1.len() == 2))
        .collect::<Option<_>>()?;
    let is_paired = |&(cell, pair): &(Cell, ValueSet)| {
        let places = |unit, value| {
            rules.cells(unit).iter().filter(|&&it| pair_of(it).contains(value)).count()
        };
        rules.units_of(cell).all(|unit| pair.iter().all(|value| places(unit, value) == 2))
    };
    (!cells.is_empty() && cells.iter().all(is_paired)).then_some(cells)
}
