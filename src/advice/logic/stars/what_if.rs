//! Supposing a star, and following it by the plainer techniques until some test fails.

use super::findings::{Finding, Prospect, tests};
use super::sky::{Chart, Sky, Test};
use crate::advice::logic::{Deduction, Focus, Link, Technique};
use crate::puzzle::{Cell, Placement, words};

/// The longest chain, counting the supposition and the conclusion.
const MOST_LINKS: usize = 20;
/// The most work for one hint, in open squares looked at.
const EFFORT: usize = 60_000;

struct Supposition {
    cell: Cell,
    /// The sky before the last round.
    before: Sky,
    sky: Sky,
    steps: Vec<Finding>,
}

/// All the suppositions go on by a round at a time, so the first to fail are the shortest.
pub fn find(chart: &Chart, start: &Sky) -> Option<Deduction> {
    let plain = [Technique::Crowding, Technique::Blocks].map(|it| tests(chart, it)).concat();
    let mut counts =
        [Technique::Confinement, Technique::Counting].map(|it| tests(chart, it)).concat();
    counts.retain(|&test| chart.slack(start, test) <= 1);
    let suppose = |cell| {
        let mut sky = start.clone();
        chart.settle(&mut sky, cell, true);
        Supposition { cell, before: start.clone(), sky, steps: Vec::new() }
    };
    let (mut all, mut effort): (Vec<_>, _) = (start.open().into_iter().map(suppose).collect(), 0);
    while !all.is_empty() && effort < EFFORT {
        let failed = all.iter().filter_map(|it| {
            let &test =
                plain.iter().chain(&counts).find(|&&test| chart.slack(&it.sky, test) < 0)?;
            Some((it.cell, test, it.needed_for(chart, start, test)))
        });
        let failed: Vec<_> = failed.collect();
        let links = |steps: &[Finding]| steps.chunk_by(is_one_link).count() + 2;
        if let Some((cell, test, steps)) = failed
            .iter()
            .filter(|it| links(&it.2) <= MOST_LINKS)
            .min_by_key(|it| (links(&it.2), it.2.len()))
        {
            return Some(told(chart, start, *cell, *test, steps));
        }
        all.retain_mut(|it| {
            effort += it.sky.open().len();
            effort < EFFORT
                && failed.iter().all(|other| other.0 != it.cell)
                && it.advance(chart, &plain, &counts)
        });
    }
    None
}

fn is_one_link(a: &Finding, b: &Finding) -> bool {
    a.test == b.test && !a.has_star && !b.has_star
}

impl Supposition {
    /// Takes all that the plain tests find, or else what the first count does. Says whether there was any.
    fn advance(&mut self, chart: &Chart, plain: &[Test], counts: &[Test]) -> bool {
        let (now, taken) = (self.sky.clone(), self.steps.len());
        let prospect = Prospect::new(chart, &now);
        let changed = plain.iter().filter(|&&test| chart.differs(&self.before, &now, test));
        let mut found: Vec<_> = changed.flat_map(|&test| prospect.findings(test)).collect();
        if found.is_empty() {
            let narrow = counts.iter().filter(|it| it.units().len() <= 4);
            found = narrow
                .map(|&test| prospect.findings(test))
                .find(|it| !it.is_empty())
                .unwrap_or_default();
        }
        for finding in found {
            if self.sky.is_open(finding.cell) {
                chart.settle(&mut self.sky, finding.cell, finding.has_star);
                self.steps.push(finding);
            }
        }
        self.before = now;
        self.steps.len() > taken
    }

    /// The steps without which `test` would not fail.
    fn needed_for(&self, chart: &Chart, start: &Sky, test: Test) -> Vec<Finding> {
        // Those of `steps` that still follow, if the test then fails.
        let replay = |steps: &mut dyn Iterator<Item = &Finding>| {
            let (mut sky, mut kept) = (start.clone(), Vec::new());
            chart.settle(&mut sky, self.cell, true);
            for &step in steps {
                if sky.is_open(step.cell) && chart.slack(&step.denied(chart, &sky), step.test) < 0 {
                    chart.settle(&mut sky, step.cell, step.has_star);
                    kept.push(step);
                }
            }
            (chart.slack(&sky, test) < 0).then_some(kept)
        };
        let mut steps = self.steps.clone();
        for spared in self.steps.iter().rev() {
            if steps.contains(spared) {
                steps = replay(&mut steps.iter().filter(|it| *it != spared)).unwrap_or(steps);
            }
        }
        steps
    }
}

fn told(chart: &Chart, start: &Sky, cell: Cell, test: Test, steps: &[Finding]) -> Deduction {
    let focus = |test: Test| Focus::on(chart.rules, &Vec::from_iter(test.units()));
    let (supposed, mut sky) = (Placement::queen(cell), start.clone());
    chart.settle(&mut sky, cell, true);
    let opening = Link::conclusion(format!("Suppose that {cell} has a star."));
    let mut links = vec![Link { candidates: vec![supposed], is_true: true, ..opening }];
    for part in steps.chunk_by(is_one_link) {
        let (first, cells) = (part[0], part.iter().map(|it| it.cell));
        let lack = chart.shortfall(&first.denied(chart, &sky), first.test);
        let why = match first.has_star {
            true => {
                format!("Then {} has a star: an empty square there would leave {lack}.", first.cell)
            }
            false => format!(
                "Then there is none on {}: it would leave {lack}.",
                words::one_of(cells.clone())
            ),
        };
        let candidates = cells.map(Placement::queen).collect();
        links.push(Link {
            candidates,
            is_true: first.has_star,
            area: focus(first.test).area,
            ..Link::conclusion(why)
        });
        part.iter().for_each(|it| chart.settle(&mut sky, it.cell, it.has_star));
    }
    let (lack, focus) = (chart.shortfall(&sky, test), focus(test));
    let pattern: Vec<_> = links.iter().filter(|it| it.is_true).map(|it| it.candidates[0]).collect();
    let forced = match &pattern[1..] {
        [] if steps.is_empty() => String::new(),
        [] => "in a few steps ".into(),
        [star] => format!("force one on {}, and so ", star.cell),
        stars => {
            format!("force others on {}, and so ", words::all_of(stars.iter().map(|it| it.cell)))
        }
    };
    let why = format!("A star on {cell} would {forced}leave {lack}.");
    let rating = Technique::WhatIf.rating().plus(2 * (links.len() as u8 - 1));
    links.push(Link {
        area: focus.area.clone(),
        ..Link::conclusion(format!("That leaves {lack}, so {cell} has no star."))
    });
    Deduction {
        rating,
        links,
        ..Deduction::removing(Technique::WhatIf, vec![supposed], focus, pattern, why)
    }
}
