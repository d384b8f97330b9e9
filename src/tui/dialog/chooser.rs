//! The menu of strategies: their names, and the three switches that a name stands for.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::frame::frame;
use crate::puzzle::{Puzzle, words};
use crate::search::{Inference, Mix, Order, Retreat, Strategy, Switch};
use crate::tui::keymap::{Command, Way};
use crate::tui::theme;
use crate::tui::widgets::figures::padded;
use crate::tui::widgets::{Canvas, TextBlock, chrome, row, skip_columns, skip_rows, visible};

const KEYS: [char; 3] = ['o', 'i', 'r'];

pub struct Chooser {
    title: &'static str,
    puzzle: Puzzle,
    /// The strategies, and then whatever else the screen offers.
    entries: Vec<Entry>,
    at: usize,
    /// The switches, once one has been changed.
    mix: Option<Mix>,
}

pub struct Entry {
    pub label: String,
    pub detail: String,
    pub about: String,
    pub command: Command,
    pub is_in_use: bool,
}

impl Entry {
    pub fn new(label: &str, detail: &str, about: &str, command: Command) -> Self {
        Self {
            label: label.into(),
            detail: detail.into(),
            about: about.into(),
            command,
            is_in_use: false,
        }
    }

    fn of(strategy: Strategy, puzzle: &Puzzle) -> Self {
        let (kind, textbook) = (puzzle.kind(), strategy.definition().textbook);
        let detail = match strategy {
            Strategy::Mix(_) => String::new(),
            _ => strategy.mix().map_or(strategy.motto(kind).into(), |mix| mix.to_string()),
        };
        let about = format!("{} {}", words::sentence(textbook), strategy.summary(kind));
        Self::new(&strategy.to_string(), &detail, &about, Command::UseStrategy(strategy))
    }
}

impl Chooser {
    /// It opens on the first that is `in_use`, or else on the first of the `others`.
    pub fn new(
        title: &'static str,
        puzzle: &Puzzle,
        in_use: &[Strategy],
        others: Vec<Entry>,
    ) -> Self {
        let mut strategies = Strategy::of(puzzle);
        strategies.sort_by_key(|it| it.is_random());
        strategies.extend(in_use.iter().filter(|it| matches!(it, Strategy::Mix(_))));
        let at = strategies.iter().position(|it| in_use.contains(it)).unwrap_or(strategies.len());
        let entry =
            |it: Strategy| Entry { is_in_use: in_use.contains(&it), ..Entry::of(it, puzzle) };
        let entries: Vec<_> = strategies.into_iter().map(entry).chain(others).collect();
        Self { title, puzzle: puzzle.clone(), at: at.min(entries.len() - 1), entries, mix: None }
    }

    fn switches(&self) -> Option<Mix> {
        let Command::UseStrategy(named) = self.entries[self.at].command else { return self.mix };
        self.mix.or(named.mix())
    }

