//! A supposition that fails, told step by step from the model's reasons.

use super::deduction::{Deduction, Focus, Link};
use super::pencil_marks::{Need, PencilMarks};
use super::{Technique, wording};
use crate::model::{Cause, Choice, Model, Trail};
use crate::puzzle::{Cell, Kind, Placement, Puzzle, words};

/// A sentence names no more steps than this. The links hold them all.
const MOST_NAMED: usize = 12;

/// The steps so far. Each is also made on the pencil marks, so that its words are checked against them.
struct Story<'a> {
    start: &'a PencilMarks,
    now: PencilMarks,
    links: Vec<Link>,
}

/// `trail` goes from `marks`, by the decision `supposed`, to a failure.
pub fn told(marks: &PencilMarks, model: &Model, supposed: Choice, trail: &Trail) -> Deduction {
    let (layout, supposed) = (model.layout, model.layout.placement(supposed));
    let placements = |variable: u16, options| {
        Choice::each(variable.into(), options)
            .map(|it| layout.placement(it))
            .filter(|it| it.value > 0)
    };
    let mut story = Story { start: marks, now: marks.clone(), links: Vec::new() };
    let why = format!("Suppose that {}.", claim(&marks.puzzle, supposed, true));
    story.add(Link { candidates: vec![supposed], is_true: true, ..Link::conclusion(why) });
    let mut grounds: Vec<_> = model.grounds(trail).collect();
    while let Some((place, options)) = grounds.pop().filter(|_| story.dead_end().is_none()) {
        let strike = trail.strikes[place];
        match strike.cause {
            Cause::Decision => {}
            Cause::Fixed(variable) => {
                _ = story.place_single(placements(variable, layout.options()))
            }
            Cause::Propagator(propagator) => {
                let is_single = strike.left.is_power_of_two() && model.units.contains(&propagator);
                if !(is_single && story.place_single(placements(strike.variable, strike.left))) {
                    let rule = model.sources[propagator].name_in_full(&model.rules);
                    // To strike out "no star" is to place one.
                    let is_true = placements(strike.variable, options).next().is_none();
                    let options =
                        placements(strike.variable, if is_true { strike.left } else { options });
                    story.by_rule(options, is_true, &rule, model.cells(propagator));
                }
            }
        }
    }
    let (lack, focus, cause) = match (story.dead_end(), trail.cause()) {
        (Some(need), _) => {
            (lack(marks, need), Focus::on_need(&marks.rules, need), story.cause(need))
        }
        (None, Cause::Propagator(propagator)) => {
            let rule = model.sources[propagator].name_in_full(&model.rules);
            let focus = Focus { look: format!("Look at {rule}."), area: model.cells(propagator) };
            (format!("no way to keep {rule}"), focus, None)
        }
        // A square that had to hold a star, and is in no unit that needs it by itself.
        (None, _) => {
            let emptied = trail.strikes.iter().find(|it| it.left == 0).map_or(0, |it| it.variable);
            let cell = layout.placement(Choice::new(emptied.into(), 1)).cell;
            let focus = Focus { look: format!("Look at {cell}."), area: vec![cell] };
            (format!("no room for the star that must go in {cell}"), focus, None)
        }
    };
    story.end(supposed, &lack, focus, cause)
}

