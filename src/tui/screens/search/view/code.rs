//! The strategy as a program, with the line that just ran and the values at hand.

use super::panel::PanelView;
use super::source::{self, highlighted};
use crate::puzzle::words::counted;
use crate::puzzle::{Cell, Family, Kind, Placement, Puzzle, Rule, Unit};
use crate::search::{Action, Focus, Language, Moment, Program, Reason, Search};
use crate::tui::keymap::Panel;
use crate::tui::screens::prelude::*;
use crate::tui::screens::search::{SearchScreen, Snapshot};
use crate::tui::widgets::figures::shortened;

pub const PANEL: PanelView = PanelView {
    id: Panel::Code,
    is_offered: |moment| {
        moment.workings.is_traced || program(&moment.search, Language::Python).is_some()
    },
    least_rows: [12, 18],
    most_rows: |screen, search| match screen.traced() {
        Some((run, ..)) => run.trace.source.len().clamp(1, 24),
        None => 1 + program(search, screen.language).map_or(0, |it| it.listing().len()),
    },
    draw,
    choices: |_, _| Vec::new(),
};

/// In that language, or else in Python.
fn program(search: &Search, language: Language) -> Option<Program> {
    let of = |language| Program::of(search.puzzle(), search.strategy()?, language);
    of(language).or_else(|| of(Language::Python))
}

/// What is said beside the line with some tag.
struct LineNote {
    tag: &'static str,
    sign: char,
    text: String,
    tone: Tone,
}

fn draw(canvas: &mut Canvas, screen: &SearchScreen, shown: &Snapshot, area: Rect) -> Line<'static> {
    let Some(program) = program(shown.search(), screen.language) else {
        return source::draw(canvas, screen, area);
    };
    let (moment, mut listing) = (&shown.moment, program.listing());
    let notes = notes(moment, program.language);
    let line_of = |listing: &[(&str, &str)], note: &LineNote| {
        listing.iter().position(|line| line.1 == note.tag)
    };
    let room = usize::from(area.height).saturating_sub(1);
    // Short of room, empty lines and closing braces go first.
    if listing.len() > room {
        listing.retain(|line| !matches!(line.0.trim(), "" | "}"));
    }
    let running = notes.first().and_then(|note| line_of(&listing, note)).unwrap_or(0);
    let last_noted = notes.iter().filter_map(|note| line_of(&listing, note)).max().unwrap_or(0);
    let first = window_start(running, listing.len(), room)
        .max((last_noted + 1).saturating_sub(room))
        .min(running);
    // In a narrow panel the indents are halved.
    let is_narrow = area.width < 56 && program.language == Language::Python;
    for (line, (index, &(code, tag))) in
        listing.iter().enumerate().skip(first).take(room).enumerate()
    {
        let code =
            if is_narrow { &code[(code.len() - code.trim_start().len()) / 2..] } else { code };
        let (area, code) =
            (row(area, line), shortened(code, usize::from(area.width).saturating_sub(2)));
        if index == running {
            canvas.fill(area, ' ', Tone::TriedWash.ground());
        }
        let end = canvas.write(skip_columns(area, 2), 0, highlighted(&code)).right();
        let Some(note) = notes.iter().find(|note| note.tag == tag && !tag.is_empty()) else {
            continue;
        };
        canvas.put(area.x, area.y, note.sign, note.tone.ink());
        let short = note.text.split(" for ").next().unwrap_or_default().trim_end_matches(" here");
        let fits = |text: &&str| usize::from(end) + text.len() + 2 <= area.right().into();
        if let Some(text) = [&note.text, short].into_iter().find(fits) {
            canvas.write_right(area, 0, Span::styled(format!("{text} "), note.tone.ink()));
        }
    }
    let values = shortened(&values(moment, &program), usize::from(area.width).saturating_sub(2));
    canvas.text(skip_columns(area, 2), room.min(listing.len()), &values, theme::MUTED);
    canvas.on_click(right_end(Rect { y: area.y - 1, height: 1, ..area }, 10), Command::Language);

    let puzzle = moment.search.puzzle();
    let has_marks =
        puzzle.kind() == Kind::Queens && !puzzle.cells().all(|cell| puzzle.is_open(cell));
    let mut note =
        ["Python", "JavaScript"][program.language as usize].to_owned() + ", counts from 0";
    note += if has_marks { ", for an empty board" } else { "" };
    note += if moment.search.is_ranking() { ", with values ascending" } else { "" };
    Line::styled(note, theme::FAINT)
}

