//! However the app ends, the terminal is given back.

use std::io::Read;

use backtrail::internal::{Board, Depth, Graphics, Look, Saved};
use backtrail::{Cell, Placement, Puzzle, Queens};
use rustix::process::Signal;
use tempfile::tempdir;

use super::session::{BINARY, Session, command, eventually};

/// Makes the panic test play the part of the app, in a second copy of this test program.
const PANIC_IN: &str = "PANIC_IN";

#[test]
fn ctrl_c_and_signals_end_a_running_search() {
    let signals = [Signal::TERM, Signal::HUP, Signal::INT, Signal::XCPU, Signal::USR1];
    for signal in signals.map(Some).into_iter().chain([None]) {
        let home = tempdir().unwrap();
        let mut app = Session::app(home.path(), &["queens", "30"]);
        app.wait_for("30×30").send("\r").send(&"+".repeat(30)).wait_for("unthrottled");
        match signal {
            Some(signal) => app.signal(signal),
            None => app.send("g\x03"),
        };
        assert_eq!(app.ended(), 0, "{signal:?}");
    }
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_and_fg_takes_it_back() {
    let home = tempdir().unwrap();
    let script = format!("'{BINARY}'; echo suspended; read line; fg");
    let mut shell = Session::start(command(home.path(), &["sh", "-mc", &script]));
    shell.wait_for("3 solutions").send("\x1a").wait_for("suspended").wait_for_restoration();
    shell.send("\r").wait_for("3 solutions").send("\t").wait_for("92 solutions");
    assert_eq!(shell.send("q").ended(), 0);
}

#[test]
fn with_no_shell_to_resume_it_enter_does() {
    let home = tempdir().unwrap();
    let mut app = Session::app(home.path(), &[]);
    app.wait_for("3 solutions").send("\x1a").wait_for("Enter resumes").wait_for_restoration();
    app.wait_until_stopped().send("\r").wait_for("3 solutions");
    assert_eq!(app.send("q").ended(), 0);
}

#[test]
fn closing_the_terminal_ends_the_process() {
    for is_controlling in [true, false] {
        let home = tempdir().unwrap();
        let pty = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
        let mut app = command(home.path(), &[BINARY]);
        // Without a controlling terminal there is no hang-up signal to go by.
        app.set_controlling_tty(is_controlling);
        let mut child = pty.slave.spawn_command(app).unwrap();
        let mut output = pty.master.try_clone_reader().unwrap();
        output.read_exact(&mut [0; 200]).unwrap();
        drop((output, pty));
        assert_eq!(eventually(|| child.try_wait().unwrap()).exit_code(), 0);
    }
}

#[test]
fn a_panic_in_either_thread_is_reported_on_a_restored_terminal() {
    if let Ok(thread) = std::env::var(PANIC_IN) {
        return run_doomed_app(&thread);
    }
    let (home, this) = (tempdir().unwrap(), std::env::current_exe().unwrap());
    for (thread, report) in [("ui", "is off the board"), ("worker", "doomed")] {
        let mut copy =
            command(home.path(), &[this.to_str().unwrap(), "a_panic_in_either", "--nocapture"]);
        copy.env(PANIC_IN, thread);
        copy.env("RUST_BACKTRACE", "0");
        let mut app = Session::start(copy);
        app.wait_for("Queens").wait_for_bytes("a=T").send("p");
        std::fs::write(home.path().join(thread), "").unwrap();
        assert_ne!(app.ended(), 0);
        let sent = app.wait_for(report).sent();
        assert!(sent.rfind("a=d,d=A") > sent.rfind("a=T") && sent.contains("a=T"));
    }
}

/// An app that panics on drawing Play, or has a thread that panics when a file appears.
fn run_doomed_app(thread: &str) {
    let mut board = Board::from(Puzzle::from(Queens::empty(4).unwrap()));
    if thread == "ui" {
        board.work.progress.entries.push(Placement::queen(Cell::new(9, 9)));
    } else {
        std::thread::spawn(|| {
            eventually(|| std::fs::metadata("worker").ok());
            panic!("doomed");
        });
    }
    let mut saved =
        Saved { active: Some(board.puzzle.kind()), queens: Some(board.into()), sudoku: None };
    saved.queens.iter_mut().for_each(|boards| boards.screen = Some("edit".into()));
    backtrail::internal::run(
        saved,
        None,
        Look { paper: None, depth: Depth::None, is_ascii: false, graphics: Graphics::Kitty },
        |_| {},
    )
    .unwrap();
}
