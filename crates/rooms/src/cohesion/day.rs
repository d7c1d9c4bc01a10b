use cohesion::Daily;
use serde::Serialize;
use ts_rs::TS;

/// How a daily challenge stands at some moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Day {
    pub daily: Daily,
    /// Its midnight, UTC.
    pub starts_ms: i64,
    pub has_opened: bool,
    pub is_today: bool,
    /// A run that is published now gets no row.
    pub has_closed: bool,
    pub before: Option<Daily>,
    /// `None` until that one has opened.
    pub after: Option<Daily>,
}

impl Day {
    pub fn of(daily: Daily, today: Daily) -> Self {
        Self {
            daily,
            starts_ms: daily.window_ms().start,
            has_opened: daily <= today,
            is_today: daily == today,
            has_closed: daily.window_ms().end <= today.window_ms().start,
            before: daily.day_before(),
            after: daily.day_after().filter(|&after| after <= today),
        }
    }
}
