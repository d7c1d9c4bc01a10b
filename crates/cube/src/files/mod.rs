//! The files that timers export, and people's own spreadsheets of solves.
//!
//! Each program has a module, which knows its file by what no other has. A table that is no
//! program's is read as a [`spreadsheet`].

mod cstimer;
mod cubeast;
mod cubedesk;
mod dates;
mod import;
mod json;
mod nano;
mod scrambles;
mod spreadsheet;
mod times;
mod twisty;

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use table::Sheet;

use self::import::Import;
use crate::timing::PracticeSet;

pub const MAX_BYTES: usize = table::MAX_BYTES;
pub const MAX_SOLVES: usize = 1_500_000;
pub const MAX_SETS: usize = 10_000;

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contents {
    /// What the file was taken for, to follow "from": `csTimer`, or `a spreadsheet`.
    pub program: String,
    /// What the file left open and how that was settled, a sentence each.
    pub assumed: Vec<String>,
    /// In the file's order, each with its oldest solve first.
    pub sets: Vec<PracticeSet>,
}

/// Why a file cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error(transparent)]
    Table(#[from] table::Error),
    #[error("The file has more than 1,500,000 solves, which is the limit.")]
    TooManySolves,
    #[error("The file has more than 10,000 sets, which is the limit.")]
    TooManySets,
    #[error(
        "This is not an export of csTimer, CubeTime, Twisty Timer, CubeDesk, Nano Timer or \
         Cubeast, nor a table with a Time column."
    )]
    Unrecognised,
    #[error("The JSON is damaged: {0}.")]
    Json(String),
    #[error("In {part}: {cause}")]
    Part { part: String, cause: String },
}

/// Reads any kind of file. A set that has no name takes `name`, and a date with no zone is in
/// `zone`.
///
/// # Errors
/// At the first thing that cannot be read, saying where it is.
pub fn read(file: &[u8], name: &str, zone: &TimeZone) -> Result<Contents, FileError> {
    let sheets = table::open(file)?;
    let mut import = Import::new(name, zone);
    if let [sheet] = &sheets[..]
        && let Some(object) = json::find(sheet.text())
    {
        let program = json::read(object, sheet, &mut import)?;
        return Ok(import.finish(program));
    }

    let mut program = None;
    for sheet in &sheets {
        if let Some(name) = sheet.name().filter(|_| sheets.len() > 1) {
            import.name = name;
        }
        match read_sheet(sheet, &mut import)? {
            Some(found) => program = program.or(Some(found)),
            None => import.assume(format!("The sheet “{}” has no times.", import.name)),
        }
    }
    let refusal = || sheets[0].stray_byte().map_or(FileError::Unrecognised, FileError::Table);
    Ok(import.finish(program.ok_or_else(refusal)?))
}

/// Says which program it is from, if it has solves at all.
fn read_sheet(
    sheet: &Sheet<'_>,
    import: &mut Import<'_>,
) -> Result<Option<&'static str>, FileError> {
    let table = sheet
        .table(spreadsheet::score)
        .or_else(|| twisty::headless(sheet).or_else(|| spreadsheet::headless(sheet)));
    let Some(table) = table else { return Ok(None) };
    let read = if twisty::recognises(&table) {
        twisty::read
    } else if nano::recognises(&table) {
        nano::read
    } else if cubeast::recognises(&table) {
        cubeast::read
    } else {
        spreadsheet::read
    };
    read(table, import).map(Some)
}
