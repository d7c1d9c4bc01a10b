//! Which column is which, and the result that they give between them.

use table::{Error, Header, Row, Table, cell};

use crate::files::times::{self, MOST_PHASES};
use crate::timing::{Attempt, Penalty};

const TIME: &[&str] = &[
    "time",
    "times",
    "solvetime",
    "rawtime",
    "timesec",
    "timeseconds",
    "timeinseconds",
    "seconds",
    "zeit",
    "temps",
    "tiempo",
    "tempo",
    "tijd",
    "cubetimestime",
];
const MILLIS: &[&str] = &["timems", "timemillis", "timemilliseconds", "milliseconds", "ms"];
const RESULT: &[&str] = &["result", "finaltime"];
const DATE: &[&str] =
    &["date", "datetime", "datemillis", "timestamp", "day", "datum", "fecha", "data"];
const SCRAMBLE: &[&str] = &["scramble", "scrambles", "melange", "mezcla"];
const COMMENT: &[&str] = &[
    "comment",
    "comments",
    "note",
    "notes",
    "kommentar",
    "commentaire",
    "comentario",
    "commento",
    "opmerking",
];
const NUMBER: &[&str] = &["no", "nr", "n", "number", "solveno", "solvenumber", "solve", "attempt"];
const PENALTY: &[&str] = &[
    "penalty",
    "penalties",
    "pen",
    "2dnf",
    "dnf2",
    "strafe",
    "penalite",
    "penalizacion",
    "penalita",
    "penalidade",
    "straf",
];
const PLUS_TWO: &[&str] = &["plus2", "plustwo", "2penalty", "penalty2"];
const DNF: &[&str] = &["dnf", "isdnf"];
const PUZZLE: &[&str] = &["puzzle", "event", "cubetype", "puzzletype"];
const SET: &[&str] = &["session", "sessionname", "category", "set"];
/// A column with one of these in its name would change the result.
const WEIGHTY: [&str; 4] = ["penalt", "dnf", "plustwo", "deleted"];
const SUMMARIES: [&str; 7] = ["average", "avg", "mean", "median", "best", "worst", "count"];

/// How well a row would serve as the header.
pub(in crate::files) fn score(header: &Header) -> usize {
    let time = [TIME, MILLIS, RESULT].concat();
    header.count(&[&time, DATE, SCRAMBLE, COMMENT, NUMBER, PENALTY, PUZZLE, SET])
}

pub(super) struct Columns<'a> {
    header: &'a Header,
    pub(super) time: Option<usize>,
    is_in_millis: bool,
    /// The first row gives the time's unit, and is no solve.
    pub(super) has_unit_row: bool,
    /// The time is a result, with any penalty in it.
    is_total: bool,
    penalty: Option<usize>,
    plus_two: Option<usize>,
    dnf: Option<usize>,
    pub(super) date: Option<usize>,
    pub(super) time_of_day: Option<usize>,
    pub(super) scramble: Option<usize>,
    pub(super) comment: Option<usize>,
    pub(super) number: Option<usize>,
    pub(super) puzzle: Option<usize>,
    pub(super) set: Option<usize>,
    pub(super) phases: Vec<usize>,
    /// Those that would change the result, in a way that we do not know.
    unknown: Vec<usize>,
}

impl<'a> Columns<'a> {
    pub(super) fn of(table: &'a Table<'_>) -> Self {
        let (header, first) = (table.header(), table.first_row());
        let first = |column: Option<usize>| first.as_ref().map_or("", |row| row.glance(column));
        let signed = |sign: &str| header.names().iter().position(|name| name == sign);
        let (millis, mut time) = (header.find(MILLIS), header.find(TIME));
        let (mut result, mut penalty) = (header.find(RESULT), header.find(PENALTY));

        // Beside a Time, a Result is either the verdict or the time that counts.
        let is_verdict = |column: &usize| times::penalty(first(Some(*column))).is_some();
        if time.or(millis).is_some() && penalty.is_none() {
            penalty =
                result.take_if(|it| is_verdict(it)).or(header.find(&["status"]).filter(is_verdict));
        }
        let time_of_day = time.take_if(|time| result.is_some() && first(Some(*time)).contains(':'));
        let result = result.filter(|_| penalty.is_none() || time.or(millis).is_none());
        let time = result.or(time).or(millis);

        let unit = cell::keyword(first(time));
        let has_millis_row = MILLIS.contains(&&*unit);
        let phases = (1..=MOST_PHASES).map_while(|phase| header.find(&[&format!("p{phase}")]));
        let mut columns = Self {
            header,
            time,
            is_in_millis: time == millis || has_millis_row,
            has_unit_row: has_millis_row || matches!(&*unit, "s" | "sec" | "secs" | "seconds"),
            is_total: result.is_some(),
            penalty,
            // A spreadsheet turns the name +2 into 2.
            plus_two: header
                .find(PLUS_TWO)
                .or(header.find(&["2"]).filter(|_| signed("1").is_none())),
            dnf: header.find(DNF),
            date: header.find(DATE),
            time_of_day,
            scramble: header.find(SCRAMBLE),
            comment: header.find(COMMENT),
            number: header.find(NUMBER).or(signed("#")),
            puzzle: header.find(PUZZLE),
            set: header.find(SET),
            phases: phases.collect(),
            unknown: Vec::new(),
        };
        let is_weighty = |&at: &usize| WEIGHTY.iter().any(|it| header.keywords()[at].contains(it));
        columns.unknown = columns.others().filter(is_weighty).collect();
        columns
    }

