//! Why an option went, or a dead end is one, in a few words.

use super::record::{DeadEnd, Note, Record};
use super::sums::Sum;
use crate::model::{Cause, Choice, Count, Layout, Origin, Propagator};
use crate::puzzle::{Cell, Kind, Puzzle};
use crate::search::Focus;
use crate::search::phrases::{MOST_LISTED, dead_end};

impl Record {
    /// The cells that a propagator's words are about. A whole unit is named, and needs no marks.
    pub fn cells_named(&self, propagator: usize) -> Vec<Cell> {
        let (model, source) = (&self.model, &self.model.sources[propagator]);
        let of_rule = |&place: &usize| model.rules.relations()[place].rule.cells.clone();
        match (&model.propagators[propagator], &source.origin) {
            (
                Propagator::Permutation(_) | Propagator::LastPlace(_) | Propagator::Partners(_),
                _,
            ) => Vec::new(),
            (_, Origin::Relation) => {
                [model.cells(propagator), of_rule(&source.relations[0])].concat()
            }
            _ => model.cells(propagator),
        }
    }

    pub fn dead_end_in_words(&self, puzzle: &Puzzle, end: &DeadEnd) -> String {
        let model = &self.model;
        match end {
            DeadEnd::Empty(Focus::Cell(cell)) if puzzle.kind() == Kind::Queens => {
                format!("{cell} must hold a queen, and cannot")
            }
            DeadEnd::Empty(Focus::Unit(unit, _)) if puzzle.stars() > 1 => {
                format!("{unit} has too few squares left")
            }
            DeadEnd::Empty(focus) => dead_end(puzzle, *focus),
            DeadEnd::Clause(clause) => format!(
                "clause {} says that {}",
                clause.number,
                clause.in_words(puzzle, MOST_LISTED)
            ),
            DeadEnd::Broken(propagator) => {
                let source = &model.sources[*propagator];
                let name = source.name(&model.rules);
                match (&model.propagators[*propagator], &source.origin) {
                    (Propagator::Count(count), _) if count.made(&self.state) > count.count => {
                        format!("{name} would have too many queens")
                    }
                    (Propagator::Count(_), _) => format!("{name} cannot have enough queens"),
                    (_, Origin::Remainder(equation)) => {
                        format!("{name} leaves {equation}, which cannot be met")
                    }
                    _ => format!("{name} cannot be kept"),
                }
            }
        }
    }

