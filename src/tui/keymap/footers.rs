//! Which commands the footer offers, most needed first. Their keys come from the bindings.

use super::Way::{Back, On};
use super::{Command as Do, Context, ScreenId};

/// Commands that share a word: both ways of stepping, say.
pub type Offer = (&'static [Do], &'static str);

const TO_EDIT: Offer = (&[Do::Escape], "edit");
const CANCEL: Offer = (&[Do::Escape], "cancel");
const SPEED: Offer = (&[Do::Speed(On), Do::Speed(Back)], "speed");
const LINKS: Offer = (&[Do::Link(Back), Do::Link(On)], "link");
const UNDO: Offer = (&[Do::History(Back)], "undo");

pub fn footer(context: Context) -> &'static [Offer] {
    match context {
        Context::Edit => &[
            (&[Do::Accept], "search"),
            (&[Do::Go(ScreenId::Solutions)], "solutions"),
            (&[Do::Go(ScreenId::Play)], "play"),
            (&[Do::Go(ScreenId::Answer)], "answer"),
            (&[Do::Go(ScreenId::Diagnosis)], "diagnose"),
            (&[Do::New], "new"),
        ],
        Context::Painting => &[
            (&[Do::Type('a')], "paint"),
            (&[Do::Blank], "clear"),
            UNDO,
            (&[Do::Size(On), Do::Size(Back)], "size"),
            (&[Do::Rules], "done"),
        ],
        Context::Rules => &[
            (&[Do::Blank], "pick"),
            (&[Do::Accept], "add"),
            (&[Do::Step(On)], "next rule"),
            (&[Do::Change(On)], "change"),
            (&[Do::Clear], "remove"),
            TO_EDIT,
        ],
        Context::RuleNumbers => &[(&[Do::Accept], "accept"), CANCEL],
        Context::Diagnosis => &[
            (&[Do::Row(Back), Do::Row(On)], "preview"),
            (&[Do::Accept], "apply"),
            UNDO,
            (&[Do::Go(ScreenId::Solutions)], "solutions"),
            TO_EDIT,
        ],
        Context::Answer => &[
            (&[Do::OtherAnswer], "other answer"),
            (&[Do::New], "start afresh"),
            UNDO,
            (&[Do::Go(ScreenId::Diagnosis)], "diagnose"),
            TO_EDIT,
        ],
        Context::Search => &[
            (&[Do::RunOrPause], "run"),
            (&[Do::Step(Back), Do::Step(On)], "step"),
            (&[Do::Solution(On)], "next solution"),
            (&[Do::Strategy], "strategy"),
            (&[Do::Panel], "panel"),
            (&[Do::Zoom], "zoom"),
        ],
        Context::Picking => &[
            (&[Do::Column(Back), Do::Row(Back), Do::Row(On), Do::Column(On)], "move"),
            (&[Do::Accept], "watch this cell"),
            (&[Do::Clear], "watch none"),
            CANCEL,
        ],
        Context::Race => &[
            (&[Do::RunOrPause], "run"),
            SPEED,
            (&[Do::Extreme(On)], "finish"),
            (&[Do::Extreme(Back)], "again"),
            (&[Do::Escape], "back"),
        ],
        Context::Tour => &[
            (&[Do::Scene(On)], "next scene"),
            (&[Do::Step(Back), Do::Step(On)], "step"),
            (&[Do::RunOrPause], "run"),
            (&[Do::Escape], "end the tour"),
            (&[Do::Scene(Back)], "previous"),
        ],
        Context::Compare => &[
            (&[Do::Column(Back), Do::Column(On)], "size"),
            (&[Do::Row(Back), Do::Row(On)], "strategy"),
            (&[Do::FirstOrAll], "first or all"),
            (&[Do::Quantity], "measure"),
            (&[Do::Escape], "back"),
        ],
        Context::Solutions => &[
            (&[Do::Step(Back), Do::Step(On)], "flip"),
            (&[Do::GoTo], "go to"),
            (&[Do::Distinct], "distinct"),
            (&[Do::Accept], "find in the search"),
            TO_EDIT,
            (&[Do::Write], "write"),
            (&[Do::Copy], "copy"),
        ],
        Context::Play => &[
            (&[Do::Hint], "hint"),
            LINKS,
            (&[Do::Check], "check"),
            (&[Do::Pencil], "pencil"),
            (&[Do::Queen], "queen"),
            (&[Do::Block], "cross"),
            (&[Do::FillMarks], "fill marks"),
            UNDO,
            TO_EDIT,
            (&[Do::New], "new"),
            (&[Do::Go(ScreenId::Search)], "search from here"),
        ],
        Context::Path => &[
            (&[Do::Step(Back), Do::Step(On)], "step"),
            LINKS,
            (&[Do::Solution(On)], "next technique"),
            (&[Do::Hardest], "hardest"),
            TO_EDIT,
        ],
        Context::Shelf => &[
            (&[Do::Row(Back), Do::Row(On)], "choose"),
            (&[Do::Accept], "open"),
            (&[Do::Filter], "filter"),
            (&[Do::Clear], "delete"),
            UNDO,
            (&[Do::Column(Back), Do::Column(On)], "shelf or file"),
            (&[Do::Escape], "back"),
        ],
        Context::Filtering => &[
            (&[Do::Row(Back), Do::Row(On)], "choose"),
            (&[Do::Accept], "open"),
            (&[Do::Clear], "delete"),
            UNDO,
            (&[Do::Escape], "show all"),
        ],
        Context::List => &[
            (&[Do::Row(Back), Do::Row(On)], "move"),
            (&[Do::Accept], "accept"),
            (&[Do::Escape], "close"),
        ],
        Context::Help => &[
            (&[Do::Column(Back), Do::Column(On)], "page"),
            (&[Do::Row(Back), Do::Row(On)], "scroll"),
            (&[Do::Tour], "guided tour"),
            (&[Do::Escape], "close"),
        ],
        Context::Prompt => &[(&[Do::Accept], "accept"), CANCEL],
        Context::Question => &[(&[Do::Accept], "yes"), (&[Do::Escape], "no")],
        _ => &[],
    }
}
