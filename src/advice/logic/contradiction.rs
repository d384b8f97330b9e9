//! The last resorts: supposing a candidate and following singles to a dead end, and owning up to
//! a search.

use super::{Deduction, Focus, Link, Technique};
use crate::budget::{Budget, Stopped};
use crate::propagate::{Domains, Forced, Need};
use crate::puzzle::{Kind, Placement, ValueSet, words};

/// A sentence names no more forced moves than this. The links hold them all.
const MOST_NAMED: usize = 12;

/// A supposition, the moves that it forces, and the need that they leave without an option.
struct Refutation {
    supposed: Placement,
    forced: Vec<Forced>,
    dead_end: Need,
}

/// The contradiction with the fewest forced moves, among those of the `suspects`.
pub fn shortest(
    domains: &Domains,
    suspects: impl Iterator<Item = Placement>,
    budget: &Budget,
) -> Result<Option<Deduction>, Stopped> {
    let mut prober = Prober::new(domains);
    let mut best: Option<Refutation> = None;
    for suspect in suspects {
        budget.check()?;
        let to_beat = best.as_ref().map_or(usize::MAX, |best| best.forced.len());
        let found = prober.refute(domains, suspect);
        best = found.and_then(|found| found.trimmed(domains, to_beat)).or(best);
    }
    Ok(best.map(|refutation| refutation.deduction(domains)))
}

/// Removes candidates that lead to a contradiction, however long. Says whether there was any.
pub fn sweep(domains: &mut Domains, budget: &Budget) -> Result<bool, Stopped> {
    let mut prober = Prober::new(domains);
    let mut found = false;
    for suspect in domains.open().collect::<Vec<_>>() {
        budget.check()?;
        if prober.refute(domains, suspect).is_some() {
            domains.apply(&[], &[suspect]);
            found = true;
        }
    }
    Ok(found)
}

/// Rules out a candidate that is known to be in no solution. It comes from the need with the
/// fewest options, so that a single is likely to follow.
pub fn by_search(
    domains: &Domains,
    is_impossible: impl Fn(&Placement) -> bool,
) -> Option<Deduction> {
    let (need, candidate) = (domains.needs())
        .filter_map(|need| Some((need, domains.options(need).find(&is_impossible)?)))
        .min_by_key(|&(need, _)| domains.option_count(need))?;
    let why = format!(
        "No technique applies and no contradiction was found: only a search rules out {} in {}.",
        domains.puzzle.noun(candidate.value),
        candidate.cell,
    );
    let focus = Focus::on_need(&domains.rules, need);
    let pattern = domains.options(need).collect();
    Some(Deduction::removing(Technique::Search, vec![candidate], focus, pattern, why))
}

/// Tries one supposition after another.
struct Prober {
    /// By cell: what a harmless supposition forced. It can force no more, so it is harmless too.
    harmless: Vec<ValueSet>,
}

impl Prober {
    fn new(domains: &Domains) -> Self {
        Self { harmless: vec![ValueSet::EMPTY; domains.puzzle.size().pow(2)] }
    }

    fn refute(&mut self, domains: &Domains, supposed: Placement) -> Option<Refutation> {
        let size = domains.puzzle.size();
        if self.harmless[supposed.cell.index(size)].contains(supposed.value) {
            return None;
        }
        let mut forced = Vec::with_capacity(4 * size);
        if let Err(dead_end) = domains.clone().suppose(supposed, &mut forced) {
            return Some(Refutation { supposed, forced, dead_end });
        }
        forced.iter().for_each(|(at, _)| self.harmless[at.cell.index(size)].insert(at.value));
        None
    }
}

