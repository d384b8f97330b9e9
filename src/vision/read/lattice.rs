//! Finding a grid whose lines are upright and level.
//!
//! Each way, the edges suggest a few *combs* of evenly spaced lines. Every pair of combs makes a
//! lattice over the whole picture, in which each square window is scored by its cells' sides.

use std::ops::{Range, RangeInclusive};

use super::edges::Edges;

const LEAST_PITCH: f32 = 9.0;
/// How many combs are tried in each direction, and how many may have about the same pitch.
const COMBS: usize = 9;
const COMBS_ALIKE: usize = 3;
/// A side with less of an edge than this counts against a window.
const LEAST_EDGE: f32 = 0.25;

#[derive(Clone, Copy, Debug)]
pub struct Comb {
    pub first: f32,
    pub pitch: f32,
}

impl Comb {
    pub fn line(self, index: usize) -> f32 {
        self.first + index as f32 * self.pitch
    }

    /// The stretch between a line and the next, short of both.
    pub fn gap(self, index: usize) -> [f32; 2] {
        [0.08, 0.92].map(|share| self.line(index) + share * self.pitch)
    }

    fn tolerance(self) -> f32 {
        (0.08 * self.pitch).max(1.5)
    }

    /// A picture may be cropped to half of its outermost cells.
    fn count(self, length: usize) -> usize {
        ((length as f32 - self.first) / self.pitch + 1.5) as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub size: usize,
    /// Its upright lines, and its level ones.
    pub combs: [Comb; 2],
    /// The mean of its sides' scores: about 0.75 for a perfect grid, and below 0 for none.
    pub fit: f32,
}

impl Window {
    /// Its first line and its last, across or down.
    pub fn span(&self, way: usize) -> [f32; 2] {
        [0, self.size].map(|index| self.combs[way].line(index))
    }

