//! What a player has added: digits in another style than the clues, or crowns and crosses.

use super::colour::{Colour, brightness, distance, euclidean, is_on_rim, rim_colour};
use super::grid::Grid;
use crate::puzzle::{Cell, Placement, Puzzle};
use crate::vision::Split;

const SIDE: usize = 32;
const FEWEST_CLUES: usize = 17;
/// Two styles differ by at least `LEAST_GAP`, and by `CLEAR_GAP` times the widest gap within a style.
const LEAST_GAP: f32 = 8.0;
const CLEAR_GAP: f32 = 1.6;
/// Up to `FEW` digits may stand out by chance, unless they lie `FAR_OUT` times as far from the clues'
/// mean as any clue does.
const FEW: usize = 4;
const FAR_OUT: f32 = 2.5;
/// Grounds within `SAME_GROUND` are the same. One that differs by over `HIGHLIGHT` is a highlight.
const SAME_GROUND: f32 = 5.0;
const HIGHLIGHT: f32 = 45.0;

/// How the middle of a cell looks.
struct Glyph {
    ground: Colour,
    /// The colour of its strongest pixels.
    ink: Colour,
    /// By pixel, how far it is from the ground.
    strengths: Vec<f32>,
}

impl Glyph {
    fn of(grid: &Grid, cell: Cell, reach: f32) -> Self {
        let patch = grid.patch(cell.centre(), reach, SIDE, 1);
        let ground = rim_colour(&patch, SIDE);
        let strengths = patch.iter().map(|&it| distance(it, ground)).collect();
        // Frames and walls reach into the margin.
        let is_inner = |at: Cell| {
            [at.row(), at.col()].iter().all(|it| (SIDE / 8..SIDE - SIDE / 8).contains(it))
        };
        let mut patch =
            Vec::from_iter(Cell::all(SIDE).zip(patch).filter(|it| is_inner(it.0)).map(|it| it.1));
        let most = SIDE * SIDE / 30;
        patch.select_nth_unstable_by(most, |a, b| {
            distance(*b, ground).total_cmp(&distance(*a, ground))
        });
        let ink = [0, 1, 2]
            .map(|channel| patch[..most].iter().map(|it| it[channel]).sum::<f32>() / most as f32);
        Self { ground, ink, strengths }
    }

    fn contrast(&self) -> f32 {
        distance(self.ink, self.ground).max(1.0)
    }

    /// Its ink's brightness and hue. Thin strokes look paler, so brightness counts for less.
    fn tone(&self) -> Colour {
        let grey = brightness(self.ink);
        [0.35 * grey, 0.56 * (self.ink[2] - grey), 0.71 * (self.ink[0] - grey)]
    }

    /// Twice its area over the length of its outline.
    fn stroke_width(&self) -> f32 {
        let cover = |at: usize| (self.strengths[at] / self.contrast()).clamp(0.15, 1.0) - 0.15;
        let inner = || (0..SIDE * (SIDE - 1)).filter(|at| at % SIDE < SIDE - 1);
        let outline: f32 =
            inner().map(|at| (cover(at + 1) - cover(at)).hypot(cover(at + SIDE) - cover(at))).sum();
        2.0 * inner().map(cover).sum::<f32>() / outline.max(1.0)
    }

    fn inked(&self, least: f32) -> impl Iterator<Item = Cell> + Clone {
        Cell::all(SIDE).filter(move |at| self.strengths[at.index(SIDE)] > least)
    }
}

/// Whether `group` is too large, or too far from the clues, to differ from them by chance.
fn stands_out(points: &[Colour], group: &[usize], clues: &[usize]) -> bool {
    let mean = [0, 1, 2]
        .map(|at| clues.iter().map(|&it| points[it][at]).sum::<f32>() / clues.len() as f32);
    let radius = clues.iter().map(|&it| euclidean(points[it], mean)).fold(0.0, f32::max);
    group.len() > FEW || group.iter().all(|&it| euclidean(points[it], mean) >= FAR_OUT * radius)
}

/// The ways to sort `points` into a few groups that lie well apart, the finest first.
fn groupings(points: &[Colour]) -> Vec<Vec<Vec<usize>>> {
    let mut links: Vec<_> = (0..points.len())
        .flat_map(|a| (0..a).map(move |b| (euclidean(points[a], points[b]), a, b)))
        .collect();
    links.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut groups, mut last, mut found) =
        (Vec::from_iter((0..points.len()).map(|it| vec![it])), 0.0, Vec::new());
    for (length, a, b) in links {
        let [a, b] =
            [a, b].map(|it| groups.iter().position(|group| group.contains(&it)).unwrap_or(0));
        if a != b {
            found.extend(
                (groups.len() <= 6 && length >= LEAST_GAP.max(CLEAR_GAP * last))
                    .then(|| groups.clone()),
            );
            let joined = groups.swap_remove(a.max(b));
            groups[a.min(b)].extend(joined);
            last = length;
        }
    }
    found
}

