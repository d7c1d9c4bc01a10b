use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A daily challenge: its UTC date written as one number, which is also its seed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Daily(u32);

impl Daily {
    pub fn today() -> Self {
        Self::on(TimeZone::UTC.to_datetime(Timestamp::now()).date())
    }

    /// `20261225` or `2026-12-25`.
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().filter(|date: &Date| date.year() > 0).map(Self::on)
    }

    pub fn seed(self) -> u32 {
        self.0
    }

    pub(super) fn at(unix_ms: i64) -> Option<Self> {
        let moment = Timestamp::from_millisecond(unix_ms.max(0)).ok()?;
        Some(Self::on(TimeZone::UTC.to_datetime(moment).date()))
    }

    pub(super) fn day_before(self) -> Option<Self> {
        self.to_string().parse::<Date>().ok()?.yesterday().ok().map(Self::on)
    }

    fn on(date: Date) -> Self {
        Self(date.year() as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32)
    }
}

impl std::fmt::Display for Daily {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0 / 10_000, self.0 / 100 % 100, self.0 % 100)
    }
}
