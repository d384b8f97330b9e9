use crate::tui::keymap::table::*;

#[rustfmt::skip]
pub static PATH: Context = Context::new("The path by logic", &[
    bind(STEPS, "one step back, on"),
    bind(UP_DOWN, "one step back, on"),
    bind(PAGES, "ten back, on"),
    bind(ENDS, "the first, the last"),
    bind(&[(Char('n'), Do::Solution(Forward)), (Char('N'), Do::Solution(Back))], "next, previous step that is more than a single"),
    bind(&[(Char('m'), Do::Hardest)], "the hardest step"),
    bind(LINKS, "walk its chain on, back"),
]).with_footer(&[
    (&[Do::Step(Back), Do::Step(Forward)], "step"),
    (&[Do::Link(Back), Do::Link(Forward)], "link"),
    (&[Do::Solution(Forward)], "next technique"),
    (&[Do::Hardest], "hardest"),
    (&[Do::Escape], "edit"),
]);
