//! The keys that belong to no one screen.

use super::table::*;

#[rustfmt::skip]
pub static EVERYWHERE: Context = Context::new("Everywhere", &[
    bind(&[(Code(Tab), Do::OtherBoard), (Code(BackTab), Do::OtherBoard)], "the other board"),
    bind(&[(Unbound, Do::Go(ScreenId::Search))], "watch the search"),
    bind(&[(Char('v'), Do::Go(ScreenId::Solutions))], "view the solutions"),
    bind(&[(Char('p'), Do::Go(ScreenId::Play))], "play: solve by hand"),
    bind(&[(Char('e'), Do::Go(ScreenId::Path))], "explain: the path by logic, and the rating"),
    bind(&[(Char('/'), Do::Go(ScreenId::Shelf))], "the shelf: every puzzle you have used"),
    bind(&[(Char('o'), Do::Open)], "open a file or a picture (or just paste a puzzle)"),
    bind(&[(Char('w'), Do::Write)], "write the puzzle or solution on screen; .pdf or .svg to print, .lesson for the search"),
    bind(&[(Char('W'), Do::WriteFigure)], "write the board, or the open panel, as a figure for a slide"),
    bind(&[(Ctrl('t'), Do::Graphics)], "draw in pixels, or in characters"),
    bind(&[(Char('y'), Do::Copy)], "copy it to the clipboard"),
    bind(&[(Ctrl('v'), Do::Paste)], "open the picture on the clipboard"),
    bind(ESCAPE, "stop, close, or go back to Edit"),
    bind(&[(Ctrl('p'), Do::Find)], "find a command by its words"),
    bind(&[(Char('?'), Do::Help)], "help"),
    bind(&[(Char('q'), Do::Quit)], "quit; the boards are saved"),
]);

#[rustfmt::skip]
pub static ALWAYS: Context = Context::new("Everywhere", &[
    bind(&[(Ctrl('c'), Do::Quit), (Ctrl('z'), Do::Suspend)], "quit, suspend"),
]);

#[rustfmt::skip]
pub static TYPING_SUDOKU: Context = Context::new("Typing a sudoku", &[
    bind(VALUES, "set a value and advance"),
    bind(&[(Char('0'), Do::Type('0')), (Char('.'), Do::Blank), (Char(' '), Do::Blank)], "leave a blank and advance"),
    bind(&[(Char('b'), Do::BoxShape)], "another shape of box"),
]).only_for(Kind::Sudoku);

#[rustfmt::skip]
pub static TYPING_QUEENS: Context = Context::new("Setting queens", &[
    bind(&[(Char(' '), Do::Queen)], "put or remove a queen"),
    bind(&[(Char('x'), Do::Block)], "block or free a square"),
    bind(&[(Char('s'), Do::Stars)], "Star Battle: more queens in each row, column and region"),
    bind(&[(Range('A', 'Z'), Do::Type('A'))], "paint that region and advance"),
    bind(&[(Char('.'), Do::Blank)], "clear the square and advance"),
]).only_for(Kind::Queens);

#[rustfmt::skip]
pub static LIST: Context = Context::new("Lists", &[
    bind(UP_DOWN, "choose, or scroll"),
    bind(PAGES, "a page up, down"),
    bind(ENDS, "the first, the last"),
    bind(ENTER, "take what is chosen"),
    bind(SIZES, "the size of a generated puzzle"),
    bind(&[(Code(Esc), Do::Escape), (Char('?'), Do::Escape)], "close"),
    bind(&[(Char('q'), Do::Quit)], "quit"),
]).with_footer(&[
    (&[Do::Row(Back), Do::Row(Forward)], "move"),
    (&[Do::Accept], "accept"),
    (&[Do::Escape], "close"),
]);

#[rustfmt::skip]
pub static PALETTE: Context = Context::new("The palette", &[
    bind(&[(Text, Do::Type('a')), (Code(Backspace), Do::Backspace)], "words of a command"),
    bind(&[(Code(Up), Do::Row(Back)), (Code(Down), Do::Row(Forward)), (Code(PageUp), Do::Page(Back)), (Code(PageDown), Do::Page(Forward))], "choose"),
    bind(&[(Code(Enter), Do::Accept), (Code(Esc), Do::Escape), (Ctrl('p'), Do::Escape)], "do it, close"),
]).taking_text().with_footer(&[
    (&[Do::Row(Back), Do::Row(Forward)], "choose"),
    (&[Do::Accept], "do it"),
    (&[Do::Escape], "close"),
]);

