//! Where a game is kept between visits: its start, a journal row for each move, and its mark.

use library::{Library, Result};

use super::record::{Entry, Mark, Record, rebuild};
use super::table::Table;

/// The keys of a game's documents.
#[derive(Debug, Clone, Copy)]
pub(super) struct Slot {
    game: &'static str,
    pub(super) mark: &'static str,
}

impl Slot {
    pub(super) const TABLE: Self = Self { game: "cohesion", mark: "cohesion.mark" };
    /// The free-play board, while a timed game has the table.
    pub(super) const SHELF: Self = Self { game: "cohesion.free", mark: "cohesion.free.mark" };

    /// If any part is bad, the originals are set aside, and what was sound takes their place.
    pub(super) fn read(self, library: &Library) -> Result<Option<Table>> {
        let Some(start) = library.state(self.game)? else {
            if !library.entries(self.game)?.is_empty() {
                library.keep_unreadable(self.game, false)?;
                self.put(library, None)?;
            }
            return Ok(None);
        };
        let rows = library.entries(self.game)?;
        let entries = rows.iter().map(|row| serde_json::from_str(row).ok());
        let stored_mark = library.document(self.mark)?;
        let whole = stored_mark.as_ref().and_then(|json| serde_json::from_str(json).ok());
        let is_mark_bad = stored_mark.is_some() && whole.is_none();
        let mark = whole.or_else(|| Some(library::recover(&stored_mark?)?.0));

        let (table, fault) = rebuild(start, entries, mark);
        if fault.is_some() || is_mark_bad {
            tracing::warn!(key = self.game, fault, "a game was recovered in part");
            library.atomically(|_| {
                library.keep_unreadable(self.game, true)?;
                if is_mark_bad {
                    library.keep_unreadable(self.mark, true)?;
                }
                self.put(library, Some(&Record::of(&table)))
            })?;
        }
        Ok(Some(table))
    }

    /// Replaces whatever is there.
    pub(super) fn put(self, library: &Library, record: Option<&Record>) -> Result<()> {
        library.forget(self.game)?;
        library.forget(self.mark)?;
        let Some(Record { start, entries, mark }) = record else { return Ok(()) };
        library.set_state(self.game, start)?;
        self.append(library, entries, mark)
    }

    pub(super) fn append(self, library: &Library, entries: &[Entry], mark: &Mark) -> Result<()> {
        entries.iter().try_for_each(|entry| library.append(self.game, entry))?;
        library.set_state(self.mark, mark)
    }
}

/// Whether no move has been made in either game.
pub(crate) fn is_blank(library: &Library) -> Result<bool> {
    Ok(library.entries(Slot::TABLE.game)?.is_empty()
        && library.entries(Slot::SHELF.game)?.is_empty())
}