impl Story<'_> {
    fn dead_end(&self) -> Option<Need> {
        self.now.needs().find(|&need| self.now.option_count(need) < self.now.lacking(need))
    }

    /// The latest step that took an option from `need`.
    fn cause(&self, need: Need) -> Option<Placement> {
        let takes = |link: &Link, it: Placement| {
            self.start
                .options(need)
                .any(|lost| if link.is_true { self.start.excludes(it, lost) } else { it == lost })
        };
        self.links
            .iter()
            .rev()
            .find_map(|link| link.candidates.iter().copied().find(|&it| takes(link, it)))
    }

    fn add(&mut self, link: Link) {
        match link.is_true {
            true => self.now.apply(&link.candidates, &[]),
            false => self.now.apply(&[], &link.candidates),
        }
        self.links.push(link);
    }

    /// Places the one of `options` that is left, and says whether it was the last option of a need.
    fn place_single(&mut self, options: impl Iterator<Item = Placement>) -> bool {
        let left: Vec<_> =
            options.filter(|it| self.now.candidates(it.cell).contains(it.value)).collect();
        let ([single], rules) = (&left[..], &self.start.rules) else { return false };
        let is_tight = |&need: &Need| self.now.option_count(need) == self.now.lacking(need);
        let Some(need) = self
            .now
            .needs()
            .filter(is_tight)
            .find(|&need| self.now.options(need).any(|it| it == *single))
        else {
            return false;
        };
        let reason = match need {
            Need::Cell(_) => "it has no other value left".into(),
            Need::Unit(unit, _) if rules.quota() > 1 => {
                format!("{} has no square to spare", rules.unit(unit))
            }
            Need::Unit(unit, _) => format!("{} has no other place left", rules.unit(unit)),
        };
        let (why, cause) = (
            format!("Then {}: {reason}.", claim(&self.start.puzzle, *single, true)),
            self.cause(need),
        );
        let area = Focus::on_need(rules, need).area;
        self.add(Link { candidates: left, is_true: true, cause, area, ..Link::conclusion(why) });
        true
    }

    /// Places or rules out those of `options` that are still open.
    fn by_rule(
        &mut self,
        options: impl Iterator<Item = Placement>,
        is_true: bool,
        rule: &str,
        area: Vec<Cell>,
    ) {
        let candidates: Vec<_> =
            options.filter(|it| self.now.candidates(it.cell).contains(it.value)).collect();
        if !candidates.is_empty() {
            let (a, what) = (
                if is_true { "a" } else { "no" },
                wording::any_of(&self.start.puzzle, &candidates),
            );
            let why = format!("Then by {rule} there is {a} {what}.");
            self.add(Link { candidates, is_true, area, ..Link::conclusion(why) });
        }
    }

    fn end(
        mut self,
        supposed: Placement,
        lack: &str,
        focus: Focus,
        cause: Option<Placement>,
    ) -> Deduction {
        let puzzle = &self.start.puzzle;
        let supposition = match puzzle.kind() {
            Kind::Sudoku => format!("{} were {}", supposed.cell, puzzle.symbol(supposed.value)),
            Kind::Queens => format!("{} had {}", supposed.cell, puzzle.noun(1)),
        };
        let mut steps: Vec<_> = self.links[1..]
            .iter()
            .filter(|it| it.is_true)
            .map(|it| puzzle.name(it.candidates[0]))
            .collect();
        let lost: usize =
            self.links.iter().filter(|it| !it.is_true).map(|it| it.candidates.len()).sum();
        let rating = Technique::Contradiction.rating().for_length(2 * (self.links.len() - 1));
        if steps.len() > MOST_NAMED {
            let rest = steps.split_off(MOST_NAMED - 2);
            steps.push(format!("{} more", rest.len()));
        }
        steps.extend(
            (lost > 0).then(|| format!("the loss of {}", words::counted(lost, "candidate"))),
        );
        let outcome = match steps.is_empty() {
            true => "that would leave".into(),
            false => format!("{} would follow, leaving", words::all_of(steps)),
        };
        let why = format!("No technique applies, but if {supposition}, {outcome} {lack}.");
        let pattern =
            self.links.iter().filter(|it| it.is_true).map(|it| it.candidates[0]).collect();
        let last =
            Link::conclusion(format!("That leaves {lack}, so {}.", claim(puzzle, supposed, false)));
        self.links.push(Link { cause, area: focus.area.clone(), ..last });
        let deduction =
            Deduction::removing(Technique::Contradiction, vec![supposed], focus, pattern, why);
        Deduction { rating, links: self.links, ..deduction }
    }
}

fn claim(puzzle: &Puzzle, Placement { cell, value }: Placement, is_true: bool) -> String {
    match puzzle.kind() {
        Kind::Sudoku => {
            format!("{cell} is {}{}", if is_true { "" } else { "not " }, puzzle.symbol(value))
        }
        Kind::Queens => {
            format!("{cell} has {} {}", if is_true { "a" } else { "no" }, puzzle.piece(1))
        }
    }
}

fn lack(marks: &PencilMarks, need: Need) -> String {
    match need {
        Need::Cell(cell) => format!("no value for {cell}"),
        Need::Unit(unit, _) if marks.rules.quota() > 1 => {
            format!("too few squares in {}", marks.rules.unit(unit))
        }
        Need::Unit(unit, value) => {
            format!("no place for {} in {}", marks.puzzle.noun(value), marks.rules.unit(unit))
        }
    }
}
