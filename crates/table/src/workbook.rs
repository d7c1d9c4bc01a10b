//! Writes the sheets of an xlsx or ods file out as text, which is compact and is then read like
//! any other.

use std::borrow::Cow;
use std::io::Cursor;

use calamine::{Data, DataRef, ExcelDateTime, Ods, Reader, SheetType, SheetVisible, Xlsx};
use jiff::SignedDuration;

use crate::unzipped::{self, Kind, MOST_BYTES};
use crate::{Error, Sheet};

const MOST_SHEETS: usize = 1000;

pub(crate) fn sheets(file: &[u8]) -> Result<Vec<Sheet<'static>>, Error> {
    let mut out = Writer::default();
    match unzipped::check(file)? {
        Kind::Xlsx => {
            let mut workbook = Xlsx::new(Cursor::new(file)).map_err(Error::damaged)?;
            for name in visible(workbook.sheets_metadata())? {
                // Cell by cell: as a range, two cells far apart would fill the memory.
                let mut cells = workbook.worksheet_cells_reader(&name).map_err(Error::damaged)?;
                while let Some(cell) = cells.next_cell().map_err(Error::damaged)? {
                    let (row, column) = cell.get_position();
                    let at = (row as usize, column as usize);
                    match cell.get_value() {
                        DataRef::SharedString(text) => out.cell(at, text)?,
                        DataRef::String(text) => out.cell(at, text)?,
                        other => out.cell(at, &shown(&other.clone().into()))?,
                    }
                }
                out.finish(name);
            }
        }
        Kind::Ods => {
            let mut workbook = Ods::new(Cursor::new(file)).map_err(Error::damaged)?;
            for name in visible(workbook.sheets_metadata())? {
                let range = workbook.worksheet_range(&name).map_err(Error::damaged)?;
                let (top, left) = range.start().unwrap_or_default();
                for (row, column, value) in range.used_cells() {
                    out.cell((top as usize + row, left as usize + column), &shown(value))?;
                }
                out.finish(name);
            }
        }
    }
    Ok(out.sheets)
}

fn visible(sheets: &[calamine::Sheet]) -> Result<Vec<String>, Error> {
    if sheets.len() > MOST_SHEETS {
        return Err(Error::WorkbookTooLarge);
    }
    let shown = sheets.iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    Ok(shown.filter(|it| it.typ == SheetType::WorkSheet).map(|it| it.name.clone()).collect())
}

#[derive(Default)]
struct Writer {
    sheets: Vec<Sheet<'static>>,
    /// In all of `sheets`.
    bytes: usize,
    text: String,
    /// The row and column of the latest cell.
    at: Option<(usize, usize)>,
}

impl Writer {
    fn cell(&mut self, (row, column): (usize, usize), text: &str) -> Result<(), Error> {
        if text.is_empty() {
            return Ok(());
        }
        if self.at.is_some_and(|at| at >= (row, column)) {
            return Err(Error::damaged("its cells are out of order."));
        }
        let (last_row, last_column) = self.at.replace((row, column)).unwrap_or_default();
        let (down, across) =
            (row - last_row, column - if row == last_row { last_column } else { 0 });
        // Many cells can share one long text.
        let added = down.saturating_add(across).saturating_add(text.len());
        if added.saturating_add(self.bytes + self.text.len()) as u64 > MOST_BYTES {
            return Err(Error::WorkbookTooLarge);
        }
        self.text.extend(std::iter::repeat_n('\n', down).chain(std::iter::repeat_n(',', across)));
        self.text.extend(["\"", &text.replace('"', "\"\""), "\""]);
        Ok(())
    }

    fn finish(&mut self, name: String) {
        let mut text = std::mem::take(&mut self.text);
        text.shrink_to_fit();
        (self.bytes, self.at) = (self.bytes + text.len(), None);
        let name = Some(crate::cell::excerpt(&name));
        self.sheets.push(Sheet { name, text: text.into(), has_stray_bytes: false });
    }
}

fn shown(value: &Data) -> Cow<'_, str> {
    match value {
        Data::String(text) | Data::DateTimeIso(text) => text.into(),
        // A spreadsheet shows 15 figures, which hides that 14.34 − 2 is 12.339999999999998.
        Data::Float(number) => {
            format!("{number:.14e}").parse().unwrap_or(*number).to_string().into()
        }
        Data::DateTime(moment) => date_or_clock(moment).into(),
        Data::DurationIso(text) => match text.parse::<SignedDuration>() {
            Ok(length) => clock(length.as_secs_f64()).into(),
            Err(_) => text.into(),
        },
        other => other.to_string().into(),
    }
}

fn date_or_clock(moment: &ExcelDateTime) -> String {
    const LAST_DAY: f64 = 2_958_465.0;
    match moment.as_f64() {
        days if !(0.0..LAST_DAY).contains(&days) => days.to_string(),
        days if days < 1.0 || moment.is_duration() => clock(days * 86_400.0),
        _ => {
            let (year, month, day, hour, minute, second, milli) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}.{milli:03}")
        }
    }
}

fn clock(seconds: f64) -> String {
    let millis = (seconds * 1000.0).round() as u64;
    let (minutes, millis) = (millis / 60_000, millis % 60_000);
    format!("{}:{:02}:{:02}.{:03}", minutes / 60, minutes % 60, millis / 1000, millis % 1000)
}
