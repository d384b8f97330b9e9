//! `backtrail record`: a search as an animated GIF, or one step as a PNG or an SVG.

use std::io;
use std::path::{Path, PathBuf};

use ratatui::layout::Size;

use super::common::{Destination, Progress, Source, Steps, one_of};
use super::look;
use super::outcome::{Failure, Outcome, Status, tell, usage};
use crate::format::{grouped, printable};
use crate::render::{self, Film, Shot};
use crate::search::{Action, Search};
use crate::tui::{self, MIN_HEIGHT, MIN_WIDTH, Panel};

const LARGEST: Size = Size::new(500, 200);

const EXAMPLES: &str = "\
Examples:
  backtrail record queens 4 -o four.gif
  backtrail record sudoku puzzle.txt --strategy fewest --size 120x40 -o fewest.gif
  backtrail record queens 8 --from 900 --steps 100 -o first-solution.gif
  backtrail record queens 8 --from 1372 --theme light --board-only -o dead-end.svg";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The file to write: .gif for a film, or .png or .svg for the one step --from K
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
    /// The panel that is sure to be in view [default: calls, or the strategy's own]
    #[arg(long, value_parser = one_of(&Panel::ALL, Panel::name), ignore_case = true)]
    panel: Option<Panel>,
    /// Only the board and its sentence
    #[arg(long)]
    board_only: bool,
    #[command(flatten)]
    look: look::Args,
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
    if search.manner().rejects() { 50_000_000 } else { 200_000 }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Medium {
    Gif,
    Png,
    Svg,
}

impl Medium {
    fn of(path: &Path) -> Result<Self, Failure> {
        let ending = path.extension().map(|ending| ending.to_string_lossy().to_lowercase());
        match ending.as_deref() {
            _ if path.as_os_str() == "-" => {
                Err(usage!("-o needs the name of a file, such as search.gif"))
            }
            None | Some("gif") => Ok(Self::Gif),
            Some("png") => Ok(Self::Png),
            Some("svg") => Ok(Self::Svg),
            Some(other) => Err(usage!(
                "record cannot make a .{} file: end the name in .gif, .png or .svg",
                printable(other)
            )),
        }
    }
}

pub fn run(args: Args, look: look::Args) -> Outcome {
    let Args { source, output, range, .. } = &args;
    range.check(source.kind)?;
    let medium = Medium::of(output)?;
    let file_type = [Destination::GIF, Destination::PNG, Destination::SVG][medium as usize];
    let file = Destination::new(output, file_type)?;
    let search = range.search(&source.first_puzzle("recording")?)?;
    if let Some(panel) = args.panel.filter(|&it| !tui::has_panel(&search, it)) {
        tell(format_args!(
            "{} has nothing for the panel {}, so another is shown",
            search.name(),
            panel.name()
        ));
    }
    let (first, horizon) = (range.from.unwrap_or(0), horizon(&search));
    let length = if medium == Medium::Gif { range.steps.unwrap_or(horizon) } else { 0 };
    let last = first.saturating_sub(1).saturating_add(length).max(first);
    let solved = range
        .first
        .then(|| search.clone().take(last as usize).find(|step| step.action == Action::Solution));
    let last = solved.flatten().map_or(last, |step| step.number);
    let (theme, progress) = (args.look.or(look).for_picture().painted(), Progress::start());
    let film = Film::plan(search, first, last, horizon / 10, args.frames.into(), |share| {
        progress.set_share(share / 2.0)
    });
    let (frames, reached) = (film.steps().len(), film.steps().last().copied().unwrap_or(0));
    if reached < first {
        return Err(usage!("--from {first} is past the search's last step, {reached}"));
    }
    let is_cut = range.steps.is_none() && solved.flatten().is_none() && film.end().is_none();

    let draw = |shot: Shot| tui::draw_shot(shot, args.size, &theme, args.panel, args.board_only);
    let bytes = match medium {
        Medium::Gif => film
            .shoot(args.fps, draw, |share| progress.set_share(0.5 + share / 2.0))
            .map_err(io::Error::other),
        Medium::Png => render::png(&film.still(draw)),
        Medium::Svg => Ok(render::svg(&film.still(draw)).into()),
    };
    file.write(bytes)?;
    drop(progress);

    let how = if (frames as u64) <= reached - first { "sampled from" } else { "one for each of" };
    let rest =
        if is_cut { "; the search goes on, and --steps says how far to follow it" } else { "" };
    let (name, first, reached) = (file.name, grouped(first), grouped(reached));
    match medium {
        Medium::Gif => {
            tell(format_args!("{name}: {frames} frames, {how} steps {first} to {reached}{rest}"))
        }
        _ => tell(format_args!("{name}: step {first}")),
    }
    Ok(Status::Done)
}
