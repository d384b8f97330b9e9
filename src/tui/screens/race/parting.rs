//! Two runners at the first step where they part.

use std::time::Duration;

use crate::search::{Action, Parting, Search};
use crate::tui::screens::prelude::*;

/// The time allowed to find that step, and then for each runner to go on from it.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Duel {
    /// Its place among all pairs of runners.
    pub pair: usize,
    pairs: usize,
    parting: Option<Parting>,
    job: Job<Parting>,
}

impl Duel {
    /// The runners stand at step 0.
    pub fn new(runners: &[Search], pair: usize, document: &Document) -> Self {
        let all: Vec<_> =
            (0..runners.len()).flat_map(|a| (a + 1..runners.len()).map(move |b| [a, b])).collect();
        let (pair, pairs) = (pair % all.len(), all.len());
        let searches = all[pair].map(|at| runners[at].clone());
        let job = document
            .workers
            .start(|worker| worker.report(Parting::of(searches, PATIENCE, &worker.budget)));
        Self { pair, pairs, parting: None, job }
    }

    pub fn receive(&mut self) {
        self.parting = self.job.latest().or(self.parting.take());
    }

    pub fn draw(&self, canvas: &mut Canvas, areas: &Areas) {
        let place =
            Span::styled(format!("  pair {} of {}", self.pair + 1, self.pairs), theme::MUTED);
        canvas.write(areas.body, 0, vec![Span::styled("Where they part", theme::STRONG), place]);
        let Some(parting) = &self.parting else {
            return Sentences::new("Following both…").draw(canvas, areas.caption);
        };
        let (rest, half) = (skip_rows(areas.body, 2), areas.body.width / 2);
        for (side, x) in parting.sides.iter().zip([rest.x, rest.x + half + 1]) {
            let (lane, search) = (Rect { x, width: half - 1, ..rest }, &side.search);
            let (mut block, [deed, cost]) = (TextBlock::new(lane), side.story());
            block.text(&search.name(), theme::ACCENT);
            block.text(&deed, theme::STRONG);
            block.text(&cost, theme::PLAIN);
            let words = block.height().max(5) + 1;
            block.draw(canvas);
            let mut scene = Scene::new(search.puzzle());
            scene.add(search.placements(), Role::Placed);
            if let Some(action) = side.step.map(|step| step.action)
                && let Some(at) = action.placement()
            {
                let is_removed = matches!(action, Action::Backtrack(_));
                scene.show(at, if is_removed { Role::Removed } else { Role::Fresh });
                scene.focus = at.cell;
            }
            board::draw_small(canvas, &scene, skip_rows(lane, words));
        }
        Sentences::new(parting.headline())
            .then("Tests and struck options are left out, as they change nothing on the board.")
            .draw(canvas, areas.caption);
    }
}
