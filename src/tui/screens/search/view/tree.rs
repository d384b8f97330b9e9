//! The search tree: whole if it is small, and otherwise the path from its root.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::puzzle::{Kind, Placement, Puzzle, Unit};
use crate::search::{Call, Fate, Focus, Outline, Standing};
use crate::tui::keymap::Command;
use crate::tui::screens::search::state::{Panel, SearchScreen};
use crate::tui::screens::search::worker::Snapshot;
use crate::tui::theme;
use crate::tui::widgets::chrome;
use crate::tui::widgets::{Canvas, row, skip_columns, window_start};

const ON_PATH: Style = theme::chip(theme::BLUE);

pub fn draw(canvas: &mut Canvas, screen: &SearchScreen, snapshot: &Snapshot, area: Rect) {
    let chosen = screen.chosen.filter(|_| screen.panel == Panel::Tree);
    let search = &snapshot.search;
    match snapshot.whole_tree() {
        Some(tree) => whole(canvas, tree, search.puzzle(), search.steps(), chosen, area),
        None => path(canvas, &snapshot.path, search.puzzle(), chosen, area),
    }
}

/// Each node stands over its first child, with its other children along a line to the right.
fn whole(
    canvas: &mut Canvas,
    tree: &Outline,
    puzzle: &Puzzle,
    now: u64,
    chosen: Option<Command>,
    area: Rect,
) {
    let pitch = (usize::from(area.width) / tree.leaves).clamp(2, 6);
    let drop = if usize::from(area.height) > 2 * tree.height { 2 } else { 1 };
    let put = |canvas: &mut Canvas, x: usize, y: usize, symbol: char, style: Style| {
        canvas.write(
            skip_columns(area, x),
            y,
            Span::styled(symbol.to_string(), Style::reset().patch(style)),
        )
    };
    // Later siblings first, so that the line to an earlier one is drawn over theirs.
    for (index, node) in tree.nodes.iter().enumerate().rev() {
        let (x, y) = (node.leaf * pitch, node.depth * drop + drop - 1);
        let line = if now >= node.placed_at { theme::MUTED } else { theme::FAINT };
        let origin = node.parent.map_or(0, |parent| tree.nodes[parent].leaf * pitch);
        let is_last = tree.nodes[index + 1..].iter().all(|later| later.parent != node.parent);
        let rail = y + 1 - drop;
        (origin + 1..x).for_each(|x| _ = put(canvas, x, rail, '─', line));
        let joint = match (x == origin, is_last) {
            (true, true) => '│',
            (true, false) if node.parent.is_none() => '╭',
            (true, false) => '├',
            (false, true) => '╮',
            (false, false) => '┬',
        };
        put(canvas, x, rail, joint, line);
    }
    for node in &tree.nodes {
        let (x, y) = (node.leaf * pitch, node.depth * drop + drop - 1);
        let (is_reached, is_left) = (now >= node.placed_at, now >= node.taken_back_at);
        let choice = Command::Seek(node.placed_at);
        let style = match (is_reached, is_left) {
            _ if chosen == Some(choice) => theme::CHOSEN,
            (true, false) => ON_PATH,
            (true, true) => theme::PLAIN,
            (false, _) => theme::FAINT,
        };
        let label = match puzzle.kind() {
            Kind::Sudoku => puzzle.symbol(node.placement.value),
            Kind::Queens => {
                char::from_digit(node.placement.cell.col() as u32 + 1, 36).unwrap_or('Q')
            }
        };
        let spot = put(canvas, x, y, label, style);
        canvas.on_click(spot, choice);
        let (end, style) = match node.fate {
            Fate::Branches => continue,
            Fate::DeadEnd => ('×', theme::BAD),
            Fate::Solution => ('◆', theme::GOOD),
        };
        put(canvas, x, y + 1, end, if is_reached { style } else { theme::FAINT });
    }
    let legend = legend(&[("×", theme::BAD, " dead end  "), ("◆", theme::GOOD, " solution")]);
    canvas.write(area, tree.height * drop + 1, legend);
}

fn path(canvas: &mut Canvas, path: &[Call], puzzle: &Puzzle, chosen: Option<Command>, area: Rect) {
    let room = usize::from(area.height).saturating_sub(1);
    let focus = match chosen {
        Some(Command::SeekOption(level, _)) => level,
        _ => path.len(),
    };
    let first = window_start(focus, path.len(), room);
    let shown = || path.iter().enumerate().skip(first).take(room);
    let label_width = shown().map(|(_, asked)| asked.focus.label(puzzle).len()).max().unwrap_or(0);
    for (line, (level, asked)) in shown().enumerate() {
        let label =
            Span::styled(format!("{:label_width$} ", asked.focus.label(puzzle)), theme::MUTED);
        let options = asked.options.iter().enumerate().map(|(index, &(placement, standing))| {
            let choice = Command::SeekOption(level, index);
            let mut text = option(&name(puzzle, asked.focus, placement), standing);
            if chosen == Some(choice) {
                text = text.style(theme::CHOSEN);
            }
            let is_visited = !matches!(standing, Standing::Waiting { .. });
            (Line::from(text), is_visited.then_some(choice))
        });
        let options: Vec<_> = options.collect();
        let tried = asked
            .options
            .iter()
            .filter(|option| !matches!(option.1, Standing::Waiting { .. }))
            .count();
        let centre = match chosen {
            Some(Command::SeekOption(at, index)) if at == level => index,
            _ => tried,
        };
        let space = usize::from(area.width).saturating_sub(label.width());
        let skip = (0..centre)
            .find(|&skip| chrome::width(&options[skip..options.len().min(centre + 2)]) < space)
            .unwrap_or(centre);
        let cut = (skip > 0).then(|| (Span::styled("…", theme::MUTED).into(), None));
        let nothing =
            options.is_empty().then(|| (Span::styled(" no options", theme::BAD).into(), None));
        let parts = [(label.into(), None)]
            .into_iter()
            .chain(cut)
            .chain(nothing)
            .chain(options.into_iter().skip(skip));
        let mut room = usize::from(area.width);
        let whole =
            |part: &(Line, _)| room.checked_sub(part.0.width()).map(|left| room = left).is_some();
        canvas.buttons(row(area, line), parts.take_while(whole));
    }
    let legend = legend(&[
        ("×", theme::BAD, " rejected "),
        ("✓", theme::STRONG, " explored "),
        ("[ ]", theme::PLACED, " current"),
    ]);
    canvas.write(area, room.min(path.len() + 1), legend);
}

/// What tells an option from the others of its level.
pub fn name(puzzle: &Puzzle, focus: Focus, option: Placement) -> String {
    match focus {
        Focus::Cell(_) => puzzle.symbol(option.value).into(),
        Focus::Unit(Unit::Row(_), _) if puzzle.kind() == Kind::Queens => {
            (option.cell.col() + 1).to_string()
        }
        Focus::Unit(..) => option.cell.to_string(),
    }
}

fn option(name: &str, standing: Standing) -> Span<'static> {
    match standing {
        Standing::Rejected => Span::styled(format!("×{name} "), theme::BAD),
        Standing::Explored => Span::styled(format!("✓{name} "), theme::STRONG),
        Standing::Current => Span::styled(format!("[{name}]"), ON_PATH),
        Standing::Waiting { .. } => Span::styled(format!(" {name} "), theme::MUTED),
    }
}

fn legend(signs: &[(&'static str, Style, &'static str)]) -> Vec<Span<'static>> {
    let spans = |&(sign, ink, word)| [Span::styled(sign, ink), Span::styled(word, theme::MUTED)];
    signs.iter().flat_map(spans).collect()
}