    /// `None` if the row has no time.
    pub(super) fn attempt(&self, row: &Row<'_>) -> Result<Option<Attempt>, Error> {
        let (plus_twos, is_dnf) = self.penalties(row)?;
        let text = row.cell(self.time)?;
        if cell::is_missing(text) {
            return Ok(is_dnf.then(|| times::attempt(0, 0, true)));
        }
        let shown = if self.is_in_millis && !text.starts_with(char::is_alphabetic) {
            times::attempt(times::millis(text).map_err(|cause| row.fault(cause))?, 0, false)
        } else if times::lacks_unit(text) {
            return Err(row.fault(format!(
                "“{text}” may not be in seconds. Write it like 12.34 or 1:02.50, or name the \
                 column “Time (ms)”."
            )));
        } else {
            times::written(text).map_err(|cause| row.fault(cause))?
        };
        Ok(Some(match shown.penalty {
            Penalty::None if self.is_total => {
                times::attempt_from_total(shown.raw_ms, plus_twos, is_dnf)
            }
            Penalty::None => times::attempt(shown.raw_ms, plus_twos, is_dnf),
            Penalty::PlusTwo => times::attempt(shown.raw_ms, 1, is_dnf),
            Penalty::Dnf => shown,
        }))
    }

    fn penalties(&self, row: &Row<'_>) -> Result<(u32, bool), Error> {
        let refuse = |column: Option<usize>, advice: &str| {
            let name = cell::excerpt(column.map_or("", |column| &self.header.names()[column]));
            let text = cell::excerpt(row.glance(column));
            row.fault(format!("“{text}” in the column “{name}” is not understood. {advice}"))
        };
        if let Some(&column) =
            self.unknown.iter().find(|&&it| cell::flag(row.glance(it)) != Some(false))
        {
            return Err(refuse(
                Some(column),
                "Put +2 or DNF in a Penalty column, and remove this one.",
            ));
        }
        let (plus_twos, is_dnf) = times::penalty(row.cell(self.penalty)?)
            .ok_or_else(|| refuse(self.penalty, "Write +2, DNF or nothing."))?;
        let flag = |column| {
            let text = row.cell(column)?;
            let said = cell::flag(text).or_else(|| Some(times::penalty(text)? != (0, false)));
            said.ok_or_else(|| refuse(column, "Write yes or no."))
        };
        Ok((plus_twos.max(flag(self.plus_two)?.into()), is_dnf || flag(self.dnf)?))
    }

    pub(super) fn has_penalties(&self) -> bool {
        self.penalty.is_some()
    }

    /// Whether it is a total or an average, and not a solve with the comment "best".
    pub(super) fn sums_up(&self, row: &Row<'_>) -> bool {
        let (column, label) = row.leading();
        if !label.starts_with(char::is_alphabetic) || !row.glance(self.scramble).is_empty() {
            return false;
        }
        let word = cell::keyword(label);
        let is_average = matches!(word.trim_end_matches(|c: char| c.is_ascii_digit()), "ao" | "mo");
        let may_be_text = [self.comment, self.set].contains(&Some(column));
        cell::is_total(label) || (!may_be_text && (is_average || SUMMARIES.contains(&&*word)))
    }

    /// A sentence that names the columns that were not read.
    pub(super) fn unused(&self) -> Option<String> {
        const MOST: usize = 8;
        let names = self.others().map(|column| cell::excerpt(&self.header.names()[column]));
        let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
        let more = if names.len() > MOST { " and others" } else { "" };
        let listed = names[..names.len().min(MOST)].join(", ");
        (!names.is_empty()).then(|| format!("Columns that were not used: {listed}{more}."))
    }

    fn others(&self) -> impl Iterator<Item = usize> {
        let result =
            [self.time, self.penalty, self.plus_two, self.dnf, self.date, self.time_of_day];
        let rest = [self.scramble, self.comment, self.number, self.puzzle, self.set];
        (0..self.header.names().len()).filter(move |&column| {
            !result.contains(&Some(column))
                && !rest.contains(&Some(column))
                && !self.phases.contains(&column)
        })
    }
}
