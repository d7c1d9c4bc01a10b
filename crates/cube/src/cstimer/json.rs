//! csTimer's full export.

use std::collections::HashSet;
use std::fmt;

use serde::de::{DeserializeOwned, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use super::FileError;
use crate::timing::{Attempt, Penalty, PracticeSet, Puzzle, Solve, Summary};

pub(super) fn read(text: &str) -> Result<Vec<PracticeSet>, FileError> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let entries = reader.deserialize_map(InOrder).and_then(|all| reader.end().map(|()| all));
    let entries = entries.map_err(|error| FileError::Json(error.to_string()))?;

    let details = match entries.iter().find(|(key, _)| key == "properties") {
        Some((_, properties)) => session_data(properties).ok_or_else(|| {
            fault("properties", "sessionData is not a list of the sessions' names and options.")
        })?,
        None => Map::new(),
    };
    let mut seen = HashSet::new();
    let mut sets = Vec::new();
    for (key, solves) in &entries {
        let Some(number) = key.strip_prefix("session").filter(|n| n.parse::<u32>().is_ok()) else {
            continue;
        };
        if !seen.insert(number) {
            return Err(fault(key, "the file has this session twice."));
        }
        let details = details.get(number).unwrap_or(&Value::Null);
        let name = text_of(&details["name"]).filter(|name| !name.trim().is_empty());
        sets.push(PracticeSet {
            name: name.unwrap_or_else(|| number.to_owned()),
            puzzle: Puzzle::new(details["opt"]["scrType"].as_str().unwrap_or_default()),
            solves: read_solves(key, solves)?,
        });
    }
    if sets.is_empty() { Err(FileError::Unrecognised) } else { Ok(sets) }
}

fn fault(part: &str, cause: &str) -> FileError {
    FileError::Part { part: part.to_owned(), cause: cause.to_owned() }
}

/// Reads an object's entries in the file's order, leaving the values for later.
struct InOrder;

impl<'de> Visitor<'de> for InOrder {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

/// csTimer writes some values as JSON inside a string, and older versions wrote all of them so.
fn unwrapped<T: DeserializeOwned>(json: &str) -> Option<T> {
    match serde_json::from_str::<String>(json) {
        Ok(inner) => serde_json::from_str(&inner).ok(),
        Err(_) => serde_json::from_str(json).ok(),
    }
}

fn session_data(properties: &RawValue) -> Option<Map<String, Value>> {
    match &unwrapped::<Value>(properties.get())?["sessionData"] {
        Value::Null => Some(Map::new()),
        data => unwrapped(&data.to_string()),
    }
}

fn read_solves(session: &str, solves: &RawValue) -> Result<Vec<Solve>, FileError> {
    let solves: Vec<Box<RawValue>> =
        unwrapped(solves.get()).ok_or_else(|| fault(session, "this is not a list of solves."))?;
    let read = |(i, solve): (usize, &RawValue)| {
        read_solve(solve).map_err(|cause| fault(&format!("{session}, solve {}", i + 1), cause))
    };
    solves.iter().map(Box::as_ref).enumerate().map(read).collect()
}

fn read_solve(solve: &RawValue) -> Result<Solve, &'static str> {
    const SHAPE: &str = "a solve is [[penalty, milliseconds], scramble, comment, date].";
    let solve: Value = serde_json::from_str(solve.get()).map_err(|_| SHAPE)?;
    let Some([penalty, raw, splits @ ..]) = solve[0].as_array().map(Vec::as_slice) else {
        return Err(SHAPE);
    };
    let millis = |value| {
        let millis = whole_number(value).and_then(|millis| u32::try_from(millis).ok());
        millis
            .filter(|&millis| millis <= Attempt::LONGEST_MS)
            .ok_or("the time is not a number of milliseconds from 0 to 100 hours.")
    };
    let penalty = whole_number(penalty).and_then(Penalty::from_code);
    let started = whole_number(&solve[3]).filter(|&at| jiff::Timestamp::from_second(at).is_ok());
    Ok(Solve {
        attempt: Attempt {
            penalty: penalty.ok_or("the penalty is not 0, 2000 or -1.")?,
            raw_ms: millis(raw)?,
        },
        splits: splits.iter().map(millis).collect::<Result<_, _>>()?,
        scramble: text_of(&solve[1]).ok_or("the scramble is not text.")?,
        comment: text_of(&solve[2]).ok_or("the comment is not text.")?,
        started: match solve[3] {
            Value::Null => None,
            _ => Some(started.ok_or("the date is not in Unix seconds.")?),
        },
        extra: solve.get(4).filter(|extra| !extra.is_null()).map(Value::to_string),
    })
}

/// Converters from other timers write `12340.000000000002` and `"12340"`.
fn whole_number(value: &Value) -> Option<i64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    number.is_finite().then(|| number.round() as i64)
}

fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::Null => Some(String::new()),
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// Writes sets as a file that csTimer imports.
pub fn write(sets: &[PracticeSet]) -> String {
    let mut text = String::from("{");
    let mut details = Map::new();
    for (number, set) in (1..).zip(sets) {
        let solves: Vec<String> = set.solves.iter().map(write_solve).collect();
        text += &format!("\"session{number}\":[{}],", solves.join(","));
        details.insert(number.to_string(), write_details(number, set));
    }
    let properties =
        json!({ "sessionData": Value::from(details).to_string(), "sessionN": sets.len() });
    text + &format!("\"properties\":{properties}}}")
}

fn write_solve(solve: &Solve) -> String {
    let mut clock = vec![solve.attempt.penalty.code(), solve.attempt.raw_ms.into()];
    clock.extend(solve.splits.iter().copied().map(i64::from));
    let mut fields = vec![json!(clock), json!(solve.scramble), json!(solve.comment)];
    let extra: Option<Value> =
        solve.extra.as_deref().and_then(|raw| serde_json::from_str(raw).ok());
    if solve.started.is_some() || extra.is_some() {
        fields.push(json!(solve.started));
    }
    fields.extend(extra);
    Value::from(fields).to_string()
}

fn write_details(rank: usize, set: &PracticeSet) -> Value {
    let mut options = Map::new();
    if set.puzzle != Puzzle::default() {
        options.insert("scrType".into(), set.puzzle.code().into());
    }
    if let Some(last) = set.solves.last().filter(|last| !last.splits.is_empty()) {
        options.insert("phases".into(), (last.splits.len() + 1).into());
    }
    let Summary { solves, dnf, mean, .. } = Summary::of(&set.times());
    let mean = mean.and_then(|mean| mean.millis()).map_or(-1, i64::from);
    let dates = [set.solves.first(), set.solves.last()].map(|solve| solve?.started);
    json!({ "name": set.name, "opt": options, "rank": rank, "stat": [solves, dnf, mean], "date": dates })
}
