//! Keeps the game on the table recoverable: a row for each move, and a mark for the time between.

use super::record::{Entry, Mark, Record};
use super::slot::{SHELF, TABLE};
use super::table::Table;
use super::{Phase, items};
use crate::{Moment, Store};

/// Aiming changes the mark on every frame; it is written no more often than this.
const MARK_INTERVAL_MS: u64 = 50;

/// What has been handed to the store of the game on the table.
#[derive(Debug)]
enum Written {
    /// The game has not begun, so whatever is stored stays.
    Nothing,
    UpTo {
        entries: usize,
        mark: Mark,
        phase: Phase,
        at_ms: u64,
    },
    Finished,
}

#[derive(Debug)]
pub(super) struct Recovery {
    store: Store,
    written: Written,
}

impl Written {
    fn all_of(table: &Table, at_ms: u64) -> Self {
        let (entries, mark) = (Entry::since(0, table).len(), Mark::of(table));
        Self::UpTo { entries, mark, phase: table.phase(), at_ms }
    }
}

impl Recovery {
    /// The game that was left on the table, and the board that was left on the shelf.
    pub(super) async fn open(store: Store) -> (Self, Option<Table>, Option<Table>) {
        let (table, shelved) =
            store.recall(|library| Ok((TABLE.read(library)?, SHELF.read(library)?))).await;
        let written = table.as_ref().map_or(Written::Nothing, |table| Written::all_of(table, 0));
        (Self { store, written }, table, shelved)
    }

    /// Starts over for a game that has just been put on the table. The shelf changes in the same
    /// write, so a board on its way between the two is always in one of them.
    pub(super) fn replace(&mut self, table: &Table, shelved: Option<&Table>, now: Moment) {
        self.written = Written::all_of(table, now.monotonic_ms);
        let (game, board) = (Record::of(table), shelved.map(Record::of));
        self.store.write(move |library| {
            TABLE.put(library, Some(&game))?;
            SHELF.put(library, board.as_ref())
        });
    }

    /// Stores what has happened since the last call. A run that is over moves to the library.
    pub(super) fn keep_up(&mut self, table: &Table, shelved: Option<&Table>, now: Moment) {
        match (&mut self.written, table.timed()) {
            (Written::Finished, _) => {}
            (_, Some(timed)) if timed.phase == Phase::Over => {
                self.written = Written::Finished;
                let keep = items::finished_run(timed);
                self.store
                    .write(move |library| keep(library).and_then(|()| TABLE.put(library, None)));
            }
            (Written::Nothing, _) if table.phase() == Phase::Ready => {}
            (Written::Nothing, _) => self.replace(table, shelved, now),
            (Written::UpTo { entries, mark, phase, at_ms }, _) => {
                let (new_entries, new_mark) = (Entry::since(*entries, table), Mark::of(table));
                let is_due =
                    *phase != table.phase() || now.monotonic_ms >= *at_ms + MARK_INTERVAL_MS;
                if !new_entries.is_empty() || (is_due && new_mark != *mark) {
                    *entries += new_entries.len();
                    (*mark, *phase, *at_ms) = (new_mark, table.phase(), now.monotonic_ms);
                    if new_entries.is_empty() {
                        TABLE.mark.keep(&self.store, new_mark);
                    } else {
                        self.store
                            .write(move |library| TABLE.append(library, &new_entries, &new_mark));
                    }
                }
            }
        }
    }

    /// How soon [`Self::keep_up`] should be called again for a mark that it held back.
    pub(super) fn due_in(&self, table: &Table) -> Option<std::time::Duration> {
        let is_behind =
            matches!(self.written, Written::UpTo { mark, .. } if mark != Mark::of(table));
        is_behind.then_some(std::time::Duration::from_millis(MARK_INTERVAL_MS))
    }
}
