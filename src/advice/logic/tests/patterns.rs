//! Each technique where it applies, and a near miss where it must not.

use super::super::contradiction;
use super::super::ladder::Ladder;
use super::*;

/// An empty 9×9 with some candidates gone. `r1c1=12` leaves that cell only those values, and
/// `5@r1:28` leaves the 5 only the second and eighth cells of row 1 (`c`: column, `b`: box).
fn grid(limits: &str) -> PencilMarks {
    let mut marks = PencilMarks::new(&sudoku(&".".repeat(81))).unwrap();
    for limit in limits.split_whitespace() {
        let digit = |at: usize| limit.as_bytes()[at] - b'0';
        let all: Vec<_> = if limit.contains('@') {
            let unit = "rcb".find(&limit[2..3]).unwrap() * 9 + usize::from(digit(3)) - 1;
            let cells = marks.rules.cells(unit).iter();
            cells.map(|&cell| Placement::new(cell, digit(0))).collect()
        } else {
            (1..=9).map(|value| Placement::new(placement(limit).cell, value)).collect()
        };
        for (number, candidate) in ('1'..='9').zip(all) {
            if !limit[5..].contains(number) {
                marks.apply(&[], &[candidate]);
            }
        }
    }
    marks
}

fn board(line: &str) -> PencilMarks {
    PencilMarks::new(&queens(line)).unwrap()
}

/// `technique` is the simplest in `hit`, makes exactly `moves` there, and finds nothing in `miss`.
#[track_caller]
fn check(technique: Technique, hit: PencilMarks, moves: &str, miss: PencilMarks) -> Deduction {
    let found = Ladder::new(&hit)
        .easiest(Rating::LEAST..=Rating::MOST, || Ok(true), &Budget::unlimited())
        .unwrap()
        .unwrap();
    assert_eq!(found.technique, technique);
    assert_eq!([&found.place[..], &found.remove].concat(), placements(moves));
    assert_eq!(technique.find(&miss), None);
    found
}

/// Each of `values` in each of `cells`.
fn each(cells: &str, values: &str) -> String {
    let of = |cell| values.chars().map(move |value| format!("{cell}={value} "));
    cells.split(' ').flat_map(of).collect()
}

#[test]
fn naked_single() {
    let found = check(Technique::NakedSingle, grid("r2c8=4"), "r2c8=4", grid("r2c8=45"));
    assert_eq!((found.look.as_str(), found.area.len()), ("Look at box 3.", 9));
}

#[test]
fn hidden_single() {
    let found = check(Technique::HiddenSingle, grid("8@c2:7"), "r7c2=8", grid("8@c2:17"));
    assert_eq!(found.why, "The only place left for an 8 in column 2 is r7c2.");
}

#[test]
fn pointing() {
    let moves = each("r1c4 r1c5 r1c6 r1c7 r1c8 r1c9", "5");
    let found = check(Technique::Pointing, grid("5@b1:12"), &moves, grid("5@b1:124"));
    assert_eq!(
        found.why,
        "The 5 of box 1 must be in row 1, which rules 5 out of the rest of that row."
    );
    assert_eq!(found.pattern, placements("r1c1=5 r1c2=5"));
}

#[test]
fn claiming() {
    let moves = each("r4c2 r4c3 r5c2 r5c3 r6c2 r6c3", "5");
    check(Technique::Claiming, grid("5@c1:46"), &moves, grid("5@c1:467"));
}

#[test]
fn naked_pair() {
    let moves = each("r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8", "12");
    check(Technique::NakedPair, grid("r1c1=12 r1c9=12"), &moves, grid("r1c1=12 r1c9=123"));
}

#[test]
fn hidden_pair() {
    let moves = each("r1c1 r1c9", "3456789");
    check(Technique::HiddenPair, grid("1@r1:19 2@r1:19"), &moves, grid("1@r1:19 2@r1:159"));
}

#[test]
fn naked_triple() {
    let [hit, miss] = ["13", "14"].map(|last| grid(&format!("r1c1=12 r1c5=23 r1c9={last}")));
    check(Technique::NakedTriple, hit, &each("r1c2 r1c3 r1c4 r1c6 r1c7 r1c8", "123"), miss);
}

#[test]
fn hidden_triple() {
    let [hit, miss] = ["19", "18"].map(|last| grid(&format!("1@r1:15 2@r1:59 3@r1:{last}")));
    check(Technique::HiddenTriple, hit, &each("r1c1 r1c5 r1c9", "456789"), miss);
}

