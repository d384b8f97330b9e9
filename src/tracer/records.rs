//! What the tracers in `assets/tracers/` write: a record a line, with tabs between its fields.
//!
//! | record | says |
//! |---|---|
//! | `S TEXT` | the source |
//! | `LINE` | this line runs. What follows is its work |
//! | `C NAME LINE` | a function is called. Scopes are numbered from 1 in this order |
//! | `R LINE VALUE`, `Y LINE VALUE`, `G SCOPE LINE` | it returns, it yields, it goes on |
//! | `V SCOPE NAME VALUE` | a variable is assigned |
//! | `O #N KIND INDEX VALUE…` | what an object now holds, and the index stored to, if any |
//! | `P LINE TEXT` | it prints |
//! | `T` | an exception is thrown |
//! | `E VALUE` | the result of the function that the tracer called |
//! | `K` | the tracing stops. Later records show only where the program ended |
//! | `X HOW LINE TEXT` | the end |
//!
//! A text is a JSON string. A value is an object's `#N`, a text, or anything else as it prints.

use std::io::{self, BufRead};

use rustc_hash::FxHashMap;

use super::trace::{
    Assignment, Atom, Container, End, Instant, Outcome, Print, Scope, ScopeId, Tick, Trace, Value,
    Version,
};

struct Reader {
    trace: Trace,
    atoms: FxHashMap<Box<str>, Value>,
    /// The open scopes, each with its line.
    stack: Vec<Instant>,
    thrown_at: Option<Tick>,
    end: Option<End>,
}

/// Parses a tracer's records, skipping other lines. The `End` is `None` if the tracer was killed.
pub fn read(mut source: impl BufRead) -> io::Result<(Trace, Option<End>)> {
    let start = Instant { line: 1, scope: 0 };
    let (trace, atoms, thrown_at, end) = Default::default();
    let mut reader = Reader { trace, atoms, stack: vec![start], thrown_at, end };
    reader.trace.instants.push(start);
    let function = reader.atom("");
    reader.trace.scopes.push(Scope { function, line: 0, first: 0, last: Tick::MAX, result: None });
    let mut line = Vec::new();
    while source.read_until(b'\n', &mut line)? > 0 && line.pop() == Some(b'\n') {
        reader.take(&String::from_utf8_lossy(&line));
        line.clear();
    }
    let Reader { mut trace, thrown_at, end, .. } = reader;
    let is_crash = end.as_ref().is_some_and(|it| it.outcome == Outcome::Crashed);
    if let Some(tick) = thrown_at.filter(|_| is_crash && trace.cut_at.is_none()) {
        // The trace ends at the throw: the returns after it are only the stack unwinding.
        trace.instants.truncate(tick as usize + 1);
        for scope in trace.scopes.iter_mut().filter(|scope| scope.last >= tick) {
            (scope.last, scope.result) = (Tick::MAX, None);
        }
    }
    trace.index();
    Ok((trace, end))
}

impl Reader {
    fn take(&mut self, record: &str) -> Option<()> {
        let mut fields = record.split('\t');
        let (tag, tick) = (fields.next()?, self.trace.last_tick());
        let mut field = || fields.next();
        let text = |field: &str| serde_json::from_str::<String>(field).ok();
        match tag {
            "S" => self.trace.source = text(field()?)?.lines().map(Into::into).collect(),
            "C" => {
                let (function, line) = (self.atom(field()?), field()?.parse().ok()?);
                self.enter(Instant { line, scope: self.trace.scopes.len() as ScopeId });
                let scope =
                    Scope { function, line, first: tick + 1, last: Tick::MAX, result: None };
                self.trace.scopes.push(scope);
            }
            "G" => {
                let scope = self.scope(field()?)?;
                self.enter(Instant { line: field()?.parse().ok()?, scope });
            }
            "R" | "Y" if self.stack.len() > 1 => {
                let (line, result) = (field()?.parse().ok()?, self.value(field()?)?);
                // The lines of a small function may have gone unrecorded.
                if self.stack.last()?.line != line {
                    self.run(line);
                }
                let (scope, last) = (self.stack.pop()?.scope, self.trace.last_tick());
                if tag == "R" {
                    let scope = &mut self.trace.scopes[scope as usize];
                    (scope.last, scope.result) = (last, Some(result));
                }
                self.trace.instants.push(*self.stack.last()?);
            }
            "V" => {
                let (scope, name) = (self.scope(field()?)?, self.atom(field()?));
                let value = self.value(field()?)?;
                self.trace.assignments.push(Assignment { tick, scope, name, value });
            }
            "O" => {
                let object = self.value(field()?).filter(|it| it.is_object())?;
                let kind = match field()? {
                    "list" => Container::List,
                    "tuple" => Container::Tuple,
                    "set" => Container::Set,
                    "map" => Container::Map,
                    _ => Container::Record,
                };
                let (written, start) = (field()?.parse().ok(), self.trace.items.len() as u32);
                while let Some(item) = field().and_then(|it| self.value(it)) {
                    self.trace.items.push(item);
                }
                let items = start..self.trace.items.len() as u32;
                self.trace.versions.push(Version { object, tick, kind, written, items });
            }
            "P" => {
                let (line, start) = (field()?.parse().ok()?, self.trace.output.len());
                self.trace.output += &text(field()?)?;
                self.trace.prints.push(Print { tick, line, start });
            }
            "T" => self.thrown_at = Some(tick),
            "E" => self.trace.result = self.value(field()?),
            "K" => {
                self.trace.cut_at = Some(tick);
                self.stack.truncate(1);
                self.trace.instants.push(self.stack[0]);
            }
            "X" => {
                let outcome = match field()? {
                    "end" => Outcome::Finished,
                    "syntax" => Outcome::Unparsed,
                    "input" => Outcome::Waiting,
                    "time" => Outcome::OutOfTime,
                    "flood" => Outcome::Flooded,
                    _ => Outcome::Crashed,
                };
                let line = field()?.parse().ok().filter(|&line| line > 0);
                self.end = Some(End { outcome, line, text: text(field()?).unwrap_or_default() });
            }
            line => self.run(line.parse().ok()?),
        }
        Some(())
    }

    fn run(&mut self, line: u32) {
        let top = self.stack.len() - 1;
        self.stack[top].line = line;
        self.trace.instants.push(self.stack[top]);
    }

    fn enter(&mut self, instant: Instant) {
        self.stack.push(instant);
        self.trace.instants.push(instant);
    }

    fn scope(&self, field: &str) -> Option<ScopeId> {
        field.parse().ok().filter(|&scope| (scope as usize) < self.trace.scopes.len())
    }

    fn value(&mut self, field: &str) -> Option<Value> {
        match field.strip_prefix('#') {
            Some(number) => Value::object(number.parse().ok()?),
            None => Some(self.atom(field)),
        }
    }

    fn atom(&mut self, field: &str) -> Value {
        if let Some(&known) = self.atoms.get(field) {
            return known;
        }
        let value = Value::atom(self.trace.atoms.len());
        self.trace.atoms.push(Atom::new(field));
        self.atoms.insert(field.into(), value);
        value
    }
}
