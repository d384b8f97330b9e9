//! Which screen is open, and going from one to another.

use std::sync::Arc;

use crate::advice::judge::JudgedLog;
use crate::format::{ReadOptions, printable};
use crate::puzzle::words::counted;
use crate::puzzle::{Progress, Solution};
use crate::store::Shelved;
use crate::tui::dialog::{self, Picked};
use crate::tui::document::Document;
use crate::tui::keymap::{self, Command, Keys, OwnKeys, general};
use crate::tui::lesson::Lesson;
use crate::tui::registry::ScreenId;
use crate::tui::screens::{self, Handover, Screen};
use crate::tui::shared::Shared;
use crate::tui::widgets::{Areas, Canvas, chrome};

pub struct Workspace {
    pub shared: Shared,
    /// `Some` from loading a puzzle until its saved progress is known; true if the puzzle is new.
    loaded: Option<bool>,
    /// Whether that came with a player's entries, which are then checked.
    checks_entries: bool,
    /// The path last opened, which is offered again, and how it was read.
    pub last_opened: (String, ReadOptions),
    pub(super) screens: Vec<Box<dyn Screen>>,
    pub open: ScreenId,
    pub own_keys: OwnKeys,
}

impl Workspace {
    pub fn new(document: Document) -> Self {
        let screens = screens::all();
        let shared = Shared {
            document,
            dialog: None,
            notice: None,
            next: None,
            picked: None,
            effects: Vec::new(),
        };
        Self {
            shared,
            loaded: None,
            checks_entries: false,
            last_opened: (String::new(), ReadOptions::default()),
            screens,
            open: ScreenId::Edit,
            own_keys: OwnKeys::default(),
        }
    }

    pub(super) fn screen(&self) -> &dyn Screen {
        &*self.screens[self.open as usize]
    }

    pub fn screen_mut(&mut self) -> &mut dyn Screen {
        &mut *self.screens[self.open as usize]
    }

    /// Opens `screen` as it is, in place of the one so named.
    pub fn show(&mut self, id: ScreenId, screen: Box<dyn Screen>) {
        (self.open, self.screens[id as usize]) = (id, screen);
    }

    pub fn keys(&self) -> Keys {
        match &self.shared.dialog {
            Some(dialog) => Keys {
                contexts: vec![dialog.context(), &general::ALWAYS],
                own: self.own_keys.clone(),
            },
            None => self.screen_keys(),
        }
    }

    pub(super) fn screen_keys(&self) -> Keys {
        let mut contexts = self.screen().keys_in_force();
        let kind = self.screen().puzzle(&self.shared.document).kind();
        contexts.retain(|context| context.applies_to(kind));
        contexts.extend([&general::EVERYWHERE, &general::ALWAYS]);
        Keys { contexts, own: self.own_keys.clone() }
    }

    /// Hears the jobs of what is in view. Those of other screens wait until they are looked at.
    pub fn receive(&mut self) {
        self.shared.document.receive();
        self.screens[self.open as usize].receive(&mut self.shared);
        self.receive_for_dialog();
    }

    /// Opens the screen on which a board was left. Without one, that is where any progress shows.
    pub fn restore(&mut self, screen: Option<&str>, place: Option<&str>) {
        let places =
            place.and_then(|text| Lesson::parse(text, None).ok()).unwrap_or_default().parts;
        // A saved search may be of the player's entries, and Play then reopens it.
        let has_place = places.iter().any(|it| it.puzzle == *self.shared.document.puzzle());
        self.screens[ScreenId::Search as usize].take_places(places);
        let named = ScreenId::ALL.iter().copied().find(|id| Some(id.name()) == screen);
        let is_begun = *self.shared.document.progress() != Progress::default();
        self.go(named.unwrap_or(if is_begun { ScreenId::Play } else { ScreenId::Edit }), None);
        if !(has_place && self.open == ScreenId::Search) {
            self.screen_mut().pause();
        }
    }

    /// Search's position as lesson text. `None` while it runs; `Some(None)` if there is none to
    /// keep.
    pub fn place(&self) -> Option<Option<String>> {
        let search = &self.screens[ScreenId::Search as usize];
        (!search.is_moving())
            .then(|| Some(Lesson { parts: search.places() }.text()).filter(|it| !it.is_empty()))
    }

    /// Resumes this board after the other one was on show.
    pub fn come_back(&mut self) {
        self.screen_mut().resume();
        self.receive();
    }

