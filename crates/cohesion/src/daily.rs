//! The daily challenge: the empty k = 4 board at level 1, with the UTC date as its seed.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Level, Replay, Setup, Size};

/// A daily challenge: its UTC date written as one number, which is also its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "u32", into = "u32")]
#[ts(type = "number")]
pub struct Daily(Date);

impl Daily {
    /// The challenge that `replay` is a run of, if any.
    pub fn of(replay: &Replay) -> Option<Self> {
        let is_standard =
            replay.setup == Self::setup() && replay.level == Level::FIRST && replay.limit.is_none();
        Self::try_from(replay.seed).ok().filter(|_| is_standard)
    }

    /// Its run, before any move.
    pub fn start(self) -> Replay {
        Replay::new(Self::setup(), Level::FIRST, self.seed())
    }

    pub fn setup() -> Setup {
        Setup::empty(Size::DEFAULT)
    }

    /// `20261225` or `2026-12-25`.
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().filter(|date: &Date| date.year() >= 1000).map(Self)
    }

    /// The challenge of the day that a moment falls on.
    pub fn at(unix_ms: i64) -> Self {
        let moment = Timestamp::from_millisecond(unix_ms.max(0)).unwrap_or(Timestamp::MAX);
        Self(TimeZone::UTC.to_datetime(moment).date())
    }

    pub fn day_before(self) -> Option<Self> {
        self.0.yesterday().ok().map(Self)
    }

    pub fn day_after(self) -> Option<Self> {
        self.0.tomorrow().ok().map(Self)
    }

    pub fn seed(self) -> u32 {
        self.into()
    }

    pub fn date(self) -> Date {
        self.0
    }

    /// When a run must arrive to count, in milliseconds since 1970: from the start of the date
    /// until a day after its end.
    pub fn window_ms(self) -> std::ops::Range<i64> {
        const DAY_MS: i64 = 24 * 60 * 60 * 1000;
        let start = self.0.duration_since(Date::constant(1970, 1, 1)).as_secs() * 1000;
        start..start + 2 * DAY_MS
    }
}

impl std::fmt::Display for Daily {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<u32> for Daily {
    type Error = String;

    fn try_from(seed: u32) -> Result<Self, String> {
        let year = i16::try_from(seed / 10_000).ok().filter(|&year| year >= 1000);
        year.and_then(|year| Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok())
            .map(Self)
            .ok_or_else(|| format!("{seed} is not a date such as 20261225"))
    }
}

impl From<Daily> for u32 {
    fn from(Daily(date): Daily) -> Self {
        date.year() as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32
    }
}
