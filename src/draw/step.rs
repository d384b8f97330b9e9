//! What the board shows of one step.

use super::scene::{Role, Scene, Sign};
use super::tone::Tone;
use crate::advice::judge::Fault;
use crate::puzzle::{Cell, Kind, Placement, Puzzle, Rule, Unit};
use crate::search::{Action, Call, Cause, Focus, Moment, Reason, Standing, Step};

/// `log` ends with the moment's step. When the search `is_over`, only the puzzle is left.
pub fn of<'a>(moment: &'a Moment, log: &[Step], is_over: bool) -> Scene<'a> {
    let (search, mut scene) = (&moment.search, Scene::new(moment.search.puzzle()));
    let latest = log.iter().rev().find_map(|step| step.action.placement());
    scene.focus = latest.map_or(scene.focus, |placement| placement.cell);
    if moment.action() == Some(Action::Solution) {
        scene.add(search.placements(), Role::Solved);
        return scene;
    }
    let (properties, workings) = (search.properties(), &moment.workings);
    if search.steps() == 0 {
        scene.mark_clashes(search.puzzle());
    }
    if is_over {
        return scene;
    }
    scene.add(search.placements(), Role::Placed);
    moment.calls.iter().chain(&moment.returned).for_each(|call| show_outcomes(&mut scene, call));
    fade(&mut scene, moment, log);
    let is_pruning = matches!(moment.action(), Some(Action::Prune(..)));
    let is_at_work = (moment.dead_end().is_none() || moment.returned.is_none())
        && !is_pruning
        && properties.backtracks;
    if let Some(call) = moment
        .next
        .as_ref()
        .filter(|_| !is_pruning && !workings.is_dead_end)
        .or(moment.calls.last().filter(|_| is_at_work))
    {
        ask(&mut scene, call, moment);
    }
    if let Some(focus) = moment.dead_end() {
        refute(&mut scene, moment, focus);
        let returned_to =
            moment.calls.last().filter(|_| matches!(moment.action(), Some(Action::Backtrack(_))));
        let next = returned_to
            .filter(|call| matches!(call.focus, Focus::Unit(..)))
            .and_then(|call| call.waiting().next());
        next.into_iter()
            .for_each(|option| _ = scene.at(option.cell).sign.get_or_insert(Sign::Waiting));
    }
    match moment.action() {
        Some(Action::Place(placed)) => scene.show(placed, Role::Fresh),
        Some(Action::Reject(tried, by)) if properties.backtracks => reject(&mut scene, tried, by),
        Some(Action::Move(to, from)) => {
            match search.puzzle().kind() {
                Kind::Sudoku => scene.recast([from], Role::Fresh),
                Kind::Queens => scene.show(Placement::queen(from), Role::Fading(0)),
            }
            scene.show(to, Role::Fresh);
        }
        _ => {}
    }
    (scene.marks_matter, scene.marks_are_options) = (properties.weighs_options, true);
    match &workings.options {
        Some(held) => show_pruning(&mut scene, moment, held),
        None if properties.weighs_options => scene.mark_candidates(&search.position()),
        None => {}
    }
    scene.wash(workings.evidence.iter().copied(), Tone::TriedWash);
    if scene.puzzle.stars() > 1 && moment.is_dead_end() {
        let unit =
            moment.dead_end().map(|focus| focus.placements(scene.puzzle)).unwrap_or_default();
        let cells = unit.iter().map(|it| it.cell).chain(workings.evidence.iter().copied());
        scene.point_out(cells, Tone::ClashWash, '!');
    }
    if workings.clause_at_work.is_some() {
        suspect(&mut scene, workings.evidence.iter().copied());
    }
    if let Some(blame) = &workings.blame {
        show_blame(&mut scene, moment, blame);
    }
    show_attacks(&mut scene, &workings.attacks);
    match moment.action() {
        _ if !properties.is_unchecked => {}
        _ if properties.backtracks => scene.mark_clashes(&search.position()),
        Some(Action::Reject(tried, from)) => {
            show_clashes(&mut scene, &search.position());
            scene.recast([from], Role::Tried);
            match search.puzzle().kind() {
                Kind::Sudoku => scene.recast([tried.cell], Role::Tried),
                Kind::Queens => scene.at(tried.cell).sign = Some(Sign::Refuted(None)),
            }
        }
        _ => show_clashes(&mut scene, &search.position()),
    }
    scene
}

