//! A rule that is being added or changed: its cells, and its numbers as typed so far.

use crate::puzzle::{Cell, Constraint, Figure, Form, Numbers, RuleKind, Sudoku, words};

pub struct RuleDraft {
    pub kind: RuleKind,
    /// The cells of each rule to be made: one for each picked cell, if the rule takes just one.
    pub places: Vec<Vec<Cell>>,
    /// Its numbers, as typed so far.
    pub typed: String,
    /// The place in the list of the rule that it changes.
    pub replaces: Option<usize>,
}

impl RuleDraft {
    pub fn new(kind: RuleKind, picked: &[Cell], size: usize) -> Result<Self, String> {
        let definition = kind.definition();
        let step = |a: Cell, b: Cell| {
            (b.row() as isize - a.row() as isize, b.col() as isize - a.col() as isize)
        };
        let touch = |a, b| step(a, b).0.abs().max(step(a, b).1.abs()) == 1;
        let is_slanted = |a: Cell, b: Cell| a.row() != b.row() && a.col() != b.col();
        let places = match (definition.form, picked) {
            (Form::Cell, [_, ..]) => Some(picked.iter().map(|&cell| vec![cell]).collect()),
            // The clue stands before the first cell, and looks towards the second.
            (Form::Outside, &[a, b, ..]) => {
                let is_at_edge = a.offset(-step(a, b).0, -step(a, b).1, size).is_none();
                let ray = Cell::ray(a, b, size);
                (ray.starts_with(picked)
                    && is_at_edge
                    && definition.marks.figure == Figure::Clue { is_slanted: is_slanted(a, b) })
                .then(|| vec![ray])
            }
            (Form::Outside, _) => None,
            (Form::Pair, &[a, b]) if !touch(a, b) || is_slanted(a, b) => None,
            (Form::Corner, _)
                if picked.iter().any(|&a| picked.iter().any(|&b| a != b && !touch(a, b))) =>
            {
                None
            }
            (Form::Line, _)
                if definition.marks.figure.is_line()
                    && picked.windows(2).any(|pair| !touch(pair[0], pair[1])) =>
            {
                None
            }
            _ => Some(vec![picked.to_vec()]),
        };
        let places: Vec<Vec<Cell>> = places
            .ok_or(format!("{} does not fit these cells", words::indefinite(definition.name)))?;
        let any_number =
            Vec::from_iter(matches!(definition.numbers, Numbers::One | Numbers::List).then_some(1));
        Constraint::new(kind, places[0].clone(), any_number, size)?;
        Ok(Self { kind, places, typed: String::new(), replaces: None })
    }

    /// A rule of the list, moved to the picked cells if there are any.
    pub fn changing(
        rules: &[Constraint],
        index: usize,
        picked: &[Cell],
        size: usize,
    ) -> Result<Self, String> {
        let Constraint { kind, cells, .. } = &rules[index];
        let places = if picked.is_empty() {
            vec![cells.clone()]
        } else {
            Self::new(*kind, picked, size)?.places
        };
        Ok(Self { kind: *kind, places, typed: String::new(), replaces: Some(index) })
    }

    pub fn type_in(&mut self, symbol: char) {
        self.typed.extend((self.typed.len() < 70).then_some(symbol));
    }

    /// The grid with this rule, and the rule's place in its list.
    pub fn added_to(&self, grid: &Sudoku) -> Result<(Sudoku, Option<usize>), String> {
        let is_digits = self.kind.definition().numbers == Numbers::List && grid.size() <= 9;
        let typed = if is_digits { self.typed.replace("", " ") } else { self.typed.clone() };
        let numbers =
            typed.split_whitespace().map(str::parse::<u16>).collect::<Result<Vec<_>, _>>();
        let numbers = numbers.map_err(|_| "a number goes up to 65,535")?;
        let rule = |cells: &Vec<Cell>| {
            Constraint::new(self.kind, cells.clone(), numbers.clone(), grid.size())
        };
        let made = self.places.iter().map(rule).collect::<Result<Vec<_>, _>>()?;
        let mut rules = grid.constraints().to_vec();
        let replaced = self.replaces.map_or(rules.len()..rules.len(), |index| index..index + 1);
        rules.splice(replaced, made.clone());
        let grid = grid.clone().with_constraints(rules)?;
        let place = grid.constraints().iter().rposition(|rule| made.contains(rule));
        Ok((grid, place))
    }
}
