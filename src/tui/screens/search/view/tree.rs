//! The Tree panel, in pixels or in characters. A tree whose nodes don't fit becomes an icicle.

use super::panel::PanelView;
use super::{calls, icicle};
use crate::draw::tree::{Layout, label, spread};
use crate::puzzle::Puzzle;
use crate::render::junction::{self, Weight};
use crate::search::Node;
use crate::tui::keymap::Panel;
use crate::tui::screens::prelude::*;
use crate::tui::screens::search::{SearchScreen, Snapshot};

pub const PANEL: PanelView = PanelView {
    id: Panel::Tree,
    is_offered: |moment| moment.search.properties().backtracks,
    least_rows: [6, 8],
    most_rows: |_, search| (2 * search.full_depth() + 1).min(18),
    draw,
    choices: |screen, shown| match &shown.tree.nodes[..] {
        [] => calls::choices(screen, shown),
        nodes => nodes.iter().map(|node| Command::Seek(node.placed_at)).collect(),
    },
};

fn draw(canvas: &mut Canvas, screen: &SearchScreen, shown: &Snapshot, area: Rect) -> Line<'static> {
    let (tree, puzzle) = (&shown.tree, shown.search().puzzle());
    canvas.hits.wheel = Some((area, [Command::Descend(Way::Forward), Command::Descend(Way::Back)]));
    let layout = canvas.room_for_picture(area).and_then(|room| Layout::within(&tree.nodes, room.1));
    match (layout, CharacterLayout::within(&tree.nodes, puzzle, area)) {
        (Some(layout), _) => in_pixels(canvas, &layout, screen, shown, area),
        (_, Some(layout)) => layout.draw(canvas, screen, shown, area),
        _ => icicle::draw(canvas, tree, shown.search(), area),
    }
    let scope = match (tree.root.last(), tree.is_whole) {
        _ if tree.samples.is_empty() || !tree.is_refined() => "drawing…".into(),
        (None, true) => "the whole search".into(),
        (None, false) => "the search so far".into(),
        (Some(&root), true) => format!("under {}", puzzle.name(root)),
        (Some(&root), false) => format!("under {}, so far", puzzle.name(root)),
    };
    let keys = if area.width >= 60 { "i in  u out · " } else { "" };
    Line::styled(format!("{keys}{scope}"), theme::FAINT)
}

fn in_pixels(
    canvas: &mut Canvas,
    layout: &Layout,
    screen: &SearchScreen,
    shown: &Snapshot,
    area: Rect,
) {
    let chosen = if let Some(Command::Seek(step)) = screen.chosen { Some(step) } else { None };
    canvas.picture(area, |pen, _| layout.draw(pen, &shown.tree, shown.search(), chosen));
    let Some(character) = canvas.theme.pixels else { return };
    for (node, &(x, y)) in shown.tree.nodes.iter().zip(&layout.points) {
        let (x, y) = (area.x + x as u16 / character.width, area.y + y as u16 / character.height);
        let wide = Rect::new(x.saturating_sub(1), y, 3, 1).intersection(area);
        canvas.on_click(
            if layout.is_crowded() { Rect::new(x, y, 1, 1) } else { wide },
            Command::Seek(node.placed_at),
        );
    }
}

/// Where each node goes, among characters.
struct CharacterLayout {
    /// By node, and last for the root.
    columns: Vec<usize>,
    /// The rows from one level to the next. With more than one, branches have rows of their own.
    drop: usize,
}

impl CharacterLayout {
    fn within(nodes: &[Node], puzzle: &Puzzle, area: Rect) -> Option<Self> {
        let (width, height) = (usize::from(area.width), usize::from(area.height));
        let levels = nodes.iter().map(|node| node.depth + 1).max()?;
        let leaves = nodes.iter().filter(|node| node.is_leaf).count();
        let pitch = (width / leaves).min(10);
        if levels > height || pitch <= nodes.iter().map(|node| label(puzzle, node).len()).max()? {
            return None;
        }
        let columns = spread(nodes, (width + pitch * (leaves + 1)) / 2, pitch, usize::midpoint);
        Some(Self { columns, drop: ((height - 1) / levels).clamp(1, 5) })
    }

    fn draw(&self, canvas: &mut Canvas, screen: &SearchScreen, snapshot: &Snapshot, area: Rect) {
        let (nodes, now) = (&snapshot.tree.nodes, snapshot.search().steps());
        let is_on_path = |node: &Node| (node.placed_at..node.taken_back_at).contains(&now);
        for parent in (0..nodes.len()).map(Some).chain([None]) {
            let children: Vec<_> =
                (0..nodes.len()).filter(|&at| nodes[at].parent == parent).collect();
            let (Some(&first), Some(&last)) = (children.first(), children.last()) else { continue };
            let (left, right) = (self.columns[first], self.columns[last]);
            let middle = self.columns[parent.unwrap_or(nodes.len())];
            let current = children.iter().find(|&&child| is_on_path(&nodes[child]));
            let current = current.map(|&child| self.columns[child]);
            for x in left..=right {
                let has_child = children.iter().any(|&child| self.columns[child] == x);
                let arms = [x == middle, x < right, has_child, x > left]
                    .map(|is| if is { Weight::Light } else { Weight::None });
                let tone = match current {
                    Some(to) if (to.min(middle)..=to.max(middle)).contains(&x) => Tone::Placed,
                    _ if now >= nodes[first].placed_at => Tone::Wall,
                    _ => Tone::Line,
                };
                let y = nodes[first].depth * self.drop;
                canvas.put_in(area, x, y, junction::rounded(junction::symbol(arms)), tone.ink());
                if has_child {
                    let tone =
                        if tone == Tone::Placed && current != Some(x) { Tone::Wall } else { tone };
                    (y + 1..y + self.drop).for_each(|y| canvas.put_in(area, x, y, '│', tone.ink()));
                }
            }
        }
        for (node, &x) in nodes.iter().zip(&self.columns) {
            let (at, line) = (skip_columns(area, x), (node.depth + 1) * self.drop - 1);
            let command = Command::Seek(node.placed_at);
            let style = match now >= node.placed_at {
                _ if screen.chosen == Some(command) => theme::CHOSEN,
                _ if is_on_path(node) => Tone::Placed.chip(),
                true if node.is_solved => theme::bold(theme::GOOD),
                true => theme::PLAIN,
                false => theme::FAINT,
            };
            let label = label(snapshot.search().puzzle(), node);
            let written = canvas.write(at, line, Span::styled(label, style));
            canvas.on_click(written, command);
            if node.is_leaf && node.taken_back_at < u64::MAX {
                let (sign, style) =
                    if node.is_solved { ("◆", theme::GOOD) } else { ("×", theme::BAD) };
                let (at, line) = if line + 1 < area.height.into() {
                    (at, line + 1)
                } else {
                    (skip_columns(at, written.width.into()), line)
                };
                let style = if now > node.placed_at { style } else { theme::FAINT };
                canvas.text(at, line, sign, style);
            }
        }
    }
}
