//! Penalties in a column whose name, if it has one, does not say so.

use std::collections::BTreeMap;

use table::{Row, cell};

use crate::files::times;

/// The penalty, if the cell could mean nothing else: `DNF` or `+2`, but not `2` or `+2.00`.
pub(super) fn plain(text: &str) -> Option<(u32, bool)> {
    let is_number = cell::decimal(text).is_some();
    let is_signed = text.starts_with('+') && !text.contains(['.', ',']);
    let is_worded = !is_number && (text.contains('+') || text.contains(char::is_alphabetic));
    let is_plain = text.len() > 1 && !text.starts_with('2') && (is_signed || is_worded);
    times::penalty(text).filter(|&penalty| is_plain && penalty != (0, false))
}

/// Whether the cell belongs in a column of penalties, and not in one of times.
pub(super) fn is_verdict(text: &str) -> bool {
    times::penalty(text).is_some()
        && (cell::decimal(text).is_none()
            || text.starts_with('+')
            || matches!(text, "0" | "2" | "2.0" | "2000" | "-1"))
}

/// The columns that have a plain penalty, and nothing but verdicts.
pub(super) fn columns<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    is_open: impl Fn(usize) -> bool,
) -> Vec<usize> {
    let mut seen = BTreeMap::<usize, (bool, bool)>::new();
    for row in rows {
        for column in (0..row.width()).filter(|&it| is_open(it) && !row.glance(it).is_empty()) {
            let (has_penalty, has_other) = seen.entry(column).or_default();
            *has_other = *has_other || !is_verdict(row.glance(column));
            *has_penalty = *has_penalty || (!*has_other && plain(row.glance(column)).is_some());
        }
    }
    seen.into_iter().filter(|(_, seen)| *seen == (true, false)).map(|(column, _)| column).collect()
}