/// The note for the line that just ran comes first.
fn notes(moment: &Moment, language: Language) -> Vec<LineNote> {
    let (puzzle, depth) = (moment.search.puzzle(), moment.search.depth());
    let Some(step) = moment.step else { return Vec::new() };
    let note = |tag, sign, text, tone| LineNote { tag, sign, text, tone };
    let named = |at: Placement| match puzzle.kind() {
        Kind::Sudoku => format!("{} in {}", puzzle.symbol(at.value), at.cell),
        Kind::Queens => at.cell.to_string(),
    };
    let no = ["False", "false"][language as usize];
    let (tag, text) = match (step.action, step.reason) {
        (Action::Reject(tried, _), _) => ("test", format!("{no} for {}", named(tried))),
        (Action::Place(placed), _) => ("place", named(placed)),
        (Action::Prune(option, _), Reason::Pruned { lacks: Some(lacks), .. }) => {
            let is_arc = matches!(
                (lacks, puzzle.kind()),
                (Focus::Cell(_), _) | (Focus::Unit(Unit::Row(_), _), Kind::Queens)
            );
            (if is_arc { "revise" } else { "single" }, named(option))
        }
        (Action::Learn | Action::Restart, _) => return Vec::new(),
        (Action::Prune(option, _), _) => ("prune", named(option)),
        (Action::Move(to, _), _) => ("move", named(to)),
        (Action::Backtrack(at), _) if step.is_jump() => ("jump", format!("over {}", at.cell)),
        (Action::Backtrack(placed), _) => ("remove", named(placed)),
        (Action::Solution, _) => {
            ("solution", format!("number {}", moment.search.tally().solutions))
        }
    };
    let mut notes = vec![note(tag, '▶', text, Tone::Tried)];
    if let Action::Reject(tried, by) = step.action {
        let tags = [clash_tag(puzzle, tried.cell, by), "clash"];
        notes.extend(tags.map(|tag| note(tag, '!', by.to_string(), Tone::Clash)));
    }
    let waiting = match step.action {
        Action::Place(_) | Action::Prune(..) => depth.saturating_sub(1),
        Action::Move(..) => 0,
        _ => depth,
    };
    if waiting > 0 {
        let verb = if waiting == 1 { "waits" } else { "wait" };
        let text = format!("{} {verb} here", counted(waiting, "call"));
        notes.push(note("recurse", '│', text, Tone::Placed));
    }
    let chosen = moment.calls.last().map(|call| call.focus.label(puzzle));
    notes.extend(chosen.map(|label| note("choose", ' ', label, Tone::Muted)));
    notes
}

/// The tag of the line that tests the rule between two cells.
fn clash_tag(puzzle: &Puzzle, tried: Cell, by: Cell) -> &'static str {
    let rules = puzzle.rules();
    let shares = |family: &&Family| {
        rules.unit_of(tried, family).is_some_and(|it| rules.unit_of(by, family) == Some(it))
    };
    match rules.between(tried, by) {
        Some(Rule::Touch) => "touch",
        Some(Rule::Diagonal) if tried.row() + tried.col() == by.row() + by.col() => "rising",
        Some(Rule::Diagonal) => "falling",
        _ => rules.families().iter().find(shares).map_or("", |family| family.noun),
    }
}

/// The variables that `program` has, which count from 0.
fn values(moment: &Moment, program: &Program) -> String {
    let (search, puzzle) = (&moment.search, moment.search.puzzle());
    let at = match moment.action() {
        Some(Action::Prune(..)) => search.placements().pop(),
        action => action.and_then(Action::placement),
    };
    let list = |items: Vec<isize>| items.iter().map(isize::to_string).collect::<Vec<_>>().join(",");
    let set = |name: &str, mut items: Vec<isize>| {
        items.sort_unstable();
        format!("  {name}={{{}}}", list(items))
    };
    if puzzle.kind() == Kind::Sudoku {
        let Some(Placement { cell, value }) = at.filter(|_| !program.has("anneal")) else {
            return String::new();
        };
        let (position, rules) = (search.position(), puzzle.rules());
        let mut text = format!("cell={} is {cell}  value={value}", cell.index(puzzle.size()));
        if program.has("sets") {
            for (name, unit) in ["row", "col", "box"].into_iter().zip(rules.units_of(cell)) {
                let held = rules.cells(unit).iter().filter_map(|&cell| position.given(cell));
                text += &set(name, held.map(isize::from).collect());
            }
        }
        return text;
    }
    let place = |queen: &Placement| (queen.cell.row() as isize, queen.cell.col() as isize);
    let queens: Vec<_> = search.placements().iter().map(place).collect();
    let each = |number: fn(&(isize, isize)) -> isize| queens.iter().map(number).collect::<Vec<_>>();
    let mut text = at.map_or(String::new(), |at| {
        format!("row={} col={} is {}", at.cell.row(), at.cell.col(), at.cell)
    });
    if program.has("sets") {
        text += &set("cols", each(|it| it.1));
        if !puzzle.has_regions() {
            text += &(set("sums", each(|it| it.0 + it.1)) + &set("diffs", each(|it| it.0 - it.1)));
        }
    } else if !program.has("chooses") && !program.has("infers") {
        text += &format!("  queens=[{}]", list(each(|it| it.1)));
    } else {
        let pairs: Vec<_> = queens.iter().map(|(row, col)| format!("{row}:{col}")).collect();
        text += &format!("  queens={{{}}}", pairs.join(","));
    }
    text.trim_start().into()
}