    /// Returns the command for the screen, once something is taken.
    pub fn handle(&mut self, command: Command) -> Option<Command> {
        let (count, mut mix) = (self.entries.len(), self.switches().unwrap_or_default());
        match (command, self.mix.map(Strategy::mixing)) {
            (Command::Switch(which, setting), _) => {
                match which {
                    0 => turn(&mut mix.order, setting),
                    1 => turn(&mut mix.inference, setting),
                    _ => turn(&mut mix.retreat, setting),
                }
                self.mix = Some(mix);
            }
            (Command::Accept, Some(mixed)) => {
                return mixed.check(&self.puzzle).is_ok().then_some(Command::UseStrategy(mixed));
            }
            (Command::Accept, None) => return Some(self.entries[self.at].command),
            (Command::Item(at), _) => return self.entries.get(at).map(|entry| entry.command),
            (Command::Column(way), _) => {
                let half = count.div_ceil(2);
                let to = if way == Way::Forward {
                    Some(self.at + half)
                } else {
                    self.at.checked_sub(half)
                };
                (self.at, self.mix) =
                    (to.filter(|&to| to < 2 * half).map_or(self.at, |to| to.min(count - 1)), None);
            }
            (Command::Nothing, _) => {}
            _ => (self.at, self.mix) = (command.moved(self.at, count), None),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect, mut note: TextBlock) {
        match self.mix.map(Strategy::mixing).map(|it| (it, it.check(&self.puzzle))) {
            Some((_, Err(error))) => note.text(&words::sentence(&error.to_string()), theme::BAD),
            Some((mixed, _)) => note.text(
                &format!("Enter takes {mixed}. {}", mixed.summary(self.puzzle.kind())),
                theme::PLAIN,
            ),
            None => note.text(&self.entries[self.at].about, theme::MUTED),
        }
        let (columns, note_rows) = if note.width() >= 68 { (2, 2) } else { (1, 3) };
        let rows = self.entries.len().div_ceil(columns);
        let area = frame(canvas, room, self.title, 4 + rows + 1 + note_rows);
        let mix = self.switches();
        switch::<Order>(canvas, row(area, 0), 0, mix.map(|it| it.order));
        switch::<Inference>(canvas, row(area, 1), 1, mix.map(|it| it.inference));
        switch::<Retreat>(canvas, row(area, 2), 2, mix.map(|it| it.retreat));

        let height = usize::from(area.height).saturating_sub(5 + note_rows).min(rows);
        let (width, shown) =
            (usize::from(area.width) / columns, visible(self.at % rows, rows, height));
        for (at, entry) in
            self.entries.iter().enumerate().filter(|it| shown.contains(&(it.0 % rows)))
        {
            let place = skip_columns(row(area, 4 + at % rows - shown.start), at / rows * width);
            let (place, is_chosen) =
                (Rect { width: width as u16 - 1, ..place }, at == self.at && self.mix.is_none());
            let sign = if is_chosen { '▸' } else { ' ' };
            let name = format!("{}{}", entry.label, if entry.is_in_use { "•" } else { "" });
            let label = format!("{sign}{name:8} ");
            let rest = usize::from(place.width).saturating_sub(label.chars().count()).max(1);
            let detail = Span::styled(padded(&entry.detail, rest), theme::MUTED);
            canvas.write(place, 0, vec![Span::styled(label, theme::PLAIN), detail]);
            if is_chosen {
                canvas.buffer.set_style(place, theme::CHOSEN);
            }
            canvas.on_click(place, Command::Item(at));
        }
        if shown.end < rows {
            canvas.text(area, 4 + height, " ↓ more", theme::FAINT);
        }
        note.draw_in(canvas, skip_rows(area, 5 + height), 0);
    }
}

/// Turns it to the setting with this index, or else to its next one.
fn turn<S: Switch>(switch: &mut S, setting: Option<usize>) {
    *switch = S::SETTINGS[setting.unwrap_or(switch.place() + 1) % S::SETTINGS.len()].0;
}

/// A row with the switch's key and its settings. Where they do not fit, it has only the one in force.
fn switch<S: Switch>(canvas: &mut Canvas, area: Rect, which: usize, set: Option<S>) {
    let title = vec![
        Span::styled(format!("{} ", KEYS[which]), theme::ACCENT),
        Span::styled(format!("{:10}", S::TITLE), theme::STRONG),
    ];
    let is_roomy = area.width >= 56;
    let settings = S::SETTINGS.iter().enumerate().filter(|it| is_roomy || Some(it.1.0) == set);
    let tab = |(at, &(setting, name, _)): (usize, &(S, &str, &str))| {
        chrome::tab(
            canvas,
            name,
            Some(setting) == set,
            Command::Switch(which, is_roomy.then_some(at)),
        )
    };
    let buttons: Vec<_> = [(Line::from(title), Some(Command::Switch(which, None)))]
        .into_iter()
        .chain(settings.map(tab))
        .collect();
    canvas.buttons(area, buttons);
}
