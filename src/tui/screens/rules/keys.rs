use crate::tui::keymap::table::*;

#[rustfmt::skip]
pub static RULES: Context = Context::new("Further rules", &[
    bind(MOVES, "move, and choose the rule that is there"),
    bind(&[(Char(' '), Do::Blank)], "pick the cell, or unpick it; or click and drag"),
    bind(ENTER, "add a rule for the picked cells, or with none for the whole grid"),
    bind(&[(Char('n'), Do::Step(Forward)), (Char('N'), Do::Step(Back))], "next, previous rule in the list"),
    bind(&[(Char('c'), Do::Change(Forward))], "change its number, and move it to any picked cells"),
    bind(&[(Char('x'), Do::Clear), (Code(Delete), Do::Clear)], "remove it"),
    bind(UNDO, "undo, redo"),
    bind(&[(Char('d'), Do::Go(ScreenId::Diagnosis))], "diagnose the puzzle"),
]).with_footer(&[
    (&[Do::Blank], "pick"),
    (&[Do::Accept], "add"),
    (&[Do::Step(Forward)], "next rule"),
    (&[Do::Change(Forward)], "change"),
    (&[Do::Clear], "remove"),
    (&[Do::Escape], "edit"),
]);

#[rustfmt::skip]
pub static NUMBERS: Context = Context::new("Typing a rule's number", &[
    bind(&[(Range('0', '9'), Do::Type('0')), (Char(' '), Do::Blank), (Code(Backspace), Do::Backspace)], "type it"),
    bind(ENTER, "accept"),
]).taking_text().with_footer(&[(&[Do::Accept], "accept"), (&[Do::Escape], "cancel")]);
