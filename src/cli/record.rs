//! `backtrail record`: a search as an animated GIF, one step as a PNG or an SVG, or a figure.

use std::io;
use std::path::PathBuf;

use ratatui::layout::Size;

use super::common::{Destination, ProgressLine, Source, Steps, one_of};
use super::look;
use super::outcome::{Failure, Outcome, Status, tell, usage};
use crate::draw::{Medium, Page, Palette, Rasteriser, figure};
use crate::format::printable;
use crate::puzzle::words::grouped;
use crate::render::{self, Film, Shot};
use crate::search::{Action, Search, Tree};
use crate::tui::{self, MIN_HEIGHT, MIN_WIDTH, Panel, Still};

const LARGEST: Size = Size::new(500, 200);

const EXAMPLES: &str = "\
Examples:
  backtrail record queens 4 -o four.gif
  backtrail record sudoku puzzle.txt --strategy fewest --size 120x40 -o fewest.gif
  backtrail record queens 8 --from 900 --steps 100 -o first-solution.gif
  backtrail record queens 8 --from 1372 --theme light --board-only -o dead-end.svg
  backtrail record queens 4 --figure strip --from 5 --steps 4 -o steps.pdf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The file to write: .gif for a film, or .png or .svg for the one step --from K; a figure
    /// may also be .pdf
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
    /// Draw the board and the tree in pixels, as the app does where the terminal has them
    #[arg(long, conflicts_with_all = ["board_only", "ascii"])]
    pixels: bool,
    /// A figure for a slide, with nothing of the app around it
    #[arg(long, value_enum, ignore_case = true, conflicts_with_all = ["board_only", "panel", "pixels", "size"])]
    figure: Option<Figure>,
    #[command(flatten)]
    look: look::Args,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Figure {
    /// The board at step --from; as a .gif, a moving board
    Board,
    /// The search tree up to step --from [default: the whole search, or its first 200,000 steps]
    Tree,
    /// Small boards in a row: --steps of them [default: 4], from step --from
    Strip,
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

/// The most steps that are filmed without `--steps`. It takes a few seconds to run through them.
fn horizon(search: &Search) -> u64 {
    if search.manner().rejects() { 50_000_000 } else { 200_000 }
}

/// The kind of still that `-o` names, or `None` for a film.
fn medium(Args { output, figure, pixels, .. }: &Args) -> Result<Option<Medium>, Failure> {
    let ending = output.extension().map(|ending| ending.to_string_lossy().to_lowercase());
    match (Medium::of(output), ending.as_deref(), figure) {
        _ if output.as_os_str() == "-" => {
            Err(usage!("-o needs the name of a file, such as search.gif"))
        }
        (Some(Medium::Pdf), _, None) => Err(usage!(
            "record cannot make a .pdf file of the app: end the name in .gif, .png or .svg, or add --figure"
        )),
        (Some(Medium::Svg), ..) if *pixels => {
            Err(usage!("--pixels is for .gif and .png; --figure draws an .svg"))
        }
        (Some(medium), ..) => Ok(Some(medium)),
        (_, None | Some("gif"), None | Some(Figure::Board)) => Ok(None),
        (_, None | Some("gif"), _) => {
            Err(usage!("only a board moves: end this figure's name in .svg, .png or .pdf"))
        }
        (_, Some(other), _) => Err(usage!(
            "record cannot make a .{} file: end the name in .gif, .png or .svg",
            printable(other)
        )),
    }
}

/// A figure that does not move, and what it shows.
fn still_figure(
    figure: Figure,
    search: Search,
    range: Steps,
    palette: &Palette,
) -> Result<(Page, String), Failure> {
    if figure == Figure::Tree {
        if !search.properties().backtracks {
            return Err(usage!("{} does not backtrack, so it has no tree", search.name()));
        }
        let last = range
            .steps
            .map(|steps| range.from.unwrap_or(1).saturating_add(steps).saturating_sub(1));
        let most = last.or(range.from).unwrap_or(200_000);
        let solved = search
            .clone()
            .take(if range.first { most as usize } else { 0 })
            .find(|it| it.action == Action::Solution);
        let (tree, here) = Tree::so_far(search, solved.map_or(most, |step| step.number));
        return match range.from.filter(|&first| solved.is_none() && first > here.steps()) {
            Some(first) => Err(Steps::past_the_end(first, here.steps())),
            None => Ok((
                figure::tree(&tree, &here, palette),
                format!("the tree up to step {}", grouped(here.steps())),
            )),
        };
    }
    let count = if figure == Figure::Strip { range.steps.unwrap_or(4) } else { 1 };
    if !(1..=figure::LONGEST_STRIP).contains(&count) {
        return Err(usage!("a strip has from 1 to {} boards", figure::LONGEST_STRIP));
    }
    let moments = range.moments(search, count)?;
    let [first, last] = [0, moments.len() - 1].map(|at| grouped(moments[at].search.steps()));
    Ok(match figure {
        Figure::Strip => (figure::strip(&moments, palette), format!("steps {first} to {last}")),
        _ => (figure::board(&figure::scene(&moments[0]), palette), format!("step {first}")),
    })
}

pub fn run(args: Args, look: look::Args) -> Outcome {
    let Args { source, output, range, .. } = &args;
    range.check(source.kind)?;
    let medium = medium(&args)?;
    let file = Destination::new(output, medium.map_or(Destination::GIF, Destination::type_of))?;
    let search = range.search(&source.first_puzzle("recording")?)?;
    let theme = args.look.or(look).for_picture().painted();
    let (palette, theme) =
        (theme.palette(&[]), theme.with_pixels(args.pixels.then_some(Still::CHARACTER)));
    if let Some((figure, medium)) = args.figure.zip(medium) {
        let (page, what) = still_figure(figure, search, *range, &palette)?;
        file.write(Ok(medium.write(&[page], Some(&what))))?;
        tell(format_args!("{}: {what}", file.name));
        return Ok(Status::Done);
    }
    if let Some(panel) = args.panel.filter(|&it| !tui::has_panel(&search, it)) {
        tell(format_args!(
            "{} has nothing for the panel {}, so another is shown",
            search.name(),
            panel.name()
        ));
    }
    let (first, horizon) = (range.from.unwrap_or(0), horizon(&search));
    let length = if medium.is_none() { range.steps.unwrap_or(horizon) } else { 0 };
    let last = first.saturating_sub(1).saturating_add(length).max(first);
    let solved = range
        .first
        .then(|| search.clone().take(last as usize).find(|step| step.action == Action::Solution));
    let last = solved.flatten().map_or(last, |step| step.number);
    let progress = ProgressLine::start();
    let film = Film::plan(search, first, last, horizon / 10, args.frames.into(), |share| {
        progress.set_share(share / 2.0)
    });
    let (frames, reached) = (film.steps().len(), film.steps().last().copied().unwrap_or(0));
    if reached < first {
        return Err(Steps::past_the_end(first, reached));
    }
    let is_cut = range.steps.is_none() && solved.flatten().is_none() && film.end().is_none();

    let draw = |shot: Shot| tui::draw_shot(shot, args.size, &theme, args.panel, args.board_only);
    let mut rasteriser = Rasteriser::default();
    let mut raster = |shot: Shot| match args.figure {
        Some(_) => {
            let moment = shot.timeline.moment(&shot.search);
            rasteriser.draw(&figure::board(&figure::scene(&moment), &palette), 1.0)
        }
        None => draw(shot).raster(&mut rasteriser),
    };
    let bytes = match medium {
        None => film
            .shoot(args.fps, raster, |share| progress.set_share(0.5 + share / 2.0))
            .map_err(io::Error::other),
        Some(Medium::Svg) => Ok(render::svg(&film.still(draw).buffer).into()),
        Some(_) => Ok(film.still(&mut raster).png()),
    };
    file.write(bytes)?;
    drop(progress);

    let how = if (frames as u64) <= reached - first { "sampled from" } else { "one for each of" };
    let rest =
        if is_cut { "; the search goes on, and --steps says how far to follow it" } else { "" };
    let (name, first, reached) = (file.name, grouped(first), grouped(reached));
    match medium {
        None => {
            tell(format_args!("{name}: {frames} frames, {how} steps {first} to {reached}{rest}"))
        }
        _ => tell(format_args!("{name}: step {first}")),
    }
    Ok(Status::Done)
}