    /// Its fit cubed, times the length of its lines. The length favours a whole grid over a part, and
    /// the true pitch over twice that. The fit is cubed since at half the pitch digits pass for lines.
    pub fn weight(&self) -> f32 {
        self.fit.powi(3)
            * (self.size * (self.size + 1)) as f32
            * (self.combs[0].pitch * self.combs[1].pitch).sqrt()
    }
}

/// The best few of each size, in each lattice.
pub fn windows(edges: &[Edges; 2], sizes: RangeInclusive<usize>) -> Vec<Window> {
    let [uprights, levels] = edges.each_ref().map(combs);
    let pairs = uprights.iter().flat_map(|&a| levels.iter().map(move |&b| [a, b]));
    let mut windows = Vec::new();
    for combs in pairs.filter(|[a, b]| (0.45..2.2).contains(&(a.pitch / b.pitch))) {
        let counts = [0, 1].map(|way| combs[way].count(edges[way].width));
        let tables = [0, 1].map(|way| {
            summed_sides(&edges[way], [combs[way], combs[1 - way]], [counts[way], counts[1 - way]])
        });
        for size in sizes.clone().filter(|&size| size < counts[0].min(counts[1])) {
            let window = |starts: [usize; 2]| {
                let total = [0, 1].map(|way| {
                    let (table, line, cell) = (&tables[way], starts[way], starts[1 - way]);
                    table[line + size + 1][cell + size]
                        - table[line][cell + size]
                        - table[line + size + 1][cell]
                        + table[line][cell]
                });
                let combs =
                    [0, 1].map(|way| Comb { first: combs[way].line(starts[way]), ..combs[way] });
                // Stripes have lines one way only.
                Window {
                    size,
                    combs,
                    fit: (total[0] + total[1] + 2.0 * total[0].min(total[1]))
                        / (4 * size * (size + 1)) as f32,
                }
            };
            let all =
                (0..counts[0] - size).flat_map(|x| (0..counts[1] - size).map(move |y| [x, y]));
            let mut all: Vec<_> = all.map(window).filter(|it| it.fit > 0.0).collect();
            all.sort_by(|a, b| b.fit.total_cmp(&a.fit));
            windows.extend(all.into_iter().take(3));
        }
    }
    windows
}

/// By line and cell, the total score of the sides before both.
fn summed_sides(
    edges: &Edges,
    [comb, across]: [Comb; 2],
    [lines, crossings]: [usize; 2],
) -> Vec<Vec<f32>> {
    let mut table = vec![vec![0.0; crossings]];
    for line in 0..lines {
        let (x, mut sum) = (comb.line(line), 0.0);
        let side = |cell| {
            let means = |from: f32, to: f32| {
                edges.means([x + from, x + to], across.gap(cell)).map(|it| it.1)
            };
            let beside = (0.17 * comb.pitch).max(3.0);
            let clutter = means(-beside, -beside)
                .chain(means(beside, beside))
                .reduce(f32::min)
                .unwrap_or(0.0);
            let is_cropped = x < comb.tolerance() || x > edges.width as f32 - comb.tolerance();
            let edge = means(-comb.tolerance(), comb.tolerance()).fold(0.0, f32::max)
                - 0.6 * clutter
                - LEAST_EDGE;
            sum += if is_cropped { edge.max(0.0) } else { edge };
            sum + table[line][cell + 1]
        };
        let row = [0.0].into_iter().chain((0..crossings - 1).map(side)).collect();
        table.push(row);
    }
    table
}

/// The likeliest distinct combs, ranked by their best run of lines that stand out.
fn combs(edges: &Edges) -> Vec<Comb> {
    let profile =
        |band| edges.means([0.0, edges.width as f32], band).map(|it| it.1).collect::<Vec<_>>();
    let pitches = std::iter::successors(Some(LEAST_PITCH), |pitch| Some(pitch * 1.01));
    let pitches: Vec<_> = pitches
        .take_while(|pitch| *pitch < edges.width.min(2 * edges.height) as f32 / 3.7)
        .collect();
    let mut runs = Vec::new();
    // The grid may be a small part of the picture, so that is searched in bands of about five cells.
    for pitches in pitches.chunks(25) {
        let (pitch, height) = (pitches[pitches.len() / 2], edges.height as f32);
        let depth = (5.0 * pitch).max(height / 8.0).min(height);
        for top in
            (0..).map(|at| at as f32 * depth / 2.0).take_while(|top| top + depth / 2.0 < height)
        {
            let band = [top.min(height - depth), top + depth];
            let prominences = prominences(&profile(band), pitch);
            runs.extend(pitches.iter().filter_map(|&pitch| Run::best(&prominences, pitch, band)));
        }
    }
    let mut chosen = Vec::new();
    while chosen.len() < COMBS
        && let Some(&best) = runs.iter().max_by(|a, b| a.score.total_cmp(&b.score))
    {
        let is_alike = |comb: Comb| {
            let phase = (best.comb.line(best.lines / 2) - comb.first) / comb.pitch;
            (comb.pitch / best.comb.pitch - 1.0).abs() < 0.04
                && (phase - phase.round()).abs() < 0.25
        };
        runs.retain(|it| !is_alike(it.comb));
        chosen.push(best.fitted(&profile(best.band)));
        let is_near = |comb: &Comb| (0.75..1.33).contains(&(comb.pitch / best.comb.pitch));
        if chosen.iter().filter(|it| is_near(it)).count() >= COMBS_ALIKE {
            runs.retain(|it| !is_near(&it.comb));
        }
    }
    chosen
}

/// For each position in `profile`, its nearby peak less the local mean and a margin for noise.
fn prominences(profile: &[f32], pitch: f32) -> Vec<f32> {
    let totals: Vec<f32> = [0.0]
        .into_iter()
        .chain(profile.iter().scan(0.0, |sum, it| Some(*sum + it).inspect(|next| *sum = *next)))
        .collect();
    let around =
        |x: usize, reach: usize| x.saturating_sub(reach)..(x + reach + 1).min(profile.len());
    let (near, far) = ((0.06 * pitch).max(1.0) as usize, pitch as usize / 2);
    let peak = |x| {
        profile[around(x, near)].iter().fold(0.0, |most, &it| if it > most { it } else { most })
    };
    let mean = |range: Range<usize>| (totals[range.end] - totals[range.start]) / range.len() as f32;
    (0..profile.len()).map(|x| peak(x) - mean(around(x, far)) - 0.18).collect()
}

/// Some lines of a comb, from its first.
#[derive(Clone, Copy)]
struct Run {
    comb: Comb,
    lines: usize,
    score: f32,
    /// The top and the bottom of where they were seen.
    band: [f32; 2],
}

impl Run {
    fn best(prominences: &[f32], pitch: f32, band: [f32; 2]) -> Option<Self> {
        // In 256ths of a pixel, as this is the hottest loop.
        let (stride, mut best) = ((pitch * 256.0) as usize, (0.0, 0, 0));
        for mut at in (0..stride).step_by((stride / 16).max(256)) {
            let (mut score, mut first) = (0.0, at);
            while let Some(prominence) = prominences.get(at / 256) {
                (score, at) = (score + prominence, at + stride);
                (score, first) = if score < 0.0 { (0.0, at) } else { (score, first) };
                if score > best.0 {
                    best = (score, first, at);
                }
            }
        }
        let (score, first, end) = best;
        Some(Self {
            comb: Comb { first: first as f32 / 256.0, pitch },
            lines: (end - first) / stride,
            score,
            band,
        })
        .filter(|it| it.lines >= 4)
    }

    /// Fits a comb to the edges near the run's lines by least squares, and extends it back to the
    /// start of the picture.
    fn fitted(self, profile: &[f32]) -> Comb {
        let reach = (0.12 * self.comb.pitch).max(2.0);
        let near = |line: usize| {
            let xs = (self.comb.line(line) - reach) as usize
                ..((self.comb.line(line) + reach) as usize + 2).min(profile.len());
            let weights = xs.map(|x| (x as f32, profile[x].powi(4)));
            let (moment, mass, peak) = weights.fold((0.0, 1e-12, 1e-12f32), |sum, (x, it)| {
                (sum.0 + x * it, sum.1 + it, sum.2.max(it))
            });
            (line as f32, moment / mass, peak.sqrt())
        };
        let points: Vec<_> = (0..self.lines).map(near).collect();
        let mean = |of: &dyn Fn(f32, f32) -> f32| {
            points.iter().map(|it| of(it.0, it.1) * it.2).sum::<f32>()
                / points.iter().map(|it| it.2).sum::<f32>()
        };
        let (line, x) = (mean(&|line, _| line), mean(&|_, x| x));
        let slope = mean(&|at, own| (at - line) * (own - x)) / mean(&|at, _| (at - line).powi(2));
        let pitch =
            if (slope / self.comb.pitch - 1.0).abs() < 0.05 { slope } else { self.comb.pitch };
        Comb { first: (x - line * pitch + pitch / 2.0).rem_euclid(pitch) - pitch / 2.0, pitch }
    }
}
