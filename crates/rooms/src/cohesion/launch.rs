//! The ways to put a game on the table.

use cohesion::{Bookmark, Level, Replay, Run, Setup, Size};
use library::ItemId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::record::Start;
use super::table::Table;
use super::timed::Timed;
use super::{Cohesion, Daily, Origin, Phase, items};
use crate::Problem;

/// Where a seed is optional, one is drawn at random without it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Launch {
    Timed {
        k: Size,
        level: Level,
        seed: Option<u32>,
        practice: bool,
    },
    /// A new, empty board.
    Free {
        k: Size,
    },
    /// The free-play board as it was left. With none, an empty one of size `k`.
    BackToFree {
        k: Size,
    },
    /// Today's, without a date.
    Daily {
        date: Option<Daily>,
    },
    /// Timed play on a given board.
    Board {
        setup: Setup,
        level: Level,
        seed: Option<u32>,
        origin: Origin,
    },
    /// A scenario from the library: timed from a level, or without one in free play.
    Scenario {
        id: ItemId,
        level: Option<Level>,
    },
    Saved {
        id: ItemId,
    },
    /// Practice from the move that the viewer is showing.
    Watched,
    /// The same setup and seed.
    Restart,
    /// The same setup with another seed.
    Again,
}

impl Launch {
    pub(super) async fn prepare(self, rooms: &Cohesion) -> Result<Table, Problem> {
        let store = &rooms.store;
        let current = || rooms.host.with(|room, _, _| Start::of(&room.table));
        let start = match self {
            Self::Timed { k, level, seed, practice } => {
                timed(Setup::empty(k), level, seed, Origin::Plain, practice)
            }
            Self::Free { k } | Self::BackToFree { k } => Start::Free { setup: Setup::empty(k) },
            Self::Daily { date } => daily(date, rooms.today())?,
            Self::Board { setup, level, seed, origin } => timed(setup, level, seed, origin, false),
            Self::Scenario { id, level } => {
                let (setup, origin) =
                    store.run(move |library| items::scenario_start(library, id)).await?;
                match level {
                    Some(level) => timed(setup, level, None, origin, false),
                    None => Start::Free { setup },
                }
            }
            Self::Saved { id } => return store.run(move |library| items::load(library, &id)).await,
            Self::Watched => {
                return practise(rooms.viewer.with(|viewer, _, _| viewer.run_so_far()).await?);
            }
            Self::Restart => current().await?,
            Self::Again => match current().await? {
                Start::Timed { setup, level, origin, practice, .. } => {
                    let origin = Some(origin).filter(|from| !matches!(from, Origin::Daily { .. }));
                    timed(setup, level, None, origin.unwrap_or_default(), practice)
                }
                free @ Start::Free { .. } => free,
            },
        };
        Ok(start.into_table())
    }
}

pub(super) fn default_table() -> Table {
    timed(Setup::empty(Size::DEFAULT), Level::FIRST, None, Origin::Plain, false).into_table()
}

fn practise(so_far: Option<Replay>) -> Result<Table, Problem> {
    let so_far =
        so_far.ok_or_else(|| Problem::input("The run is over there. Step back a move."))?;
    let run = Run::resume(so_far, Bookmark::default()).map_err(Problem::input)?;
    Ok(Timed::of(run, Origin::Plain, true, Phase::Ready).into())
}

fn daily(date: Option<Daily>, today: Daily) -> Result<Start, Problem> {
    let date = date.unwrap_or(today);
    if date > today {
        return Err(Problem::input(format!("The challenge for {date} opens on that day, UTC.")));
    }
    let Replay { setup, level, seed, .. } = date.start();
    Ok(timed(setup, level, Some(seed), Origin::Daily { date }, false))
}

fn timed(setup: Setup, level: Level, seed: Option<u32>, origin: Origin, practice: bool) -> Start {
    Start::Timed { setup, level, seed: seed.unwrap_or_else(rand::random), origin, practice }
}
