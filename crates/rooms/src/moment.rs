/// A reading of both clocks. Whether the monotonic one counts sleep depends on the system.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Moment {
    /// Since the app started.
    pub monotonic_ms: u64,
    /// Since 1970.
    pub wall_ms: i64,
}

impl Moment {
    pub(crate) fn back_to(self, monotonic_ms: u64) -> Self {
        let wall_ms = self.wall_ms.saturating_sub_unsigned(self.monotonic_ms - monotonic_ms);
        Self { monotonic_ms, wall_ms }
    }

    /// The time that has passed since `earlier`, on whichever clock has moved further.
    pub(crate) fn longest_since(self, earlier: Self) -> u64 {
        let on_the_wall = u64::try_from(self.wall_ms - earlier.wall_ms).unwrap_or(0);
        on_the_wall.max(self.monotonic_ms - earlier.monotonic_ms)
    }
}
