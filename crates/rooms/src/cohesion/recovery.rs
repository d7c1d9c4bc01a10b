//! Keeps the game on the table recoverable: a row for each move, and a mark for the time between.

use library::Library;

use super::record::{Entry, Mark, Record, Start};
use super::table::Table;
use super::{Phase, items};
use crate::{Moment, Store};

const GAME: &str = "cohesion";
const MARK: &str = "cohesion.mark";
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

impl Recovery {
    /// The game that was left on the table, if there was one.
    pub(super) async fn open(store: Store) -> (Self, Option<Table>) {
        let table = store.recall_with(read).await.map(Record::restore).transpose();
        let table = table.inspect_err(|cause| tracing::warn!(cause, "no game was recovered"));
        let table = table.ok().flatten();
        let written = table.as_ref().map_or(Written::Nothing, |table| Written::UpTo {
            entries: Entry::since(0, table).len(),
            mark: Mark::of(table),
            phase: table.phase(),
            at_ms: 0,
        });
        (Self { store, written }, table)
    }

    /// Starts over for a game that has just been put on the table.
    pub(super) fn replace(&mut self, table: &Table, now: Moment) {
        let start = Start::of(table);
        let mark = Mark::of(table);
        let entries = Entry::since(0, table);
        self.written = Written::UpTo {
            entries: entries.len(),
            mark,
            phase: table.phase(),
            at_ms: now.monotonic_ms,
        };
        self.store.write(move |library| {
            forget(library)?;
            library.set_state(GAME, &start)?;
            append(library, &entries, &mark)
        });
    }

    /// Stores what has happened since the last call. A run that is over moves to the library.
    pub(super) fn keep_up(&mut self, table: &Table, now: Moment) {
        match (&mut self.written, table.timed()) {
            (Written::Finished, _) => {}
            (_, Some(timed)) if timed.phase == Phase::Over => {
                self.written = Written::Finished;
                let keep = items::finished_run(timed);
                self.store.write(move |library| keep(library).and_then(|()| forget(library)));
            }
            (Written::Nothing, _) if table.phase() == Phase::Ready => {}
            (Written::Nothing, _) => self.replace(table, now),
            (Written::UpTo { entries, mark, phase, at_ms }, _) => {
                let (new_entries, new_mark) = (Entry::since(*entries, table), Mark::of(table));
                let is_due =
                    *phase != table.phase() || now.monotonic_ms >= *at_ms + MARK_INTERVAL_MS;
                if !new_entries.is_empty() || (is_due && new_mark != *mark) {
                    *entries += new_entries.len();
                    (*mark, *phase, *at_ms) = (new_mark, table.phase(), now.monotonic_ms);
                    self.store.write(move |library| append(library, &new_entries, &new_mark));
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

fn read(library: &Library) -> library::Result<Option<Record>> {
    let Some((start, mark)) = library.state(GAME)?.zip(library.state(MARK)?) else {
        return Ok(None);
    };
    Ok(Some(Record { start, entries: library.journal(GAME)?, mark }))
}

fn append(library: &Library, entries: &[Entry], mark: &Mark) -> library::Result<()> {
    entries.iter().try_for_each(|entry| library.append(GAME, entry))?;
    library.set_state(MARK, mark)
}

fn forget(library: &Library) -> library::Result<()> {
    library.forget(GAME)?;
    library.forget(MARK)
}
