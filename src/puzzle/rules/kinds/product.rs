//! Cells with a product.

use super::prelude::*;

pub const PRODUCT: Definition = Definition {
    name: "product",
    form: Form::Area,
    numbers: Numbers::One,
    meaning: "its values multiply to #, and may repeat",
    iss: IssName::Ours("Product"),
    marks: Figure::Cage.lettered("×"),
    lack: |rule| (rule.number == 0).then_some("a number above 0"),
    effect: Effect::Other { post, breach },
    ..Definition::BASE
};

/// It remembers what the remaining cells must multiply to.
fn post(rule: Site, post: &mut dyn Post) {
    let step = |[rest, _]: Memory, place, value: usize| {
        let rest = if place == 0 { rule.number } else { rest };
        rest.is_multiple_of(value).then_some([rest / value, 0])
    };
    post.automaton(rule.cells, &step, &|[rest, _]| rest == 1);
}

fn breach(it: &Partial) -> Option<Breach> {
    let divide = |rest: usize, &value: &usize| rest.is_multiple_of(value).then_some(rest / value);
    let rest = it.values.iter().filter(|&&value| value > 0).try_fold(it.rule.number, divide);
    Breach::unless(rest.is_some_and(|rest| rest == 1 || it.values.contains(&0)))
}
