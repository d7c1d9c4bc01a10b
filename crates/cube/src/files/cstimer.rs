//! csTimer's export of every set, and CubeTime's, which imitates it.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use serde_json::value::RawValue;
use table::Sheet;

use super::FileError;
use super::import::{Import, order_by_date};
use super::json::{self, Entries, NOT_TEXT, fault, number, present, text};
use super::times::{self, MOST_PHASES};
use crate::timing::{Puzzle, Solve};

/// What `sessionData` says of a set.
#[derive(Default, Deserialize)]
struct Details<'a> {
    #[serde(borrow)]
    name: Option<&'a RawValue>,
    opt: Option<Options>,
    /// Where the puzzle was until 2019.
    scr: Option<String>,
    /// Where CubeTime puts it.
    #[serde(rename = "scrType")]
    cubetime_puzzle: Option<String>,
}

#[derive(Deserialize)]
struct Options {
    #[serde(rename = "scrType")]
    puzzle: Option<String>,
}

impl Details<'_> {
    fn is_cubetime(&self) -> bool {
        self.opt.is_none() && self.cubetime_puzzle.is_some()
    }

    fn puzzle(&self) -> Puzzle {
        let newest = self.opt.as_ref().and_then(|options| options.puzzle.as_deref());
        match newest.or(self.scr.as_deref()).or(self.cubetime_puzzle.as_deref()) {
            Some(code @ "333bld") => Puzzle::named(code),
            code => Puzzle::new(&table::cell::excerpt(code.unwrap_or_default())),
        }
    }
}

pub(super) fn is_wanted(key: &str) -> bool {
    key == "properties" || session_number(key).is_some()
}

fn session_number(key: &str) -> Option<&str> {
    key.strip_prefix("session").filter(|number| number.parse::<u32>().is_ok())
}

pub(super) fn read(
    entries: &Entries<'_>,
    sheet: &Sheet<'_>,
    import: &mut Import<'_>,
) -> Result<&'static str, FileError> {
    let bad_details =
        || fault("properties", "sessionData is not a list of the sessions' names and options.");
    let data = session_data(json::get(entries, "properties")).ok_or_else(bad_details)?;
    let sessions: HashSet<_> = entries.iter().filter_map(|(key, _)| session_number(key)).collect();
    let all = json::entries(&data, &|number| sessions.contains(number));
    let all: HashMap<_, _> = all.map_err(|_| bad_details())?.into_iter().collect();

    let (mut seen, mut program, mut untimed) = (HashSet::new(), None, 0);
    for (key, solves) in entries {
        let Some(number) = session_number(key) else { continue };
        if !seen.insert(number) {
            return Err(fault(key, "the file has this session twice."));
        }
        let details = serde_json::from_str(all.get(number).map_or("null", |it| it.get()));
        let details: Option<Details<'_>> = details.map_err(|_| bad_details())?;
        let details = details.unwrap_or_default();
        let name = text(details.name).filter(|name| !name.trim().is_empty());
        if name.as_ref().is_some_and(|name| sheet.spoils(name)) {
            return Err(fault(&format!("the name of {key}"), NOT_TEXT));
        }
        let set = import.start_set(name.as_deref().unwrap_or(number), details.puzzle())?;
        json::each(key, solves, |number, json| {
            let solve =
                if sheet.spoils(json) { Err(NOT_TEXT) } else { read_solve(json, &mut untimed) };
            import.add(set, solve.map_err(|cause| fault(&format!("{key}, solve {number}"), cause))?)
        })?;
        // csTimer's own order stands, though its dates can step back.
        if details.is_cubetime() {
            order_by_date(&mut import.sets[set]);
        }
        program = Some(if details.is_cubetime() { "CubeTime" } else { "csTimer" });
    }
    match untimed {
        0 => {}
        1 => import.assume("One solve has no time, and counts as a DNF."),
        _ => import.assume(format!("{untimed} solves have no time, and count as DNF.")),
    }
    program.ok_or(FileError::Unrecognised)
}

/// csTimer writes `sessionData` as JSON inside a string, and used to write `properties` so too.
fn session_data(properties: Option<&RawValue>) -> Option<String> {
    let unwrapped = |value: Option<&RawValue>| match present(value).map(RawValue::get) {
        None | Some("\"\"") => Some("{}".to_owned()),
        Some(json) if json.len() > json::MOST_WRAPPED_BYTES => None,
        Some(json) if json.starts_with('"') => serde_json::from_str(json).ok(),
        Some(json) => Some(json.to_owned()),
    };
    let properties = unwrapped(properties)?;
    let entries = json::entries(&properties, &|key| key == "sessionData").ok()?;
    unwrapped(json::get(&entries, "sessionData"))
}

fn read_solve(json: &str, untimed: &mut usize) -> Result<Solve, &'static str> {
    const SHAPE: &str = "a solve is [[penalty, milliseconds], scramble, comment, date].";
    let list = |json| serde_json::from_str::<Vec<&RawValue>>(json).map_err(|_| SHAPE);
    let fields = list(json)?;
    let field = |at: usize| present(fields.get(at).copied());
    let clock = list(field(0).ok_or(SHAPE)?.get())?;
    let [penalty, raw, splits @ ..] = &clock[..] else { return Err(SHAPE) };
    if splits.len() >= MOST_PHASES {
        return Err("a solve cannot have more than 100 phases.");
    }

    let millis = |value| {
        let millis = number(value).and_then(times::in_range);
        millis.ok_or("the time is not a number of milliseconds from 0 to 100 hours.")
    };
    let raw_ms = present(Some(raw)).map(millis).transpose()?;
    *untimed += usize::from(raw_ms.is_none());
    let (plus_twos, is_dnf) = match number(penalty) {
        Some(-1.0) => (0, true),
        code => {
            let count = code.and_then(times::in_range).and_then(|it| times::plus_twos(it.into()));
            (count.ok_or("the penalty is not 0, 2000 or -1.")?, raw_ms.is_none())
        }
    };
    let seconds = |date| {
        let seconds = number(date).map(|seconds| seconds.round() as i64);
        let seconds = seconds.filter(|&at| jiff::Timestamp::from_second(at).is_ok());
        seconds.ok_or("the date is not in Unix seconds.")
    };
    let splits = splits.iter().filter_map(|split| present(Some(split)));
    let mut splits = splits.map(millis).collect::<Result<Vec<_>, _>>()?;
    splits.shrink_to_fit();
    Ok(Solve {
        attempt: times::attempt(raw_ms.unwrap_or(0), plus_twos, is_dnf),
        splits,
        scramble: text(field(1)).ok_or("the scramble is not text.")?,
        comment: text(field(2)).ok_or("the comment is not text.")?,
        started: field(3).map(seconds).transpose()?,
        extra: field(4).map(|extra| extra.get().to_owned()),
    })
}
