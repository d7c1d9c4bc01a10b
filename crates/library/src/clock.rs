//! The device's clock, and its zone.

use jiff::Timestamp;
use jiff::tz::Offset;

pub fn now_ms() -> i64 {
    Timestamp::now().as_millisecond()
}

/// How far the device's zone was from UTC at that time.
#[cfg(not(target_family = "wasm"))]
pub fn local_offset(at: Timestamp) -> Offset {
    jiff::tz::TimeZone::system().to_offset(at)
}

/// A browser knows the rules of its zone, which saves bringing those of every zone.
#[cfg(target_family = "wasm")]
pub fn local_offset(at: Timestamp) -> Offset {
    let minutes_behind =
        js_sys::Date::new(&(at.as_millisecond() as f64).into()).get_timezone_offset();
    Offset::from_seconds((minutes_behind * -60.0) as i32).unwrap_or(Offset::UTC)
}
