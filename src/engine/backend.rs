//! Which vector instructions the fast solvers use.

use std::sync::LazyLock;

const VARIABLE: &str = "BACKTRAIL_SIMD";

/// A set of vector instructions. One that the processor lacks falls back to `Plain`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// 256 bits, on x86-64.
    Avx2,
    /// 128 bits, on x86-64 with SSE4.1.
    Sse,
    /// 128 bits, on 64-bit Arm.
    Neon,
    /// Ordinary integers.
    Plain,
}

impl Backend {
    const ALL: [Self; 4] = [Self::Avx2, Self::Sse, Self::Neon, Self::Plain];

    /// The value of `BACKTRAIL_SIMD` that selects this backend.
    pub fn name(self) -> &'static str {
        ["avx2", "sse", "neon", "none"][self as usize]
    }

    #[inline]
    pub(super) fn is_available(self) -> bool {
        static AVAILABLE: LazyLock<[bool; 4]> = LazyLock::new(|| {
            #[cfg(target_arch = "x86_64")]
            let [avx2, sse] = {
                use std::is_x86_feature_detected as has;
                [has!("avx2") && has!("bmi1") && has!("bmi2"), has!("sse4.1")]
                    .map(|it| it && has!("popcnt"))
            };
            #[cfg(not(target_arch = "x86_64"))]
            let [avx2, sse] = [false; 2];
            [
                avx2,
                sse,
                cfg!(all(
                    target_arch = "aarch64",
                    target_feature = "neon",
                    target_endian = "little"
                )),
                true,
            ]
        });
        AVAILABLE[self as usize]
    }

    /// Those that this processor has, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(|it| it.is_available())
    }

    /// The one that `BACKTRAIL_SIMD` forces, or why that cannot be had.
    pub fn forced() -> Result<Option<Self>, String> {
        let Some(name) = std::env::var_os(VARIABLE).filter(|name| !name.is_empty()) else {
            return Ok(None);
        };
        Self::available().find(|it| name.eq_ignore_ascii_case(it.name())).map(Some).ok_or_else(
            || {
                let names = crate::puzzle::words::one_of(Self::available().map(Self::name));
                format!("{VARIABLE} is {name:?}, but on this processor it can only be {names}")
            },
        )
    }
}

/// The one that is forced, or else the fastest.
impl Default for Backend {
    #[inline]
    fn default() -> Self {
        static CHOSEN: LazyLock<Backend> = LazyLock::new(|| {
            Backend::forced()
                .ok()
                .flatten()
                .or(Backend::available().next())
                .unwrap_or(Backend::Plain)
        });
        *CHOSEN
    }
}
