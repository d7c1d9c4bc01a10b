//! Which column holds the solve's time, where several might. "Time" may be the time of day.

use table::{Error, Header, Row, cell};

use super::{marks, summaries};
use crate::files::{dates, times};

/// Names for a time of either kind.
const EITHER: &str = "time zeit temps tiempo tempo tijd";
const LENGTH: &str = "solvetime solvingtime rawtime duration solveduration elapsed elapsedtime \
                      timetaken dauer duree duracion durata duracao duur cubetimestime";
const RESULT: &str = "result finaltime ergebnis resultat resultado risultato resultaat";
const SECONDS: &str = "s sec secs seconds inseconds sekunden secondes segundos secondi seconden";
const MILLIS: &str = "ms millis milliseconds inms inmilliseconds";
const CLOCK: &str = "timeofday clocktime starttime uhrzeit heure hora ora";

/// What a column's name says of its times, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Result,
    Length,
    Either,
}

#[derive(Clone, Copy)]
struct Candidate {
    column: usize,
    kind: Kind,
    is_in_millis: bool,
}

impl Candidate {
    fn named(column: usize, name: &str) -> Option<Self> {
        let stems = [(RESULT, Kind::Result), (LENGTH, Kind::Length), (EITHER, Kind::Either)];
        let stemmed = stems.into_iter().find_map(|(stems, kind)| {
            let mut units = stems.split(' ').filter_map(|stem| name.strip_prefix(stem));
            let unit = units.find(|it| it.is_empty() || is_seconds(it) || is_millis(it))?;
            Some((if kind == Kind::Either && !unit.is_empty() { Kind::Length } else { kind }, unit))
        });
        let is_unit = name.len() > 1 && (is_seconds(name) || is_millis(name));
        let (kind, unit) = stemmed.or(is_unit.then_some((Kind::Length, name)))?;
        Some(Self { column, kind, is_in_millis: is_millis(unit) })
    }

    fn millis(self, row: &Row<'_>) -> Option<u32> {
        let text = row.glance(self.column);
        if self.is_in_millis {
            return times::millis(text).ok();
        }
        times::written(text).ok()?.time().millis()
    }

    /// The first row where the two differ by more than rounding and a +2.
    fn dispute<'r, 'a>(self, other: Self, rows: &'r [Row<'a>]) -> Option<&'r Row<'a>> {
        let gap = |row| Some(self.millis(row)?.abs_diff(other.millis(row)?));
        rows.iter().find(|row| gap(row).is_some_and(|gap| gap >= 3000))
    }
}

pub(super) fn is_seconds(word: &str) -> bool {
    cell::is_among(word, SECONDS)
}

pub(super) fn is_millis(word: &str) -> bool {
    cell::is_among(word, MILLIS)
}

pub(super) fn is_named_in(header: &Header) -> bool {
    header.keywords().iter().any(|name| Candidate::named(0, name).is_some())
}

#[derive(Default)]
pub(super) struct Timing {
    pub(super) time: Option<usize>,
    pub(super) is_in_millis: bool,
    /// The time is a result, with any penalty in it.
    pub(super) is_total: bool,
    /// A Result that says OK, +2 or DNF.
    pub(super) verdict: Option<usize>,
    pub(super) time_of_day: Option<usize>,
    /// A Time that has the day in it too.
    pub(super) moment: Option<usize>,
}

