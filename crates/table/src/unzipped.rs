//! Measures a workbook before `calamine` opens it, since a small one can unpack to any size.

use std::io::{self, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::Error;

pub(crate) const MOST_BYTES: u64 = 128 << 20;
/// An ods sheet is held as a full grid, with its empty cells.
const MOST_CELLS: u64 = 3_000_000;
/// Styles and lists of parts take far more memory than their text does, and are always small.
const MOST_INDEX_BYTES: u64 = 8 << 20;
const INDEXES: [&str; 3] = ["styles.xml", "workbook.xml", ".rels"];

pub(crate) enum Kind {
    Xlsx,
    Ods,
}

pub(crate) fn check(file: &[u8]) -> Result<Kind, Error> {
    let mut zip = ZipArchive::new(Cursor::new(file)).map_err(Error::damaged)?;
    let (mut left, mut kind) = (MOST_BYTES, None);
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(Error::damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        let is_index = INDEXES.iter().any(|index| name.ends_with(index));
        let most = if is_index { left.min(MOST_INDEX_BYTES) } else { left };
        // The size that a part declares need not be true.
        let size = io::copy(&mut part.take(most + 1), &mut io::sink()).map_err(Error::damaged)?;
        if size > most {
            return Err(Error::WorkbookTooLarge);
        }
        left -= size;
        if name == "content.xml" {
            check_repeats(zip.by_index(index).map_err(Error::damaged)?)?;
            kind = Some(Kind::Ods);
        } else if name.ends_with("workbook.xml") {
            kind = Some(Kind::Xlsx);
        }
    }
    kind.ok_or(Error::NotWorkbook)
}

/// An ods file can say that a row, a cell or a space repeats. This counts them as if written out.
fn check_repeats(content: impl Read) -> Result<(), Error> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().check_end_names = false;
    let (mut grid, mut earlier_cells, mut bytes) = (Grid::default(), 0, 0_u64);
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        let start = xml.buffer_position();
        let mut spaces = 0;
        match xml.read_event_into(&mut buffer).map_err(Error::damaged)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => earlier_cells += std::mem::take(&mut grid).cells(),
                "table:table-row" => grid.row(repeats(&tag, "table:number-rows-repeated")),
                "table:table-cell" | "table:covered-table-cell" => {
                    grid.cell(repeats(&tag, "table:number-columns-repeated"), has_value(&tag));
                }
                "text:s" => spaces = repeats(&tag, "text:c"),
                _ => {}
            },
            _ => {}
        }
        let length = xml.buffer_position() - start + spaces;
        bytes = bytes.saturating_add(length.saturating_mul(grid.copies.max(1)));
        if bytes > MOST_BYTES || grid.cells().saturating_add(earlier_cells) > MOST_CELLS {
            return Err(Error::WorkbookTooLarge);
        }
    }
}

/// How far a sheet's values reach, as its cells go by.
#[derive(Default)]
struct Grid {
    rows_passed: u64,
    columns_passed: u64,
    row_repeats: u64,
    /// Of the latest cell, or 0 if it is empty.
    copies: u64,
    height: u64,
    width: u64,
}

impl Grid {
    fn row(&mut self, repeats: u64) {
        self.rows_passed += repeats;
        (self.row_repeats, self.columns_passed, self.copies) = (repeats, 0, 0);
    }

    fn cell(&mut self, repeats: u64, has_value: bool) {
        self.columns_passed += repeats;
        self.copies = if has_value { repeats * self.row_repeats } else { 0 };
        if has_value {
            (self.height, self.width) = (self.rows_passed, self.width.max(self.columns_passed));
        }
    }

    fn cells(&self) -> u64 {
        self.height.saturating_mul(self.width)
    }
}

/// Kept small enough to add and multiply.
fn repeats(tag: &BytesStart<'_>, attribute: &str) -> u64 {
    let count = tag.try_get_attribute(attribute).ok().flatten();
    count.map_or(1, |count| count.value.parse().unwrap_or(u32::MAX).max(1).into())
}

fn has_value(tag: &BytesStart<'_>) -> bool {
    let mut names = tag.attributes().flatten().map(|attribute| attribute.key);
    names.any(|name| name.as_ref().starts_with("office:") || name.as_ref() == "table:formula")
}
