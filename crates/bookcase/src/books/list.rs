//! A list of books, from a Goodreads or StoryGraph export, a spreadsheet or a bare count.

use serde::{Deserialize, Serialize};

use super::table::{Column, Header};
use super::{Book, cells};
use crate::{counted, excerpt};

pub const MOST_ROWS: usize = 200_000;
pub const MOST_BYTES: usize = 256 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct List {
    pub books: Vec<Book>,
    /// What the file was taken for, to follow "from": `Goodreads`, or `a spreadsheet`. A count of
    /// books has none.
    pub program: Option<String>,
    /// What the file left open and how that was settled, a sentence each. Bindings that are not
    /// known are on the books instead.
    pub assumed: Vec<String>,
    /// What could not be understood, and what was assumed in its place.
    pub warning: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("This list has more than 200,000 books, which is the limit.")]
    TooManyRows,
    #[error("This file is larger than 256 MB, which is the limit for a book list.")]
    TooLarge,
    #[error("This is a spreadsheet's own file. Save it as CSV and import that.")]
    Workbook,
    #[error("This file is not UTF-8 text. Save it as “CSV UTF-8” and import that.")]
    NotUnicode,
    #[error(
        "This file has no Title column. A book list needs a header row that names one, \
         and may have Author, Pages and Binding too."
    )]
    NoTitleColumn,
    #[error("This list has no books in it.")]
    Empty,
    #[error("Line {line} opens a quotation mark that is never closed.")]
    UnclosedQuote { line: u64 },
    #[error(
        "Line {line} has {found} cells, but the header names {named}. \
         Put quotation marks around any text that contains the separator."
    )]
    ExtraCells { line: u64, found: usize, named: usize },
}

impl List {
    /// Books of which nothing is known.
    ///
    /// # Errors
    /// If there are none, or more than [`MOST_ROWS`].
    pub fn of_count(count: usize) -> Result<Self, ListError> {
        check_length(count)?;
        let book = |number| Book { title: format!("Book {number}"), ..Book::default() };
        Ok(Self { books: (1..=count).map(book).collect(), ..Self::default() })
    }

    /// Reads a comma, semicolon or tab file. Every row that is not blank becomes a book.
    ///
    /// # Errors
    /// Names the cause, and the line where there is one.
    pub fn read(file: &[u8]) -> Result<Self, ListError> {
        if file.len() > MOST_BYTES {
            return Err(ListError::TooLarge);
        }
        if file.starts_with(b"PK\x03\x04") {
            return Err(ListError::Workbook);
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(file);
        if malformed {
            return Err(ListError::NotUnicode);
        }

        let header = Header::find(&text)?;
        let mut books = Vec::new();
        let (mut unreadable, mut first_unreadable) = (0, None);
        let mut ends_in_total = false;
        header.rows(&text, |line, record| {
            let cell = |column| header.cell(record, column);
            let pages = cells::pages(cell(Column::Pages)).unwrap_or_else(|_| {
                unreadable += 1;
                first_unreadable.get_or_insert_with(|| (line, excerpt(cell(Column::Pages).trim())));
                None
            });
            let title = cells::text(cell(Column::Title));
            ends_in_total = record[0].trim().eq_ignore_ascii_case("total");
            let (binding, format) = (cell(Column::Binding), cells::format(cell(Column::Binding)));
            books.push(Book {
                title: if title.is_empty() { "Untitled".into() } else { title },
                author: cells::text(cell(Column::Author)),
                pages,
                format,
                unknown_binding: Some(cells::text(binding))
                    .filter(|binding| format == super::Format::Unknown && !binding.is_empty()),
                status: cells::label(cell(Column::Status)),
                tags: cell(Column::Tags).split(',').filter_map(cells::label).collect(),
                ..Book::default()
            });
        })?;
        if ends_in_total && last_sums_the_rest(&books) {
            books.pop();
        }
        check_length(books.len())?;

        let warning = first_unreadable.map(|(line, cell)| {
            let count = counted(unreadable, "page count", "page counts");
            format!("{count} could not be read, such as “{cell}” on line {line}. 320 is assumed.")
        });
        Ok(Self { books, warning, ..Self::default() })
    }
}

fn check_length(books: usize) -> Result<(), ListError> {
    match books {
        0 => Err(ListError::Empty),
        1..=MOST_ROWS => Ok(()),
        _ => Err(ListError::TooManyRows),
    }
}

/// Tells a spreadsheet's row of totals from a book that is called Total.
fn last_sums_the_rest(books: &[Book]) -> bool {
    let Some((last, rest)) = books.split_last() else { return false };
    let sum = rest.iter().filter_map(|book| book.pages).map(u64::from).sum();
    last.pages.map(u64::from) == Some(sum)
}
