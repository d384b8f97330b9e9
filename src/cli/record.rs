//! `backtrail record`: a search as an animated GIF.

use std::fs::File;
use std::io::{BufWriter, Read};
use std::path::{Path, PathBuf};

use ratatui::layout::Size;

use super::common::{Progress, Source, Steps};
use super::outcome::{Failure, Outcome, Status, tell};
use crate::format::{self, grouped, printable};
use crate::render::Film;
use crate::search::Search;
use crate::tui::{self, MIN_HEIGHT, MIN_WIDTH, Theme};

const LARGEST: Size = Size::new(500, 200);

const EXAMPLES: &str = "\
Examples:
  backtrail record queens 4 -o four.gif
  backtrail record sudoku puzzle.txt --strategy fewest --size 120x40 -o fewest.gif
  backtrail record queens 8 --from 900 --steps 100 -o first-solution.gif";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The GIF file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    range: Steps,
    /// The window, in columns and rows
    #[arg(long, value_name = "COLSxROWS", default_value = "80x24", value_parser = window)]
    size: Size,
    /// A longer search is sampled down to this many frames
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u16).range(2..=5000))]
    frames: u16,
    /// Frames a second
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u16).range(1..=50))]
    fps: u16,
}

fn window(text: &str) -> Result<Size, String> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or_default();
    let size = width.parse().ok().zip(height.parse().ok()).map(Size::from);
    let is_allowed = |size: &Size| {
        (MIN_WIDTH..=LARGEST.width).contains(&size.width)
            && (MIN_HEIGHT..=LARGEST.height).contains(&size.height)
    };
    size.filter(is_allowed)
        .ok_or(format!("expected a size from {MIN_WIDTH}x{MIN_HEIGHT} to {LARGEST}"))
}

/// How many steps are filmed of a search that goes on and on: a few seconds' worth.
fn horizon(search: &Search) -> u64 {
    if search.strategy().rejects() { 50_000_000 } else { 200_000 }
}

fn holds_something_else(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_read = path.is_file()
        && File::open(path).and_then(|file| file.take(4).read_to_end(&mut start)).is_ok();
    is_read && !start.is_empty() && start != b"GIF8"
}

pub fn run(args: Args) -> Outcome {
    let Args { source, output, range, .. } = &args;
    range.check(source.kind)?;
    if output.as_os_str() == "-" {
        return Err(Failure::Usage("-o needs the name of a file, such as search.gif".into()));
    }
    let mut input = source.open()?;
    let entries: Vec<_> =
        format::read(&mut input, source.kind, source.reading.options()).take(2).collect();
    let mut entries = entries.into_iter();
    let entry = entries
        .next()
        .ok_or_else(|| input.blame("it holds no puzzle"))?
        .map_err(|error| input.blame(error))?;
    if entries.next().is_some() {
        tell(format_args!("{}: recording the first of its puzzles", input.name));
    }

    let search = range.search(&entry.puzzle)?;
    let first = range.from.unwrap_or(0);
    let length = range.steps.unwrap_or_else(|| horizon(&search));
    let last = first.saturating_sub(1).saturating_add(length).max(first);
    let (progress, draw) = (Progress::start(), tui::film_frames(&search, args.size, Theme::FULL));
    let film = Film::plan(search, first, last, args.frames.into(), |share| {
        progress.set_share(share / 2.0)
    });
    let (frames, reached) = (film.steps().len(), film.steps().last().copied().unwrap_or(0));
    if reached < first {
        return Err(Failure::Usage(format!(
            "--from {first} is past the search's last step, {reached}"
        )));
    }
    let is_cut = range.steps.is_none() && film.end().is_none();

    let name = printable(&output.to_string_lossy());
    if holds_something_else(output) {
        return Err(Failure::Usage(format!(
            "{name}: it exists and is not a GIF, so it was left alone"
        )));
    }
    let shoot = |file| {
        film.shoot(args.size, 100 / args.fps, draw, BufWriter::new(file), |share| {
            progress.set_share(0.5 + share / 2.0)
        })
    };
    File::create(output)
        .and_then(shoot)
        .map_err(|error| Failure::Usage(format!("{name}: cannot write the file: {error}")))?;
    drop(progress);

    let how = if (frames as u64) <= reached - first { "sampled from" } else { "one for each of" };
    let rest =
        if is_cut { "; the search goes on, and --steps says how far to follow it" } else { "" };
    tell(format_args!(
        "{name}: {frames} frames, {how} steps {} to {}{rest}",
        grouped(first),
        grouped(reached)
    ));
    Ok(Status::Done)
}