struct Styles<'a> {
    digits: Vec<Placement>,
    /// By cell.
    glyphs: &'a [Glyph],
}

impl Styles<'_> {
    fn glyph(&self, digit: usize) -> &Glyph {
        &self.glyphs[self.digits[digit].cell.index(9)]
    }

    fn cells(&self, group: &[usize]) -> Vec<Cell> {
        group.iter().map(|&it| self.digits[it].cell).collect()
    }

    fn mean(&self, group: &[usize], of: impl Fn(&Glyph) -> f32) -> f32 {
        group.iter().map(|&it| of(self.glyph(it))).sum::<f32>() / group.len() as f32
    }

    /// Whether an app has highlighted these digits, for their value or under its cursor.
    fn is_highlight(&self, group: &[usize], clues: &[usize]) -> bool {
        let values =
            |group: &[usize]| Vec::from_iter(group.iter().map(|&it| self.digits[it].value));
        let (own, of_clues) = (values(group), values(clues));
        let ground = [0, 1, 2].map(|at| self.mean(clues, |it| it.ground[at]));
        let is_lit = |&it: &usize| distance(self.glyph(it).ground, ground) > HIGHLIGHT;
        let is_one_value = own.iter().all(|&it| it == own[0]);
        own.iter().all(|it| !of_clues.contains(it)) && (own.len() > 1 || group.iter().all(is_lit))
            || (is_one_value || group.len() <= 2) && group.iter().all(is_lit)
    }

    /// For each grouping by `measure`, each group that may be the clues, the greatest `rank` first.
    fn by(&self, measure: impl Fn(&Glyph) -> Colour, rank: impl Fn(&Glyph) -> f32) -> Vec<Split> {
        let points: Vec<_> = (0..self.digits.len()).map(|it| measure(self.glyph(it))).collect();
        let mut splits = Vec::new();
        for mut groups in groupings(&points) {
            groups.sort_by(|a, b| self.mean(b, &rank).total_cmp(&self.mean(a, &rank)));
            for clues in groups.iter().filter(|it| it.len() >= FEWEST_CLUES) {
                let others =
                    || groups.iter().filter(|it| *it != clues && stands_out(&points, it, clues));
                let entries =
                    others().filter(|it| !self.is_highlight(it, clues)).max_by_key(|it| it.len());
                let unsure: Vec<_> = others()
                    .filter(|it| Some(*it) != entries)
                    .flat_map(|it| self.cells(it))
                    .collect();
                let entries = entries.map_or(Vec::new(), |it| self.cells(it));
                // A few red digits may be a wrong entry and the clue that it clashes with.
                let either = (entries.len() <= FEW).then(|| Split {
                    entries: Vec::new(),
                    unsure: [&entries[..], &unsure].concat(),
                });
                splits.extend([Split { entries, unsure }].into_iter().chain(either));
            }
        }
        splits
    }

    /// The digit under the app's cursor has a style of its own, so it may be on either side. If the
    /// other clues have a half-turn symmetry, that says which.
    fn with_selected(&self, split: Split) -> Vec<Split> {
        let is_selected = |&cell: &Cell| {
            let is_like =
                |it: &&Glyph| distance(it.ground, self.glyphs[cell.index(9)].ground) <= HIGHLIGHT;
            self.glyphs.iter().filter(is_like).count() == 1
        };
        let cells = || self.digits.iter().map(|it| it.cell);
        let Some(selected) = cells().find(is_selected).filter(|_| split.entries.len() > 1) else {
            return vec![split];
        };
        let is_clue = |cell: Cell| cells().any(|it| it == cell) && !split.entries.contains(&cell);
        let opposite = |cell: Cell| Cell::at(80 - cell.index(9), 9);
        let is_sure = |cell: Cell| cell != selected && !split.unsure.contains(&cell);
        let is_symmetric = cells()
            .filter(|&it| is_sure(it) && is_sure(opposite(it)))
            .all(|it| !is_clue(it) || is_clue(opposite(it)));
        let as_entry = if is_symmetric && is_sure(opposite(selected)) {
            !is_clue(opposite(selected))
        } else {
            !is_clue(selected)
        };
        let side = |as_entry: bool| {
            let mut split = split.clone();
            [&mut split.entries, &mut split.unsure]
                .into_iter()
                .for_each(|cells| cells.retain(|&it| it != selected));
            if as_entry { &mut split.entries } else { &mut split.unsure }.push(selected);
            split
        };
        vec![side(as_entry), side(!as_entry)]
    }

    /// Where the clues have a ground of their own, an entry has that of an empty cell.
    fn by_ground(&self) -> Option<Split> {
        let is_empty = |cell: &Cell| self.digits.iter().all(|it| it.cell != *cell);
        let empty: Vec<_> =
            Cell::all(9).filter(is_empty).map(|it| self.glyphs[it.index(9)].ground).collect();
        let is_like = |digit: usize, ground: Colour| {
            distance(self.glyph(digit).ground, ground) <= SAME_GROUND
        };
        let (entries, rest): (Vec<_>, Vec<_>) =
            (0..self.digits.len()).partition(|&it| empty.iter().any(|&ground| is_like(it, ground)));
        let alike = |digit: usize| {
            Vec::from_iter(rest.iter().copied().filter(|&it| is_like(it, self.glyph(digit).ground)))
        };
        let clues = rest.iter().map(|&it| alike(it)).max_by_key(Vec::len)?;
        let is_odd = |&it: &usize| !clues.contains(&it) && self.is_highlight(&alike(it), &clues);
        let unsure: Vec<_> = rest.iter().copied().filter(is_odd).collect();
        (rest.len() >= FEWEST_CLUES && 2 * clues.len() > rest.len() && !entries.is_empty())
            .then(|| Split { entries: self.cells(&entries), unsure: self.cells(&unsure) })
    }
}

