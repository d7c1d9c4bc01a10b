//! csTimer's export of one set, also after a trip through a spreadsheet.

use std::collections::HashSet;

use csv::{ReaderBuilder, StringRecord, Trim, WriterBuilder};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::FileError;
use super::dates::{self, Written};
use crate::timing::{Attempt, PracticeSet, Reading, Solve};

const SEPARATORS: [u8; 4] = *b";,\t|";
/// How many rows of titles and notes may come before the header.
const MOST_PREAMBLE: usize = 50;
/// A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

struct Columns {
    count: usize,
    number: Option<usize>,
    time: usize,
    comment: Option<usize>,
    scramble: Option<usize>,
    date: Option<usize>,
    phases: Vec<usize>,
}

impl Columns {
    fn of(header: &StringRecord) -> Option<Self> {
        let plain = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let names: Vec<String> = header.iter().map(plain).collect();
        let find = |wanted: &str| names.iter().position(|name| name == wanted);
        let phases: Vec<_> = (1..).map_while(|phase| find(&format!("p{phase}"))).collect();
        let columns = Self {
            count: names.len(),
            number: find("no"),
            time: find("time")?,
            comment: find("comment"),
            scramble: find("scramble"),
            date: find("date"),
            // A single phase only repeats the time.
            phases: if phases.len() > 1 { phases } else { Vec::new() },
        };
        columns.number.or(columns.scramble).or(columns.date).map(|_| columns)
    }

    fn read(&self, row: &StringRecord) -> Result<(Solve, Option<Written>), String> {
        let filled_beyond = row.iter().skip(self.count).any(|cell| !cell.is_empty());
        let needed = [self.comment, self.scramble, self.date].into_iter().flatten();
        if filled_beyond || row.len() <= needed.fold(self.time, usize::max) {
            let (found, wanted) = (row.len(), self.count);
            return Err(format!("this row has {found} fields, and the header has {wanted}."));
        }
        let cell = |column: Option<usize>| column.and_then(|i| row.get(i)).unwrap_or_default();
        let attempt = row[self.time].parse::<Attempt>().map_err(|error| error.to_string())?;

        let phases = self.phases.iter().map(|&i| cell(Some(i))).filter(|text| !text.is_empty());
        let mut ends = Vec::new();
        for phase in phases {
            let length = phase.parse::<Attempt>().map_err(|error| error.to_string())?.raw_ms;
            ends.push(length.saturating_add(ends.last().copied().unwrap_or(0)));
        }
        let solve = Solve {
            attempt,
            splits: ends.into_iter().rev().skip(1).collect(),
            scramble: unguarded(cell(self.scramble)),
            comment: unguarded(cell(self.comment)),
            ..Solve::default()
        };
        let date = Some(cell(self.date)).filter(|date| !date.is_empty());
        Ok((solve, date.map(Written::read).transpose()?))
    }
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    // Text in memory is whole and valid, so a flexible reader has no error to give.
    reader.from_reader(text.as_bytes()).into_records().flatten()
}

pub(super) fn read(text: &str, zone: &TimeZone) -> Result<Vec<Solve>, FileError> {
    let header = |separator| {
        let mut top = rows(text, separator).take(MOST_PREAMBLE).enumerate();
        top.find_map(|(i, row)| Some((separator, i, Columns::of(&row)?)))
    };
    let (separator, header, columns) =
        SEPARATORS.into_iter().find_map(header).ok_or(FileError::Unrecognised)?;

    let (mut solves, mut written) = (Vec::new(), Vec::new());
    let mut lines = LineCounter { text: text.as_bytes(), at: 0, line: 1 };
    for row in rows(text, separator).skip(header + 1) {
        let is_repeated_header =
            || row.get(columns.time).is_some_and(|cell| cell.eq_ignore_ascii_case("time"));
        if row.iter().all(str::is_empty) || is_repeated_header() {
            continue;
        }
        let line = lines.at(row.position().map_or(0, |position| position.byte() as usize));
        let (solve, date) = columns.read(&row).map_err(|cause| FileError::Line { line, cause })?;
        let number = columns.number.and_then(|i| row.get(i)?.parse::<u64>().ok());
        solves.push((number, solve));
        written.push((line, date));
    }
    for ((_, solve), started) in solves.iter_mut().zip(dates::settle(&written, zone)?) {
        solve.started = started;
    }
    // Averages depend on the order, and a spreadsheet may have sorted the rows by time.
    let mut numbers = HashSet::new();
    if solves.iter().all(|(number, _)| number.is_some_and(|number| numbers.insert(number))) {
        solves.sort_by_key(|(number, _)| *number);
    }
    Ok(solves.into_iter().map(|(_, solve)| solve).collect())
}

/// The csv crate's own count is off after blank lines and with CRLF.
struct LineCounter<'a> {
    text: &'a [u8],
    at: usize,
    line: u64,
}

impl LineCounter<'_> {
    /// The line of the first text at or after `byte`, which must not go backwards.
    fn at(&mut self, byte: usize) -> u64 {
        while let Some(&next) = self.text.get(self.at)
            && (self.at < byte || matches!(next, b'\r' | b'\n'))
        {
            self.at += 1;
            let lone_return = next == b'\r' && self.text.get(self.at) != Some(&b'\n');
            self.line += u64::from(next == b'\n' || lone_return);
        }
        self.line
    }
}

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(FORMULA_STARTS)
}

fn guarded(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.to_owned() }
}

fn unguarded(cell: &str) -> String {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell).to_owned()
}

/// Writes one set as csTimer does, with its dates in `zone`.
pub fn write(set: &PracticeSet, zone: &TimeZone) -> String {
    let phases = set.solves.iter().map(|solve| solve.splits.len() + 1).max().unwrap_or(1);
    let mut header = ["No.", "Time", "Comment", "Scramble", "Date"].map(String::from).to_vec();
    header.extend((1..=phases).map(|phase| format!("P.{phase}")));

    let row = |(number, solve): (usize, &Solve)| {
        let started = solve.started.and_then(|at| Timestamp::from_second(at).ok());
        let date = started.map(|at| zone.to_datetime(at).strftime("%F %T").to_string());
        let mut row = vec![
            number.to_string(),
            solve.attempt.to_string(),
            guarded(&solve.comment),
            guarded(&solve.scramble),
            date.unwrap_or_default(),
        ];
        let mut begun = 0;
        for &end in solve.splits.iter().rev().chain([&solve.attempt.raw_ms]) {
            row.push(Reading(end.saturating_sub(begun)).to_string());
            begun = end;
        }
        row.resize(header.len(), String::new());
        row
    };
    let mut writer = WriterBuilder::new().delimiter(b';').from_writer(Vec::new());
    for row in std::iter::once(header.clone()).chain((1..).zip(&set.solves).map(row)) {
        writer.write_record(row).expect("rows of one length can be written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