/// What became of the options of a call.
fn show_outcomes(scene: &mut Scene, call: &Call) {
    if let Focus::Cell(cell) = call.focus {
        let is_solved = call.count(|it| it == Standing::Solved) > 0;
        scene.at(cell).sign = Some(if is_solved { Sign::LedToSolution } else { Sign::LedNowhere });
        return;
    }
    for &(option, standing) in &call.options {
        scene.at(option.cell).sign = match standing {
            Standing::Rejected => Some(Sign::Rejected),
            Standing::Failed => Some(Sign::LedNowhere),
            Standing::Solved => Some(Sign::LedToSolution),
            Standing::Current | Standing::Waiting { .. } => continue,
        };
    }
}

/// What was taken back in the last few steps.
fn fade(scene: &mut Scene, moment: &Moment, log: &[Step]) {
    let options = || moment.calls.iter().flat_map(|call| &call.options);
    for (age, step) in log.iter().rev().take(Role::FADE_STEPS).enumerate() {
        let Action::Backtrack(gone) = step.action else { continue };
        let Some(&(_, standing)) = options().find(|option| option.0 == gone) else { continue };
        if scene.view(gone.cell).piece.is_none() {
            scene.show(gone, Role::Fading(age));
            let sign =
                if standing == Standing::Solved { Sign::LedToSolution } else { Sign::LedNowhere };
            scene.at(gone.cell).sign = Some(sign);
        }
    }
}

/// Lights the cell or unit of a question.
fn light(scene: &mut Scene, focus: Focus) {
    let cells: Vec<_> = focus.placements(scene.puzzle).iter().map(|option| option.cell).collect();
    // A wash would hide the colours of regions.
    if !scene.puzzle.has_regions() {
        scene.wash(cells, Tone::Asked);
    }
    scene.asked = match focus {
        Focus::Cell(cell) => (Some(cell.row()), Some(cell.col())),
        Focus::Unit(Unit::Row(row), _) => (Some(row), None),
        Focus::Unit(Unit::Column(col), _) => (None, Some(col)),
        Focus::Unit(..) => (None, None),
    };
}

/// The call at work, or the one about to begin.
fn ask(scene: &mut Scene, call: &Call, moment: &Moment) {
    light(scene, call.focus);
    let tries_all = moment.search.properties().rejects;
    if let (Focus::Cell(cell), true) = (call.focus, moment.next.is_some()) {
        scene.at(cell).sign = Some(Sign::Waiting);
    }
    for &(option, standing) in &call.options {
        let view = scene.at(option.cell);
        match (standing, call.focus) {
            (Standing::Rejected, Focus::Unit(..)) => view.sign = Some(Sign::Refuted(None)),
            (Standing::Waiting { .. }, _) if !tries_all => {
                view.sign.get_or_insert(Sign::Waiting);
                if moment.search.puzzle().kind() == Kind::Sudoku {
                    view.lit.insert(option.value);
                }
            }
            _ => {}
        }
    }
}

