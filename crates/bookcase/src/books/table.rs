//! Finds the table in a file: its separator, its header row and the columns that matter.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::cells::keyword;
use super::{ListError, MOST_ROWS};

/// How many rows of titles and notes may stand above the header.
const MOST_ROWS_ABOVE: usize = 50;
/// The header is looked for in this much of the file's start.
const HEAD_BYTES: usize = 1 << 16;

#[derive(Clone, Copy)]
pub(super) enum Column {
    Title,
    Author,
    Pages,
    Binding,
    Status,
    Tags,
}

/// The names of each [`Column`], best first.
const NAMES: [&[&str]; 6] = [
    &["title", "booktitle", "titles"],
    &["author", "authors", "authorname"],
    &["numberofpages", "pages", "pagecount", "numpages", "noofpages", "ofpages"],
    &["binding", "format"],
    &["exclusiveshelf", "readstatus", "readingstatus", "status"],
    &["bookshelves", "tags", "shelves", "shelf"],
];

pub(super) struct Header {
    separator: u8,
    /// How many records come before it.
    above: usize,
    width: usize,
    columns: [Option<usize>; 6],
}

impl Header {
    /// The earliest row with a Title column that names the most columns.
    pub(super) fn find(text: &str) -> Result<Self, ListError> {
        let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
        // Tabs come first: a list of titles alone keeps its commas that way.
        let candidates = b"\t,;".iter().flat_map(|&separator| {
            let records = reader(head.as_bytes(), separator).into_records().map_while(Result::ok);
            let records = records.take(MOST_ROWS_ABOVE + 1).enumerate();
            records.filter_map(move |(above, record)| Self::read(separator, above, &record))
        });
        candidates
            .min_by_key(|header| header.columns.iter().filter(|at| at.is_none()).count())
            .ok_or(ListError::NoTitleColumn)
    }

    fn read(separator: u8, above: usize, record: &StringRecord) -> Option<Self> {
        let cells: Vec<_> = record.iter().map(keyword).collect();
        let find = |name: &&str| cells.iter().position(|cell| cell == name);
        let columns = NAMES.map(|names| names.iter().find_map(find));
        columns[Column::Title as usize]?;
        Some(Self { separator, above, width: record.len(), columns })
    }

    pub(super) fn cell<'a>(&self, record: &'a StringRecord, column: Column) -> &'a str {
        self.columns[column as usize].and_then(|at| record.get(at)).unwrap_or_default()
    }

    /// Calls `visit` with each row below the header that is not blank, and with its line number.
    pub(super) fn rows(
        &self,
        text: &str,
        mut visit: impl FnMut(u64, &StringRecord),
    ) -> Result<(), ListError> {
        let tidy = self.tidy(text)?;
        // People rule lines with dashes, and a list copied from a chat keeps its code fence.
        let is_blank = |cell: &str| cell.chars().all(|c| c.is_whitespace() || "-=_`".contains(c));
        for record in reader(&tidy, self.separator).records().skip(self.above + 1) {
            let record = record.map_err(|_| ListError::NotUnicode)?;
            let line = record.position().map_or(0, |at| {
                // A record's position is that of any empty lines before it.
                let empty = tidy[at.byte() as usize..].iter().take_while(|&&byte| byte == b'\n');
                at.line() + empty.count() as u64
            });
            if !record.iter().skip(self.width).all(is_blank) {
                return Err(ListError::ExtraCells { line, found: record.len(), named: self.width });
            }
            if !record.iter().all(is_blank) {
                visit(line, &record);
            }
        }
        Ok(())
    }

    /// One quick pass for what `csv` lets by: it takes a quote after a space as plain text, and lets
    /// an unclosed quote swallow the rest of the file. An overlong list stops here too.
    fn tidy(&self, text: &str) -> Result<Vec<u8>, ListError> {
        #[derive(Clone, Copy, PartialEq)]
        enum At {
            CellStart,
            Plain,
            Quoted,
            QuoteEnd,
        }
        let mut tidy = Vec::with_capacity(text.len());
        let (mut at, mut line, mut quote_line) = (At::CellStart, 1, 1);
        let (mut rows, mut row_is_blank, mut after_return) = (0, true, false);
        for byte in text.bytes() {
            if std::mem::replace(&mut after_return, byte == b'\r') && byte == b'\n' {
                continue;
            }
            let byte = if byte == b'\r' { b'\n' } else { byte };
            line += u64::from(byte == b'\n');
            at = match (at, byte) {
                (At::Quoted, b'"') => At::QuoteEnd,
                (At::Quoted, _) | (At::QuoteEnd, b'"') => At::Quoted,
                (At::CellStart, b' ') => continue,
                (At::CellStart, b'"') => {
                    quote_line = line;
                    At::Quoted
                }
                (_, b'\n') => {
                    row_is_blank = true;
                    At::CellStart
                }
                _ if byte == self.separator => At::CellStart,
                // A later cell's opening quote has closed this one, lines on.
                (At::QuoteEnd, _) if byte != b' ' && quote_line < line => {
                    return Err(ListError::UnclosedQuote { line: quote_line });
                }
                _ => At::Plain,
            };
            if row_is_blank && at != At::CellStart && byte != b'"' {
                row_is_blank = false;
                rows += 1;
                if rows > MOST_ROWS + self.above + 1 {
                    return Err(ListError::TooManyRows);
                }
            }
            tidy.push(byte);
        }
        if at == At::Quoted { Err(ListError::UnclosedQuote { line: quote_line }) } else { Ok(tidy) }
    }
}

fn reader(bytes: &[u8], separator: u8) -> Reader<&[u8]> {
    ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(bytes)
}
