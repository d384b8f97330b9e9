//! Values and calls, as the program's language would write them.

use super::trace::{Container, ScopeId, Tick, Trace, Value};

/// What lies deeper is left out, as an object may hold itself.
const DEEPEST: usize = 6;

impl Trace {
    /// A value as it is at `tick`, cut off soon after `most` bytes. The caller must escape control
    /// characters.
    pub fn show(&self, value: Value, tick: Tick, most: usize) -> String {
        let mut text = String::new();
        self.write(&mut text, value, tick, most, 0);
        text
    }

    fn write(&self, text: &mut String, value: Value, tick: Tick, most: usize, depth: usize) {
        let Some(version) = self.version(value, tick).filter(|_| depth < DEEPEST) else {
            return *text += if value.is_object() { "…" } else { self.text(value) };
        };
        let [opening, closing] = match version.kind {
            Container::List => ['[', ']'],
            Container::Tuple => ['(', ')'],
            _ => ['{', '}'],
        };
        text.push(opening);
        for (index, &item) in self.items(version).iter().enumerate() {
            let is_value = version.kind.has_keys() && index % 2 == 1;
            *text += ["", ", ", ": "][usize::from(index > 0) + usize::from(is_value)];
            if text.len() > most {
                text.push('…');
                break;
            }
            match self.string(item).filter(|_| version.kind == Container::Record && !is_value) {
                Some(field) => *text += field,
                None => self.write(text, item, tick, most, depth + 1),
            }
        }
        text.push(closing);
    }

    /// `safe(board, 5, 0)`. An argument that is long goes by its parameter's name.
    pub fn call(&self, scope: ScopeId) -> String {
        let (function, first) = (self.scope(scope).function, self.scope(scope).first);
        let parameters = self.variables(scope, first).into_iter();
        let arguments = parameters.filter_map(|it| match self.text(it.name) {
            "self" | "this" => None,
            name => Some(
                Some(self.show(it.value, first, 12))
                    .filter(|it| it.len() <= 12)
                    .unwrap_or(name.into()),
            ),
        });
        format!("{}({})", self.text(function), arguments.collect::<Vec<_>>().join(", "))
    }
}
