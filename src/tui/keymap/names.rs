//! What the palette and `config.toml` call the commands.

use super::command::Command::{self, *};
use super::command::Way::{Back, Forward};
use crate::tui::registry::ScreenId;

#[rustfmt::skip]
const NAMES: &[(&str, Command)] = &[
    ("quit", Quit), ("suspend", Suspend), ("help", Help), ("palette", Find),
    ("back", Escape), ("accept", Accept), ("other-board", OtherBoard),
    ("search", Go(ScreenId::Search)), ("solutions", Go(ScreenId::Solutions)),
    ("play", Go(ScreenId::Play)), ("explain", Go(ScreenId::Path)),
    ("shelf", Go(ScreenId::Shelf)), ("diagnose", Go(ScreenId::Diagnosis)),
    ("check-answer", Go(ScreenId::Answer)), ("race", Go(ScreenId::Race)),
    ("compare", Go(ScreenId::Compare)), ("open", Open), ("write", Write),
    ("write-figure", WriteFigure), ("graphics", Graphics), ("copy", Copy), ("paste", Paste),
    ("down", Row(Forward)), ("up", Row(Back)), ("right", Column(Forward)),
    ("left", Column(Back)), ("page-on", Page(Forward)), ("page-back", Page(Back)),
    ("last", Extreme(Forward)), ("first", Extreme(Back)), ("redo", History(Forward)),
    ("undo", History(Back)), ("larger", Size(Forward)), ("smaller", Size(Back)),
    ("insert-cell", Shift(Forward)), ("delete-cell", Shift(Back)), ("step-on", Step(Forward)),
    ("step-back", Step(Back)), ("faster", Speed(Forward)), ("slower", Speed(Back)),
    ("next-solution", Solution(Forward)), ("previous-solution", Solution(Back)),
    ("next-backtrack", Backtrack(Forward)), ("previous-backtrack", Backtrack(Back)),
    ("next-guess", Guess(Forward)), ("previous-guess", Guess(Back)),
    ("over-subtree", Subtree(Forward)), ("start-of-subtree", Subtree(Back)),
    ("next-change", Change(Forward)), ("previous-change", Change(Back)),
    ("into-tree", Descend(Forward)), ("out-of-tree", Descend(Back)),
    ("next-line", Line(Forward)), ("previous-line", Line(Back)),
    ("over-calls", LineOver(Forward)), ("back-over-calls", LineOver(Back)),
    ("next-bookmark", ToBookmark(Forward)), ("previous-bookmark", ToBookmark(Back)),
    ("next-scene", Scene(Forward)), ("previous-scene", Scene(Back)),
    ("next-link", Link(Forward)), ("previous-link", Link(Back)), ("next-value", Value(Forward)),
    ("previous-value", Value(Back)), ("select-down", SelectRow(Forward)),
    ("select-up", SelectRow(Back)), ("select-right", SelectColumn(Forward)),
    ("select-left", SelectColumn(Back)), ("blank", Blank), ("backspace", Backspace),
    ("clear", Clear), ("queen", Queen), ("cross", Block), ("box-shape", BoxShape),
    ("rules", Rules), ("stars", Stars), ("new", New), ("other-answer", OtherAnswer),
    ("title", Title), ("symmetry", Symmetry), ("finish", Finish), ("run", RunOrPause),
    ("run-backwards", RunBackwards), ("go-to", GoTo), ("rejections", Rejections),
    ("strategy", Strategy), ("stronger", Stronger), ("why", Why), ("parting", Part),
    ("curve", Curve), ("panel", Panel), ("zoom", Zoom), ("language", Language),
    ("bookmark", Bookmark), ("note", Note), ("take-over", TakeOver), ("quiz", Quiz),
    ("fits", Reply(true)), ("does-not-fit", Reply(false)), ("pin", Narrow(true)),
    ("forbid", Narrow(false)), ("forbid-value", Negate), ("shares", Shares), ("random", Random),
    ("watch", Watch), ("distinct", Distinct), ("tour", Tour), ("first-or-all", FirstOrAll),
    ("measure", Quantity), ("pencil", Pencil), ("marks", FillMarks), ("check", Check),
    ("rewind", Rewind), ("hint", Hint), ("other-hints", OtherHints), ("clue-or-entry", Recast),
    ("select", Select), ("brush", Colour), ("timer", Timer), ("hardest", Hardest),
    ("filter", Filter),
    ("log-panel", ShowPanel(super::Panel::Log)), ("tree-panel", ShowPanel(super::Panel::Tree)),
    ("matrix-panel", ShowPanel(super::Panel::Matrix)), ("masks-panel", ShowPanel(super::Panel::Masks)),
    ("clauses-panel", ShowPanel(super::Panel::Clauses)), ("breeding-panel", ShowPanel(super::Panel::Breeding)),
    ("conflicts-panel", ShowPanel(super::Panel::Conflicts)), ("calls-panel", ShowPanel(super::Panel::Calls)),
    ("code-panel", ShowPanel(super::Panel::Code)), ("stack-panel", ShowPanel(super::Panel::Stack)),
    ("heat-panel", ShowPanel(super::Panel::Heat)), ("profile-panel", ShowPanel(super::Panel::Profile)),
    ("why-panel", ShowPanel(super::Panel::Why)),
];

/// Other words that people look for a command by.
#[rustfmt::skip]
const SYNONYMS: &[(Command, &str)] = &[
    (Quit, "exit"), (Write, "save export print"), (Open, "load import photo screenshot"), (Copy, "share"),
    (New, "reset clear board killer"), (Rules, "killer variant"), (Clear, "erase delete"), (Title, "rename"),
    (Go(ScreenId::Solutions), "solve"), (Go(ScreenId::Path), "difficulty"), (Go(ScreenId::Diagnosis), "fix repair"),
    (Size(Forward), "size resize bigger"), (Size(Back), "size resize"), (Speed(Forward), "speed"), (Speed(Back), "speed"),
    (Extreme(Back), "restart rewind"), (Strategy, "algorithm"),
    (Pencil, "notes candidates"), (FillMarks, "notes candidates"), (Colour, "color highlight"), (Queen, "place"),
    (Filter, "search find"), (History(Back), "restore"), (Part, "difference"), (Narrow(true), "filter"),
];

impl Command {
    pub fn synonyms(self) -> &'static str {
        SYNONYMS.iter().find(|it| it.0 == self).map_or("", |it| it.1)
    }

    pub fn name(self) -> Option<&'static str> {
        NAMES.iter().find(|it| it.1 == self).map(|it| it.0)
    }

    /// `none` names the command that does nothing.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase().replace([' ', '_'], "-");
        NAMES.iter().chain(&[("none", Nothing)]).find(|it| it.0 == name).map(|it| it.1)
    }
}
