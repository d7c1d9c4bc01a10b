//! Which column is which, and the result that they give between them.

use std::collections::BTreeSet;

use table::{Error, Header, Row, Table, cell};

use super::timing::{self, Timing};
use super::{marks, summaries};
use crate::files::times::{self, MOST_PHASES};
use crate::timing::{Attempt, Penalty};

const DATE: &str = "date datetime datemillis timestamp day datum fecha data";
const SCRAMBLE: &str = "scramble scrambles melange mezcla";
const COMMENT: &str = "comment comments note notes kommentar commentaire comentario commento \
    opmerking";
const NUMBER: &str = "no nr n number solveno solvenumber solve attempt";
const PENALTY: &str = "penalty penalties pen 2dnf dnf2 strafe penalite penalizacion penalita \
    penalidade straf";
const PLUS_TWO: &str = "plus2 plustwo 2penalty penalty2";
const DNF: &str = "dnf isdnf";
const PUZZLE: &str = "puzzle event cubetype puzzletype";
const SET: &str = "session sessionname category set";
/// A column with one of these in its name would change the result.
const WEIGHTY: [&str; 4] = ["penalt", "dnf", "plustwo", "deleted"];
/// How many rows are looked at to tell one kind of time from another.
const SAMPLE: usize = 200;

/// How well a row would serve as the header.
pub(in crate::files) fn score(header: &Header) -> usize {
    if !timing::is_named_in(header) {
        return 0;
    }
    let others = [DATE, SCRAMBLE, COMMENT, NUMBER, PENALTY, PUZZLE, SET];
    1 + others.iter().filter_map(|names| header.find(names)).count()
}

pub(super) struct Columns<'a> {
    header: &'a Header,
    pub(super) time: Option<usize>,
    is_in_millis: bool,
    /// The first row gives the time's unit, and is no solve.
    pub(super) has_unit_row: bool,
    /// The time is a result, with any penalty in it.
    is_total: bool,
    pub(super) penalty: Option<usize>,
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
    /// Those that hold penalties, though their names do not say so.
    marked: Vec<usize>,
    /// Whether a cell of each named column might be a penalty, as a DNF under Ao5 is not.
    open: Vec<bool>,
    /// A comment that is only +2 or DNF is the penalty, in a list that has no other place for one.
    heeds_comments: bool,
    /// Where penalties were found under another name, or none.
    heeded: BTreeSet<usize>,
    is_numbered: bool,
}

impl<'a> Columns<'a> {
    pub(super) fn of(table: &'a Table<'_>, is_handmade: bool) -> Result<Self, Error> {
        let (header, first) = (table.header(), table.first_row());
        let first = |column: Option<usize>| first.as_ref().map_or("", |row| row.glance(column));
        let signed = |sign: &str| header.names().iter().position(|name| name == sign);
        let rows = || table.rows().map_while(Result::ok);
        let sample = rows().take(SAMPLE).filter(|row| !summaries::is_label(row.leading().1));
        let sample: Vec<_> = sample.collect();

        let penalty = header.find(PENALTY);
        let Timing { time, is_in_millis, is_total, verdict, time_of_day, moment } =
            Timing::of(header, &sample, penalty.is_some())?;
        let is_verdict = |column: &usize| !is_total && marks::is_verdict(first(Some(*column)));
        let penalty = penalty.or(verdict).or(header.find("status").filter(is_verdict));
        let number = header.find(NUMBER).filter(|&it| Some(it) != time).or(signed("#"));

        let unit = cell::keyword(first(time));
        let has_millis_row = timing::is_millis(&unit);
        let phases = (1..=MOST_PHASES).map_while(|phase| header.find(&format!("p{phase}")));
        let mut columns = Self {
            header,
            time,
            is_in_millis: is_in_millis || has_millis_row,
            has_unit_row: has_millis_row || timing::is_seconds(&unit),
            is_total,
            penalty,
            // A spreadsheet turns the name +2 into 2.
            plus_two: header.find(PLUS_TWO).or(header.find("2").filter(|_| signed("1").is_none())),
            dnf: header.find(DNF),
            date: moment.or(header.find(DATE)),
            time_of_day,
            scramble: header.find(SCRAMBLE),
            comment: header.find(COMMENT),
            number,
            puzzle: header.find(PUZZLE),
            set: header.find(SET),
            phases: phases.collect(),
            unknown: Vec::new(),
            marked: Vec::new(),
            open: vec![false; header.names().len()],
            heeds_comments: false,
            heeded: BTreeSet::new(),
            is_numbered: first(number).starts_with(|c: char| c.is_ascii_digit()),
        };
        for column in columns.others().collect::<Vec<_>>() {
            columns.open[column] = !summaries::mentions_statistic(&header.names()[column]);
        }
        if columns.open.contains(&true) || table.sheet_name().is_some() {
            let solves = rows().filter(|row| !columns.sums_up(row));
            columns.marked = marks::columns(solves, |column| columns.is_open(column));
        }
        let is_weighty = |&at: &usize| WEIGHTY.iter().any(|it| header.keywords()[at].contains(it));
        columns.unknown = columns.others().filter(is_weighty).collect();
        columns.heeds_comments = is_handmade
            && penalty.or(columns.plus_two).or(columns.dnf).is_none()
            && columns.marked.is_empty();
        if let Some(time) = time {
            timing::check_rivals(header, &sample, time, columns.others(), columns.date.is_some())?;
        }
        Ok(columns)
    }

