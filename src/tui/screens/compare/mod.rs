//! What each strategy costs: on queens boards of every size, or on the puzzle in hand.

mod keys;
mod view;

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::puzzle::{Puzzle, Queens};
use crate::render::plot::MARKS;
use crate::search::{Cost, Quantity, Settings, Strategy, Study};
use crate::tui::dialog::{Chooser, Dialog};
use crate::tui::screens::prelude::*;
use crate::tui::screens::screen::chart_figure;

/// The sizes of plain queens board to measure: to the first solution, and for all solutions.
const SIZES: [RangeInclusive<usize>; 2] = [4..=24, 4..=12];
/// How long one search may run.
const PATIENCE: Duration = Duration::from_millis(1500);
/// The most seeds that a random strategy is run with, and the time for them all.
const SERIES: (u32, Duration) = (200, Duration::from_millis(150));
/// The curves that are on show at first, besides that of the chosen strategy.
const CURVES: [Strategy; 4] = [Strategy::Scan, Strategy::Fewest, Strategy::Arc, Strategy::Sat];

#[derive(Default)]
pub struct CompareScreen {
    /// Whether each search goes on to find every solution.
    is_for_all: bool,
    quantity: Quantity,
    settings: Settings,
    boards: Vec<Puzzle>,
    strategies: Vec<Strategy>,
    mixes: Vec<Strategy>,
    /// Those whose curves stay on show.
    kept: Vec<Strategy>,
    /// The places of the board and of the strategy that are chosen.
    board: usize,
    strategy: usize,
    costs: Vec<Cost>,
    job: Job<Cost>,
}

impl CompareScreen {
    fn start(&mut self, document: &Document, puzzle: &Puzzle) {
        let sizes = SIZES[usize::from(self.is_for_all)].clone();
        let plain = sizes.filter_map(|size| Queens::empty(size).ok());
        self.boards = if puzzle.is_plain_queens() {
            plain.map(Puzzle::from).collect()
        } else {
            vec![puzzle.clone()]
        };
        let mut study = Study::new(!self.is_for_all, self.settings, PATIENCE);
        study.series = Some(SERIES);
        self.strategies = [study.strategies(puzzle), self.mixes.clone()].concat();
        self.strategies.sort_by_key(|it| it.is_random());
        self.kept.retain(|it| self.strategies.contains(it));
        self.board =
            self.boards.iter().rposition(|board| board.size() <= puzzle.size()).unwrap_or(0);
        (self.strategy, self.costs) = (self.strategy.min(self.strategies.len() - 1), Vec::new());
        let (boards, strategies) = (self.boards.clone(), self.strategies.clone());
        self.job = document.workers.start(|worker| measure(study, boards, strategies, worker));
    }

    /// Chooses a strategy, and measures afresh if it is a new mix.
    fn choose(&mut self, document: &Document, puzzle: &Puzzle, strategy: Strategy) {
        if !self.strategies.contains(&strategy) {
            self.is_for_all &= !strategy.is_random();
            self.mixes.extend(matches!(strategy, Strategy::Mix(_)).then_some(strategy));
            self.start(document, puzzle);
        }
        self.strategy = self.strategies.iter().position(|&it| it == strategy).unwrap_or(0);
    }

    /// The strategies that have curves.
    fn curves(&self) -> Vec<Strategy> {
        let chosen = self.strategies.get(self.strategy).filter(|it| !self.kept.contains(it));
        self.kept.iter().chain(chosen).copied().collect()
    }
}

fn measure(
    mut study: Study,
    boards: Vec<Puzzle>,
    strategies: Vec<Strategy>,
    worker: &mut Worker<Cost>,
) {
    for board in boards.iter().take_while(|_| worker.is_live()) {
        for &strategy in &strategies {
            if let Some(cost) = study.measure(board, strategy, &worker.budget) {
                worker.report(cost);
            }
        }
    }
}

impl Screen for CompareScreen {
    fn keys(&self) -> Vec<&'static Context> {
        vec![&keys::COMPARE]
    }

    fn handle(&mut self, shared: &mut Shared, command: Command) {
        let Some(board) = self.boards.get(self.board).cloned() else { return };
        match command {
            Command::Column(way) => self.board = way.clamp(self.board, self.boards.len()),
            Command::Number(size) => {
                self.board =
                    self.boards.iter().position(|it| it.size() as u64 == size).unwrap_or(self.board)
            }
            Command::Quantity => {
                self.quantity = Quantity::ALL[(self.quantity as usize + 1) % Quantity::ALL.len()]
            }
            Command::Curve => {
                match self.kept.iter().position(|&it| it == self.strategies[self.strategy]) {
                    Some(at) => _ = self.kept.remove(at),
                    None if self.kept.len() + 1 == MARKS.len() => {
                        shared.complain("No more curves could be told apart: take one out first.")
                    }
                    None => self.kept.push(self.strategies[self.strategy]),
                }
            }
            Command::Strategy => {
                let chosen = [self.strategies[self.strategy]];
                let chooser = Chooser::new("Strategy", &board, &chosen, Vec::new());
                shared.dialog = Some(Dialog::Strategies(chooser));
            }
            Command::UseStrategy(strategy) => self.choose(&shared.document, &board, strategy),
            Command::FirstOrAll => {
                self.is_for_all ^= true;
                self.start(&shared.document, &board);
            }
            _ => self.strategy = command.moved(self.strategy, self.strategies.len()),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Document, areas: &Areas) {
        view::draw(canvas, self, areas);
    }

    fn figure(&self, palette: &Palette) -> Option<(&'static str, Page)> {
        (self.boards.len() > 1).then(|| chart_figure(&view::chart(self), palette))
    }

    fn layout(&self, _: &Document) -> Arrangement {
        Arrangement::Page
    }

    fn reset(&mut self) {
        (self.boards, self.job) = Default::default();
    }

    fn open(&mut self, shared: &mut Shared, handover: Handover) {
        self.settings = handover.settings;
        (self.kept, self.mixes) = (CURVES.into(), Vec::new());
        self.start(&shared.document, &handover.puzzle);
        if let Some(strategy) = handover.strategy {
            self.choose(&shared.document, &handover.puzzle, strategy);
        }
    }

    fn receive(&mut self, _: &mut Shared) {
        self.costs.extend(self.job.reports().into_iter().map(|report| report.0));
    }

    fn close(&mut self) {
        self.reset();
    }

    fn escape(&mut self) -> Option<ScreenId> {
        Some(ScreenId::Search)
    }

    fn adjust_footer(&self, offers: &mut Vec<Offer>) {
        offers.retain(|offer| {
            self.boards.len() > 1 || !matches!(offer.0[0], Command::Column(_) | Command::Curve)
        });
    }
}
