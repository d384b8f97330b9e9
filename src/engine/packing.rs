//! Tables of the shuffles that bring some lanes of a vector to its front.

/// For each bit mask of `$lanes` lanes, the indexes of the `$parts` of a vector that make up the
/// lanes whose bit is `$kept`.
macro_rules! packings {
    ($index:ty, lanes: $lanes:expr, parts: $parts:expr, kept: $kept:expr) => {{
        let mut table = [[0; $parts]; 1 << $lanes];
        let mut mask = 0;
        while mask < table.len() {
            let (mut part, mut filled) = (0, 0);
            while part < $parts {
                table[mask][filled] = part as $index;
                filled += (mask >> (part * $lanes / $parts) & 1 == $kept) as usize;
                part += 1;
            }
            mask += 1;
        }
        table
    }};
}
pub(super) use packings;
