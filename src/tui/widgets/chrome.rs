//! What frames every screen: the tabs, the caption or notice, and the footer.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::figures::{fitted, shortened};
use super::{Canvas, TextBlock, skip_columns};
use crate::puzzle::Kind;
use crate::tui::keymap::{Command, Keys, Offer};
use crate::tui::pace::{Pace, Playback};
use crate::tui::registry::{ScreenId, Tab};
use crate::tui::theme;

/// The most keys that the footer offers, besides the one for help.
const MOST_OFFERS: usize = 6;

type Button = (Line<'static>, Option<Command>);

/// A tab. The open one is a chip or, without colours, in brackets too.
pub fn tab(canvas: &Canvas, name: &str, is_open: bool, command: Command) -> Button {
    let text = match (is_open, canvas.theme.has_tints()) {
        (true, true) => Span::styled(format!(" {name} "), theme::CHOSEN),
        (true, false) => Span::styled(format!("[{name}]"), theme::ACCENT),
        (false, _) => Span::styled(format!(" {name} "), theme::MUTED),
    };
    (text.into(), Some(command))
}

pub fn width(buttons: &[Button]) -> usize {
    buttons.iter().map(|(text, _)| text.width()).sum()
}

/// With a blank between each two, if `is_roomy`.
fn spaced(tabs: impl IntoIterator<Item = Button>, is_roomy: bool) -> Vec<Button> {
    let blank = || (Line::from(if is_roomy { " " } else { "" }), None);
    tabs.into_iter().flat_map(|tab| [blank(), tab]).skip(1).collect()
}

/// An `alarm` takes the place of all but the open screen's tab.
pub fn header(canvas: &mut Canvas, kind: Kind, screen: ScreenId, alarm: Option<&str>, area: Rect) {
    let open = if let Tab::Under(other) = screen.tab() { other } else { screen };
    let is_roomy = area.width >= 56 && alarm.is_none();
    let screens: Vec<_> = ScreenId::ALL
        .iter()
        .filter(|id| id.tab() == Tab::Own)
        .map(|&id| if open.tab() == Tab::InPlaceOf(id) { open } else { id })
        .filter(|&id| is_roomy || id == open)
        .map(|id| tab(canvas, &format!("{id:?}"), id == open, Command::Go(id)))
        .collect();
    let name = Line::from(vec![
        Span::styled("back", theme::STRONG),
        Span::styled("trail   ", theme::ACCENT),
    ]);
    let boards = [("Sudoku", Kind::Sudoku), ("Queens", Kind::Queens)]
        .map(|(name, board)| tab(canvas, name, board == kind, Command::Board(board)));
    let (boards, screens) = (spaced(boards, area.width >= 74), spaced(screens, area.width >= 74));
    let spare = usize::from(area.width).saturating_sub(width(&screens));
    let name = (name.width() + width(&boards) <= spare).then_some((name, None));
    match alarm {
        Some(text) => {
            canvas.text(area, 0, &shortened(&format!("! {text}"), spare), theme::bold(theme::BAD))
        }
        None => canvas.buttons(area, name.into_iter().chain(boards)),
    }
    canvas.buttons(skip_columns(area, spare), screens);
}

/// A sentence that stays until the next key.
pub struct Notice {
    pub text: String,
    pub is_problem: bool,
}

/// Over the caption, growing upwards if it must.
pub fn notice(canvas: &mut Canvas, notice: &Notice, caption: Rect) {
    let mut block = TextBlock::new(caption);
    match notice.is_problem {
        true => {
            block.hanging(Span::styled("! ", theme::bold(theme::BAD)), &notice.text, theme::BAD)
        }
        false => block.text(&notice.text, theme::Tone::Accent.ink()),
    }
    let height = (block.height().min((caption.bottom() - 1).into()) as u16).max(caption.height);
    let area = Rect { y: caption.bottom() - height, height, ..caption };
    canvas.clear(area);
    block.draw_in(canvas, area, 0);
}

/// `←→ step`, if the commands have keys.
fn key_button(commands: &[Command], word: &str, gap: usize, keys: &Keys) -> Option<Button> {
    let keys = commands.iter().map(|&command| Some(keys.key_for(command)?.to_string()));
    let keys = keys.collect::<Option<Vec<_>>>()?;
    let are_signs = keys.iter().all(|it| !it.contains(char::is_alphanumeric));
    let keys = Span::styled(keys.join(if are_signs { "" } else { " " }), theme::STRONG);
    let text = Line::from(vec![keys, Span::styled(format!(" {word}{:gap$}", ""), theme::MUTED)]);
    Some((text, commands.last().copied()))
}

/// As many of `offers` as fit, and the key for help.
pub fn footer(canvas: &mut Canvas, area: Rect, offers: Vec<Offer>, keys: &Keys) {
    canvas.clear(area);
    let gap = if area.width >= 100 { 4 } else { 2 };
    let help = Vec::from_iter(key_button(&[Command::Help], "help", gap, keys));
    // The last button's trailing blanks may fall off the edge.
    let mut room = (usize::from(area.width) + gap).saturating_sub(width(&help));
    let fits =
        |(text, _): &Button| room.checked_sub(text.width()).map(|left| room = left).is_some();
    let offers =
        offers.into_iter().filter_map(|(commands, word)| key_button(commands, word, gap, keys));
    canvas.buttons(area, offers.take(MOST_OFFERS).take_while(fits).chain(help));
}

/// `running · 8/s`
pub fn playback(playback: Playback, pace: Pace) -> Span<'static> {
    let speed = pace.rate().map_or("unthrottled".into(), |rate| format!("{}/s", fitted(rate, 6)));
    match playback {
        Playback::Paused => Span::styled(format!("paused · {speed}"), theme::MUTED),
        Playback::Running => Span::styled(format!("running · {speed}"), theme::PLAIN),
        Playback::Reversing => Span::styled(format!("reversing · {speed}"), theme::PLAIN),
        Playback::Seeking => Span::styled("seeking…", theme::ACCENT),
    }
}
