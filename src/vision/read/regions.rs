//! Reading the regions of a queens board, by their colours or by their walls.
//!
//! Either way, squares are joined from the most alike on until there is a region for each row. A
//! reading is *clear* if the next join would be of squares that differ much more than the last did.

use super::colour::{Colour, brightness, euclidean, median, rim_colour};
use super::grid::Grid;
use crate::puzzle::{Cell, Queens, Region};
use crate::vision::Reading;

/// Differences below these are noise.
const COLOUR_NOISE: f32 = 2.0;
const WALL_NOISE: f32 = 0.015;
/// The least gaps at which a reading is clear, and at which it is worth a try.
const CLEAR_COLOURS: f32 = 1.8;
const CLEAR_WALLS: f32 = 1.3;
const POSSIBLE: f32 = 1.08;

/// How much two squares differ.
type Link = (f32, [Cell; 2]);

#[derive(Clone)]
struct Partition {
    /// By square, the first square of its region.
    owners: Vec<usize>,
    count: usize,
    /// The next join's difference, over the last one's; and the squares of both.
    gap: f32,
    closest: Vec<Cell>,
}

pub struct Regions {
    size: usize,
    colours: Vec<Colour>,
    walls: Vec<Link>,
}

impl Regions {
    pub fn of(grid: &Grid) -> Self {
        const SIDE: usize = 12;
        let size = grid.size;
        // A crown or a cross leaves most of the rim alone.
        let colour = |cell: Cell| rim_colour(&grid.patch(cell.centre(), 0.37, SIDE, 1), SIDE);
        let colours: Vec<Colour> = Cell::all(size).map(colour).collect();
        let wall = |pair @ [a, b]: [Cell; 2]| {
            let middle = ((a.centre().0 + b.centre().0) / 2.0, (a.centre().1 + b.centre().1) / 2.0);
            let (patch, grounds) = (
                grid.patch(middle, 0.2, SIDE, 2),
                pair.map(|it| brightness(colours[it.index(size)])),
            );
            let (dark, light) = (grounds[0].min(grounds[1]), grounds[0].max(grounds[1]));
            let ink = |along: usize, across: usize| {
                let pixel = brightness(
                    patch[if a.row() == b.row() {
                        along * SIDE + across
                    } else {
                        across * SIDE + along
                    }],
                );
                if light < 100.0 {
                    (pixel - light) / (255.0 - light)
                } else {
                    (dark - pixel) / dark.max(1.0)
                }
                .max(0.0)
            };
            let thickness =
                |along| (0..SIDE).map(|across| ink(along, across)).sum::<f32>() * 0.4 / SIDE as f32;
            (WALL_NOISE + median((0..SIDE).map(thickness).collect()), pair)
        };
        Self { size, walls: Cell::sides(size).map(wall).collect(), colours }
    }

    fn by_colour(&self, pairs: impl Iterator<Item = [Cell; 2]>) -> Vec<Partition> {
        let link = |pair: [Cell; 2]| {
            let [a, b] = pair.map(|cell| self.colours[cell.index(self.size)]);
            (COLOUR_NOISE + euclidean(a, b), pair)
        };
        self.partitions(pairs.map(link).collect())
    }

    /// Merges squares, the most alike first. Returns each partition on the way whose number of
    /// regions is within two of the board's size.
    fn partitions(&self, mut links: Vec<Link>) -> Vec<Partition> {
        links.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut owners: Vec<_> = (0..self.size.pow(2)).collect();
        let (mut count, mut last, mut found) = (owners.len(), links[0], Vec::new());
        for link in links {
            let [a, b] = link.1.map(|cell| owners[cell.index(self.size)]);
            if a != b {
                if count.abs_diff(self.size) <= 2 {
                    found.push(Partition {
                        owners: owners.clone(),
                        count,
                        gap: link.0 / last.0,
                        closest: [last.1, link.1].concat(),
                    });
                }
                owners.iter_mut().filter(|it| **it == a.max(b)).for_each(|it| *it = a.min(b));
                (count, last) = (count - 1, link);
            }
        }
        found
    }