    /// A workbook's rows may run past its header.
    fn is_open(&self, column: usize) -> bool {
        self.open.get(column).is_none_or(|&is_open| is_open)
    }

    /// `None` if the row has no time.
    pub(super) fn attempt(&mut self, row: &Row<'_>) -> Result<Option<Attempt>, Error> {
        let (mut plus_twos, mut is_dnf) = self.penalties(row)?;
        let marked = self.marked.iter().map(|&it| (it, times::penalty(row.glance(it))));
        let comment = self.comment.filter(|_| self.heeds_comments);
        for (column, penalty) in marked.chain(comment.map(|it| (it, marks::plain(row.glance(it)))))
        {
            if let Some((more, dnf)) = penalty.filter(|&penalty| penalty != (0, false)) {
                (plus_twos, is_dnf) = (plus_twos.max(more), is_dnf || dnf);
                self.heeded.insert(column);
            }
        }
        let attempt = self.timed(row, plus_twos, is_dnf)?;
        attempt.map(|attempt| self.check_strays(row, attempt)).transpose()
    }

    /// Refuses what looks like a penalty that the solve lacks, in a column of other things.
    fn check_strays(&self, row: &Row<'_>, attempt: Attempt) -> Result<Attempt, Error> {
        let is_stray = |&column: &usize| {
            let text = row.glance(column);
            // A spreadsheet turns +2 into 2.
            let is_nameless = self.header.names().get(column).is_none_or(String::is_empty);
            let is_bare_two = text == "2" && is_nameless && Some(column) > self.time;
            match marks::plain(text).or(is_bare_two.then_some((1, false))) {
                Some((_, true)) => attempt.penalty != Penalty::Dnf,
                Some(_) => attempt.penalty == Penalty::None,
                None => false,
            }
        };
        let stray = (0..row.width()).filter(|&column| self.is_open(column)).find(is_stray);
        stray.map_or(Ok(attempt), |column| {
            let (text, column) = (cell::excerpt(row.glance(column)), self.header.describe(column));
            Err(row.fault(format!(
                "“{text}” in {column} may be a penalty. If it is, put it in a Penalty column. If \
                 not, name this one “Comment” or remove it."
            )))
        })
    }

    fn timed(&self, row: &Row<'_>, plus_twos: u32, is_dnf: bool) -> Result<Option<Attempt>, Error> {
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

    /// Whether it is a total or an average, and not a solve with the comment "best".
    pub(super) fn sums_up(&self, row: &Row<'_>) -> bool {
        if !row.glance(self.scramble).is_empty() {
            return false;
        }
        let (column, label) = row.leading();
        let may_be_text = [self.comment, self.set].contains(&Some(column));
        cell::is_total(label)
            || (!may_be_text && summaries::is_label(label))
            || [self.number, self.date]
                .iter()
                .any(|&it| summaries::mentions_statistic(row.glance(it)))
    }

    /// Refuses a row that has words where the solves have numbers, since it may sum them up.
    pub(super) fn check_number(&self, row: &Row<'_>) -> Result<(), Error> {
        let text = row.glance(self.number);
        let is_worded = text.starts_with(char::is_alphabetic) && !cell::is_missing(text);
        if self.is_numbered && is_worded && row.glance(self.scramble).is_empty() {
            return Err(row.fault(format!(
                "“{}” is not a solve's number. Number the row if it is a solve, or else remove it.",
                cell::excerpt(text)
            )));
        }
        Ok(())
    }

    /// What was made of the columns whose names did not settle it.
    pub(super) fn assumed(&self) -> impl Iterator<Item = String> {
        let name = |&column: &usize| self.header.describe(column);
        let clock = self.time_of_day.iter().map(name);
        let heeded = self.heeded.iter().map(name);
        clock
            .map(|it| format!("The time of day was taken from {it}."))
            .chain(heeded.map(|it| format!("Penalties were taken from {it}.")))
            .chain(self.unused())
    }

    /// A sentence that names the columns that were not read.
    fn unused(&self) -> Option<String> {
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
                && !self.marked.contains(&column)
        })
    }
}
