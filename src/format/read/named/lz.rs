//! Unpacks lz-string's Base64. The crate that packs it has no limit on what it unpacks, and a
//! short text can stand for gigabytes.

pub const MOST_CHARACTERS: usize = 1 << 20;
pub const DAMAGED: &str = "this link is cut short or damaged: copy it again, whole";
pub const TOO_LARGE: &str = "this link unpacks to more than the limit of a million characters";

pub fn unpack(payload: &str) -> Result<String, &'static str> {
    let digit = |byte: u8| match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    };
    // A number starts with its lowest bit, and a digit with its highest.
    let mut digits = payload.bytes().map_while(digit).map(|digit| digit.reverse_bits() >> 2);
    let (mut bits, mut held) = (0, 0);
    let mut read = |count: u32| {
        while held < count {
            (bits, held) = (bits | usize::from(digits.next().ok_or(DAMAGED)?) << held, held + 6);
        }
        let number = bits & ((1 << count) - 1);
        (bits, held) = (bits >> count, held - count);
        Ok::<_, &str>(number)
    };
    // Each phrase is a stretch of the text so far. Codes 0 to 2 are no phrases.
    let (mut text, mut phrases, mut last) =
        (Vec::<u16>::new(), vec![0..0; 3], None::<std::ops::Range<usize>>);
    while text.len() <= MOST_CHARACTERS {
        let (code, start) = (read(phrases.len().ilog2() + 1)?, text.len());
        match (code, phrases.get(code).cloned(), last.clone()) {
            (0 | 1, ..) => {
                text.push(read(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            (2, ..) => return Ok(String::from_utf16_lossy(&text)),
            (_, Some(phrase), _) => text.extend_from_within(phrase),
            (_, None, Some(last)) if code == phrases.len() => {
                text.extend_from_within(last.clone());
                text.push(text[last.start]);
            }
            _ => return Err(DAMAGED),
        }
        phrases.extend(last.replace(start..text.len()).map(|last| last.start..last.end + 1));
    }
    Err(TOO_LARGE)
}
