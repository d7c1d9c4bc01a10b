//! CubeDesk's export.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::value::RawValue;
use table::Sheet;

use super::import::{Groups, Import, name_apart, order_by_date, short};
use super::json::{self, NOT_TEXT, fault, number, text};
use super::{FileError, MAX_SETS, times};
use crate::timing::Solve;

#[derive(Deserialize)]
struct Session {
    id: String,
    name: Option<String>,
}

/// Times are in seconds, and dates in Unix milliseconds.
#[derive(Deserialize)]
struct Entry<'a> {
    /// With its penalty, and -1 for a DNF.
    #[serde(borrow)]
    time: Option<&'a RawValue>,
    raw_time: Option<&'a RawValue>,
    dnf: Option<bool>,
    plus_two: Option<bool>,
    scramble: Option<&'a RawValue>,
    notes: Option<&'a RawValue>,
    started_at: Option<&'a RawValue>,
    ended_at: Option<&'a RawValue>,
    session_id: Option<String>,
    cube_type: Option<String>,
}

pub(super) fn is_wanted(key: &str) -> bool {
    matches!(key, "sessions" | "solves")
}

pub(super) fn read(
    sessions: &RawValue,
    solves: &RawValue,
    sheet: &Sheet<'_>,
    import: &mut Import<'_>,
) -> Result<&'static str, FileError> {
    let mut known = HashMap::new();
    json::each("sessions", sessions, |number, json| {
        let refuse = |cause| fault(&format!("session {number}"), cause);
        let Session { id, name } =
            serde_json::from_str(json).map_err(|_| refuse("a session has an id and a name."))?;
        if name.as_ref().is_some_and(|name| sheet.spoils(name)) {
            return Err(refuse(NOT_TEXT));
        }
        known.insert(id, (number, name.unwrap_or_default()));
        if number > MAX_SETS { Err(FileError::TooManySets) } else { Ok(()) }
    })?;

    // Two sessions may have one name, so the sets go by the sessions' numbers until the end.
    let mut groups = Groups::new(import);
    json::each("solves", solves, |number, json| {
        let refuse = |cause: &dyn std::fmt::Display| fault(&format!("solve {number}"), cause);
        let entry: Entry<'_> = serde_json::from_str(json).map_err(|cause| refuse(&cause))?;
        let solve = entry.solve().map_err(|cause| refuse(&cause))?;
        let puzzle = entry.cube_type.as_deref().unwrap_or_default();
        if [&*solve.scramble, &solve.comment, puzzle].into_iter().any(|it| sheet.spoils(it)) {
            return Err(refuse(&NOT_TEXT));
        }
        let session = entry.session_id.as_ref().and_then(|id| known.get(id));
        let session = session.map_or(usize::MAX, |(number, _)| *number);
        let set = groups.set(import, &session.to_string(), puzzle)?;
        import.add(set, solve)
    })?;

    let names: HashMap<_, _> =
        known.into_values().filter(|(_, name)| !name.trim().is_empty()).collect();
    import.sets.sort_by_cached_key(|set| set.name.parse::<usize>().ok());
    for set in &mut import.sets {
        let name = set.name.parse().ok().and_then(|number: usize| names.get(&number));
        set.name = short(name.map_or(import.name, String::as_str));
        order_by_date(set);
    }
    name_apart(&mut import.sets);
    Ok("CubeDesk")
}

impl Entry<'_> {
    fn solve(&self) -> Result<Solve, &'static str> {
        let millis = |seconds: Option<&RawValue>| times::in_range(number(seconds?)? * 1000.0);
        let plus_twos = self.plus_two.unwrap_or(false).into();
        let is_dnf = self.dnf.unwrap_or(false) || self.time.and_then(number) == Some(-1.0);
        let attempt = match (millis(self.raw_time), millis(self.time)) {
            (Some(raw_ms), _) => times::attempt(raw_ms, plus_twos, is_dnf),
            (None, Some(total_ms)) => times::attempt_from_total(total_ms, plus_twos, is_dnf),
            (None, None) if is_dnf => times::attempt(0, 0, true),
            (None, None) => return Err("the time is not a number of seconds from 0 to 100 hours."),
        };
        let from_end = || Some(number(self.ended_at?)? - f64::from(attempt.raw_ms));
        let seconds = |millis: f64| {
            let at = jiff::Timestamp::from_millisecond(millis as i64);
            at.map(jiff::Timestamp::as_second).map_err(|_| "the date is not in Unix milliseconds.")
        };
        Ok(Solve {
            attempt,
            scramble: text(self.scramble).ok_or("the scramble is not text.")?,
            comment: text(self.notes).ok_or("the notes are not text.")?,
            started: self.started_at.and_then(number).or_else(from_end).map(seconds).transpose()?,
            ..Solve::default()
        })
    }
}
