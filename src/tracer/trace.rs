//! All that a program did, kept so that any tick can be looked up at once.

use std::ops::Range;

pub type Tick = u32;
pub type ScopeId = u32;

/// An object, or an atom: a number, a text or anything else that never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(u32);

impl Value {
    pub(super) fn object(number: u32) -> Option<Self> {
        Some(Self(number.checked_mul(2)? + 1))
    }

    pub(super) fn atom(index: usize) -> Self {
        Self(2 * index as u32)
    }

    pub fn is_object(self) -> bool {
        self.0 % 2 == 1
    }
}

#[derive(Debug)]
pub(super) struct Atom {
    /// As the program's language writes it.
    text: Box<str>,
    string: Option<Box<str>>,
    number: Option<i32>,
}

impl Atom {
    pub fn new(text: &str) -> Self {
        let string = text.starts_with('"').then(|| serde_json::from_str(text).ok()).flatten();
        Self { text: text.into(), string, number: text.trim_end_matches(".0").parse().ok() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    List,
    Tuple,
    Set,
    /// The items of these two are keys and values in turn.
    Map,
    Record,
}

impl Container {
    pub fn has_keys(self) -> bool {
        matches!(self, Self::Map | Self::Record)
    }
}

#[derive(Clone, Debug)]
pub struct Version {
    pub object: Value,
    pub tick: Tick,
    pub kind: Container,
    /// The index that was stored to, even if it held that value already.
    pub written: Option<u16>,
    pub(super) items: Range<u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Assignment {
    pub tick: Tick,
    pub scope: ScopeId,
    pub name: Value,
    pub value: Value,
}

/// Where a program is at one tick.
#[derive(Clone, Copy, Debug)]
pub struct Instant {
    pub line: u32,
    pub scope: ScopeId,
}

#[derive(Clone, Copy, Debug)]
pub struct Scope {
    /// The function's name, and its first line, which tells it from others.
    pub function: Value,
    pub line: u32,
    /// The call's first tick, at which its parameters are assigned. `last` is `Tick::MAX` if it
    /// never returns.
    pub first: Tick,
    pub last: Tick,
    pub result: Option<Value>,
}

#[derive(Clone, Copy, Debug)]
pub struct Print {
    pub tick: Tick,
    pub line: u32,
    /// Where its text starts in the output.
    pub start: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    #[default]
    Finished,
    /// It has a syntax error.
    Unparsed,
    /// It reads standard input.
    Waiting,
    Crashed,
    OutOfTime,
    /// It printed more than it may.
    Flooded,
}

#[derive(Clone, Debug, Default)]
pub struct End {
    pub outcome: Outcome,
    pub line: Option<u32>,
    /// The error, or what it gave as a failing exit status.
    pub text: String,
}

/// Each list of events is in the order of time.
#[derive(Debug, Default)]
pub struct Trace {
    pub source: Vec<Box<str>>,
    pub instants: Vec<Instant>,
    pub scopes: Vec<Scope>,
    pub assignments: Vec<Assignment>,
    pub versions: Vec<Version>,
    pub prints: Vec<Print>,
    pub output: String,
    /// The result of the function that the tracer called.
    pub result: Option<Value>,
    /// The tick after which the program ran on untraced.
    pub cut_at: Option<Tick>,
    pub end: End,
    pub(super) atoms: Vec<Atom>,
    pub(super) items: Vec<Value>,
    /// The places of the versions by object, and of the assignments by scope and name.
    by_object: Vec<u32>,
    by_variable: Vec<u32>,
}

impl Trace {
    pub(super) fn index(&mut self) {
        self.by_object = (0..self.versions.len() as u32).collect();
        self.by_object.sort_by_key(|&at| self.versions[at as usize].object);
        self.by_variable = (0..self.assignments.len() as u32).collect();
        let variable = |&at: &u32| self.assignments.get(at as usize).map(|it| (it.scope, it.name));
        self.by_variable.sort_by_key(variable);
    }

    pub fn last_tick(&self) -> Tick {
        self.instants.len() as Tick - 1
    }

    pub fn at(&self, tick: Tick) -> Instant {
        self.instants[tick.min(self.last_tick()) as usize]
    }

    pub fn scope(&self, scope: ScopeId) -> &Scope {
        &self.scopes[scope as usize]
    }

    /// Where each open call stands at `tick`, the innermost first.
    pub fn stack(&self, tick: Tick) -> impl Iterator<Item = Instant> {
        let caller = |it: &Instant| Some(self.at(self.scope(it.scope).first.checked_sub(1)?));
        std::iter::successors(Some(self.at(tick)), caller)
    }

    /// A line of the source, counted from 1.
    pub fn line(&self, line: u32) -> &str {
        self.source.get((line as usize).wrapping_sub(1)).map_or("", |it| it)
    }

    fn atom(&self, value: Value) -> Option<&Atom> {
        self.atoms.get(value.0 as usize / 2).filter(|_| !value.is_object())
    }

    /// An atom as the program's language writes it, or a name.
    pub fn text(&self, value: Value) -> &str {
        self.atom(value).map_or("", |it| &it.text)
    }

    pub fn string(&self, value: Value) -> Option<&str> {
        self.atom(value)?.string.as_deref()
    }

    pub fn number(&self, value: Value) -> Option<i32> {
        self.atom(value)?.number
    }

    pub fn truth(&self, value: Value) -> Option<bool> {
        match self.text(value) {
            "True" | "true" => Some(true),
            "False" | "false" => Some(false),
            _ => None,
        }
    }

    pub fn is_nothing(&self, value: Value) -> bool {
        matches!(self.text(value), "None" | "null" | "undefined")
    }

    /// All the versions of an object.
    pub fn history(&self, object: Value) -> impl DoubleEndedIterator<Item = &Version> + Clone {
        let version = |at: &u32| &self.versions[*at as usize];
        let start = self.by_object.partition_point(|at| version(at).object < object);
        let end = self.by_object.partition_point(|at| version(at).object <= object);
        self.by_object[start..end].iter().map(version)
    }

    /// What `value` holds at the end of `tick`, if it is an object.
    pub fn version(&self, value: Value, tick: Tick) -> Option<&Version> {
        let version = |at: &u32| &self.versions[*at as usize];
        let is_earlier = |at: &u32| (version(at).object, version(at).tick) <= (value, tick);
        let end = value.is_object().then(|| self.by_object.partition_point(is_earlier))?;
        self.by_object[..end].last().map(version).filter(|it| it.object == value)
    }

    pub fn items(&self, version: &Version) -> &[Value] {
        &self.items[version.items.start as usize..version.items.end as usize]
    }

    /// Its items without their keys.
    pub fn values(&self, version: &Version) -> impl Iterator<Item = Value> + Clone + use<'_> {
        let keys = usize::from(version.kind.has_keys());
        self.items(version).iter().copied().skip(keys).step_by(1 + keys)
    }

    /// The latest assignment to each variable of a scope, in the order that they were first set.
    pub fn variables(&self, scope: ScopeId, tick: Tick) -> Vec<Assignment> {
        let assignment = |at: &u32| self.assignments[*at as usize];
        let start = self.by_variable.partition_point(|at| assignment(at).scope < scope);
        let (mut rest, mut found) = (&self.by_variable[start..], Vec::new());
        while let Some(first) = rest.first().filter(|at| assignment(at).scope == scope) {
            let name = assignment(first).name;
            let is_its = |at: &u32| (assignment(at).scope, assignment(at).name) == (scope, name);
            let all;
            (all, rest) = rest.split_at(rest.partition_point(is_its));
            let so_far = &all[..all.partition_point(|at| assignment(at).tick <= tick)];
            found.extend(so_far.last().map(|last| (*first, assignment(last))));
        }
        found.sort_unstable_by_key(|it| it.0);
        found.into_iter().map(|it| it.1).collect()
    }

    /// What the prints at these places in `prints` wrote.
    pub fn printed(&self, prints: Range<usize>) -> &str {
        let start = |at: usize| self.prints.get(at).map_or(self.output.len(), |it| it.start);
        &self.output[start(prints.start)..start(prints.end)]
    }
}