    /// Why the strike at `place` took `choice`. The words start with `by`, or can follow a colon.
    pub fn because(
        &self,
        puzzle: &Puzzle,
        choice: Choice,
        place: usize,
        is_placed: &dyn Fn(usize) -> bool,
    ) -> String {
        let (model, strike) = (&self.model, self.trail.strikes[place]);
        let (before, value) = (self.before(strike.since), self.placement(choice).value);
        let kept = || {
            self.placement(Choice::new(choice.variable(), strike.left.trailing_zeros() as usize))
        };
        let propagator = match (strike.cause, self.note(place)) {
            (Cause::Propagator(propagator), _) => propagator,
            (Cause::Fixed(by), _) => {
                let by = self
                    .placement(Choice::new(by.into(), before[usize::from(by)].ilog2() as usize));
                return match (is_placed(model.layout.choice(by).variable()), puzzle.kind()) {
                    (true, _) => format!("by the {} at {}", puzzle.piece(by.value), by.cell),
                    (false, Kind::Sudoku) => {
                        format!("{} can only be {}", by.cell, puzzle.symbol(by.value))
                    }
                    (false, Kind::Queens) => format!("by the queen that must go in {}", by.cell),
                };
            }
            (_, Some(Note::Clause(clause))) => {
                return format!(
                    "by clause {}, as {}",
                    clause.number,
                    clause.in_words(puzzle, MOST_LISTED)
                );
            }
            (_, Some(Note::Explored)) => {
                return "all that follows from it here has been searched".into();
            }
            (_, Some(Note::Passed(_))) => return "this call has tried it already".into(),
            (_, Some(Note::Only(focus))) => return last_place(puzzle, *focus, kept().cell),
            _ => return format!("by the guess {}", puzzle.name(kept())),
        };
        let source = &model.sources[propagator];
        let name = source.name(&model.rules);
        if let Some(focus) = self.unit_focus(propagator, strike.left.trailing_zeros() as usize) {
            return last_place(puzzle, focus, kept().cell);
        }
        let rule = source.relation().map(|place| &model.rules.relations()[place].rule);
        let total =
            rule.filter(|it| it.kind.definition().is_total).and_then(|it| it.numbers.first());
        let total = total.map(|&it| it.into()).or(source.total());
        let sum = total.map(|total| Sum { puzzle, total, is_stated: rule.is_none() });
        let own = match &model.propagators[propagator] {
            Propagator::Partners(_) => {
                Some(format!("it rules out every option of {name}, so has no partner"))
            }
            Propagator::Count(count) => Some(self.counting(
                count,
                &name,
                choice,
                count.counts(strike.variable, strike.gone),
            )),
            Propagator::Crossing(_) => self.crossing(puzzle, propagator, &before, choice),
            Propagator::Distinct(cage) => {
                let is_outside = !cage.cells.contains(&strike.variable);
                let seen = format!(
                    "{name} must hold {}, and all its places see this cell",
                    puzzle.noun(value)
                );
                let of_sum = sum.and_then(|it| it.of_cage(cage, &before, choice, strike.left));
                of_sum.or((is_outside && rule.is_some()).then_some(seen))
            }
            Propagator::Pair(pair) => {
                let other = Cell::at(
                    pair.cells[usize::from(pair.cells[0] == strike.variable)].into(),
                    puzzle.size(),
                );
                let lacking = rule.map(|rule| {
                    format!("it has no partner in {other}, by {name}: {}", rule.meaning())
                });
                sum.map(|it| it.of_pair(value, other)).or(lacking)
            }
            _ => None,
        };
        match (&source.origin, own, rule) {
            (Origin::Remainder(equation), Some(own), _) => {
                format!("{name} leaves {equation}, and {own}")
            }
            (Origin::Remainder(equation), ..) => format!("{name} leaves {equation}"),
            (_, Some(own), _) => own,
            (_, None, Some(rule)) => format!("by {name}: {}", rule.meaning()),
            (_, None, None) => format!("by {name}"),
        }
    }

    fn counting(&self, count: &Count, name: &str, choice: Choice, is_full: bool) -> String {
        let queens = if count.count == 1 {
            "its queen".into()
        } else {
            format!("its {} queens", count.count)
        };
        match (is_full, self.model.layout) {
            (true, Layout::Rows(_)) => format!("{name} must take {queens} from other rows"),
            (true, _) => format!("{name} already has {queens}"),
            (false, Layout::Rows(_)) => {
                format!("{name} needs row {} for {queens}", choice.variable() + 1)
            }
            (false, _) => format!("{name} has just room for {queens}"),
        }
    }

    /// What hints call pointing and claiming.
    fn crossing(
        &self,
        puzzle: &Puzzle,
        propagator: usize,
        before: &[u64],
        choice: Choice,
    ) -> Option<String> {
        let (rules, option) = (&self.model.rules, self.placement(choice));
        let own = self.model.sources[propagator].units[0];
        let places = || {
            rules.cells(own).iter().filter(|it| before[it.index(rules.size())] & choice.bit() != 0)
        };
        let other = rules
            .units_of(option.cell)
            .find(|&unit| places().all(|it| rules.cells(unit).contains(it)))?;
        Some(format!(
            "in {}, {} can only go in {}",
            rules.unit(own),
            puzzle.symbol(option.value),
            rules.unit(other)
        ))
    }
}

fn last_place(puzzle: &Puzzle, focus: Focus, cell: Cell) -> String {
    match (focus, puzzle.kind()) {
        (Focus::Unit(unit, value), Kind::Sudoku) => {
            format!("{} has no other place in {unit}", puzzle.symbol(value))
        }
        _ if puzzle.stars() > 1 => format!("{} has no room without {cell}", focus.label(puzzle)),
        _ => format!("{cell} is the last square of {}", focus.label(puzzle)),
    }
}