/// Why each option of a dead end fails.
fn refute(scene: &mut Scene, moment: &Moment, focus: Focus) {
    light(scene, focus);
    let is_cell = matches!(focus, Focus::Cell(_));
    let is_leaving = matches!(moment.action(), Some(Action::Backtrack(_)));
    for (option, cause) in moment.refutation() {
        let arrow = cause.filter(|it| it.is_in_sight && !is_cell).map(|it| it.cell);
        let view = scene.at(option.cell);
        (view.piece, view.sign) = (None, Some(Sign::Refuted(arrow)));
        trace_breach(scene, option);
        let Some(Cause { cell: by, .. }) = cause else { continue };
        let is_standing = !matches!(scene.view(by).piece, Some((_, Role::Fading(_))));
        scene.causes.extend(is_standing.then_some((option.cell, by)));
        if is_standing && (arrow.is_none() || is_leaving) {
            scene.recast([by], Role::Suspect);
        }
    }
}

/// Lights the cells of the variant rules that `option` breaks, and says whether there are any.
fn trace_breach(scene: &mut Scene, option: Placement) -> bool {
    let rules = scene.puzzle.rules();
    let value = |cell| match scene.view(cell).piece {
        _ if cell == option.cell => option.value,
        Some((_, Role::Fading(1..))) | None => 0,
        Some((value, _)) => value,
    };
    let broken =
        rules.relations_at(option.cell).filter(|relation| relation.breach(rules, value).is_some());
    let cells: Vec<_> = broken.flat_map(|relation| relation.rule.cells.clone()).collect();
    scene.wash(cells.iter().copied(), Tone::ClashTrace);
    !cells.is_empty()
}

fn reject(scene: &mut Scene, tried: Placement, by: Cell) {
    let (rules, from) = (scene.puzzle.rules(), tried.cell);
    if by == from && !trace_breach(scene, tried) {
        return scene.show(tried, Role::Tried);
    }
    let (down, right) =
        (by.row() as isize - from.row() as isize, by.col() as isize - from.col() as isize);
    let is_repeat = rules.are_peers(from, by)
        && scene.view(by).piece.is_some_and(|piece| piece.0 == tried.value);
    let is_breach = !is_repeat && trace_breach(scene, tried);
    if !is_breach && !scene.causes.iter().any(|it| it.0 == from && it.1 == by) {
        scene.causes.push((from, by));
    }
    if is_breach {
        // The rule's own cells show why.
    } else if down == 0 || right == 0 || down.abs() == right.abs() {
        let line = [['╲', '│', '╱'], ['─'; 3], ['╱', '│', '╲']][(down.signum() + 1) as usize]
            [(right.signum() + 1) as usize];
        for far in 1..down.abs().max(right.abs()) {
            let between = from.offset(down.signum() * far, right.signum() * far, rules.size());
            scene.wash(between, Tone::ClashTrace);
            if let Some(cell) = between {
                scene.at(cell).sign.get_or_insert(Sign::Between(line));
            }
        }
    } else if let Some(Rule::Unit(unit)) = rules.between(from, by) {
        scene.wash(rules.cells_of(unit).iter().copied(), Tone::ClashTrace);
    }
    scene.show(tried, Role::Tried);
    scene.recast([by], Role::Wrong);
}

