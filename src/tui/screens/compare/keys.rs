use crate::tui::keymap::table::*;

#[rustfmt::skip]
pub static COMPARE: Context = Context::new("Compare", &[
    bind(MOVES, "choose a size, and a strategy"),
    bind(&[(Char(' '), Do::Curve)], "keep its curve on show, or stop"),
    bind(&[(Char('s'), Do::Strategy)], "choose a strategy, or add a mix"),
    bind(&[(Char('f'), Do::FirstOrAll)], "to the first solution, or for all"),
    bind(&[(Char('m'), Do::Quantity)], "measure steps, placements or probes"),
    bind(&[(Char('G'), Do::Go(ScreenId::Search)), (Code(Enter), Do::Go(ScreenId::Search))], "back to the search"),
]).with_footer(&[
    (&[Do::Column(Back), Do::Column(Forward)], "size"),
    (&[Do::Row(Back), Do::Row(Forward)], "strategy"),
    (&[Do::Curve], "keep"),
    (&[Do::FirstOrAll], "first or all"),
    (&[Do::Quantity], "measure"),
    (&[Do::Escape], "back"),
]);