impl Refutation {
    /// Keeps only the forced moves that the dead end rests on, if they are fewer than `to_beat`.
    fn trimmed(mut self, domains: &Domains, to_beat: usize) -> Option<Self> {
        let excludes = |a, b| domains.excludes(a, b);
        let mut is_needed = vec![false; self.forced.len()];
        let mut to_explain = vec![(self.dead_end, self.forced.len())];
        let mut kept = 0;
        while let Some((need, moves_before)) = to_explain.pop() {
            if kept + to_explain.len() >= to_beat {
                return None;
            }
            kept += 1;
            for option in domains.options(need).filter(|&lost| !excludes(self.supposed, lost)) {
                let causes = (0..moves_before).filter(|&at| excludes(self.forced[at].0, option));
                // A move that is in the chain already explains the loss for free.
                let Some(cause) = causes.min_by_key(|&at| !is_needed[at]) else { continue };
                if !std::mem::replace(&mut is_needed[cause], true) {
                    to_explain.push((self.forced[cause].1, cause));
                }
            }
        }
        let mut is_needed = is_needed.into_iter();
        self.forced.retain(|_| is_needed.next() == Some(true));
        Some(self)
    }

    fn deduction(&self, domains: &Domains) -> Deduction {
        let forced = self.forced.iter().map(|&(placement, _)| placement);
        let pattern = std::iter::once(self.supposed).chain(forced).collect();
        let (focus, why) = (Focus::on_need(&domains.rules, self.dead_end), self.why(domains));
        Deduction {
            rating: Technique::Contradiction.rating().for_length(2 * self.forced.len()),
            links: self.links(domains),
            ..Deduction::removing(
                Technique::Contradiction,
                vec![self.supposed],
                focus,
                pattern,
                why,
            )
        }
    }

    fn links(&self, domains: &Domains) -> Vec<Link> {
        let (puzzle, rules) = (&domains.puzzle, &domains.rules);
        let claim = |Placement { cell, value }, not| match puzzle.kind() {
            Kind::Sudoku => {
                format!("{cell} is {}{}", if not { "not " } else { "" }, puzzle.symbol(value))
            }
            Kind::Queens => format!("{cell} has {} queen", if not { "no" } else { "a" }),
        };
        // It follows from the latest move that took an option from its need.
        let link = |earlier: &[Link], need, why| {
            let mut moves = earlier.iter().rev().flat_map(|link| &link.candidates).copied();
            let cause =
                moves.find(|&it| domains.options(need).any(|lost| domains.excludes(it, lost)));
            Link { cause, area: Focus::on_need(rules, need).area, ..Link::conclusion(why) }
        };
        let supposing = Link::conclusion(format!("Suppose that {}.", claim(self.supposed, false)));
        let mut links = vec![Link { candidates: vec![self.supposed], is_true: true, ..supposing }];
        for &(single, need) in &self.forced {
            let reason = match need {
                Need::Cell(_) => "it has no other value left".into(),
                Need::Unit(unit, _) => format!("{} has no other place left", rules.unit(unit)),
            };
            let why = format!("Then {}: {reason}.", claim(single, false));
            links.push(Link { candidates: vec![single], is_true: true, ..link(&links, need, why) });
        }
        let why = format!("That leaves {}, so {}.", self.lack(domains), claim(self.supposed, true));
        links.push(link(&links, self.dead_end, why));
        links
    }

    fn lack(&self, domains: &Domains) -> String {
        match self.dead_end {
            Need::Cell(cell) => format!("no value for {cell}"),
            Need::Unit(unit, value) => {
                format!(
                    "no place for {} in {}",
                    domains.puzzle.noun(value),
                    domains.rules.unit(unit)
                )
            }
        }
    }

    fn why(&self, domains: &Domains) -> String {
        let puzzle = &domains.puzzle;
        let Placement { cell, value } = self.supposed;
        let supposition = match domains.puzzle.kind() == Kind::Sudoku {
            true => format!("{cell} were {}", puzzle.symbol(value)),
            false => format!("{cell} had a queen"),
        };
        let mut moves: Vec<_> = self.forced.iter().map(|&(at, _)| puzzle.name(at)).collect();
        if moves.len() > MOST_NAMED {
            let rest = moves.split_off(MOST_NAMED - 2);
            moves.push(format!("{} more", rest.len()));
        }
        let dead_end = self.lack(domains);
        let moves = words::all_of(moves);
        format!(
            "No technique applies, but if {supposition}, {moves} would follow, leaving {dead_end}."
        )
    }
}