/// The options that are still held, and those that the latest placement has cost.
fn show_pruning(scene: &mut Scene, moment: &Moment, held: &[Placement]) {
    let (puzzle, workings) = (scene.puzzle, &moment.workings);
    if puzzle.kind() == Kind::Sudoku {
        held.iter().for_each(|option| scene.at(option.cell).marks.insert(option.value));
    } else {
        let (position, mut is_held) = (moment.search.position(), vec![false; puzzle.size().pow(2)]);
        held.iter().for_each(|option| is_held[option.cell.index(puzzle.size())] = true);
        let is_gone = |cell: &Cell| position.is_open(*cell) && !is_held[cell.index(puzzle.size())];
        for cell in puzzle.cells().filter(is_gone) {
            scene.at(cell).sign.get_or_insert(Sign::Attacked);
        }
    }
    let Some(Action::Prune(latest, by)) = moment.action() else { return };
    let Some(Reason::Pruned { focus, lacks, .. }) = moment.step.map(|it| it.reason) else { return };
    let is_by_one = lacks.is_none()
        && moment.search.position().given(by) == Some(latest.value)
        && puzzle.rules().are_peers(by, latest.cell);
    // All the struck options would be too many, so only the latest that share a cell or a value show.
    let is_kin = |it: &&Placement| it.cell == latest.cell || it.value == latest.value;
    for &option in workings.struck.iter().rev().take_while(is_kin) {
        let view = scene.at(option.cell);
        match (puzzle.kind(), view.sign) {
            (Kind::Sudoku, _) => view.struck.insert(option.value),
            (Kind::Queens, Some(Sign::Refuted(_))) => {}
            (Kind::Queens, _) if option == latest => {
                let is_in_sight = Cause::new(&moment.search.position(), option, by).is_in_sight;
                view.sign = Some(Sign::Refuted((is_by_one && is_in_sight).then_some(by)))
            }
            (Kind::Queens, _) => view.sign = Some(Sign::Rejected),
        }
    }
    light(scene, focus);
    scene.recast(is_by_one.then_some(by), Role::Suspect);
    scene.causes.extend(is_by_one.then_some((latest.cell, by)));
    let Some(partner) = lacks else { return };
    for option in partner.placements(puzzle).into_iter().filter(|option| held.contains(option)) {
        scene.at(option.cell).lit.insert(option.value);
        scene.wash([option.cell], Tone::TriedWash);
    }
}

/// The placements that a dead end here would go back to.
fn show_blame(scene: &mut Scene, moment: &Moment, blame: &[Cell]) {
    suspect(scene, blame.iter().copied());
    let Some(step) = moment.step else { return };
    if let Reason::JumpedOver(focus) | Reason::Blamed(focus) = step.reason {
        for option in focus.placements(scene.puzzle) {
            scene.at(option.cell).sign = Some(Sign::Refuted(None));
        }
        scene.recast(blame.last().copied().filter(|_| step.is_jump()), Role::Wrong);
    }
}

fn show_attacks(scene: &mut Scene, attacks: &[u8]) {
    for (cell, &count) in scene.puzzle.cells().zip(attacks) {
        if scene.view(cell).piece.is_none() {
            scene.at(cell).sign = Some(Sign::Attackers(count));
        }
    }
}

/// The pieces of a local search that clash, but for the one that has just moved.
fn show_clashes(scene: &mut Scene, position: &Puzzle) {
    suspect(scene, position.clashes().into_iter().flat_map(|clash| clash.cells));
}

/// Blames the pieces in `cells` that have no other role than [`Role::Placed`].
fn suspect(scene: &mut Scene, cells: impl IntoIterator<Item = Cell>) {
    for cell in cells {
        if let Some((_, role @ Role::Placed)) = &mut scene.at(cell).piece {
            *role = Role::Suspect;
        }
    }
}

/// What is wrong with a step of the user's own search.
pub fn accuse(scene: &mut Scene, fault: &Fault) {
    let is_at_fault = |it: &&Placement| fault.cells.contains(&it.cell);
    scene.recast(fault.cells.iter().copied(), Role::Wrong);
    fault.board.iter().filter(is_at_fault).for_each(|&placed| scene.show(placed, Role::Wrong));
    let missed = fault.missed.iter().flat_map(|solution| solution.placements());
    scene.add(missed.filter(|it| !fault.board.contains(it)), Role::Added);
    let is_missed =
        |cell: &Cell| fault.missed.is_some() && fault.board.iter().all(|it| it.cell != *cell);
    scene.recast(fault.cells.iter().copied().filter(is_missed), Role::Tried);
}

/// A wave of green that crosses the board as `share` goes from 0 to 1.
pub fn celebrate(scene: &mut Scene, share: f32) {
    let size = scene.puzzle.size() as f32;
    let crest = share * 3.0 * size;
    let is_under =
        |cell: &Cell| (crest - size..crest).contains(&((cell.row() + cell.col()) as f32));
    scene.wash(scene.puzzle.cells().filter(is_under), Tone::SolvedWash);
}
