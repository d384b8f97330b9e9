//! The table of bindings.

use crossterm::event::KeyCode::{
    BackTab, Backspace, Delete, Down, End, Enter, Esc, Home, Insert, Left, PageDown, PageUp, Right,
    Tab, Up,
};

use super::Key::{Char, Code, Ctrl, Range, Shift, Text};
use super::Way::{Back, On};
use super::{Binding, Command as Do, Context as In, Key, ScreenId};

const fn bind(context: In, keys: &'static [(Key, Do)], help: &'static str) -> Binding {
    Binding { context, keys, help }
}

const MOVES: &[(Key, Do)] = &[
    (Code(Left), Do::Column(Back)),
    (Code(Down), Do::Row(On)),
    (Code(Up), Do::Row(Back)),
    (Code(Right), Do::Column(On)),
    (Char('h'), Do::Column(Back)),
    (Char('j'), Do::Row(On)),
    (Char('k'), Do::Row(Back)),
    (Char('l'), Do::Column(On)),
];
const UP_DOWN: &[(Key, Do)] = &[
    (Code(Up), Do::Row(Back)),
    (Code(Down), Do::Row(On)),
    (Char('k'), Do::Row(Back)),
    (Char('j'), Do::Row(On)),
];
const STEPS: &[(Key, Do)] = &[
    (Code(Left), Do::Step(Back)),
    (Code(Right), Do::Step(On)),
    (Char('h'), Do::Step(Back)),
    (Char('l'), Do::Step(On)),
];
const PAGES: &[(Key, Do)] = &[(Code(PageUp), Do::Page(Back)), (Code(PageDown), Do::Page(On))];
const ENDS: &[(Key, Do)] = &[(Code(Home), Do::Extreme(Back)), (Code(End), Do::Extreme(On))];
const UNDO: &[(Key, Do)] = &[(Char('u'), Do::History(Back)), (Ctrl('r'), Do::History(On))];
const SIZES: &[(Key, Do)] = &[(Char('+'), Do::Size(On)), (Char('-'), Do::Size(Back))];
const SPEEDS: &[(Key, Do)] = &[(Char('+'), Do::Speed(On)), (Char('-'), Do::Speed(Back))];
const VALUES: &[(Key, Do)] = &[(Range('1', '9'), Do::Type('1')), (Range('A', 'Z'), Do::Type('A'))];
const BACKSPACE: &[(Key, Do)] = &[(Code(Backspace), Do::Backspace)];
const DELETE: &[(Key, Do)] = &[(Code(Delete), Do::Clear)];
const LINKS: &[(Key, Do)] = &[(Char(']'), Do::Link(On)), (Char('['), Do::Link(Back))];
const ENTER: &[(Key, Do)] = &[(Code(Enter), Do::Accept)];
const ESCAPE: &[(Key, Do)] = &[(Code(Esc), Do::Escape)];

