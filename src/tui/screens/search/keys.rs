use crate::tui::keymap::table::*;
use crate::tui::keymap::{KeyPattern, Panel};

const PANELS: [(KeyPattern, Do); Panel::ALL.len()] = {
    let (mut all, mut at) = ([(Unbound, Do::Panel); _], 0);
    while at < all.len() {
        all[at].1 = Do::ShowPanel(Panel::ALL[at]);
        at += 1;
    }
    all
};

#[rustfmt::skip]
pub static SEARCH: Context = Context::new("Search", &[
    bind(&[(Char(' '), Do::RunOrPause)], "run, pause"),
    bind(&[(Char('<'), Do::RunBackwards)], "run backwards"),
    bind(STEPS, "one step back, on"),
    bind(&[(Char('.'), Do::Guess(Forward)), (Char(','), Do::Guess(Back))], "next, previous guess or solution"),
    bind(SPEEDS, "faster, slower"),
    bind(&[(Char('n'), Do::Solution(Forward)), (Char('N'), Do::Solution(Back))], "next, previous solution"),
    bind(&[(Char('b'), Do::Backtrack(Forward)), (Char('B'), Do::Backtrack(Back))], "next, previous backtrack"),
    bind(&[(Char(']'), Do::Subtree(Forward)), (Char('['), Do::Subtree(Back))], "over this subtree, back to its start"),
    bind(PAGES, "a twentieth of the search back, on"),
    bind(&[(Char('m'), Do::Bookmark)], "set or clear a bookmark"),
    bind(&[(Char('M'), Do::Note)], "a bookmark with a note; w to a .lesson file writes them all"),
    bind(&[(Char('T'), Do::TakeOver)], "take over: choose the next cell or value yourself"),
    bind(&[(Char('Q'), Do::Quiz)], "quiz: predict the next step"),
    bind(&[(Char('\''), Do::ToBookmark(Forward)), (Char('"'), Do::ToBookmark(Back))], "next, previous bookmark"),
    bind(ENDS, "step 0, the last step"),
    bind(&[(Char('g'), Do::GoTo)], "go to a step by its number"),
    bind(&[(Char('r'), Do::Rejections)], "show or skip rejections and prunes"),
    bind(&[(Char('s'), Do::Strategy)], "choose a strategy, or mix one"),
    bind(&[(Char('S'), Do::Stronger)], "take a stronger one"),
    bind(&[(Char('x'), Do::Why)], "why an option went; again for the one before"),
    bind(&[(Char('t'), Do::Panel)], "next panel"),
    bind(&PANELS, "open this panel"),
    bind(&[(Char('z'), Do::Zoom)], "give that panel the whole window, or take it back"),
    bind(&[(Char('i'), Do::Descend(Forward)), (Char('u'), Do::Descend(Back))], "into the tree along the path, up out of it"),
    bind(&[(Char('L'), Do::Language)], "the code in Python or JavaScript"),
    bind(UP_DOWN, "choose in the calls, the log, the tree or Why"),
    bind(ENTER, "go to what is chosen"),
    bind(&[(Char('*'), Do::Watch)], "pick a cell to watch"),
    bind(DELETE, "watch no cell"),
    bind(&[(Char('c'), Do::Change(Forward)), (Char('C'), Do::Change(Back))], "next, previous change of the watched cell"),
    bind(&[(Char('R'), Do::Go(ScreenId::Race))], "race the strategies"),
    bind(&[(Char('G'), Do::Go(ScreenId::Compare))], "compare them: how their costs grow"),
]).with_footer(&[
    (&[Do::RunOrPause], "run"),
    (&[Do::Step(Back), Do::Step(Forward)], "step"),
    (&[Do::Stronger], "stronger"),
    (&[Do::Guess(Forward)], "guess"),
    (&[Do::Solution(Forward)], "next solution"),
    (&[Do::Strategy], "strategy"),
    (&[Do::Panel], "panel"),
    (&[Do::Zoom], "zoom"),
    (&[Do::TakeOver], "take over"),
    (&[Do::Quiz], "quiz"),
]);

