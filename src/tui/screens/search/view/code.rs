//! The strategy as a program, with the line that just ran and the values at hand.

use ratatui::layout::Rect;

use ratatui::text::{Line, Span};

use crate::format::counted;
use crate::puzzle::{Cell, Kind, Placement, Puzzle, Rule};
use crate::search::{Action, Language, Moment, Program, Reason};
use crate::tui::keymap::Command;
use crate::tui::screens::search::state::SearchScreen;
use crate::tui::screens::search::worker::Snapshot;
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::figures::shortened;
use crate::tui::widgets::{Canvas, row, skip_columns, window_start};

const KEYWORDS: &str =
    "def if for in not or and return yield lambda del while break continue function const let of";

/// In the language chosen, or else in Python.
pub fn program(screen: &SearchScreen, snapshot: &Snapshot) -> Option<Program> {
    let of =
        |language| Program::of(snapshot.search().puzzle(), snapshot.search().strategy()?, language);
    of(screen.language).or_else(|| of(Language::Python))
}

pub fn height(screen: &SearchScreen, snapshot: &Snapshot) -> usize {
    program(screen, snapshot).map_or(0, |program| program.listing().len()) + 1
}

/// What is said beside the line with some tag.
struct Note {
    tag: &'static str,
    sign: char,
    text: String,
    tone: Tone,
}

pub fn draw(
    canvas: &mut Canvas,
    screen: &SearchScreen,
    snapshot: &Snapshot,
    area: Rect,
) -> Line<'static> {
    let Some(program) = program(screen, snapshot) else {
        canvas.text(
            area,
            0,
            "The programs are for our strategies on the plain rules.",
            theme::FAINT,
        );
        return Line::default();
    };
    let (moment, mut listing) = (&snapshot.moment, program.listing());
    let notes = notes(moment, program.language);
    let line_of =
        |listing: &[(&str, &str)], note: &Note| listing.iter().position(|line| line.1 == note.tag);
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
        if let Some(text) = [&note.text, short]
            .into_iter()
            .find(|text| usize::from(end) + text.len() + 2 <= area.right().into())
        {
            canvas.write_right(area, 0, Span::styled(format!("{text} "), note.tone.ink()));
        }
    }
    let values = shortened(&values(moment, program), usize::from(area.width).saturating_sub(2));
    canvas.text(skip_columns(area, 2), room.min(listing.len()), &values, theme::MUTED);
    canvas.on_click(
        Rect { x: area.right().saturating_sub(10), y: area.y - 1, width: 10, height: 1 },
        Command::Language,
    );

    let puzzle = moment.search.puzzle();
    let has_marks =
        puzzle.kind() == Kind::Queens && !puzzle.cells().all(|cell| puzzle.is_open(cell));
    let is_ranked = moment.search.is_ranking();
    let provisos = [(has_marks, ", for an empty board"), (is_ranked, ", with values ascending")];
    let name = ["Python", "JavaScript"][program.language as usize];
    Line::styled(
        provisos.iter().filter(|it| it.0).fold(name.to_owned(), |text, it| text + it.1),
        theme::FAINT,
    )
}

fn highlighted(code: &str) -> Vec<Span<'_>> {
    let style = |word: &str| {
        if KEYWORDS.split(' ').any(|it| it == word) { Tone::Accent.ink() } else { theme::PLAIN }
    };
    let words = code.split_inclusive(' ');
    words.map(|word| Span::styled(word, style(word.trim_end_matches([' ', ';'])))).collect()
}

