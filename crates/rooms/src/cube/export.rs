//! The timer's log as a file for csTimer or a spreadsheet.

use cube::export::{CsvFile, JsonFile};
use cube::timing::Puzzle;
use library::{Library, Result, SetRow};
use serde::Deserialize;
use ts_rs::TS;

use super::log::from_row;
use crate::{File, FileKind};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CubeFormat")]
pub enum Format {
    /// Every set.
    Json,
    /// The current set.
    Csv,
}

pub(super) fn write(library: &Library, current: SetRow, format: Format) -> Result<File> {
    match format {
        Format::Csv => csv(library, current),
        Format::Json => json(library, current),
    }
}

fn csv(library: &Library, set: SetRow) -> Result<File> {
    let mut most_splits = 0;
    library.each_solve(&set.id, |row| most_splits = most_splits.max(from_row(row).splits.len()))?;
    let mut file = CsvFile::new(most_splits + 1, library::local_offset);
    library.each_solve(&set.id, |row| file.add(&from_row(row)))?;
    Ok(File::from(file.finish()).named(FileKind::CsTimerCsv, &set.name))
}

fn json(library: &Library, current: SetRow) -> Result<File> {
    let mut sets: Vec<_> = library.sets()?.into_iter().map(|(set, _)| set).collect();
    if sets.is_empty() {
        sets.push(current);
    }
    let mut file = JsonFile::default();
    for set in sets {
        library.each_solve(&set.id, |row| file.add(&from_row(row)))?;
        file.end_set(&set.name, &Puzzle::new(&set.puzzle));
    }
    Ok(File::from(file.finish()).named(FileKind::CsTimerJson, "cstimer_turnery"))
}
