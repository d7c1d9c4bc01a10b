//! A game in progress as it is stored, for a named save and for recovery alike.

use cohesion::{Aim, Bookmark, Level, Limit, Move, Replay, Setup, Shape};
use serde::{Deserialize, Serialize};

use super::free::{Edit, Free};
use super::race::Rival;
use super::table::Table;
use super::timed::Timed;
use super::{Origin, Phase};

/// How a game began. It never changes.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Start {
    Timed {
        setup: Setup,
        level: Level,
        seed: u32,
        #[serde(default)]
        origin: Origin,
        practice: bool,
        #[serde(default)]
        limit: Option<Limit>,
        #[serde(default)]
        terms: Terms,
    },
    Free {
        setup: Setup,
    },
}

/// What a run is played against, and from, beyond its rules.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Terms {
    /// How many of its moves were taken over from a replay. Restart keeps them.
    pub(super) opening: usize,
    /// The play time to beat at each face.
    pub(super) pace: Vec<u64>,
    pub(super) rival: Option<Rival>,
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
    Timed {
        #[serde(default)]
        bookmark: Bookmark,
        started: bool,
        assisted: bool,
    },
    Free {
        #[serde(default)]
        aim: Aim,
        shape: Shape,
        #[serde(default)]
        saved_edits: usize,
    },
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
        let (table, fault) =
            rebuild(self.start, self.entries.into_iter().map(Some), Some(self.mark));
        fault.map_or(Ok(table), Err)
    }
}

/// As much of a game as its parts still give, and the first fault in them. `None` is a part that
/// could not be read.
pub(super) fn rebuild(
    start: Start,
    entries: impl Iterator<Item = Option<Entry>>,
    mark: Option<Mark>,
) -> (Table, Option<String>) {
    let mut table = start.into_table();
    let mut fault = None;
    for (number, entry) in (1_usize..).zip(entries) {
        let refusal = match (&mut table, entry) {
            (Table::Timed(timed), Some(Entry::Move(made))) => {
                timed.run.play(made).err().map(|reason| reason.to_string())
            }
            (Table::Free(free), Some(Entry::Edit(edit))) => {
                free.edit(edit).err().map(|reason| reason.to_string())
            }
            _ => Some("it is no move of this game".into()),
        };
        if let Some(reason) = refusal {
            fault.get_or_insert(format!("move {number} is illegal: {reason}"));
            // Pieces on a free board stand alone, but each move of a run depends on all before it.
            if table.timed().is_some() {
                break;
            }
        }
    }
    match (&mut table, mark) {
        (Table::Timed(timed), Some(Mark::Timed { bookmark, started, assisted })) => {
            if fault.is_none() {
                timed.run.go_to(bookmark);
            }
            if assisted {
                timed.run.mark_assisted();
            }
            timed.phase = if started { Phase::Paused } else { Phase::Ready };
        }
        (Table::Free(free), Some(Mark::Free { aim, shape, saved_edits })) => {
            (free.aim, free.shape) = (aim, shape);
            free.saved_edits = if fault.is_none() { saved_edits } else { 0 };
        }
        (table, _) => {
            fault.get_or_insert_with(|| "it mixes timed and free play".into());
            // Only the mark knew whether the run had a hint.
            if let Table::Timed(timed) = table
                && !timed.run.replay().moves.is_empty()
            {
                timed.run.mark_assisted();
                timed.phase = Phase::Paused;
            }
        }
    }
    (table, fault)
}

impl Start {
    pub(super) fn of(table: &Table) -> Self {
        match table {
            Table::Timed(timed) => {
                let Replay { ref setup, level, seed, limit, .. } = *timed.run.replay();
                let (origin, practice) = (timed.origin.clone(), timed.practice);
                Self::Timed {
                    setup: setup.clone(),
                    level,
                    seed,
                    origin,
                    practice,
                    limit,
                    terms: timed.terms.clone(),
                }
            }
            Table::Free(free) => Self::Free { setup: free.board.setup().clone() },
        }
    }

    pub(super) fn into_table(self) -> Table {
        match self {
            Self::Timed { setup, level, seed, origin, practice, limit, terms } => {
                let replay = Replay { limit, ..Replay::new(setup, level, seed) };
                Timed::new(replay, origin, practice, terms).into()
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
            Table::Free(free) => {
                Self::Free { aim: free.aim, shape: free.shape, saved_edits: free.saved_edits }
            }
        }
    }
}