    /// Tells the screens of a changed puzzle, and goes to the screen that was asked for.
    pub fn settle(&mut self) {
        if std::mem::take(&mut self.shared.document.has_changed) {
            self.screens.iter_mut().for_each(|screen| screen.reset());
        }
        if let Some(path) = std::mem::take(&mut self.shared.document.shelving.damaged).first() {
            let path = printable(&path.to_string_lossy());
            let text = format!(
                "This puzzle has a damaged entry on the shelf, whose progress can't be read: {path}"
            );
            self.shared.add_notice(text, true);
        }
        if let Some((to, find)) = self.shared.next.take() {
            self.go(to, find);
        }
        if let Some(is_new) = self.loaded.take_if(|_| !self.shared.document.shelving.is_waiting()) {
            let is_begun = *self.shared.document.progress() != Progress::default();
            if is_begun && self.open != ScreenId::Play {
                self.go(ScreenId::Play, None);
            }
            if !self.screens[self.open as usize].stays_for(self.shared.document.puzzle(), is_new)
                && !is_begun
            {
                self.go(ScreenId::Edit, None);
            }
            if std::mem::take(&mut self.checks_entries) && self.open == ScreenId::Play {
                self.tell(ScreenId::Play, Command::NameMistakes);
            }
        }
    }

    pub fn go(&mut self, to: ScreenId, find: Option<Solution>) {
        self.hand_over(to, Handover { find, ..self.handover() });
    }

    pub fn open_log(&mut self, log: Arc<JudgedLog>) {
        self.hand_over(ScreenId::Search, Handover { log: Some(log), ..self.handover() });
    }

    pub fn begin_lesson(&mut self, lesson: Lesson) {
        self.shared.dialog = None;
        self.hand_over(ScreenId::Search, Handover { lesson: Some(lesson), ..self.handover() });
    }

    /// Gives a command to a screen that need not be open.
    pub fn tell(&mut self, screen: ScreenId, command: Command) {
        self.screens[screen as usize].handle(&mut self.shared, command);
    }

    fn handover(&self) -> Handover {
        let (screen, document) = (self.screen(), &self.shared.document);
        let (puzzle, solution, (settings, log)) =
            (screen.puzzle(document), screen.solution(document), screen.searching());
        Handover {
            from: self.open,
            puzzle,
            solution,
            find: None,
            settings,
            strategy: screen.strategy(),
            log,
            steered: screen.steered(),
            lesson: None,
        }
    }

    fn hand_over(&mut self, to: ScreenId, handover: Handover) {
        if to != self.open {
            self.screen_mut().close();
        }
        if matches!(to, ScreenId::Play | ScreenId::Shelf)
            || self.screens[to as usize].shows_answer()
        {
            self.shared.document.shelving.keep_draft();
        }
        self.open = to;
        self.screens[to as usize].receive(&mut self.shared);
        self.screens[to as usize].open(&mut self.shared, handover);
    }

    /// Puts another puzzle on the board, in a way that can be undone.
    pub fn load(
        &mut self,
        Picked { shelved: Shelved { board, edits, .. }, remark, photo, is_imported }: Picked,
    ) {
        let document = &mut self.shared.document;
        document.photo = board.origin.clone().zip(photo).or(document.photo.take());
        let caret = std::mem::take(&mut document.caret);
        self.checks_entries = is_imported;
        // If the board already has all the imported entries and marks, its own game is kept.
        let (given, own) = (&board.work.progress, document.progress());
        let has_news = given.entries.iter().any(|it| !own.entries.contains(it))
            || given
                .marks
                .keys()
                .any(|&cell| !own.marks.contains_key(&cell) && own.entry(cell).is_none());
        let is_new = board.puzzle != *document.puzzle()
            || board.has_work()
                && if is_imported { has_news } else { board.copy != document.board.copy };
        if is_new {
            document.replace(board, caret);
            document.recall_edits(edits);
        } else {
            document.board.words = std::mem::take(&mut document.board.words).or(board.words);
            document.board.origin = document.board.origin.take().or(board.origin);
        }
        let doubts = document.doubts();
        let remark = match doubts.len() {
            0 => remark,
            count => format!("{remark} ? marks {}.", counted(count, "doubtful cell")),
        };
        document.caret = doubts.keys().next().map_or(document.caret, |&cell| cell.into());
        self.loaded = Some(is_new);
        self.shared.add_notice(remark, false);
        self.settle();
    }

    pub fn draw(&self, canvas: &mut Canvas, alarm: Option<&str>) {
        let Shared { document, dialog, notice, .. } = &self.shared;
        let (window, keys) = (canvas.buffer.area, self.keys());
        let (layout, puzzle) = (self.screen().layout(document), self.screen().puzzle(document));
        let areas = &Areas::of(layout, self.screen().picks_cells(), window, &puzzle, canvas.theme);
        chrome::header(canvas, puzzle.kind(), self.open, alarm, areas.header);
        self.screen().draw(canvas, document, areas);
        notice.iter().for_each(|notice| chrome::notice(canvas, notice, areas.caption));
        let mut offers = keys.contexts[0].footer.to_vec();
        match dialog {
            Some(dialog) => {
                let all = keymap::all_contexts(self.screens.iter().flat_map(|it| it.keys()));
                let sections = self.screen_keys().sections(&all);
                dialog::view::draw(canvas, dialog, document, areas.side, &sections)
            }
            None => self.screen().adjust_footer(&mut offers),
        }
        chrome::footer(canvas, areas.footer, offers, &keys);
    }
}
