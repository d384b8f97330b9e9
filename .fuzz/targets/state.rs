//! Any bytes as the saved state: no panic, and what is accepted is saved and loaded the same.

#![no_main]

use backtrail::internal::{decode, encode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok((saved, _)) = decode(bytes) {
        assert_eq!(decode(encode(&saved).as_bytes()).ok(), Some((saved, None)));
    }
});