/// The ways to part the digits of a 9×9 grid by their looks, the likeliest first.
pub fn splits(grid: &Grid, digits: &Puzzle) -> Vec<Split> {
    let glyphs: Vec<_> = Cell::all(9).map(|cell| Glyph::of(grid, cell, 0.38)).collect();
    let styles = Styles { digits: digits.givens().collect(), glyphs: &glyphs };
    let plainness = |it: &Glyph| 0.35 * it.contrast() - 3.0 * it.tone()[1].hypot(it.tone()[2]);
    let mut splits = styles.by(Glyph::tone, plainness);
    splits.extend(styles.by_ground());
    splits.extend(styles.by(|it| [100.0 * it.stroke_width().ln(), 0.0, 0.0], Glyph::stroke_width));
    if styles.digits.len() > 76 {
        splits.extend(styles.by(|it| it.ground, |it| -(brightness(it.ground) - 128.0).abs()));
    }
    // A few digits that stand out may be just the wrong ones among many entries.
    splits.sort_by_key(|it| std::cmp::Reverse(it.entries.len().min(FEW + 1)));
    splits.into_iter().flat_map(|it| styles.with_selected(it)).collect()
}

/// The squares of a queens board that have a crown or a star, and those that have a cross or a dot.
pub fn crowns_and_crosses(grid: &Grid) -> [Vec<Cell>; 2] {
    const FAINTEST: f32 = 28.0;
    let mut found = [Vec::new(), Vec::new()];
    for cell in Cell::all(grid.size) {
        let glyph = Glyph::of(grid, cell, 0.36);
        let inked = glyph.inked(FAINTEST.max(0.25 * glyph.contrast()));
        let span = |of: fn(Cell) -> usize| {
            let (first, last) = (inked.clone().map(of).min(), inked.clone().map(of).max());
            first.zip(last).map_or(0, |(first, last)| last + 1 - first)
        };
        let (area, height, width) = (inked.clone().count(), span(Cell::row), span(Cell::col));
        let is_central =
            |at: &Cell| [at.row(), at.col()].iter().all(|it| (SIDE / 4..3 * SIDE / 4).contains(it));
        // Stripes and walls reach the rim, and leave the middle alone.
        if inked.clone().filter(is_central).count() < 4
            || inked.clone().filter(|it| is_on_rim(*it, SIDE)).count() > SIDE
        {
            continue;
        }
        // A cross is empty just above and below its middle, and so is no crown.
        let middle = |of: fn(Cell) -> usize| inked.clone().map(of).sum::<usize>() / area;
        let axis = middle(Cell::col);
        let on_axis = inked.clone().filter(|it| it.col() == axis).count();
        let is_solid = 100 * area >= 30 * height * width && 100 * on_axis >= 52 * height;
        found[usize::from(!is_solid || height.max(width) < 2 * SIDE / 5)].push(cell);
    }
    found
}
