//! The real binary in a pseudo-terminal.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

pub const BINARY: &str = env!("CARGO_BIN_EXE_backtrail");
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// What the program has sent: as a screen, and byte for byte.
struct Output {
    parser: vt100::Parser,
    bytes: Vec<u8>,
}

pub struct Session {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Arc<(Mutex<Output>, Condvar)>,
    /// The terminal's settings before the program ran.
    settings: String,
}

/// A command whose user lives in `home`.
pub fn command(home: &Path, words: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
    command.env("HOME", home);
    command.env("XDG_CONFIG_HOME", home.join("config"));
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    ["XDG_STATE_HOME", "NO_COLOR", "COLORTERM", "FORCE_COLOR", "TERM_PROGRAM"]
        .into_iter()
        .for_each(|name| command.env_remove(name));
    command.cwd(home);
    command
}

/// Polls for something that gives no signal when it happens.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(began.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

impl Session {
    /// The app with these arguments.
    pub fn app(home: &Path, args: &[&str]) -> Self {
        Self::start(command(home, &[&[BINARY], args].concat()))
    }

    pub fn start(command: CommandBuilder) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings = format!("{:?}", pty.master.get_termios());
        let child = pty.slave.spawn_command(command).unwrap();
        let output = Output { parser: vt100::Parser::new(24, 80, 0), bytes: Vec::new() };
        let output = Arc::new((Mutex::new(output), Condvar::new()));
        let (mut reader, shared) = (pty.master.try_clone_reader().unwrap(), Arc::clone(&output));
        std::thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let mut output = shared.0.lock().unwrap();
                output.parser.process(&buffer[..length]);
                output.bytes.extend(&buffer[..length]);
                shared.1.notify_all();
            }
        });
        Self {
            keys: pty.master.take_writer().unwrap(),
            master: pty.master,
            child,
            output,
            settings,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&format!("\x1b[200~{text}\x1b[201~"))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.output.0.lock().unwrap().parser.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    pub fn wait_until_stopped(&mut self) -> &mut Self {
        let (_, status) = waitpid(Some(self.pid()), WaitOptions::UNTRACED).unwrap().unwrap();
        assert!(status.stopped());
        self
    }

    fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |output| output.parser.screen().contents().contains(text))
    }

    #[track_caller]
    pub fn wait_until_gone(&mut self, text: &str) -> &mut Self {
        self.wait_until("it go", |output| !output.parser.screen().contents().contains(text))
    }

    /// Waits for bytes that need not show on the screen.
    #[track_caller]
    pub fn wait_for_bytes(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |output| String::from_utf8_lossy(&output.bytes).contains(text))
    }

    pub fn sent(&self) -> String {
        String::from_utf8_lossy(&self.output.0.lock().unwrap().bytes).into()
    }

    pub fn has_sent(&self, text: &str) -> bool {
        self.sent().contains(text)
    }

    /// Waits until every mode that the app sets is undone.
    #[track_caller]
    pub fn wait_for_restoration(&mut self) -> &mut Self {
        eventually(|| (format!("{:?}", self.master.get_termios()) == self.settings).then_some(()));
        self.wait_until("the terminal restored", |output| {
            let screen = output.parser.screen();
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !(screen.alternate_screen()
                || screen.hide_cursor()
                || screen.bracketed_paste()
                || has_mouse)
        })
    }

    /// Waits for the program to end with the terminal restored, and gives its status.
    #[track_caller]
    pub fn ended(&mut self) -> u32 {
        let status = eventually(|| self.child.try_wait().unwrap());
        self.wait_for_restoration();
        status.exit_code()
    }

    #[track_caller]
    fn wait_until(&mut self, what: &str, holds: impl Fn(&Output) -> bool) -> &mut Self {
        let (lock, changed) = &*self.output;
        let waited =
            changed.wait_timeout_while(lock.lock().unwrap(), PATIENCE, |output| !holds(output));
        let (output, timeout) = waited.unwrap();
        let screen = output.parser.screen().contents();
        drop(output);
        assert!(!timeout.timed_out(), "never saw {what:?} in\n{screen}");
        self
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.child.kill().ok();
    }
}