#[test]
fn naked_quad() {
    let [hit, miss] = ["14", "15"].map(|at| grid(&format!("r1c1=12 r1c4=23 r1c7=34 r1c9={at}")));
    check(Technique::NakedQuad, hit, &each("r1c2 r1c3 r1c5 r1c6 r1c8", "1234"), miss);
}

#[test]
fn hidden_quad() {
    let [hit, miss] = ["27", "28"].map(|at| grid(&format!("1@r1:14 2@r1:47 3@r1:127 4@r1:{at}")));
    check(Technique::HiddenQuad, hit, &each("r1c1 r1c2 r1c4 r1c7", "56789"), miss);
}

#[test]
fn x_wing() {
    let [hit, miss] = ["28", "258"].map(|last| grid(&format!("5@r1:28 5@r5:{last}")));
    let moves = [2, 3, 4, 6, 7, 8, 9].map(|row| format!("r{row}c2=5 r{row}c8=5 ")).concat();
    let found = check(Technique::XWing, hit, &moves, miss);
    assert_eq!(found.look, "Look at rows 1 and 5.");
}

#[test]
fn swordfish() {
    let [hit, miss] = ["19", "18"].map(|last| grid(&format!("5@c1:15 5@c5:59 5@c9:{last}")));
    let in_row = |row| [2, 3, 4, 6, 7, 8].map(|col| format!("r{row}c{col}=5 ")).concat();
    check(Technique::Swordfish, hit, &[1, 5, 9].map(in_row).concat(), miss);
}

#[test]
fn xy_wing() {
    let [hit, miss] = ["23", "24"].map(|last| grid(&format!("r1c1=12 r1c5=13 r5c1={last}")));
    let found = check(Technique::XyWing, hit, "r5c5=3", miss);
    let why = "Whether r1c1 is 1 or 2, r1c5 or r5c1 must be 3, so no cell that sees both can be 3.";
    assert_eq!(found.why, why);
}

#[test]
fn xyz_wing() {
    let [hit, miss] = ["r2c2", "r5c1"].map(|at| grid(&format!("r1c1=123 r1c5=13 {at}=23")));
    check(Technique::XyzWing, hit, "r1c2=3 r1c3=3", miss);
}

#[test]
fn colouring_traps_a_cell_that_sees_both_colours() {
    let [hit, miss] = ["15", "158"].map(|link| grid(&format!("5@r1:15 5@c5:{link} 5@r5:25")));
    let found = Technique::SimpleColouring.find(&hit).unwrap();
    assert_eq!(found.remove, placements(&each("r2c2 r3c2 r4c1 r6c1", "5")));
    assert_eq!(Technique::SimpleColouring.find(&miss), None);
}

#[test]
fn colouring_drops_a_colour_that_sees_itself() {
    let chain = |link| grid(&format!("5@r1:15 5@c5:{link} 5@r5:25 5@c2:25"));
    let found = Technique::SimpleColouring.find(&chain("15")).unwrap();
    assert_eq!(found.remove, placements(&each("r1c1 r2c2 r5c5", "5")));
    assert_eq!(Technique::SimpleColouring.find(&chain("158")), None);
}

#[test]
fn skyscraper() {
    let [hit, miss] = ["25", "258"].map(|last| grid(&format!("5@r1:15 5@r5:{last}")));
    let found = check(Technique::Skyscraper, hit, &each("r2c2 r3c2 r4c1 r6c1", "5"), miss);
    assert_eq!(found.links.len(), 5);
}

#[test]
fn two_string_kite() {
    let [hit, miss] = ["27", "47"].map(|last| grid(&format!("5@r1:27 5@c1:{last}")));
    check(Technique::TwoStringKite, hit, "r7c7=5", miss);
}

#[test]
fn empty_rectangle() {
    let [hit, miss] = ["12347", "123457"].map(|places| grid(&format!("5@b1:{places} 5@c7:17")));
    check(Technique::EmptyRectangle, hit, "r7c1=5", miss);
}

#[test]
fn finned_x_wing() {
    let [hit, miss] = ["2789", "2689"].map(|last| grid(&format!("5@r1:28 5@r5:{last}")));
    check(Technique::FinnedXWing, hit, "r4c8=5 r6c8=5", miss);
}

