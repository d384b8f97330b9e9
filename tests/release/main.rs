//! What the releases printed, which later ones must print too. `hint` may find easier steps, and
//! `check` more repairs and better words; every other entry stays as it was first recorded.
//!
//! `transcript.txt` holds command lines, each after `$ ` and followed by its output. To record it
//! afresh, set `BACKTRAIL_RECORD` to the binary whose output is wanted.

use std::fmt::Write;
use std::process::{Command, Stdio};

const TRANSCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/release/transcript.txt");

/// A longer output is kept as its start and a hash of the whole.
const KEPT_BYTES: usize = 240;

/// FNV-1a, which no compiler version can change.
fn hash(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

fn entry(binary: &str, line: &str) -> String {
    let output = Command::new(binary).args(line.split(' ')).stdin(Stdio::null()).output().unwrap();
    let mut entry = format!("$ {line}\n");
    for (prefix, bytes) in [("  ", output.stdout), ("! ", output.stderr)] {
        let text = String::from_utf8(bytes).unwrap();
        let start: String = text.chars().take(KEPT_BYTES).collect();
        start.lines().for_each(|line| writeln!(entry, "{prefix}{line}").unwrap());
        if start != text {
            writeln!(entry, "{prefix}… {} bytes, {:016x}", text.len(), hash(&text)).unwrap();
        }
    }
    entry + &format!("= {}\n", output.status.code().unwrap())
}

#[test]
fn every_command_prints_what_the_release_printed() {
    let transcript = std::fs::read_to_string(TRANSCRIPT).unwrap().replace('\r', "");
    let lines = transcript.lines().filter_map(|line| line.strip_prefix("$ "));
    if let Ok(binary) = std::env::var("BACKTRAIL_RECORD") {
        let recorded: String = lines.map(|line| entry(&binary, line)).collect();
        return std::fs::write(TRANSCRIPT, recorded).unwrap();
    }
    let printed: Vec<_> = lines.map(|line| entry(env!("CARGO_BIN_EXE_backtrail"), line)).collect();
    let changed: String =
        printed.iter().filter(|entry| !transcript.contains(*entry)).cloned().collect();
    assert!(printed.len() > 400 && changed.is_empty(), "these now print:\n{changed}");
}
