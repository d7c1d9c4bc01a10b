//! The files that timers export, and people's own spreadsheets of solves.

use jiff::tz::TimeZone;

pub use crate::cstimer::{FileError, MAX_BYTES};
use crate::timing::PracticeSet;

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    /// What the file was taken for, to follow "from": `csTimer`, or `a spreadsheet`.
    pub program: &'static str,
    /// What the file left open and how that was settled, a sentence each.
    pub assumed: Vec<String>,
    /// In the file's order, each with its oldest solve first.
    pub sets: Vec<PracticeSet>,
}

/// Reads any kind of file. A set that has no name takes `name`, and a date with no zone is in
/// `zone`.
///
/// # Errors
/// At the first thing that cannot be read, saying where it is.
pub fn read(file: &[u8], name: &str, zone: &TimeZone) -> Result<Contents, FileError> {
    let sets = crate::cstimer::read(file, name, zone)?;
    Ok(Contents { program: "csTimer", assumed: Vec::new(), sets })
}