#[rustfmt::skip]
pub static INDEX: Context = Context::new("The menu of rules", &[
    bind(&[(Code(Up), Do::Row(Back)), (Code(Down), Do::Row(Forward)), (Code(PageUp), Do::Page(Back)), (Code(PageDown), Do::Page(Forward)), (Code(Home), Do::Extreme(Back)), (Code(End), Do::Extreme(Forward))], "choose"),
    bind(&[(Text, Do::Type('a')), (Code(Backspace), Do::Backspace)], "go to the rule whose name starts so"),
    bind(&[(Code(Enter), Do::Accept), (Code(Esc), Do::Escape)], "take it, close"),
]).taking_text().with_footer(&[
    (&[Do::Row(Back), Do::Row(Forward)], "move, or type a name"),
    (&[Do::Accept], "accept"),
    (&[Do::Escape], "close"),
]);

#[rustfmt::skip]
pub static STRATEGIES: Context = Context::new("The menu of strategies", &[
    bind(MOVES, "choose a name"),
    bind(&[(Char('o'), Do::Switch(0, None)), (Char('i'), Do::Switch(1, None)), (Char('r'), Do::Switch(2, None))], "the next order, inference, retreat"),
    bind(ENDS, "the first, the last"),
    bind(ENTER, "take what is chosen"),
    bind(&[(Code(Esc), Do::Escape), (Char('?'), Do::Escape)], "close"),
    bind(&[(Char('q'), Do::Quit)], "quit"),
]).with_footer(&[
    (&[Do::Row(Back), Do::Row(Forward)], "name"),
    (&[Do::Switch(0, None), Do::Switch(1, None), Do::Switch(2, None)], "switch"),
    (&[Do::Accept], "accept"),
    (&[Do::Escape], "close"),
]);

#[rustfmt::skip]
pub static HELP: Context = Context::new("Help", &[
    bind(&[(Code(Left), Do::Column(Back)), (Code(Right), Do::Column(Forward)), (Code(Tab), Do::Column(Forward))], "another page"),
    bind(&[(Char('t'), Do::Tour)], "a guided tour of backtracking"),
    bind(&[(Ctrl('p'), Do::Find)], "find a command by its words"),
    bind(&[(Code(Up), Do::Row(Back)), (Code(Down), Do::Row(Forward)), (Char('k'), Do::Row(Back)), (Char('j'), Do::Row(Forward)), (Code(PageUp), Do::Page(Back)), (Code(PageDown), Do::Page(Forward)), (Code(Home), Do::Extreme(Back)), (Code(End), Do::Extreme(Forward))], "scroll"),
    bind(&[(Code(Esc), Do::Escape), (Char('?'), Do::Escape), (Code(Enter), Do::Escape)], "close"),
    bind(&[(Char('q'), Do::Quit)], "quit"),
]).with_footer(&[
    (&[Do::Column(Back), Do::Column(Forward)], "page"),
    (&[Do::Row(Back), Do::Row(Forward)], "scroll"),
    (&[Do::Tour], "guided tour"),
    (&[Do::Find], "find a command"),
    (&[Do::Escape], "close"),
]);

#[rustfmt::skip]
pub static PROMPT: Context = Context::new("Prompts", &[
    bind(&[(Code(Tab), Do::Complete)], "complete a path"),
    bind(&[(Code(Enter), Do::Accept), (Code(Esc), Do::Escape)], "accept, cancel"),
]).taking_text().with_footer(&[(&[Do::Accept], "accept"), (&[Do::Escape], "cancel")]);

#[rustfmt::skip]
pub static QUESTION: Context = Context::new("Prompts", &[
    bind(&[(Char('y'), Do::Accept), (Char('n'), Do::Escape), (Code(Esc), Do::Escape)], "answer a question"),
]).taking_text().with_footer(&[(&[Do::Accept], "yes"), (&[Do::Escape], "no")]);
