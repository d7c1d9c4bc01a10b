//! Writes csTimer's two files a solve at a time, so that the text is the only copy in memory.

use std::fmt::Write;

use jiff::Timestamp;
use jiff::tz::Offset;
use serde_json::{Map, Value, json};

use crate::timing::{Puzzle, Reading, Solve, Summary, Time};

/// A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// Any number of sets, as csTimer imports them.
#[derive(Debug, Default)]
pub struct JsonFile {
    /// The object's entries so far, without its braces.
    text: String,
    details: Map<String, Value>,
    /// Of the set being written.
    times: Vec<Time>,
    dates: [Option<i64>; 2],
    last_phases: usize,
}

impl JsonFile {
    /// Adds a solve to the set that the next [`Self::end_set`] names.
    pub fn add(&mut self, solve: &Solve) {
        if self.times.is_empty() {
            self.begin_set();
            self.dates[0] = solve.started;
        } else {
            self.text.push(',');
        }
        self.times.push(solve.attempt.time());
        (self.dates[1], self.last_phases) = (solve.started, solve.splits.len() + 1);

        let mut clock = vec![solve.attempt.penalty.code(), solve.attempt.raw_ms.into()];
        clock.extend(solve.splits.iter().copied().map(i64::from));
        let mut fields = vec![json!(clock), json!(solve.scramble), json!(solve.comment)];
        let extra: Option<Value> =
            solve.extra.as_deref().and_then(|raw| serde_json::from_str(raw).ok());
        if solve.started.is_some() || extra.is_some() {
            fields.push(json!(solve.started));
        }
        fields.extend(extra);
        _ = write!(self.text, "{}", Value::from(fields));
    }

    pub fn end_set(&mut self, name: &str, puzzle: &Puzzle) {
        if self.times.is_empty() {
            self.begin_set();
        }
        self.text += "],";
        let mut options = Map::new();
        if *puzzle != Puzzle::default() {
            options.insert("scrType".into(), puzzle.code().into());
        }
        if let phases @ 2.. = std::mem::take(&mut self.last_phases) {
            options.insert("phases".into(), phases.into());
        }
        let Summary { solves, dnf, mean, .. } = Summary::of(&std::mem::take(&mut self.times));
        let mean = mean.and_then(|mean| mean.millis()).map_or(-1, i64::from);
        let (rank, dates) = (self.details.len() + 1, std::mem::take(&mut self.dates));
        let stat = json!([solves, dnf, mean]);
        let details =
            json!({ "name": name, "opt": options, "rank": rank, "stat": stat, "date": dates });
        self.details.insert(rank.to_string(), details);
    }

    pub fn finish(mut self) -> String {
        let count = self.details.len();
        let properties =
            json!({ "sessionData": Value::from(self.details).to_string(), "sessionN": count });
        self.text.insert(0, '{');
        _ = write!(self.text, "\"properties\":{properties}}}");
        self.text
    }

    fn begin_set(&mut self) {
        _ = write!(self.text, "\"session{}\":[", self.details.len() + 1);
    }
}

/// One set, as csTimer exports it.
#[derive(Debug)]
pub struct CsvFile {
    writer: csv::Writer<Vec<u8>>,
    offset_at: fn(Timestamp) -> Offset,
    columns: usize,
    solves: usize,
}

impl CsvFile {
    /// For solves of up to so many `phases`, with their dates in the zone of `offset_at`.
    pub fn new(phases: usize, offset_at: fn(Timestamp) -> Offset) -> Self {
        let mut header = ["No.", "Time", "Comment", "Scramble", "Date"].map(String::from).to_vec();
        header.extend((1..=phases).map(|phase| format!("P.{phase}")));
        let writer = csv::WriterBuilder::new().delimiter(b';').from_writer(Vec::new());
        let mut file = Self { writer, offset_at, columns: header.len(), solves: 0 };
        file.write(header);
        file
    }

    pub fn add(&mut self, solve: &Solve) {
        self.solves += 1;
        let started = solve.started.and_then(|at| Timestamp::from_second(at).ok());
        let date =
            started.map(|at| (self.offset_at)(at).to_datetime(at).to_string().replace('T', " "));
        let mut row = vec![
            self.solves.to_string(),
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
        self.write(row);
    }

    pub fn finish(self) -> String {
        let bytes = self.writer.into_inner().expect("memory can be flushed");
        String::from_utf8(bytes).expect("every cell is text")
    }

    fn write(&mut self, mut row: Vec<String>) {
        row.resize(self.columns, String::new());
        self.writer.write_record(row).expect("rows of one length can be written to memory");
    }
}

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(FORMULA_STARTS)
}

fn guarded(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.to_owned() }
}

pub(crate) fn unguarded(cell: &str) -> String {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell).to_owned()
}
