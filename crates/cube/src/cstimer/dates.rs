//! The dates of a CSV file, as csTimer writes them and as spreadsheets write them again.

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::FileError;

const PLAIN: [&str; 9] = [
    "%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y", "%d %b %Y", "%d-%b-%Y", "%b %d %Y", "%d %B %Y",
    "%B %d %Y",
];
const DAY_FIRST: [&str; 2] = ["%d/%m/%Y", "%d-%m-%Y"];
const MONTH_FIRST: [&str; 2] = ["%m/%d/%Y", "%m-%d-%Y"];
const CLOCKS: [&str; 4] = ["%H:%M:%S%.f", "%H:%M", "%I:%M:%S %p", "%I:%M %p"];
/// A cell with no date format holds a count of days since 1900.
const SERIAL_1970: f64 = 25_569.0;
const SERIAL_2170: f64 = 98_618.0;

/// A date as one cell gives it.
#[derive(Clone, Debug)]
pub(super) enum Written {
    Exact(Timestamp),
    Local(DateTime),
    /// Such as 01/02/2024: what it is if the day comes first, and if the month does.
    Numeric(String, [Option<DateTime>; 2]),
}

impl Written {
    pub(super) fn read(text: &str) -> Result<Self, String> {
        Self::try_read(text).ok_or_else(|| {
            let text: String = text.chars().take(40).collect();
            format!("“{text}” is not a date. Write it like 2026-03-22 14:05:09.")
        })
    }

    fn try_read(text: &str) -> Option<Self> {
        if text.len() >= 9
            && let Ok(seconds) = text.parse()
        {
            return Timestamp::from_second(seconds).ok().map(Self::Exact);
        }
        if let Ok(days @ SERIAL_1970..SERIAL_2170) = text.replace(',', ".").parse() {
            let since_1970 =
                SignedDuration::from_secs(((days - SERIAL_1970) * 86_400.0).round() as i64);
            return Date::constant(1970, 1, 1)
                .at(0, 0, 0, 0)
                .checked_add(since_1970)
                .ok()
                .map(Self::Local);
        }
        if let Ok(exact) = text.parse() {
            return Some(Self::Exact(exact));
        }
        if let Ok(local) = text.parse() {
            return Some(Self::Local(local));
        }

        let tidy = text.replace(',', " ").split_whitespace().collect::<Vec<_>>().join(" ");
        let clock_at = tidy.find(':').and_then(|colon| tidy[..colon].rfind(' '));
        let (day, clock) = clock_at.map_or((&*tidy, "0:00"), |at| (&tidy[..at], &tidy[at + 1..]));
        let time = CLOCKS.iter().find_map(|format| Time::strptime(format, clock).ok())?;
        let read = |formats: &[&str]| {
            formats.iter().find_map(|format| read_day(format, day)).map(|day| day.to_datetime(time))
        };
        if let Some(local) = read(&PLAIN) {
            return Some(Self::Local(local));
        }
        let readings = [read(&DAY_FIRST), read(&MONTH_FIRST)];
        (readings != [None, None]).then(|| Self::Numeric(text.to_owned(), readings))
    }
}

/// A year of two digits is understood only at the end.
fn read_day(format: &str, text: &str) -> Option<Date> {
    let full = Date::strptime(format, text).ok().filter(|date| date.year() >= 1970);
    full.or_else(|| Date::strptime(format!("{}%y", format.strip_suffix("%Y")?), text).ok())
}

/// Each line's date in Unix seconds. Whether the day or the month comes first is settled by the
/// file as a whole, and never guessed.
pub(super) fn settle(
    dates: &[(u64, Option<Written>)],
    zone: &TimeZone,
) -> Result<Vec<Option<i64>>, FileError> {
    let order = dates.iter().find_map(|(_, date)| match date {
        Some(Written::Numeric(_, [_, None])) => Some(0),
        Some(Written::Numeric(_, [None, _])) => Some(1),
        _ => None,
    });
    let instant = |date: &Written| {
        let local = match date {
            Written::Exact(at) => return Ok(*at),
            Written::Local(local) => *local,
            Written::Numeric(text, readings) => {
                let reading = match order {
                    Some(order) => readings[order],
                    None => readings[0].filter(|_| readings[0] == readings[1]),
                };
                reading.ok_or_else(|| {
                    format!(
                        "the file does not make clear whether the day or the month comes first in \
                         “{text}”. Write the dates like 2026-03-22 14:05:09."
                    )
                })?
            }
        };
        zone.to_timestamp(local).map_err(|_| format!("{local} is out of range."))
    };
    let seconds = |(line, date): &(u64, Option<Written>)| {
        let at = date.as_ref().map(instant).transpose();
        at.map(|at| at.map(Timestamp::as_second))
            .map_err(|cause| FileError::Line { line: *line, cause })
    };
    dates.iter().map(seconds).collect()
}
