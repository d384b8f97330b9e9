//! Which commands the footer offers, most needed first. Their keys come from the bindings.

use super::Way::{Back, On};
use super::{Command as Do, Context};

/// Commands that share a word: both ways of stepping, say.
pub type Offer = (&'static [Do], &'static str);

const TO_EDIT: Offer = (&[Do::Escape], "edit");
const CANCEL: Offer = (&[Do::Escape], "cancel");
const SPEED: Offer = (&[Do::Speed(On), Do::Speed(Back)], "speed");
const UNDO: Offer = (&[Do::Undo], "undo");

/// What Search offers that a narrow footer has no room for.
pub const TOOLS: &[Offer] = &[
    (&[Do::Strategy], "strategy"),
    (&[Do::Panel], "panel"),
    (&[Do::Race], "race"),
    (&[Do::RunBackwards], "back"),
];

/// The same for Edit.
pub const BEYOND_EDIT: &[Offer] = &[
    (&[Do::Play], "play, with hints"),
    (&[Do::Open], "open a file"),
    (&[Do::OtherBoard], "the other board"),
    (&[Do::Undo], "undo"),
    (&[Do::Quit], "quit"),
];

pub fn footer(context: Context) -> &'static [Offer] {
    match context {
        Context::Edit => &[
            (&[Do::New], "new puzzle"),
            (&[Do::Search], "search"),
            (&[Do::Solutions], "solutions"),
            (&[Do::Answer], "check my answer"),
            (&[Do::Diagnose], "diagnose"),
            (&[Do::Play], "play"),
            (&[Do::OtherBoard], "other board"),
            (&[Do::Open], "open"),
            UNDO,
            (&[Do::Quit], "quit"),
        ],
        Context::Diagnosis => &[
            (&[Do::Row(Back), Do::Row(On)], "preview"),
            (&[Do::Accept], "apply"),
            UNDO,
            (&[Do::Solutions], "solutions"),
            TO_EDIT,
        ],
        Context::Answer => &[
            (&[Do::Answer], "other answer"),
            (&[Do::New], "start afresh"),
            UNDO,
            (&[Do::Diagnose], "diagnose"),
            TO_EDIT,
        ],
        Context::Search => &[
            (&[Do::RunOrPause], "run"),
            (&[Do::Step(Back), Do::Step(On)], "step"),
            SPEED,
            (&[Do::Solution(On)], "next solution"),
            (&[Do::Solutions], "solutions"),
            TO_EDIT,
            (&[Do::Strategy], "strategy"),
            (&[Do::Panel], "panel"),
            (&[Do::Race], "race"),
            (&[Do::RunBackwards], "backwards"),
            (&[Do::GoTo], "go to"),
            (&[Do::Watch], "watch"),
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
            (&[Do::Check], "check"),
            (&[Do::Pencil], "pencil"),
            (&[Do::Queen], "queen"),
            (&[Do::Block], "cross"),
            (&[Do::FillMarks], "fill marks"),
            UNDO,
            TO_EDIT,
            (&[Do::New], "new"),
            (&[Do::Search], "search from here"),
        ],
        Context::List => &[
            (&[Do::Row(Back), Do::Row(On)], "move"),
            (&[Do::Accept], "accept"),
            (&[Do::Escape], "close"),
        ],
        Context::Prompt => &[(&[Do::Accept], "accept"), CANCEL],
        Context::Question => &[(&[Do::Accept], "yes"), (&[Do::Escape], "no")],
        _ => &[],
    }
}
