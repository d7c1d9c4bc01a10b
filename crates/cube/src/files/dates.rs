//! Dates, as timers write them and as spreadsheets write them again.

use std::cell::{Cell, OnceCell};

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use table::{Row, Table, cell};

const PLAIN: [&str; 9] = [
    "%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y", "%d %b %Y", "%d-%b-%Y", "%b %d %Y", "%d %B %Y",
    "%B %d %Y",
];
const DAY_FIRST: [&str; 2] = ["%d/%m/%Y", "%d-%m-%Y"];
const MONTH_FIRST: [&str; 2] = ["%m/%d/%Y", "%m-%d-%Y"];
const CLOCKS: [&str; 6] = ["%H:%M:%S%.f", "%H:%M", "%I:%M:%S %p", "%I:%M %p", "%I %p", "%Hh%M"];
/// A cell with no date format holds a count of days since 1900.
const SERIAL_1970: f64 = 25_569.0;
const SERIAL_2170: f64 = 98_618.0;

/// As Unix seconds this is in the year 5138, and as milliseconds in 1973.
const LEAST_MILLIS: f64 = 1e11;
const LEAST_SECONDS: f64 = 1e8;

/// Reads a table's column of dates.
pub(super) struct Dates<'a> {
    table: &'a Table<'a>,
    column: Option<usize>,
    zone: &'a TimeZone,
    /// Which reading of [`Written::Numeric`] the file as a whole calls for.
    reading: OnceCell<Option<usize>>,
    has_used_zone: Cell<bool>,
}

impl<'a> Dates<'a> {
    pub(super) fn new(table: &'a Table<'a>, column: Option<usize>, zone: &'a TimeZone) -> Self {
        Self { table, column, zone, reading: OnceCell::new(), has_used_zone: Cell::new(false) }
    }

    /// The row's date in Unix seconds. Whether the day or the month comes first is never guessed.
    pub(super) fn of(&self, row: &Row<'_>) -> Result<Option<i64>, table::Error> {
        self.at(row, "")
    }

    /// The same, with the time of day from another column.
    pub(super) fn at(&self, row: &Row<'_>, clock: &str) -> Result<Option<i64>, table::Error> {
        let text = row.cell(self.column)?;
        if cell::is_missing(text) {
            return Ok(None);
        }
        let refuse = |cause: &str| {
            let text = cell::excerpt(text);
            row.fault(format!("“{text}” {cause}. Write it like 2026-03-22 14:05:09."))
        };
        let local = match Written::read(text).ok_or_else(|| refuse("is not a date"))? {
            Written::Exact(at) => return Ok(Some(at.as_second())),
            Written::Local(local) => local,
            Written::Numeric([one, other]) if one == other => one.unwrap_or_default(),
            Written::Numeric(readings) => {
                let unclear = "could have its day or its month first, and the file does not make \
                               clear which";
                self.reading().and_then(|at| readings[at]).ok_or_else(|| refuse(unclear))?
            }
        };
        let local = read_clock(clock).map_or(local, |time| local.date().to_datetime(time));
        self.has_used_zone.set(true);
        let at = self.zone.to_timestamp(local).map_err(|_| refuse("is out of range"))?;
        Ok(Some(at.as_second()))
    }

    pub(super) fn assumed(&self) -> Option<&'static str> {
        self.has_used_zone.get().then_some("Dates with no time zone were taken as local time.")
    }

    fn reading(&self) -> Option<usize> {
        let telling = |row: Row<'_>| match Written::read(row.glance(self.column))? {
            Written::Numeric([_, None]) => Some(0),
            Written::Numeric([None, _]) => Some(1),
            _ => None,
        };
        *self.reading.get_or_init(|| self.table.rows().flatten().find_map(telling))
    }
}

/// A date as one cell gives it.
enum Written {
    Exact(Timestamp),
    Local(DateTime),
    /// Such as 01/02/2024: what it is if the day comes first, and if the month does.
    Numeric([Option<DateTime>; 2]),
}

impl Written {
    fn read(text: &str) -> Option<Self> {
        if !text.contains(':')
            && let Some(number) = Self::from_number(text)
        {
            return Some(number);
        }
        let iso = text.replace(" UTC", "Z").replace(" +", "+").replace(" -", "-");
        if let Ok(exact) = iso.parse() {
            return Some(Self::Exact(exact));
        }
        if let Ok(local) = text.parse() {
            return Some(Self::Local(local));
        }

        let tidy = cell::line(&search::fold(text).replace(',', " ").replace(" - ", " "));
        let clock_at = tidy.find(':').and_then(|colon| tidy[..colon].rfind(' '));
        let (day, clock) = clock_at.map_or((&*tidy, "0:00"), |at| (&tidy[..at], &tidy[at + 1..]));
        let time = read_clock(clock)?;
        let read = |formats: &[&str]| {
            formats.iter().find_map(|format| read_day(format, day)).map(|day| day.to_datetime(time))
        };
        if let Some(local) = read(&PLAIN) {
            return Some(Self::Local(local));
        }
        let readings = [read(&DAY_FIRST), read(&MONTH_FIRST)];
        (readings != [None, None]).then_some(Self::Numeric(readings))
    }

    fn from_number(text: &str) -> Option<Self> {
        let number = cell::whole(text).map(|whole| whole as f64).or_else(|| cell::decimal(text))?;
        let seconds = match number {
            LEAST_MILLIS.. => number / 1000.0,
            LEAST_SECONDS.. => number,
            _ => return Self::from_serial(cell::decimal(text)?),
        };
        Timestamp::from_second(seconds as i64).ok().map(Self::Exact)
    }

    fn from_serial(days: f64) -> Option<Self> {
        let days = Some(days).filter(|days| (SERIAL_1970..SERIAL_2170).contains(days))?;
        let since_1970 =
            SignedDuration::from_secs(((days - SERIAL_1970) * 86_400.0).round() as i64);
        Date::constant(1970, 1, 1).at(0, 0, 0, 0).checked_add(since_1970).ok().map(Self::Local)
    }
}

/// Whether it could be a time of day.
pub(super) fn is_clock(text: &str) -> bool {
    read_clock(text).is_some()
}

/// Whether it is a day with its time.
pub(super) fn is_moment(text: &str) -> bool {
    text.contains(':') && Written::read(text).is_some()
}

fn read_clock(text: &str) -> Option<Time> {
    let text = Some(text).filter(|text| !text.is_empty())?;
    CLOCKS.iter().find_map(|format| Time::strptime(format, text).ok())
}

/// A year of two digits is understood only at the end.
fn read_day(format: &str, text: &str) -> Option<Date> {
    let full = Date::strptime(format, text).ok().filter(|date| date.year() >= 1970);
    full.or_else(|| Date::strptime(format!("{}%y", format.strip_suffix("%Y")?), text).ok())
}