#[rustfmt::skip]
pub static PROGRAM: Context = Context::new("Your own program, with Code or Stack open", &[
    bind(&[(Code(Up), Do::Line(Back)), (Code(Down), Do::Line(Forward)), (Char('k'), Do::Line(Back)), (Char('j'), Do::Line(Forward))], "one line back, on; a click runs to a line"),
    bind(&[(Char('{'), Do::LineOver(Back)), (Char('}'), Do::LineOver(Forward))], "the same, over the calls that it makes"),
]).with_footer(&[
    (&[Do::RunOrPause], "run"),
    (&[Do::Step(Back), Do::Step(Forward)], "step"),
    (&[Do::Line(Back), Do::Line(Forward)], "line"),
    (&[Do::ToBookmark(Forward)], "fault"),
    (&[Do::Go(ScreenId::Race)], "race"),
    (&[Do::Panel], "panel"),
    (&[Do::Zoom], "zoom"),
    (&[Do::LineOver(Back), Do::LineOver(Forward)], "over calls"),
]);

#[rustfmt::skip]
pub static TOUR: Context = Context::new("The tour", &[
    bind(&[(Code(Enter), Do::Scene(Forward)), (Code(Backspace), Do::Scene(Back))], "next, previous scene; the keys of Search work too"),
]).with_footer(&[
    (&[Do::Scene(Forward)], "next scene"),
    (&[Do::Step(Back), Do::Step(Forward)], "step"),
    (&[Do::RunOrPause], "run"),
    (&[Do::Escape], "end the tour"),
    (&[Do::Scene(Back)], "previous"),
]);

#[rustfmt::skip]
pub static PICKING: Context = Context::new("Picking a cell to watch", &[
    bind(MOVES, "move"),
    bind(ENTER, "watch this cell"),
    bind(&[(Code(Delete), Do::Clear), (Code(Backspace), Do::Clear)], "watch none"),
]).with_footer(&[
    (&[Do::Column(Back), Do::Row(Back), Do::Row(Forward), Do::Column(Forward)], "move"),
    (&[Do::Accept], "watch this cell"),
    (&[Do::Clear], "watch none"),
    (&[Do::Escape], "cancel"),
]);

#[rustfmt::skip]
pub static STEERING: Context = Context::new("Taking over", &[
    bind(MOVES, "move"),
    bind(ENTER, "try this square, or this cell's first option; or click it"),
    bind(&[(Char(' '), Do::Blank)], "let the strategy make one move"),
    bind(BACKSPACE, "take back your last choice"),
    bind(&[(Code(Esc), Do::Escape)], "hand back; the other keys of Search work too"),
]).with_footer(&[
    (&[Do::Column(Back), Do::Row(Back), Do::Row(Forward), Do::Column(Forward)], "move"),
    (&[Do::Type('1')], "value"),
    (&[Do::Accept], "try"),
    (&[Do::Blank], "its move"),
    (&[Do::Escape], "hand back"),
    (&[Do::Backspace], "undo"),
]);

#[rustfmt::skip]
pub static STEERING_SUDOKU: Context = Context::new("Taking over", &[
    bind(VALUES, "try this value"),
]).only_for(Kind::Sudoku);

#[rustfmt::skip]
pub static QUIZ: Context = Context::new("The quiz", &[
    bind(MOVES, "move"),
    bind(ENTER, "answer with this cell; or click it"),
    bind(&[(Char('y'), Do::Reply(true)), (Char('n'), Do::Reply(false))], "it fits, it does not"),
    bind(&[(Char('t'), Do::Panel)], "next panel"),
    bind(&[(Code(Esc), Do::Quiz), (Char('Q'), Do::Quiz)], "end the quiz"),
]).with_footer(&[
    (&[Do::Column(Back), Do::Row(Back), Do::Row(Forward), Do::Column(Forward)], "move"),
    (&[Do::Accept], "this cell"),
    (&[Do::Reply(true)], "fits"),
    (&[Do::Reply(false)], "does not"),
    (&[Do::Quiz], "end the quiz"),
]);
