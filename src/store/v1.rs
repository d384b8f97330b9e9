//! Version 1 of the saved file: version 2 without a sudoku's `rules` and a queens board's `stars`.

use serde_json::{Value, json};

/// The same boards as a file of version 2. What is damaged stays so.
pub fn migrate(mut file: Value) -> Value {
    for (kind, member, plain) in [("sudoku", "rules", json!([])), ("queens", "stars", json!(1))] {
        let parts =
            file.as_object_mut().into_iter().flatten().filter(|part| part.0.ends_with(kind));
        let records = parts.flat_map(|(_, part)| match part {
            Value::Array(earlier) => earlier,
            record => std::slice::from_mut(record),
        });
        for record in records.filter_map(Value::as_object_mut) {
            record.insert(member.into(), plain.clone());
        }
    }
    file
}