/// The running line's first.
fn notes(moment: &Moment, language: Language) -> Vec<Note> {
    let (puzzle, depth) = (moment.search.puzzle(), moment.search.depth());
    let running = |tag, text| Note { tag, sign: '▶', text, tone: Tone::Tried };
    let named = |at: Placement| match puzzle.kind() {
        Kind::Sudoku => format!("{} in {}", puzzle.symbol(at.value), at.cell),
        Kind::Queens => at.cell.to_string(),
    };
    let (mut notes, waiting) = match moment.action() {
        None => return Vec::new(),
        Some(Action::Reject(tried, by)) => {
            let no = ["False", "false"][language as usize];
            let blame = |tag| Note { tag, sign: '!', text: by.to_string(), tone: Tone::Clash };
            (
                vec![
                    running("test", format!("{no} for {}", named(tried))),
                    blame(clash_tag(puzzle, tried.cell, by)),
                    blame("clash"),
                ],
                depth,
            )
        }
        Some(Action::Place(placed)) => (vec![running("place", named(placed))], depth - 1),
        Some(Action::Prune(option, _)) => {
            let is_arc = matches!(
                moment.step.map(|step| step.reason),
                Some(Reason::Pruned { lacks: Some(_), .. })
            );
            (
                vec![running(if is_arc { "revise" } else { "prune" }, named(option))],
                depth.saturating_sub(1),
            )
        }
        Some(Action::Move(to, _)) => (vec![running("move", named(to))], 0),
        Some(Action::Backtrack(placed)) if moment.step.is_some_and(|step| step.is_jump()) => {
            (vec![running("jump", format!("over {}", placed.cell))], depth)
        }
        Some(Action::Backtrack(placed)) => (vec![running("remove", named(placed))], depth),
        Some(Action::Solution) => (
            vec![running("solution", format!("number {}", moment.search.tally().solutions))],
            depth,
        ),
    };
    if waiting > 0 {
        let text = format!(
            "{} wait{} here",
            counted(waiting, "call"),
            if waiting == 1 { "s" } else { "" }
        );
        notes.push(Note { tag: "recurse", sign: '│', text, tone: Tone::Placed });
    }
    if let Some(call) = moment.calls.last() {
        notes.push(Note {
            tag: "choose",
            sign: ' ',
            text: call.focus.label(puzzle),
            tone: Tone::Muted,
        });
    }
    notes
}

/// The tag of the line that tests the rule between two cells.
fn clash_tag(puzzle: &Puzzle, tried: Cell, by: Cell) -> &'static str {
    let rules = puzzle.rules();
    let shares = |family: &&crate::puzzle::Family| {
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
fn values(moment: &Moment, program: Program) -> String {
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
        let Some(Placement { cell, value }) = at else { return String::new() };
        let (position, rules) = (search.position(), puzzle.rules());
        let held = |unit| {
            rules
                .cells(unit)
                .iter()
                .filter_map(|&cell| Some(position.given(cell)?.into()))
                .collect()
        };
        let sets = ["row", "col", "box"]
            .into_iter()
            .zip(rules.units_of(cell))
            .map(|(name, unit)| set(name, held(unit)));
        return format!(
            "cell={}  value={value}{}",
            cell.index(puzzle.size()),
            sets.filter(|_| program.keeps_sets).collect::<String>()
        );
    }
    let queens: Vec<_> = search
        .placements()
        .iter()
        .map(|it| (it.cell.row() as isize, it.cell.col() as isize))
        .collect();
    let each = |number: fn(&(isize, isize)) -> isize| queens.iter().map(number).collect::<Vec<_>>();
    let mut text =
        at.map_or(String::new(), |at| format!("row={}  col={}", at.cell.row(), at.cell.col()));
    if program.keeps_sets {
        text += &set("cols", each(|it| it.1));
        if puzzle.rules().families().len() == 2 {
            text += &(set("sums", each(|it| it.0 + it.1)) + &set("diffs", each(|it| it.0 - it.1)));
        }
    } else if !program.maps_rows {
        text += &format!("  queens=[{}]", list(each(|it| it.1)));
    } else {
        let pairs: Vec<_> = queens.iter().map(|(row, col)| format!("{row}:{col}")).collect();
        text += &format!("  queens={{{}}}", pairs.join(","));
    }
    text.trim_start().into()
}
