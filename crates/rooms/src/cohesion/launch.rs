//! The ways to put a game on the table.

use cohesion::{Level, Setup, Size};
use library::ItemId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::record::Start;
use super::table::Table;
use super::{Daily, Origin, items};
use crate::{Problem, Store};

/// Where a seed is optional, one is drawn at random without it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(export)]
pub enum Launch {
    Timed {
        k: Size,
        level: Level,
        seed: Option<u32>,
        practice: bool,
    },
    Free {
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
    /// The same setup and seed.
    Restart,
    /// The same setup with another seed.
    Again,
}

impl Launch {
    /// `current` is how the game now on the table began.
    pub(super) async fn prepare(self, current: Start, store: &Store) -> Result<Table, Problem> {
        let start = match self {
            Self::Timed { k, level, seed, practice } => {
                timed(Setup::empty(k), level, seed, Origin::Plain, practice)
            }
            Self::Free { k } => Start::Free { setup: Setup::empty(k) },
            Self::Daily { date } => daily(date.unwrap_or_else(Daily::today))?,
            Self::Board { setup, level, seed, origin } => timed(setup, level, seed, origin, false),
            Self::Scenario { id, level } => {
                let wanted = id.clone();
                let cohesion::Scenario { name, setup } =
                    store.run(move |library| items::scenario(library, &wanted)).await?;
                match level {
                    Some(level) => timed(setup, level, None, Origin::Scenario { id, name }, false),
                    None => Start::Free { setup },
                }
            }
            Self::Saved { id } => return store.run(move |library| items::load(library, &id)).await,
            Self::Restart => current,
            Self::Again => match current {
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

fn daily(date: Daily) -> Result<Start, Problem> {
    if date > Daily::today() {
        return Err(Problem::input(format!("The challenge for {date} opens on that day, UTC.")));
    }
    let setup = Setup::empty(Size::DEFAULT);
    Ok(timed(setup, Level::FIRST, Some(date.seed()), Origin::Daily { date }, false))
}

fn timed(setup: Setup, level: Level, seed: Option<u32>, origin: Origin, practice: bool) -> Start {
    Start::Timed { setup, level, seed: seed.unwrap_or_else(rand::random), origin, practice }
}