    /// The likeliest first, and the squares that are least sure in that. `None` if there are no regions.
    pub fn readings(&self) -> Option<(Vec<Reading>, Vec<Cell>)> {
        let (size, cells) = (self.size, Cell::all(self.size));
        // A region may be in pieces; and two that don't touch may have one colour.
        let anywhere = self.by_colour(
            cells.clone().flat_map(|a| cells.clone().filter(move |&b| b > a).map(move |b| [a, b])),
        );
        let touching = self.by_colour(self.walls.iter().map(|it| it.1));
        let ways = [
            (anywhere, CLEAR_COLOURS),
            (touching, CLEAR_COLOURS),
            (self.partitions(self.walls.clone()), CLEAR_WALLS),
        ];
        let best = |all: &[Partition]| all.iter().max_by(|a, b| a.gap.total_cmp(&b.gap)).cloned();
        let clear: Vec<_> = ways
            .iter()
            .filter_map(|(all, least)| best(all).filter(|it| it.gap >= *least))
            .collect();
        let (proper, improper): (Vec<_>, Vec<_>) =
            clear.into_iter().partition(|it| it.count == size);
        if !proper.is_empty() {
            let differs = |cell: &Cell| {
                proper
                    .iter()
                    .any(|it| it.owners[cell.index(size)] != proper[0].owners[cell.index(size)])
            };
            let disputed: Vec<_> = cells.filter(differs).collect();
            return Some((
                proper
                    .iter()
                    .map(|it| {
                        self.reading(
                            it,
                            if it.owners == proper[0].owners { &[] } else { &disputed },
                        )
                    })
                    .collect(),
                disputed,
            ));
        }
        let mut unclear: Vec<_> = ways
            .iter()
            .flat_map(|it| &it.0)
            .filter(|it| it.count == size && it.gap >= POSSIBLE)
            .collect();
        unclear.sort_by(|a, b| b.gap.total_cmp(&a.gap));
        let mut readings: Vec<_> = improper
            .iter()
            .filter(|it| it.count == size + 1)
            .flat_map(|it| self.without_a_highlight(it))
            .collect();
        readings
            .extend(unclear.into_iter().chain(&improper).map(|it| self.reading(it, &it.closest)));
        (!readings.is_empty()).then_some((readings, Vec::new()))
    }

    /// Each way to take a square that has a colour of its own for part of a region beside it.
    fn without_a_highlight(&self, partition: &Partition) -> Vec<Reading> {
        let owner = |cell: Cell| partition.owners[cell.index(self.size)];
        let is_alone = |cell| partition.owners.iter().filter(|&&it| it == owner(cell)).count() == 1;
        let both_ways =
            self.walls.iter().flat_map(|&(wall, [a, b])| [(wall, [a, b]), (wall, [b, a])]);
        let mut joins: Vec<_> = both_ways.filter(|it| is_alone(it.1[0])).collect();
        let cost = |&(wall, [a, b]): &Link| {
            let [ours, theirs] = [a, b].map(|cell| self.colours[cell.index(self.size)]);
            wall * (50.0 + (0..3).map(|at| (ours[at] - theirs[at]).abs()).sum::<f32>())
        };
        joins.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        let join = |(_, [lone, next]): Link| {
            let mut joined = partition.clone();
            joined.owners[lone.index(self.size)] = owner(next);
            self.reading(&joined, &[lone])
        };
        joins.into_iter().map(join).collect()
    }

    fn reading(&self, partition: &Partition, doubtful: &[Cell]) -> Reading {
        let (mut board, mut owners) =
            (Queens::empty(self.size).expect("no larger grid is looked for"), Vec::new());
        for (cell, &owner) in Cell::all(self.size).zip(&partition.owners) {
            owners.extend((!owners.contains(&owner)).then_some(owner));
            board.set_region(cell, owners.iter().position(|&it| it == owner).and_then(Region::nth));
        }
        let mut colours: Vec<_> =
            owners.into_iter().map(|owner| self.colours[owner].map(|it| it as u8)).collect();
        let differ = |a: &[u8; 3], b: &[u8; 3]| (0..3).any(|at| a[at].abs_diff(b[at]) > 8);
        if !(0..colours.len())
            .all(|at| colours[..at].iter().all(|other| differ(other, &colours[at])))
        {
            colours.clear();
        }
        Reading {
            puzzle: board.into(),
            doubtful: Cell::all(self.size).filter(|it| doubtful.contains(it)).collect(),
            colours,
        }
    }
}
