//! Where a game is kept between visits: its start, a journal row for each move, and its mark.

use library::{Library, Result};

use super::record::{Entry, Mark, Record, Start, rebuild};
use super::table::Table;
use crate::kept::Kept;

#[derive(Debug)]
pub(super) struct Slot {
    game: Kept<Start, Entry>,
    pub(super) mark: Kept<Mark>,
}

pub(super) const TABLE: Slot = Slot { game: Kept::at("cohesion"), mark: Kept::at("cohesion.mark") };
/// The free-play board, while a timed game has the table.
pub(super) const SHELF: Slot =
    Slot { game: Kept::at("cohesion.free"), mark: Kept::at("cohesion.free.mark") };

impl Slot {
    /// If any part is bad, the originals are set aside, and what was sound takes their place.
    pub(super) fn read(&self, library: &Library) -> Result<Option<Table>> {
        let Some(start) = self.game.read(library)? else { return Ok(None) };
        // A mark can be made afresh, so even one that is wholly lost is only part of a game.
        let stored_mark = library.document(self.mark.key)?;
        let whole = stored_mark.as_ref().and_then(|json| serde_json::from_str(json).ok());
        let is_mark_bad = stored_mark.is_some() && whole.is_none();
        let mark = whole.or_else(|| Some(library::recover(&stored_mark?)?.0));

        let (table, fault) = rebuild(start, self.game.entries(library)?.into_iter(), mark);
        if fault.is_some() || is_mark_bad {
            tracing::warn!(key = self.game.key, fault, "a game was recovered in part");
            let Record { start, entries, mark } = Record::of(&table);
            library.atomically(|_| {
                self.game.mend(library, &start, &entries)?;
                match is_mark_bad {
                    true => self.mark.mend(library, &mark, &[]),
                    false => self.mark.set(library, &mark),
                }
            })?;
        }
        Ok(Some(table))
    }

    /// Replaces whatever is there.
    pub(super) fn put(&self, library: &Library, record: Option<&Record>) -> Result<()> {
        let Some(Record { start, entries, mark }) = record else {
            return self.game.forget(library).and_then(|()| self.mark.forget(library));
        };
        self.game.restart(library, start)?;
        self.append(library, entries, mark)
    }

    pub(super) fn append(&self, library: &Library, entries: &[Entry], mark: &Mark) -> Result<()> {
        self.game.append(library, entries).and_then(|()| self.mark.set(library, mark))
    }
}

/// Whether no move has been made in either game.
pub(crate) fn is_blank(library: &Library) -> Result<bool> {
    Ok(TABLE.game.entries(library)?.is_empty() && SHELF.game.entries(library)?.is_empty())
}
