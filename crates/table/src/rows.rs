//! The rows under a header.

use std::borrow::Cow;
use std::fmt::Display;

use crate::error::NOT_TEXT;
use crate::split::{Dialect, count_lines};
use crate::{Error, Header, MAX_ROW_BYTES, Place, Quirk, Sheet};

#[derive(Clone, Debug)]
pub struct Table<'a> {
    pub(crate) sheet: &'a Sheet<'a>,
    pub(crate) header: Header,
    pub(crate) dialect: Dialect,
    pub(crate) body: Cursor,
}

impl<'a> Table<'a> {
    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn sheet_name(&self) -> Option<&'a str> {
        self.sheet.name()
    }

    /// Allows for the program that wrote it. A workbook's cells need no allowance.
    pub fn allow(&mut self, quirk: Quirk) {
        if self.sheet.name.is_none() {
            self.dialect.quirk = Some(quirk);
        }
    }

    /// Reads the rows with another separator than the header's, if the first is whole that way.
    pub fn allow_separator(&mut self, separator: u8) {
        let dialect = Dialect { separator, is_wrapped: false, ..self.dialect };
        let other = Self { dialect, ..self.clone() };
        if other.first_row().is_some_and(|row| row.cells.len() >= dialect.width) {
            self.dialect = dialect;
        }
    }

    pub fn first_row(&self) -> Option<Row<'a>> {
        let mut rows = self.every_row().map_while(Result::ok);
        rows.find(|row| !row.is_blank())
    }

    /// Leaves out blank rows, ruled lines and repeats of the header.
    pub fn rows(&self) -> impl Iterator<Item = Result<Row<'a>, Error>> {
        let is_filler = |row: &Row<'_>| row.is_blank() || self.header.is_repeated_by(&row.cells);
        let rows = self.every_row().filter(move |row| !row.as_ref().is_ok_and(is_filler));
        rows.map(|row| self.check_width(row?))
    }

    fn every_row(&self) -> impl Iterator<Item = Result<Row<'a>, Error>> {
        let mut cursor = self.body;
        std::iter::from_fn(move || cursor.read(self.sheet, self.dialect))
    }

    /// In text, a cell too many means that the others have shifted. In a workbook it is a note.
    fn check_width(&self, row: Row<'a>) -> Result<Row<'a>, Error> {
        let (found, named) = (row.cells.len(), self.dialect.width);
        if self.sheet.name.is_some() || row.cells.iter().skip(named).all(|cell| is_blank(cell)) {
            return Ok(row);
        }
        Err(row.fault(format!(
            "this row has {found} cells, but the header names {named}. Put quotation marks around \
             any text that contains the separator."
        )))
    }
}

#[derive(Clone, Debug)]
pub struct Row<'a> {
    sheet: &'a Sheet<'a>,
    line: u64,
    pub(crate) cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    /// A cell whose text is kept, without the spaces around it. One that is not there is empty.
    ///
    /// # Errors
    /// If it has bytes that are not text.
    pub fn cell(&self, column: impl Into<Option<usize>>) -> Result<&str, Error> {
        let cell = self.glance(column);
        if self.sheet.spoils(cell) { Err(self.fault(NOT_TEXT)) } else { Ok(cell) }
    }

    /// A cell that is only looked at, where stray bytes do not matter.
    pub fn glance(&self, column: impl Into<Option<usize>>) -> &str {
        let cell = column.into().and_then(|column| self.cells.get(column));
        cell.map_or("", |cell| cell.trim_matches(|c: char| c.is_whitespace() || c == '\0'))
    }

    /// The first cell that is not blank, and its column.
    pub fn leading(&self) -> (usize, &str) {
        let column = self.cells.iter().position(|cell| !is_blank(cell)).unwrap_or(0);
        (column, self.glance(column))
    }

    /// How many cells it has.
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn place(&self) -> Place {
        self.sheet.place(self.line)
    }

    pub fn fault(&self, cause: impl Display) -> Error {
        self.place().fault(cause)
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| is_blank(cell))
    }

    pub(crate) fn is_fence(&self) -> bool {
        self.glance(0).starts_with("```")
    }
}

/// People rule lines with dashes, and a table copied from a chat keeps its code fence.
fn is_blank(cell: &str) -> bool {
    cell.chars().all(|c| c.is_whitespace() || c.is_control() || "-=_:`".contains(c))
}

/// Where the next row starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor {
    /// In bytes.
    pub(crate) at: usize,
    pub(crate) line: u64,
}

impl Cursor {
    pub(crate) const START: Self = Self { at: 0, line: 1 };

    /// As much of the text from here as a row may take up.
    pub(crate) fn window<'a>(self, sheet: &'a Sheet<'_>) -> &'a str {
        let rest = &sheet.text[self.at..];
        &rest[..rest.floor_char_boundary(MAX_ROW_BYTES)]
    }

    /// After an error there are no more rows.
    pub(crate) fn read<'a>(
        &mut self,
        sheet: &'a Sheet<'a>,
        dialect: Dialect,
    ) -> Option<Result<Row<'a>, Error>> {
        let (window, line) = (Some(self.window(sheet)).filter(|rest| !rest.is_empty())?, self.line);
        let cause = match dialect.row(window) {
            Some((cells, length))
                if length < window.len() || self.at + length == sheet.text.len() =>
            {
                self.at += length;
                self.line += if sheet.name.is_some() { 1 } else { count_lines(&window[..length]) };
                return Some(Ok(Row { sheet, line, cells }));
            }
            Some(_) => "this row is longer than 1 MiB, which is the limit.",
            None => "a quotation mark is opened and never closed.",
        };
        self.at = sheet.text.len();
        Some(Err(sheet.place(line).fault(cause)))
    }
}
