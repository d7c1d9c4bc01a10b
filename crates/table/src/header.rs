//! The names of a table's columns.

use crate::cell::{excerpt, keyword};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    names: Vec<String>,
    keywords: Vec<String>,
}

impl Header {
    pub(crate) fn new(cells: &[impl AsRef<str>]) -> Self {
        let names: Vec<_> = cells.iter().map(|cell| cell.as_ref().trim().to_owned()).collect();
        Self { keywords: names.iter().map(|name| keyword(name)).collect(), names }
    }

    /// As they were written.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Each name as a [`keyword`].
    pub fn keywords(&self) -> &[String] {
        &self.keywords
    }

    /// For a message: `the column “Time”`, or `column 3` if it has no name.
    pub fn describe(&self, column: usize) -> String {
        match self.names.get(column).filter(|name| !name.is_empty()) {
            Some(name) => format!("the column “{}”", excerpt(name)),
            None => format!("column {}", column + 1),
        }
    }

    /// The column with the earliest of these keywords, which are parted by spaces.
    pub fn find(&self, keywords: &str) -> Option<usize> {
        keywords.split(' ').find_map(|wanted| self.keywords.iter().position(|name| name == wanted))
    }

    pub fn has_all(&self, keywords: &str) -> bool {
        keywords.split(' ').all(|wanted| self.find(wanted).is_some())
    }

    /// How many of these columns it has, or 0 if it lacks the first.
    pub fn count(&self, columns: &[&str]) -> usize {
        let has = |keywords: &&&str| self.find(keywords).is_some();
        columns.iter().next().filter(has).map_or(0, |_| columns.iter().filter(has).count())
    }

    /// Whether a row only says it again, as where two files were joined.
    pub(crate) fn is_repeated_by(&self, cells: &[impl AsRef<str>]) -> bool {
        let same = |(name, cell): (&String, &str)| {
            name.eq_ignore_ascii_case(cell.trim_start_matches('\u{feff}').trim())
        };
        cells.len() > 1 && self.names.iter().zip(cells.iter().map(AsRef::as_ref)).all(same)
    }
}
