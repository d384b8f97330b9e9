//! The Code panel of the user's own program: its source, at the line that has just run.

use crate::advice::judge::Run;
use crate::format::printable;
use crate::tracer::Outcome;
use crate::tui::screens::prelude::*;
use crate::tui::screens::search::SearchScreen;
use crate::tui::screens::search::program::file_name;
use crate::tui::widgets::figures::shortened;

const KEYWORDS: &str = "def class if for in not or and return yield lambda else elif del while break continue function const let var of";

pub fn highlighted(code: &str) -> Vec<Span<'_>> {
    let style = |word: &str| {
        if KEYWORDS.split(' ').any(|it| it == word) { Tone::Accent.ink() } else { theme::PLAIN }
    };
    let words = code.split_inclusive(' ');
    words.map(|word| Span::styled(word, style(word.trim_end_matches([' ', ';', ':'])))).collect()
}

pub fn draw(canvas: &mut Canvas, screen: &SearchScreen, area: Rect) -> Line<'static> {
    let Some((run @ Run { trace, .. }, _, tick)) = screen.traced() else { return Line::default() };
    let is_at_end = tick == trace.last_tick() && trace.end.outcome != Outcome::Finished;
    let running = trace.end.line.filter(|_| is_at_end).unwrap_or(trace.at(tick).line);
    let blamed = screen.fault().and_then(|fault| fault.source_line);
    let waiting: Vec<_> = trace.stack(tick).skip(1).map(|it| it.line).collect();
    let (room, count) = (usize::from(area.height), trace.source.len());
    let around = |line: u32, room| visible((line as usize).saturating_sub(1), count, room);
    // A line at fault that is far from the running one gets a window of its own.
    let mut shown = Vec::from_iter(around(running, room));
    if let Some(line) = blamed.filter(|&it| !shown.contains(&(it as usize - 1)) && room > 1) {
        let both = around((line + running) / 2, room);
        shown = match [line, running].iter().all(|&it| both.contains(&(it as usize - 1))) {
            true => both.collect(),
            false => around(line, room / 2).chain(around(running, room - room / 2)).collect(),
        };
        shown.sort_unstable();
        shown.dedup();
    }
    let texts: Vec<_> =
        shown.iter().map(|&at| printable(&trace.source[at].replace('\t', "    "))).collect();
    let digits = count.to_string().len();
    let width = usize::from(area.width).saturating_sub(digits + 3);
    let indent = |text: &str| text.len() - text.trim_start_matches(' ').len();
    // In a narrow panel the indents are halved, and what they all have goes.
    let is_narrow = area.width < 60;
    let shared = texts
        .iter()
        .filter(|it| is_narrow && !it.trim().is_empty())
        .map(|it| indent(it))
        .min()
        .unwrap_or(0);
    let cut = |text: &str| {
        indent(text) - indent(text).saturating_sub(shared) / if is_narrow { 2 } else { 1 }
    };
    for (at, (index, text)) in shown.iter().zip(&texts).enumerate() {
        let (line, area) = (*index as u32 + 1, row(area, at));
        let (sign, tone) = match line {
            _ if Some(line) == blamed => (if line == running { '▶' } else { '!' }, Tone::Clash),
            _ if line == running => ('▶', Tone::Tried),
            _ if waiting.contains(&line) => ('│', Tone::Placed),
            _ => (' ', Tone::Muted),
        };
        if Some(line) == blamed || line == running {
            let wash = if tone == Tone::Clash { Tone::ClashWash } else { Tone::TriedWash };
            canvas.fill(area, ' ', wash.ground());
        }
        canvas.put(area.x, area.y, sign, tone.ink());
        let ink = if sign == ' ' { theme::FAINT } else { tone.ink() };
        canvas.text(skip_columns(area, 1), 0, &format!("{line:>digits$}"), ink);
        let code = shortened(&text[cut(text)..], width);
        canvas.write(skip_columns(area, digits + 2), 0, highlighted(&code));
        canvas.on_click(area, Command::RunToLine(line));
    }
    Line::styled(file_name(run), theme::FAINT)
}

/// What a line does that takes no step.
pub fn sentence(screen: &SearchScreen) -> String {
    let Some((Run { trace, .. }, _, tick)) = screen.traced() else { return String::new() };
    let here = trace.at(tick);
    let scope = trace.scope(here.scope);
    let assigned = trace.variables(here.scope, tick).into_iter().filter(|it| it.tick == tick);
    let assigned = assigned.map(|it| {
        format!("{} to {}", trace.text(it.name), shortened(&trace.show(it.value, tick, 30), 30))
    });
    let assigned = crate::puzzle::words::all_of(assigned);
    let prints = [tick, tick + 1].map(|tick| trace.prints.partition_point(|it| it.tick < tick));
    let printed = trace.printed(prints[0]..prints[1]).trim().lines().next();
    let line = format!("Line {}", here.line);
    printable(&match (scope.result.filter(|_| scope.last == tick), printed) {
        (Some(result), _) => format!(
            "{line} returns {} from {}.",
            shortened(&trace.show(result, tick, 30), 30),
            trace.call(here.scope)
        ),
        _ if here.scope > 0 && scope.first == tick => {
            format!("{} is called.", trace.call(here.scope))
        }
        (_, Some(text)) => format!("{line} prints {}", shortened(text, 60)),
        _ if !assigned.is_empty() => format!("{line} sets {assigned}."),
        _ if tick > 0 && trace.at(tick - 1).scope != here.scope => {
            format!("The call is back at line {}.", here.line)
        }
        _ => format!("{line} runs."),
    })
}