#[test]
fn w_wing() {
    let [hit, miss] = ["15", "158"].map(|link| grid(&format!("r1c1=12 r5c5=12 1@r9:{link}")));
    check(Technique::WWing, hit, "r1c5=2 r5c1=2", miss);
}

#[test]
fn xy_chain() {
    let chain = |last| grid(&format!("r1c1=12 r1c5=23 r5c5=34 r5c9=45 r9c9={last}"));
    check(Technique::XyChain, chain("15"), "r1c9=1 r9c1=1", chain("16"));
}

#[test]
fn a_unique_rectangle_needs_two_boxes_and_one_solution() {
    let corners = |row| grid(&format!("r1c1=12 r1c5=12 r{row}c1=12"));
    let found = Technique::UniqueRectangle.find(&corners(2)).unwrap();
    assert_eq!(found.remove, placements("r2c5=1 r2c5=2"));
    assert_eq!(Technique::UniqueRectangle.find(&corners(4)), None);

    let mut marks = corners(2);
    let mut exhaust = |is_unique| {
        let budget = &Budget::unlimited();
        while let Some(step) = Ladder::new(&marks)
            .easiest(Rating::LEAST..=Rating::MOST, || Ok(is_unique), budget)
            .unwrap()
        {
            marks.apply(&step.place, &step.remove);
        }
        marks.candidates(Cell::new(1, 4)).contains(1)
    };
    assert_eq!([exhaust(false), exhaust(true)], [true, false]);
}

/// A 7×7 board whose first rows are given, and whose other squares have no region or mark.
fn topped(rows: &str) -> PencilMarks {
    board(&format!("{rows}{}", "/.......".repeat(7 - rows.split('/').count())))
}

#[test]
fn last_square() {
    check(Technique::LastSquare, topped("..A...."), "r1c3", topped("..AA..."));
    check(Technique::LastSquare, topped("xxx.xxx"), "r1c4", topped("xxx..xx"));
}

#[test]
fn a_region_confined_to_a_row() {
    let found =
        check(Technique::Confinement, topped("AAAAA.."), "r1c6 r1c7", topped("AAAAA../A......"));
    assert_eq!(
        found.why,
        "The queen of region A must be in row 1, which rules out the rest of that row."
    );
}

#[test]
fn a_row_confined_to_a_region() {
    check(Technique::Confinement, topped("AAAAAAA/.A....."), "r2c2", topped("AAAAAA./.A....."));
}

#[test]
fn crowding() {
    let [hit, miss] = ["AA...../A......", "AA...../A.....A/...A..."].map(topped);
    check(Technique::Crowding, hit, "r2c2", miss);
}

#[test]
fn crowding_uses_long_diagonals_on_a_classic_board() {
    let [hit, miss] = [".xxxxx.", "..xxx.."].map(topped);
    check(Technique::Crowding, hit, "r4c4 r7c1 r7c7", miss);
}

#[test]
fn two_regions_confined_to_two_rows() {
    let [hit, miss] = ["ABABAB./BABABA.", "ABABAB./BABABA./A......"].map(topped);
    check(Technique::GroupConfinement, hit, "r1c7 r2c7", miss);
}

#[test]
fn two_rows_confined_to_two_regions() {
    let [hit, miss] = ["ABABABA/BABABAB/A.....B", "ABABAB./BABABAB/A.....B"].map(topped);
    check(Technique::GroupConfinement, hit, "r3c1 r3c7", miss);
}

#[test]
fn contradiction_names_only_the_moves_that_it_needs() {
    let shortest = |last| {
        let marks = grid(&format!("r1c1=12 r1c5=13 r5c5=34 r9c1=17 r5c1={last}"));
        contradiction::shortest(&marks, marks.open(), &Budget::unlimited()).unwrap()
    };
    let found = shortest("14").unwrap();
    assert_eq!(found.pattern, placements("r1c1=1 r1c5=3 r5c1=4"));
    assert_eq!(found.remove, placements("r1c1=1"));
    assert_eq!(found.links.last().unwrap().area, [Cell::new(4, 4)], "the cell that fails");
    assert_eq!(shortest("156"), None);
}

impl Technique {
    /// Its easiest pattern that places or rules out something.
    fn find(self, marks: &PencilMarks) -> Option<Deduction> {
        Ladder::new(marks).instances(self).next()
    }
}
