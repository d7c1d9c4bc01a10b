//! Times and penalties, as the cells of a table give them.

use table::cell;

use crate::timing::{Attempt, Penalty, TimeError};

pub(super) const MOST_PHASES: usize = 100;
const PENALTY_MS: u32 = 2000;
/// Nobody writes a solve of over 16 minutes as a bare number of seconds.
const LEAST_UNCLEAR: u64 = 1000;

/// A clock's reading with so many penalties of two seconds. A solve can be marked with only one,
/// so any others go into the reading.
pub(super) fn attempt(raw_ms: u32, plus_twos: u32, is_dnf: bool) -> Attempt {
    match plus_twos.checked_sub(1) {
        _ if is_dnf => Attempt { raw_ms, penalty: Penalty::Dnf },
        Some(more) => Attempt { raw_ms: raw_ms + more * PENALTY_MS, penalty: Penalty::PlusTwo },
        None => Attempt { raw_ms, penalty: Penalty::None },
    }
}

/// The same, from a time that has its penalties in it.
pub(super) fn attempt_from_total(total_ms: u32, plus_twos: u32, is_dnf: bool) -> Attempt {
    match total_ms.checked_sub(plus_twos * PENALTY_MS) {
        Some(raw_ms) => attempt(raw_ms, plus_twos, is_dnf),
        None => attempt(total_ms, 0, is_dnf),
    }
}

/// How many penalties of two seconds make up so many milliseconds. The WCA allows for eight.
pub(super) fn plus_twos(millis: u64) -> Option<u32> {
    let millis = u32::try_from(millis).ok().filter(|millis| millis % PENALTY_MS == 0)?;
    Some(millis / PENALTY_MS).filter(|&count| count <= 8)
}

pub(super) fn in_range(millis: f64) -> Option<u32> {
    (0.0..=Attempt::LONGEST_MS.into()).contains(&millis).then(|| millis.round() as u32)
}

pub(super) fn millis(text: &str) -> Result<u32, String> {
    let number = cell::whole(text).map(|whole| whole as f64).or_else(|| cell::decimal(text));
    number.and_then(in_range).ok_or_else(|| {
        format!("“{}” is not a number of milliseconds from 0 to 100 hours.", cell::excerpt(text))
    })
}

/// Whether a time is a bare number that may well not be in seconds.
pub(super) fn lacks_unit(text: &str) -> bool {
    text.parse::<u64>().is_ok_and(|number| number >= LEAST_UNCLEAR)
}

/// A time as csTimer writes it, or as people and spreadsheets do: `12.34 s`, `(12.34)`, `12.34+2`,
/// `12.34 DNF`, `1h 2:03.45` or `1.234E+01`.
pub(super) fn written(text: &str) -> Result<Attempt, TimeError> {
    text.parse().or_else(|error| loosely(text).ok_or(error))
}

fn loosely(text: &str) -> Option<Attempt> {
    let mut bare = search::fold(text).replace("dns", "dnf");
    bare.retain(|c| !matches!(c, ' ' | '(' | ')' | '[' | ']'));
    let is_dnf = bare.contains("dnf");
    let bare = bare.replace("dnf", "");
    let bare = bare.trim_end_matches('.').trim_end_matches("sec").trim_end_matches('s');
    let (clock, plus_twos) = match bare.strip_suffix("+2") {
        Some(clock) if !clock.ends_with('e') => (clock, 1),
        _ => (bare, 0),
    };
    // Under a header of one name, a penalty in the next cell arrives with its separator.
    let clock = clock.trim_end_matches([',', ';', '|']);
    let (hours, clock) = clock.split_once('h').unwrap_or(("0", clock));
    let shown = match clock.parse::<Attempt>() {
        Ok(shown) => shown,
        Err(_) if clock.is_empty() && is_dnf => Attempt::default(),
        Err(_) => attempt(in_range((cell::decimal(clock)? * 1000.0 + 1e-6).floor())?, 0, false),
    };
    let raw_ms = in_range(f64::from(hours.parse::<u8>().ok()?) * 3.6e6 + f64::from(shown.raw_ms))?;
    Some(attempt(raw_ms, plus_twos + u32::from(shown.penalty == Penalty::PlusTwo), is_dnf))
}

/// A cell of a Penalty column: how many times two seconds, and whether it is a DNF.
pub(super) fn penalty(text: &str) -> Option<(u32, bool)> {
    match &*cell::keyword(text) {
        "" => Some((text.contains('+').into(), false)),
        "ok" | "none" | "no" | "nopenalty" | "na" | "false" => Some((0, false)),
        "dnf" | "dns" => Some((0, true)),
        "plus2" | "plustwo" | "2s" | "2sec" => Some((1, false)),
        // A spreadsheet turns +2 into the number 2.
        _ => match cell::decimal(text)? {
            -1.0 => Some((0, true)),
            2000.0 => Some((1, false)),
            seconds => Some((plus_twos(in_range(seconds * 1000.0)?.into())?, false)),
        },
    }
}

/// [`Solve::splits`](crate::timing::Solve::splits), from the length of each phase in turn.
pub(super) fn splits<'a>(phases: impl Iterator<Item = &'a str>) -> Result<Vec<u32>, TimeError> {
    let mut ends = Vec::new();
    for phase in phases.filter(|phase| !cell::is_missing(phase)).take(MOST_PHASES) {
        ends.push(written(phase)?.raw_ms.saturating_add(ends.last().copied().unwrap_or(0)));
    }
    Ok(ends.iter().rev().skip(1).copied().collect())
}