impl Timing {
    /// # Errors
    /// If two columns could each be the solve's time, and they differ.
    pub(super) fn of(header: &Header, rows: &[Row<'_>], has_penalty: bool) -> Result<Self, Error> {
        let names = header.keywords().iter().enumerate();
        let candidates = names.filter_map(|(column, name)| {
            // A Solve is more often the solve's number.
            let is_timed = matches!(&**name, "solve" | "attempt")
                && filled(rows, column).any(is_fractional_time);
            let timed = Candidate { column, kind: Kind::Length, is_in_millis: false };
            Candidate::named(column, name).or(is_timed.then_some(timed))
        });
        let mut candidates: Vec<_> = candidates.collect();
        candidates.sort_by_key(|it| it.kind);
        let mut timing = Self { time_of_day: header.find(CLOCK), ..Self::default() };

        let is_empty = |it: &Candidate| filled(rows, it.column).next().is_none();
        if let [result, _, ..] = candidates[..]
            && result.kind == Kind::Result
            && filled(rows, result.column).all(marks::is_verdict)
        {
            timing.verdict = Some(candidates.remove(0).column).filter(|_| !has_penalty);
        }
        if !candidates.iter().all(is_empty) {
            candidates.retain(|it| !is_empty(it));
        }
        if let [first, _, ..] = candidates[..] {
            let is_moment = |it: &Candidate| all(rows, it.column, dates::is_moment);
            let is_clock = |it: &Candidate| {
                let repeats = |other: &Candidate| {
                    other.column != it.column
                        && rows.iter().any(|row| it.millis(row).and(other.millis(row)).is_some())
                        && it.dispute(*other, rows).is_none()
                };
                all(rows, it.column, dates::is_clock) && !candidates.iter().any(repeats)
            };
            let either = || candidates.iter().filter(|it| it.kind == Kind::Either);
            timing.moment = either().find(|it| is_moment(it)).map(|it| it.column);
            let clocks: Vec<_> = either().filter(|it| is_clock(it)).map(|it| it.column).collect();
            if first.kind != Kind::Either || clocks.len() < candidates.len() {
                timing.time_of_day = clocks.first().copied().or(timing.time_of_day);
                candidates.retain(|it| !clocks.contains(&it.column));
            }
            candidates.retain(|it| Some(it.column) != timing.moment);
        }
        // With the penalties apart, the clock's own reading is the better source.
        if let [result, raw, ..] = candidates[..]
            && has_penalty
            && result.kind == Kind::Result
            && result.dispute(raw, rows).is_none()
        {
            candidates.rotate_left(1);
        }

        let Some(&(mut chosen)) = candidates.first() else { return Ok(timing) };
        if chosen.kind != Kind::Result {
            for &other in candidates[1..].iter().filter(|it| it.kind != Kind::Result) {
                if let Some(row) = chosen.dispute(other, rows) {
                    return Err(unclear(header, row, [chosen.column, other.column]));
                }
            }
            // Beside a raw time, it is the plain Time that shows the penalties.
            let plain = candidates.iter().find(|it| it.kind == Kind::Either && !has_penalty);
            chosen = plain.copied().unwrap_or(chosen);
        }
        timing.time = Some(chosen.column);
        (timing.is_in_millis, timing.is_total) = (chosen.is_in_millis, chosen.kind == Kind::Result);
        Ok(timing)
    }
}

/// Refuses a Time such as 10:15 where a column that we do not know could hold the solves.
pub(super) fn check_rivals(
    header: &Header,
    rows: &[Row<'_>],
    time: usize,
    mut unused: impl Iterator<Item = usize>,
    has_dates: bool,
) -> Result<(), Error> {
    let is_either =
        Candidate::named(time, &header.keywords()[time]).is_some_and(|it| it.kind == Kind::Either);
    if !is_either || !all(rows, time, dates::is_clock) {
        return Ok(());
    }
    let is_rival = |&column: &usize| {
        let is_time = |text: &str| times::written(text).is_ok();
        !summaries::mentions_statistic(&header.names()[column])
            && all(rows, column, is_time)
            && !all(rows, column, marks::is_verdict)
            && (has_dates || filled(rows, column).any(is_fractional_time))
    };
    unused.find(is_rival).map_or(Ok(()), |rival| Err(unclear(header, &rows[0], [time, rival])))
}

fn unclear(header: &Header, row: &Row<'_>, columns: [usize; 2]) -> Error {
    let [one, other] = columns.map(|column| header.describe(column));
    row.fault(format!(
        "{one} and {other} could each hold the solve's time. Name the one that does “Result”."
    ))
}

fn is_fractional_time(text: &str) -> bool {
    text.trim_end_matches('.').contains(['.', ',', ':']) && times::written(text).is_ok()
}

fn filled<'r>(rows: &'r [Row<'_>], column: usize) -> impl Iterator<Item = &'r str> {
    rows.iter().map(move |row| row.glance(column)).filter(|text| !cell::is_missing(text))
}

/// Whether the column has values, and they all fit.
fn all(rows: &[Row<'_>], column: usize, fits: impl Fn(&str) -> bool) -> bool {
    filled(rows, column).next().is_some() && filled(rows, column).all(fits)
}
