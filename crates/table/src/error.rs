//! What is wrong with a file, and where.

use std::fmt;

pub(crate) const NOT_TEXT: &str =
    "this is not UTF-8 text. Save the file as “CSV UTF-8” or as xlsx, and import that.";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("The file is empty.")]
    Empty,
    #[error("The file holds more than 160 MiB, which is the limit.")]
    TooLarge,
    #[error(
        "The workbook unpacks to more than 128 MiB or 3,000,000 cells, which is the limit. Save \
         its table as “CSV UTF-8”, and import that."
    )]
    WorkbookTooLarge,
    #[error(
        "This is an xls workbook, or one with a password. Save it as xlsx without a password, and \
         import that."
    )]
    ClosedWorkbook,
    #[error("This is a zip file, but not an xlsx or ods workbook. Unpack it, or save it as xlsx.")]
    NotWorkbook,
    #[error("The workbook is damaged: {0}")]
    Damaged(String),
    #[error("{place}: {cause}")]
    At { place: Place, cause: String },
}

impl Error {
    pub(crate) fn damaged(cause: impl fmt::Display) -> Self {
        Self::Damaged(cause.to_string().chars().take(200).collect())
    }
}

/// A line of a text file, or a row of a workbook's sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub(crate) sheet: Option<String>,
    pub(crate) line: u64,
}

impl Place {
    pub fn fault(self, cause: impl fmt::Display) -> Error {
        Error::At { place: self, cause: cause.to_string() }
    }
}

/// To start a sentence, or with `{:#}` to go inside one.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [line, row] = if f.alternate() { ["line", "row"] } else { ["Line", "Row"] };
        match &self.sheet {
            Some(sheet) => write!(f, "{row} {} of “{sheet}”", self.line),
            None => write!(f, "{line} {}", self.line),
        }
    }
}

/// Counts the rows that had something in common, for an import's summary.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    count: usize,
    first: Option<Place>,
}

impl Tally {
    pub fn add(&mut self, row: &crate::Row<'_>) {
        self.count += 1;
        self.first.get_or_insert_with(|| row.place());
    }

    /// Such as "Left out for having no time: line 4 and 2 more."
    pub fn sentence(&self, what: &str) -> Option<String> {
        let first = self.first.as_ref()?;
        Some(match self.count - 1 {
            0 => format!("{what}: {first:#}."),
            more => format!("{what}: {first:#} and {more} more."),
        })
    }
}
