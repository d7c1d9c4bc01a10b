//! csTimer's export of one set.

use csv::WriterBuilder;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::timing::{PracticeSet, Reading, Solve};

/// A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(FORMULA_STARTS)
}

fn guarded(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.to_owned() }
}

pub(crate) fn unguarded(cell: &str) -> String {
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
