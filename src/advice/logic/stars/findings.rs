//! The squares that a test settles, because it would fail if they were otherwise.

use super::sky::{Chart, Sky, Test};
use crate::advice::logic::{Rating, Technique};
use crate::puzzle::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Finding {
    pub test: Test,
    pub cell: Cell,
    pub has_star: bool,
}

impl Finding {
    /// A copy of `sky` with the square settled the opposite way to this finding.
    pub fn denied(self, chart: &Chart, sky: &Sky) -> Sky {
        let mut other = sky.clone();
        chart.settle(&mut other, self.cell, !self.has_star);
        other
    }

    pub fn technique(self) -> Technique {
        match self.test {
            Test::Room(_) if self.has_star => Technique::LastSquare,
            Test::Room(_) => Technique::Crowding,
            Test::Blocks(_) => Technique::Blocks,
            Test::Count(_, 1) => Technique::Confinement,
            Test::Count(..) => Technique::Counting,
        }
    }

    /// Counting is harder over more lines.
    pub fn rating(self) -> Rating {
        let more =
            if let Test::Count(_, lines @ 2..) = self.test { 3 * (lines - 2).min(4) } else { 0 };
        self.technique().rating().plus(more as u8)
    }
}

/// The tests of a technique, the easiest first.
pub fn tests(chart: &Chart, technique: Technique) -> Vec<Test> {
    let counts = |lines| chart.runs(lines).map(move |first| Test::Count(first, lines));
    match technique {
        Technique::LastSquare | Technique::Crowding => {
            chart.rules.units().map(Test::Room).collect()
        }
        Technique::Blocks => chart.runs(2).map(Test::Blocks).collect(),
        Technique::Confinement => counts(1).collect(),
        Technique::Counting => (2..chart.rules.size()).flat_map(counts).collect(),
        _ => Vec::new(),
    }
}

/// A sky, and what a star on each of its open squares would make of it.
pub struct Prospect<'a> {
    chart: &'a Chart<'a>,
    sky: &'a Sky,
    starred: Vec<(Cell, Sky)>,
}

impl<'a> Prospect<'a> {
    pub fn new(chart: &'a Chart, sky: &'a Sky) -> Self {
        let starred = |cell| {
            (cell, Finding { test: Test::Room(0), cell, has_star: false }.denied(chart, sky))
        };
        Self { chart, sky, starred: sky.open().into_iter().map(starred).collect() }
    }

    /// The squares that `test` settles, stars first. A test with room to spare is skipped.
    pub fn findings(&self, test: Test) -> Vec<Finding> {
        let Self { chart, sky, .. } = *self;
        let (own, lacking) = (chart.open_in(sky, test), sky.lacking(test));
        let is_tight = match test {
            Test::Room(_) => own.len() <= 4 * lacking + 4,
            _ => chart.slack(sky, test) == 0,
        };
        if lacking == 0 || !is_tight {
            return Vec::new();
        }
        let fails = |other: &Sky| chart.slack(other, test) < 0;
        let needed = own.iter().map(|&cell| Finding { test, cell, has_star: true });
        let needed = needed.filter(|it| fails(&it.denied(chart, sky)));
        let is_felt =
            |other: &Sky| matches!(test, Test::Count(..)) || chart.differs(sky, other, test);
        let crowding = self.starred.iter().filter(|it| is_felt(&it.1) && fails(&it.1));
        needed.chain(crowding.map(|it| Finding { test, cell: it.0, has_star: false })).collect()
    }
}
