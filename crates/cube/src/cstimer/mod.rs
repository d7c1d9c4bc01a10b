//! csTimer's two exports: every set as JSON, or one set as CSV.

mod csv;
mod dates;
mod json;

use jiff::tz::TimeZone;

pub use self::csv::write as write_csv;
pub use self::json::write as write_json;
use crate::timing::PracticeSet;

/// The largest file worth reading: about two million solves.
pub const MAX_BYTES: usize = 256 << 20;

/// Why a file cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("The file is empty.")]
    Empty,
    #[error("The file is larger than 256 MiB.")]
    TooLarge,
    #[error("The file is not UTF-8 text, from byte {0} on. Save it again as UTF-8.")]
    NotText(usize),
    #[error(
        "This is not a csTimer export: it has neither sessions in JSON nor a CSV header such as \
         No.;Time;Comment;Scramble;Date."
    )]
    Unrecognised,
    #[error("The JSON is damaged: {0}.")]
    Json(String),
    #[error("In {part}: {cause}")]
    Part { part: String, cause: String },
    #[error("Line {line}: {cause}")]
    Line { line: u64, cause: String },
}

/// Reads either kind of export into its sets, in the file's order. A CSV file has no name for its
/// one set and no zone for its dates, so it takes those given.
///
/// # Errors
/// At the first thing that cannot be read, saying where it is.
pub fn read(file: &[u8], name: &str, zone: &TimeZone) -> Result<Vec<PracticeSet>, FileError> {
    if file.len() > MAX_BYTES {
        return Err(FileError::TooLarge);
    }
    let text = str::from_utf8(file).map_err(|error| FileError::NotText(error.valid_up_to() + 1))?;
    let text = text.trim_start_matches('\u{feff}');
    match text.trim_start().chars().next() {
        None => Err(FileError::Empty),
        Some('{') => json::read(text),
        Some(_) => {
            let solves = csv::read(text, zone)?;
            Ok(vec![PracticeSet { name: name.to_owned(), solves, ..PracticeSet::default() }])
        }
    }
}
