//! The variables of a traced program that may hold a board, and when each changes.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::tracer::{Assignment, Tick, Trace, Value};

/// How many fields deep a board may lie, and how many fields a record that holds one may have.
const DEEPEST: usize = 2;
const MOST_FIELDS: usize = 24;

/// A variable of one function, in all its calls, or a field of that: `self.board`.
#[derive(Clone)]
pub struct Variable {
    /// The function's first line.
    function: u32,
    name: Value,
    fields: Vec<Value>,
    /// The line that first gives it a container or a text.
    pub line: u32,
}

/// What a variable holds from some tick on.
#[derive(Clone, Copy)]
pub struct Change {
    pub tick: Tick,
    pub value: Value,
    /// The index of `value` that was stored to.
    pub written: Option<u16>,
}

/// The assignments of these ticks.
pub fn assignments<'t>(trace: &'t Trace, ticks: &Range<Tick>) -> &'t [Assignment] {
    let place = |tick| trace.assignments.partition_point(|it| it.tick < tick);
    &trace.assignments[place(ticks.start)..place(ticks.end)]
}

impl Variable {
    /// All that hold a container or a text before `end`, the earliest first.
    pub fn all(trace: &Trace, end: Tick) -> Vec<Self> {
        let (mut all, mut looks) = (Vec::<Self>::new(), FxHashMap::<_, u8>::default());
        let is_whole = |it: &&Assignment| it.value.is_object() || trace.string(it.value).is_some();
        for &Assignment { tick, scope, name, value } in
            assignments(trace, &(0..end)).iter().filter(is_whole)
        {
            let scope = trace.scope(scope);
            let looks = looks.entry((scope.line, name)).or_default();
            if *looks < 4 {
                *looks += 1;
                let line = trace.at(tick).line;
                let variable = Self { function: scope.line, name, fields: Vec::new(), line };
                // A record often gets its fields after it is named.
                variable.add_to(&mut all, trace, value, scope.last.min(end));
            }
        }
        all
    }

    fn add_to(self, all: &mut Vec<Self>, trace: &Trace, value: Value, tick: Tick) {
        let version = trace.version(value, tick).filter(|it| it.kind.has_keys());
        let items = version.map_or(&[][..], |it| trace.items(it));
        let identity = |it: &Self| (it.function, it.name, it.fields.clone());
        if all.iter().all(|it| identity(it) != identity(&self)) {
            all.push(self.clone());
        }
        if self.fields.len() < DEEPEST && items.len() <= 2 * MOST_FIELDS {
            let is_named = |pair: &&[Value]| trace.string(pair[0]).is_some() && pair[1].is_object();
            for pair in items.chunks_exact(2).filter(is_named) {
                let fields = [&self.fields, &pair[..1]].concat();
                Self { fields, ..self.clone() }.add_to(all, trace, pair[1], tick);
            }
        }
    }

    pub fn path(&self, trace: &Trace) -> String {
        let fields = self.fields.iter().filter_map(|&field| trace.string(field));
        fields.fold(trace.text(self.name).into(), |path, field| path + "." + field)
    }

    /// Whether `name` is its path, or the end of that.
    pub fn answers_to(&self, trace: &Trace, name: &str) -> bool {
        let path = self.path(trace);
        path.strip_suffix(name).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    }

    /// What the name stands for from each tick on: its value in the innermost call that has one.
    /// When the last of those returns, it keeps that value.
    fn bindings(&self, trace: &Trace, end: Tick) -> Vec<(Tick, Value)> {
        let (mut bindings, mut open) = (Vec::<(Tick, Value)>::new(), Vec::<Assignment>::new());
        let mut bind = |tick: Tick, value| {
            let tick = bindings.last().map_or(tick, |last| last.0.max(tick));
            bindings
                .extend(bindings.last().is_none_or(|it| it.1 != value).then_some((tick, value)));
        };
        let is_its =
            |it: &&Assignment| it.name == self.name && trace.scope(it.scope).line == self.function;
        let all = assignments(trace, &(0..end)).iter().filter(is_its);
        for next in all.map(Some).chain([None]) {
            let now = next.map_or(end - 1, |it| it.tick);
            while let Some(closed) = open.pop_if(|it| trace.scope(it.scope).last < now) {
                let tick = trace.scope(closed.scope).last + 1;
                open.last().into_iter().for_each(|outer| bind(tick, outer.value));
            }
            let Some(&next) = next else { break };
            match open.binary_search_by_key(&next.scope, |it| it.scope) {
                Ok(depth) => open[depth] = next,
                Err(depth) => open.insert(depth, next),
            }
            bind(next.tick, next.value);
        }
        bindings
    }

    /// Follows the fields from `value`, and puts in `parts` all the objects that make up the board.
    fn resolve(
        &self,
        trace: &Trace,
        mut value: Value,
        tick: Tick,
        parts: &mut Vec<Value>,
    ) -> Option<Value> {
        *parts = vec![value];
        for &field in &self.fields {
            let items = trace.items(trace.version(value, tick)?);
            value = items.chunks_exact(2).find(|pair| pair[0] == field)?[1];
            parts.push(value);
        }
        let rows = trace.version(value, tick).into_iter().flat_map(|it| trace.values(it));
        parts.extend(rows.filter(|it| it.is_object()).take(100));
        Some(value)
    }

    /// The changes to the variable during `ticks`, starting with its value when they begin.
    pub fn changes(&self, trace: &Trace, ticks: &Range<Tick>) -> Vec<Change> {
        let mut bindings = self.bindings(trace, ticks.end).into_iter().peekable();
        let mut versions = trace.versions.iter().take_while(|it| it.tick < ticks.end).peekable();
        let (mut bound, mut parts, mut changes) = (None, Vec::new(), Vec::<Change>::new());
        loop {
            let due = versions.peek().map_or(Tick::MAX, |it| it.tick);
            let (tick, version) = match bindings.next_if(|it| it.0 < due) {
                Some((tick, value)) => (tick, bound.replace(value).and(None)),
                None => match versions.next() {
                    Some(version) if parts.contains(&version.object) => (due, Some(version)),
                    Some(_) => continue,
                    None => return changes,
                },
            };
            let Some(value) = bound.and_then(|it| self.resolve(trace, it, tick, &mut parts)) else {
                continue;
            };
            let tick = tick.max(ticks.start);
            let same_tick = changes.pop_if(|last| last.tick == tick).filter(|it| it.value == value);
            let written = version.filter(|it| it.object == value).and_then(|it| it.written);
            changes.push(Change {
                tick,
                value,
                written: written.or(same_tick.and_then(|it| it.written)),
            });
        }
    }
}
