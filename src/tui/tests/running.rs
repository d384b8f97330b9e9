//! The user's own program in Search.

use super::*;
use crate::advice::judge::{Numbering, Request};
use crate::tracer::{Invocation, USUAL_TIME};
use crate::tui::SearchOpening;

const PROGRAM: &str = "\
def safe(queens, col):
    return all(c != col and abs(c - col) != len(queens) - r for r, c in enumerate(queens))

def solve(queens, found):
    if len(queens) == 4:
        found.append(queens)
    for col in range(4):
        if safe(queens, col):
            queens.append(col)
            solve(queens, found)
            queens.pop()
    return found

print(solve([], []))  # \x1b[2J
";

#[test]
#[ignore = "needs python3"]
fn programs_open_at_their_fault_go_by_lines_and_run_again_when_saved() {
    let (_folder, path) = scratch_file("mine.py", PROGRAM);
    let invocation =
        Invocation { path: path.clone().into(), arguments: Vec::new(), time: USUAL_TIME };
    let (puzzle, numbering) = (plain_queens(4), Numbering::App);
    let request = Request { invocation, puzzle, watched: None, one_is_enough: false, numbering };
    let (mut app, log) = (start(), Some(request.judge(&|| false).unwrap()));
    app.app.open_search(SearchOpening { strategy: None, step: None, panel: None, log });
    app.wait_for("Line 6 stored this solution, and line 11").shows("queens.pop()").shows("mine.py");
    app.keys("<Home>").wait_for("Step 0 of").wait_for("paused");
    app.keys("<Down><Down><Down><Down>").wait_for("solve([], []) is called.").lacks("\x1b");
    app.keys("}}").wait_for("Line 7 sets col to 0.").keys("<Down><Down><Down>");
    app.wait_for("Line 2 returns True from safe([], 0).")
        .keys("<Up>")
        .wait_for("safe([], 0) is called");
    app.keys("<Right>").wait_for("Line 9 places a queen in r1c1.").shows("row 0, column 0");
    app.go_to_step(12);

    std::fs::write(&path, PROGRAM.replace("def safe", "df safe")).unwrap();
    app.wait_for("line 1: SyntaxError").shows("Step 12 of");
    std::fs::write(&path, PROGRAM.replace("append(queens)", "append(queens[:])")).unwrap();
    app.wait_for("ran again, and is right").wait_for("Step 12 of").wait_for("Yours is right");
    app.keys("R").wait_for("placements · ").shows("yours");
    assert!(!format!("{:?}", app.app.saved).contains("mine.py"));
}
