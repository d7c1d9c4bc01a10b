//! A game in progress as it is stored, for a named save and for recovery alike.

use cohesion::{Aim, Bookmark, Level, Move, Replay, Run, Setup, Shape};
use serde::{Deserialize, Serialize};

use super::free::{Edit, Free};
use super::table::Table;
use super::timed::Timed;
use super::{Origin, Phase};

/// How a game began. It never changes.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Start {
    Timed { setup: Setup, level: Level, seed: u32, origin: Origin, practice: bool },
    Free { setup: Setup },
}

/// One thing that happened since.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Entry {
    Move(Move),
    Edit(Edit),
}

/// Where play stands between entries.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mark {
    Timed { bookmark: Bookmark, started: bool, assisted: bool },
    Free { aim: Aim, shape: Shape },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) start: Start,
    pub(super) entries: Vec<Entry>,
    pub(super) mark: Mark,
}

impl Record {
    pub(super) fn of(table: &Table) -> Self {
        Self { start: Start::of(table), entries: Entry::since(0, table), mark: Mark::of(table) }
    }

    /// The game as it stood, paused if it had begun.
    pub(super) fn restore(self) -> Result<Table, String> {
        let mixed = || "it mixes timed and free play".to_owned();
        match (self.start, self.mark) {
            (
                Start::Timed { setup, level, seed, origin, practice },
                Mark::Timed { bookmark, started, assisted },
            ) => {
                let moves = self.entries.into_iter().map(|entry| match entry {
                    Entry::Move(made) => Ok(made),
                    Entry::Edit(_) => Err(mixed()),
                });
                let moves = moves.collect::<Result<_, _>>()?;
                let run = Run::resume(Replay { setup, seed, level, assisted, moves }, bookmark);
                let run = run.map_err(|error| error.to_string())?;
                let phase = if started { Phase::Paused } else { Phase::Ready };
                Ok(Timed::of(run, origin, practice, phase).into())
            }
            (Start::Free { setup }, Mark::Free { aim, shape }) => {
                let mut free = Free { aim, shape, ..Free::new(setup) };
                for entry in self.entries {
                    let Entry::Edit(edit) = entry else { return Err(mixed()) };
                    free.edit(edit).map_err(|reason| reason.to_string())?;
                }
                Ok(free.into())
            }
            _ => Err(mixed()),
        }
    }
}

impl Start {
    pub(super) fn of(table: &Table) -> Self {
        match table {
            Table::Timed(timed) => {
                let Replay { ref setup, level, seed, .. } = *timed.run.replay();
                let (origin, practice) = (timed.origin.clone(), timed.practice);
                Self::Timed { setup: setup.clone(), level, seed, origin, practice }
            }
            Table::Free(free) => Self::Free { setup: free.board.setup().clone() },
        }
    }

    pub(super) fn into_table(self) -> Table {
        match self {
            Self::Timed { setup, level, seed, origin, practice } => {
                Timed::new(Replay::new(setup, level, seed), origin, practice).into()
            }
            Self::Free { setup } => Free::new(setup).into(),
        }
    }
}

impl Entry {
    pub(super) fn since(count: usize, table: &Table) -> Vec<Self> {
        match table {
            Table::Timed(timed) => {
                timed.run.replay().moves[count..].iter().copied().map(Self::Move).collect()
            }
            Table::Free(free) => free.edits[count..].iter().cloned().map(Self::Edit).collect(),
        }
    }
}

impl Mark {
    pub(super) fn of(table: &Table) -> Self {
        match table {
            Table::Timed(timed) => Self::Timed {
                bookmark: timed.run.bookmark(),
                started: timed.phase != Phase::Ready,
                assisted: timed.run.replay().assisted,
            },
            Table::Free(free) => Self::Free { aim: free.aim, shape: free.shape },
        }
    }
}