#[rustfmt::skip]
pub const BINDINGS: &[Binding] = &[
    bind(In::Everywhere, &[(Code(Tab), Do::OtherBoard), (Code(BackTab), Do::OtherBoard)], "the other board"),
    bind(In::Everywhere, &[(Char('v'), Do::Go(ScreenId::Solutions))], "view the solutions"),
    bind(In::Everywhere, &[(Char('p'), Do::Go(ScreenId::Play))], "play: solve by hand"),
    bind(In::Everywhere, &[(Char('e'), Do::Go(ScreenId::Path))], "explain: the path by logic, and the rating"),
    bind(In::Everywhere, &[(Char('/'), Do::Go(ScreenId::Shelf))], "the shelf: every puzzle you have used"),
    bind(In::Everywhere, &[(Char('o'), Do::Open)], "open a file or a picture (or just paste a puzzle)"),
    bind(In::Everywhere, &[(Char('w'), Do::Write)], "write the puzzle or solution on screen; .pdf or .svg to print"),
    bind(In::Everywhere, &[(Char('y'), Do::Copy)], "copy it to the clipboard"),
    bind(In::Everywhere, &[(Ctrl('v'), Do::Paste)], "open the picture on the clipboard"),
    bind(In::Everywhere, ESCAPE, "stop, close, or go back to Edit"),
    bind(In::Everywhere, &[(Char('?'), Do::Help)], "help"),
    bind(In::Everywhere, &[(Char('q'), Do::Quit)], "quit; the boards are saved"),
    bind(In::Always, &[(Ctrl('c'), Do::Quit), (Ctrl('z'), Do::Suspend)], "quit, suspend"),

    bind(In::Edit, MOVES, "move"),
    bind(In::Edit, BACKSPACE, "go back one cell and clear it"),
    bind(In::Edit, DELETE, "clear the cell"),
    bind(In::Edit, ENDS, "first cell, last cell"),
    bind(In::Edit, &[(Char('>'), Do::Shift(On)), (Char('<'), Do::Shift(Back)), (Code(Insert), Do::Shift(On))], "insert, delete a cell, shifting the rest"),
    bind(In::Edit, UNDO, "undo, redo"),
    bind(In::Edit, SIZES, "larger, smaller board"),
    bind(In::Edit, &[(Char('n'), Do::New)], "new: empty, built in or generated"),
    bind(In::Edit, &[(Char('t'), Do::Title)], "give it a title"),
    bind(In::Edit, &[(Char('d'), Do::Go(ScreenId::Diagnosis))], "diagnose the puzzle"),
    bind(In::Edit, &[(Char('a'), Do::Go(ScreenId::Answer))], "check my answer"),
    bind(In::Edit, &[(Char('r'), Do::Rules)], "sudoku: add cages, lines and other rules; queens: paint regions"),
    bind(In::Edit, &[(Char('f'), Do::FillMarks)], "show what fits in some solution, and the clues not needed"),
    bind(In::Edit, &[(Char('m'), Do::Symmetry)], "mirror the cursor: the next symmetry, or none"),
    bind(In::Edit, &[(Char('g'), Do::Finish)], "generate the rest, so that it has one solution"),
    bind(In::Edit, LINKS, "next, previous doubtful cell of a picture"),
    bind(In::Edit, ENTER, "watch the search; just after typing a row, nothing"),
    bind(In::EditSudoku, VALUES, "set a value and advance"),
    bind(In::EditSudoku, &[(Char('0'), Do::Type('0')), (Char('.'), Do::Blank), (Char(' '), Do::Blank)], "leave a blank and advance"),
    bind(In::EditSudoku, &[(Char('b'), Do::BoxShape)], "another shape of box"),
    bind(In::EditQueens, &[(Char(' '), Do::Queen)], "put or remove a queen"),
    bind(In::EditQueens, &[(Char('x'), Do::Block)], "block or free a square"),
    bind(In::EditQueens, &[(Char('s'), Do::Stars)], "Star Battle: more queens in each row, column and region"),
    bind(In::EditQueens, &[(Range('A', 'Z'), Do::Type('A'))], "paint that region and advance"),
    bind(In::EditQueens, &[(Char('.'), Do::Blank)], "clear the square and advance"),

    bind(In::Painting, &[(Range('a', 'z'), Do::Type('a')), (Range('A', 'Z'), Do::Type('A')), (Range('0', '9'), Do::Type('0'))], "paint that region and advance; or drag one out with the mouse"),
    bind(In::Painting, &[(Char('.'), Do::Blank), (Char(' '), Do::Blank)], "clear the square and advance"),
    bind(In::Painting, &[(Ctrl('u'), Do::History(Back))], "undo"),
    bind(In::Painting, &[(Code(Esc), Do::Rules)], "stop painting"),

    bind(In::Rules, MOVES, "move, and choose the rule that is there"),
    bind(In::Rules, &[(Char(' '), Do::Blank)], "pick the cell, or unpick it; or click and drag"),
    bind(In::Rules, ENTER, "add a rule for the picked cells, or with none for the whole grid"),
    bind(In::Rules, &[(Char('n'), Do::Step(On)), (Char('N'), Do::Step(Back))], "next, previous rule in the list"),
    bind(In::Rules, &[(Char('c'), Do::Change(On))], "change its number, and move it to any picked cells"),
    bind(In::Rules, &[(Char('x'), Do::Clear), (Code(Delete), Do::Clear)], "remove it"),
    bind(In::Rules, UNDO, "undo, redo"),
    bind(In::Rules, &[(Char('d'), Do::Go(ScreenId::Diagnosis))], "diagnose the puzzle"),
    bind(In::RuleNumbers, &[(Range('0', '9'), Do::Type('0')), (Char(' '), Do::Blank), (Code(Backspace), Do::Backspace)], "type it"),
    bind(In::RuleNumbers, ENTER, "accept"),

    bind(In::Diagnosis, UP_DOWN, "preview a suggestion"),
    bind(In::Diagnosis, PAGES, "a page up, down"),
    bind(In::Diagnosis, ENTER, "apply it"),
    bind(In::Diagnosis, UNDO, "undo, redo"),
    bind(In::Diagnosis, &[(Char('a'), Do::Go(ScreenId::Answer))], "check my answer"),

    bind(In::Answer, MOVES, "move; type the answer as in Edit, or paste it"),
    bind(In::Answer, BACKSPACE, "go back one cell and clear it"),
    bind(In::Answer, DELETE, "clear the cell"),
    bind(In::Answer, UNDO, "undo, redo"),
    bind(In::Answer, &[(Char('a'), Do::OtherAnswer), (Code(Enter), Do::OtherAnswer)], "the other answer: yours or the book's"),
    bind(In::Answer, &[(Char('n'), Do::New)], "start this answer afresh"),
    bind(In::Answer, &[(Char('d'), Do::Go(ScreenId::Diagnosis))], "diagnose the puzzle"),

    bind(In::Search, &[(Char(' '), Do::RunOrPause)], "run, pause"),
    bind(In::Search, &[(Char('<'), Do::RunBackwards)], "run backwards"),
    bind(In::Search, STEPS, "one step back, on"),
    bind(In::Search, SPEEDS, "faster, slower"),
    bind(In::Search, &[(Char('n'), Do::Solution(On)), (Char('N'), Do::Solution(Back))], "next, previous solution"),
    bind(In::Search, &[(Char('b'), Do::Backtrack(On)), (Char('B'), Do::Backtrack(Back))], "next, previous backtrack"),
    bind(In::Search, &[(Char(']'), Do::Subtree(On)), (Char('['), Do::Subtree(Back))], "over this subtree, back to its start"),
    bind(In::Search, PAGES, "a twentieth of the search back, on"),
    bind(In::Search, &[(Char('m'), Do::Bookmark)], "set or clear a bookmark"),
    bind(In::Search, &[(Char('\''), Do::ToBookmark(On)), (Char('"'), Do::ToBookmark(Back))], "next, previous bookmark"),
    bind(In::Search, ENDS, "step 0, the last step"),
    bind(In::Search, &[(Char('g'), Do::GoTo)], "go to a step by its number"),
    bind(In::Search, &[(Char('r'), Do::Rejections)], "show or skip rejections and prunes"),
    bind(In::Search, &[(Char('s'), Do::Strategy)], "choose a strategy"),
    bind(In::Search, &[(Char('t'), Do::Panel)], "next panel: calls, code, heat, profile, log, tree"),
    bind(In::Search, &[(Char('z'), Do::Zoom)], "give that panel the whole window, or take it back"),
    bind(In::Search, &[(Char('i'), Do::Descend(On)), (Char('u'), Do::Descend(Back))], "into the tree along the path, up out of it"),
    bind(In::Search, &[(Char('L'), Do::Language)], "the code in Python or JavaScript"),
    bind(In::Search, UP_DOWN, "choose in the calls, the log or the tree"),
    bind(In::Search, ENTER, "go to what is chosen"),
    bind(In::Search, &[(Char('*'), Do::Watch)], "pick a cell to watch"),
    bind(In::Search, &[(Char('c'), Do::Change(On)), (Char('C'), Do::Change(Back))], "its next, previous change"),
    bind(In::Search, &[(Char('R'), Do::Go(ScreenId::Race))], "race the strategies"),
    bind(In::Search, &[(Char('G'), Do::Go(ScreenId::Compare))], "compare them: how their costs grow"),

    bind(In::Tour, &[(Code(Enter), Do::Scene(On)), (Code(Backspace), Do::Scene(Back))], "next, previous scene; the keys of Search work too"),
    bind(In::Picking, MOVES, "move"),
    bind(In::Picking, ENTER, "watch this cell"),
    bind(In::Picking, &[(Code(Delete), Do::Clear), (Code(Backspace), Do::Clear)], "watch none"),

    bind(In::Race, &[(Char(' '), Do::RunOrPause)], "run, pause"),
    bind(In::Race, SPEEDS, "faster, slower"),
    bind(In::Race, ENDS, "start again, run to the finish"),
    bind(In::Race, &[(Range('1', '9'), Do::Type('1'))], "put a strategy in or take it out"),
    bind(In::Race, &[(Char('R'), Do::Go(ScreenId::Search)), (Code(Enter), Do::Go(ScreenId::Search))], "back to the search"),
    bind(In::Race, &[(Char('G'), Do::Go(ScreenId::Compare))], "compare how their costs grow"),

    bind(In::Compare, MOVES, "choose a size, and a strategy"),
    bind(In::Compare, &[(Char('f'), Do::FirstOrAll)], "to the first solution, or for all"),
    bind(In::Compare, &[(Char('m'), Do::Quantity)], "measure steps, placements or probes"),
    bind(In::Compare, &[(Char('G'), Do::Go(ScreenId::Search)), (Code(Enter), Do::Go(ScreenId::Search))], "back to the search"),

    bind(In::Solutions, STEPS, "flip"),
    bind(In::Solutions, PAGES, "ten back, on"),
    bind(In::Solutions, ENDS, "the first, the last"),
    bind(In::Solutions, &[(Char('g'), Do::GoTo)], "go to a solution by its number"),
    bind(In::Solutions, ENTER, "show where the search finds it"),
    bind(In::Solutions, &[(Code(Up), Do::Row(Back)), (Code(Down), Do::Row(On)), (Char('<'), Do::Column(Back)), (Char('>'), Do::Column(On))], "scroll a large board"),
    bind(In::Solutions, &[(Char('d'), Do::Go(ScreenId::Diagnosis))], "diagnose the puzzle"),
    bind(In::SolutionsQueens, &[(Char('f'), Do::Distinct)], "queens: all, or distinct up to symmetry"),

    bind(In::Play, &[(Shift(Left), Do::SelectColumn(Back)), (Shift(Down), Do::SelectRow(On)), (Shift(Up), Do::SelectRow(Back)), (Shift(Right), Do::SelectColumn(On))], "choose several cells"),
    bind(In::Play, MOVES, "move"),
    bind(In::Play, &[(Char('0'), Do::Type('0')), (Char('.'), Do::Clear), (Code(Backspace), Do::Clear), (Code(Delete), Do::Clear)], "clear the cell"),
    bind(In::Play, UNDO, "undo, redo"),
    bind(In::Play, &[(Char('i'), Do::Hint)], "hint: where, then why, then the move"),
    bind(In::Play, LINKS, "walk a hint's chain on, back"),
    bind(In::Play, &[(Char('c'), Do::Check)], "check; again to show the mistakes"),
    bind(In::Play, &[(Char('r'), Do::Rewind)], "rewind to the last solvable position"),
    bind(In::Play, &[(Char('f'), Do::FillMarks)], "fill in pencil marks, or crosses"),
    bind(In::Play, &[(Char('b'), Do::Colour)], "brush: the next of four colours, or none"),
    bind(In::Play, &[(Char('t'), Do::Timer)], "timer on, off"),
    bind(In::Play, &[(Char('a'), Do::Go(ScreenId::Answer))], "take these entries to Check my answer"),
    bind(In::Play, &[(Char('n'), Do::New)], "a new puzzle"),
    bind(In::Play, &[(Code(Enter), Do::Go(ScreenId::Search))], "search from here"),
    bind(In::PlaySudoku, VALUES, "enter a value, or a pencil mark"),
    bind(In::PlaySudoku, &[(Char('m'), Do::Pencil)], "pencil mode on, off"),
    bind(In::PlaySudoku, &[(Char('+'), Do::Value(On)), (Char('-'), Do::Value(Back))], "light the next, previous value"),
    bind(In::PlaySudoku, &[(Char(' '), Do::Select)], "add this cell to the chosen ones, or take it out; or drag"),
    bind(In::PlayQueens, &[(Char(' '), Do::Queen)], "put or remove a queen"),
    bind(In::PlayQueens, &[(Char('x'), Do::Block)], "cross a square out, or uncross it; or drag"),

    bind(In::Path, STEPS, "one step back, on"),
    bind(In::Path, UP_DOWN, "the same"),
    bind(In::Path, PAGES, "ten back, on"),
    bind(In::Path, ENDS, "the first, the last"),
    bind(In::Path, &[(Char('n'), Do::Solution(On)), (Char('N'), Do::Solution(Back))], "next, previous step that is more than a single"),
    bind(In::Path, &[(Char('m'), Do::Hardest)], "the hardest step"),
    bind(In::Path, LINKS, "walk its chain on, back"),

    bind(In::Shelf, UP_DOWN, "choose"),
    bind(In::Shelf, PAGES, "a page up, down"),
    bind(In::Shelf, ENDS, "the first, the last"),
    bind(In::Shelf, ENTER, "open it, with its progress"),
    bind(In::Shelf, &[(Char('/'), Do::Filter), (Char('f'), Do::Filter)], "filter"),
    bind(In::Shelf, &[(Char('x'), Do::Clear), (Code(Delete), Do::Clear)], "delete it from the shelf"),
    bind(In::Shelf, &[(Char('u'), Do::History(Back))], "bring back what was deleted"),
    bind(In::Shelf, &[(Code(Left), Do::Column(Back)), (Code(Right), Do::Column(On))], "the shelf, or the file last opened"),
    bind(In::Filtering, &[(Text, Do::Type(' ')), (Code(Backspace), Do::Backspace)], "part of a title or an author, 9x9, a rating, sudoku, queens, new, begun or solved"),
    bind(In::Filtering, &[(Code(Up), Do::Row(Back)), (Code(Down), Do::Row(On))], "choose"),
    bind(In::Filtering, &[(Code(Enter), Do::Accept), (Code(Delete), Do::Clear)], "open it, delete it"),
    bind(In::Filtering, &[(Ctrl('u'), Do::History(Back))], "bring back what was deleted"),

    bind(In::List, UP_DOWN, "choose, or scroll"),
    bind(In::List, PAGES, "a page up, down"),
    bind(In::List, ENDS, "the first, the last"),
    bind(In::List, ENTER, "take what is chosen"),
    bind(In::List, SIZES, "the size of a generated puzzle"),
    bind(In::List, &[(Code(Esc), Do::Escape), (Char('?'), Do::Escape)], "close"),
    bind(In::List, &[(Char('q'), Do::Quit)], "quit"),
    bind(In::Help, &[(Code(Left), Do::Column(Back)), (Code(Right), Do::Column(On)), (Code(Tab), Do::Column(On))], "another page"),
    bind(In::Help, &[(Char('t'), Do::Tour)], "a guided tour of backtracking"),
    bind(In::Help, &[(Code(Up), Do::Row(Back)), (Code(Down), Do::Row(On)), (Char('k'), Do::Row(Back)), (Char('j'), Do::Row(On)), (Code(PageUp), Do::Page(Back)), (Code(PageDown), Do::Page(On)), (Code(Home), Do::Extreme(Back)), (Code(End), Do::Extreme(On))], "scroll"),
    bind(In::Help, &[(Code(Esc), Do::Escape), (Char('?'), Do::Escape), (Code(Enter), Do::Escape), (Char('q'), Do::Quit)], "close; q quits"),
    bind(In::Prompt, &[(Code(Tab), Do::Complete)], "complete a path"),
    bind(In::Prompt, &[(Code(Enter), Do::Accept), (Code(Esc), Do::Escape)], "accept, cancel"),
    bind(In::Question, &[(Char('y'), Do::Accept), (Char('n'), Do::Escape), (Code(Esc), Do::Escape)], "answer a question"),
];
