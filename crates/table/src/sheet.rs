//! Opens a file as sheets, and finds the table in each.

use std::borrow::Cow;
use std::cmp::Reverse;

use crate::error::NOT_TEXT;
use crate::rows::Cursor;
use crate::split::{Dialect, count_lines};
use crate::{Error, Header, MAX_BYTES, MAX_ROW_BYTES, Place, Table, workbook};

/// How many rows of titles and notes may stand above a header.
const MOST_ROWS_ABOVE: usize = 50;
/// A row with more cells than a spreadsheet has columns is no header.
const MOST_COLUMNS: usize = 1 << 14;

/// A text file, or one sheet of a workbook written out as text.
#[derive(Clone, Debug)]
pub struct Sheet<'a> {
    /// Only a workbook's sheets have one.
    pub(crate) name: Option<String>,
    pub(crate) text: Cow<'a, str>,
    /// Some bytes were not text, and stand as U+FFFD.
    pub(crate) has_stray_bytes: bool,
}

/// A workbook's visible sheets, or else the file as text: UTF-8, unless a byte-order mark says
/// UTF-16.
///
/// # Errors
/// If the file is empty, too large or a workbook that cannot be read.
pub fn open(file: &[u8]) -> Result<Vec<Sheet<'_>>, Error> {
    if file.len() > MAX_BYTES {
        return Err(Error::TooLarge);
    }
    let mut sheets = if file.starts_with(b"PK\x03\x04") {
        workbook::sheets(file)?
    } else if file.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Error::ClosedWorkbook);
    } else {
        let (mut text, _, has_stray_bytes) = encoding_rs::UTF_8.decode(file);
        if text.len() > MAX_BYTES {
            return Err(Error::TooLarge);
        }
        if let Cow::Owned(copy) = &mut text {
            copy.shrink_to_fit();
        }
        vec![Sheet { name: None, text, has_stray_bytes }]
    };
    sheets.retain(|sheet| !sheet.text.trim_start().is_empty());
    if sheets.is_empty() { Err(Error::Empty) } else { Ok(sheets) }
}

impl Sheet<'_> {
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// For a file that turns out to be something other than a table.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether this part of the text was spoiled by bytes that are not text.
    pub fn spoils(&self, part: &str) -> bool {
        self.has_stray_bytes && part.contains(char::REPLACEMENT_CHARACTER)
    }

    /// The error for the first stray byte, which may be why nothing was recognised.
    pub fn stray_byte(&self) -> Option<Error> {
        let at = self.text.find(char::REPLACEMENT_CHARACTER).filter(|_| self.has_stray_bytes)?;
        Some(self.place(1 + count_lines(&self.text[..at])).fault(NOT_TEXT))
    }

    /// The table under the row that scores highest as a header, with any separator. Of equals it
    /// is the earliest, and 0 is no header.
    pub fn table(&self, score: impl Fn(&Header) -> usize) -> Option<Table<'_>> {
        let candidates = self.separators().iter().flat_map(|&separator| self.top_rows(separator));
        let candidates = candidates.map(|(_, table)| {
            let header = table.header();
            (Reverse(score(header)), table.body.line, Reverse(header.names().len()), table)
        });
        let best = candidates.min_by_key(|&(score, line, width, _)| (score, line, width));
        best.filter(|(score, ..)| score.0 > 0).map(|(.., table)| table)
    }

    /// A table with no header, if `fits` accepts its first row with some separator. Only a title, which
    /// is too short to be one of its rows, may stand above that.
    pub fn headless(&self, names: &[&str], fits: impl Fn(&[String]) -> bool) -> Option<Table<'_>> {
        let is_title = |cells: &[String]| {
            cells.iter().filter(|it| !it.is_empty()).count() < names.len().min(3)
        };
        let first_row = |&separator| {
            self.top_rows(separator).find(|(_, table)| !is_title(table.header().names()))
        };
        let mut first_rows = self.separators().iter().filter_map(first_row);
        let (body, mut table) = first_rows.find(|(_, table)| fits(table.header().names()))?;
        (table.header, table.dialect.width, table.body) = (Header::new(names), names.len(), body);
        Some(table)
    }

    /// Tabs come first: a table of one column keeps its commas that way.
    fn separators(&self) -> &'static [u8] {
        if self.name.is_some() { b",;" } else { b"\t,;|" }
    }

    /// Where each of the first rows starts, and the table that it would be the header of.
    fn top_rows(&self, separator: u8) -> impl Iterator<Item = (Cursor, Table<'_>)> {
        let mut cursor = Cursor::START;
        let next = move || {
            loop {
                let start = Some(cursor).filter(|start| start.at < MAX_ROW_BYTES)?;
                let mut dialect = Dialect::of_header(cursor.window(self), separator);
                let row = cursor.read(self, dialect)?.ok()?;
                if !row.is_blank() && !row.is_fence() && row.cells.len() <= MOST_COLUMNS {
                    dialect.width = row.cells.len();
                    let header = Header::new(&row.cells);
                    return Some((start, Table { sheet: self, header, dialect, body: cursor }));
                }
            }
        };
        std::iter::from_fn(next).take(MOST_ROWS_ABOVE + 1)
    }

    pub(crate) fn place(&self, line: u64) -> Place {
        Place { sheet: self.name.clone(), line }
    }
}
