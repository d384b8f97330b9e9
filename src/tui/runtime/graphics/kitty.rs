//! kitty's graphics protocol.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::Size;

use crate::draw::{Indexed, Raster};

/// Asks whether a picture of one pixel could be shown.
pub const QUESTION: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
pub const DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// The most that the protocol allows in one sequence.
const CHUNK: usize = 4096;

/// Shows it at the cursor, over so many characters, and asks for no answer.
pub fn write(bytes: &mut Vec<u8>, raster: &Raster, number: u32, Size { width, height }: Size) {
    let text = STANDARD.encode(Indexed::of(raster, 128).png(1));
    let mut keys = format!("a=T,f=100,i={number},c={width},r={height},C=1,");
    let mut chunks = text.as_bytes().chunks(CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        let has_more = u8::from(chunks.peek().is_some());
        _ = write!(bytes, "\x1b_G{}q=2,m={has_more};", std::mem::take(&mut keys));
        bytes.extend([chunk, b"\x1b\\"].concat());
    }
}

pub fn delete(number: u32) -> String {
    format!("\x1b_Ga=d,d=I,i={number},q=2\x1b\\")
}
