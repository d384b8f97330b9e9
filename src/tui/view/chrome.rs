//! What frames every screen: the tabs, the caption or notice, and the footer.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, skip_columns};
use super::layout::Layout;
use super::sheet::Sheet;
use super::theme;
use crate::puzzle::Kind;
use crate::tui::hits::Target;
use crate::tui::keymap::{self, Command, Context, Offer};
use crate::tui::state::{App, Desk, Dialog, Screen};
use crate::tui::workers::Activity;

type Button = (Line<'static>, Option<Target>);

/// A tab, in brackets when it is the open one. Either way it is as wide.
pub fn tab(name: &str, is_open: bool, target: Target) -> Button {
    let text = match is_open {
        true => Span::styled(format!("[{name}]"), theme::ACCENT),
        false => Span::styled(format!(" {name} "), theme::MUTED),
    };
    (text.into(), Some(target))
}

pub fn width(buttons: &[Button]) -> usize {
    buttons.iter().map(|(text, _)| text.width()).sum()
}

/// With a blank between each two, if `is_roomy`.
fn spaced(tabs: impl IntoIterator<Item = Button>, is_roomy: bool) -> Vec<Button> {
    let blank = || (Line::from(if is_roomy { " " } else { "" }), None);
    tabs.into_iter().flat_map(|tab| [blank(), tab]).skip(1).collect()
}

pub fn header(canvas: &mut Canvas, app: &App, area: Rect) {
    let open = match app.desk().screen {
        Screen::Edit | Screen::Diagnosis | Screen::Answer => Command::Edit,
        Screen::Search | Screen::Race => Command::Search,
        Screen::Solutions => Command::Solutions,
        Screen::Play => Command::Play,
    };
    let screens = [
        ("Edit", Command::Edit),
        ("Search", Command::Search),
        ("Solutions", Command::Solutions),
        ("Play", Command::Play),
    ];
    let is_roomy = area.width >= 52;
    let screens: Vec<_> = screens
        .into_iter()
        .filter(|&(_, command)| is_roomy || command == open)
        .map(|(name, command)| tab(name, command == open, Target::Command(command)))
        .collect();
    let name = Line::from(vec![
        Span::styled("back", theme::STRONG),
        Span::styled("trail   ", theme::ACCENT),
    ]);
    let boards = [("Sudoku", Kind::Sudoku), ("Queens", Kind::Queens)]
        .map(|(name, kind)| tab(name, kind == app.kind, Target::Command(Command::Board(kind))));
    let (boards, screens) = (spaced(boards, area.width >= 66), spaced(screens, area.width >= 66));
    let spare = usize::from(area.width).saturating_sub(width(&screens));
    let name = (name.width() + width(&boards) <= spare).then_some((name, None));
    canvas.buttons(area, name.into_iter().chain(boards));
    canvas.buttons(skip_columns(area, spare), screens);
}

/// A sentence in the strip under the board.
pub fn caption(canvas: &mut Canvas, area: Rect, text: &str, style: Style) {
    let mut sheet = Sheet::new(area);
    sheet.text(text, style);
    sheet.draw(canvas, area, 0);
}

/// Over the caption, growing upwards if it must.
pub fn notice(canvas: &mut Canvas, desk: &Desk, layout: &Layout) {
    let Some(notice) = &desk.notice else { return };
    let mut sheet = Sheet::new(layout.strip);
    match notice.is_problem {
        true => {
            sheet.hanging(Span::styled("! ", theme::bold(theme::BAD)), &notice.text, theme::BAD)
        }
        false => sheet.text(&notice.text, theme::NOTABLE),
    }
    let room =
        if desk.screen == Screen::Search { layout.sentence().height } else { layout.strip.height };
    let height = (sheet.height().min(layout.body.height.into()) as u16).max(room);
    let area =
        Rect { y: layout.strip.y.min(layout.strip.bottom() - height), height, ..layout.strip };
    canvas.clear(area);
    sheet.draw(canvas, area, 0);
}

/// `←→ step`, if the commands have keys in these contexts.
fn key_button(commands: &[Command], word: &str, contexts: &[Context]) -> Option<Button> {
    let keys =
        commands.iter().map(|&command| Some(keymap::key_for(command, contexts)?.to_string()));
    let keys = Span::styled(keys.collect::<Option<String>>()?, theme::ACCENT);
    let text = Line::from(vec![keys, Span::styled(format!(" {word}  "), theme::MUTED)]);
    Some((text, commands.last().copied().map(Target::Command)))
}

pub fn offer(canvas: &mut Canvas, area: Rect, offers: &[Offer], contexts: &[Context]) {
    canvas.buttons(
        area,
        offers.iter().filter_map(|&(commands, word)| key_button(commands, word, contexts)),
    );
}

pub fn footer(canvas: &mut Canvas, app: &App, area: Rect) {
    canvas.clear(area);
    let contexts = app.contexts();
    let button = |commands: &[Command], word: &str| key_button(commands, word, &contexts);
    let desk = app.desk();
    let activity = match desk.screen {
        Screen::Race => desk.race.as_ref().map(|race| race.activity),
        _ => desk.search.as_ref().map(|watching| watching.snapshot.activity),
    };
    let has_no_topics = contexts[0] == Context::Diagnosis && desk.consultation.topic().is_none();
    let offers = keymap::footer(contexts[0]).iter().filter_map(|&(commands, word)| {
        match (commands, activity) {
            (
                [Command::RunOrPause],
                Some(Activity::Running | Activity::Reversing | Activity::Seeking),
            ) => button(commands, "pause"),
            ([Command::Escape], Some(Activity::Seeking)) if contexts[0] != Context::Prompt => {
                button(commands, "stop")
            }
            ([Command::Accept], _) if matches!(desk.dialog, Some(Dialog::Help { .. })) => None,
            ([Command::Accept] | [Command::Row(_), _], _) if has_no_topics => None,
            _ => button(commands, word),
        }
    });
    let help: Vec<_> = button(&[Command::Help], "help").into_iter().collect();
    // The last button's trailing blanks may fall off the edge.
    let mut room = (usize::from(area.width) + 2).saturating_sub(width(&help));
    let fits =
        |(text, _): &Button| room.checked_sub(text.width()).map(|left| room = left).is_some();
    canvas.buttons(area, offers.take_while(fits).chain(help));
}
