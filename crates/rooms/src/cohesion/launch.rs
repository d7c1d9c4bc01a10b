//! The ways to put a game on the table.

use cohesion::{Level, Mode, Replay, Setup, Size};
use library::ItemId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::found::About;
use super::free::Free;
use super::progress::best_run;
use super::race::Rival;
use super::record::Terms;
use super::table::Table;
use super::timed::Timed;
use super::{Cohesion, Daily, Origin, Watch, items};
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
    Mode {
        mode: Mode,
        seed: Option<u32>,
    },
    /// Another run's mode, setup and deal, with that run played beside it.
    Race {
        rival: Watch,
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
    /// The same setup and seed, and any rival or opening.
    Restart,
    /// The same setup with another seed.
    Again,
}

impl Launch {
    pub(super) async fn prepare(self, rooms: &Cohesion) -> Result<Table, Problem> {
        let store = &rooms.store;
        let mut plan = match self {
            Self::Timed { k, level, seed, practice } => {
                Plan { practice, ..Plan::new(Setup::empty(k), level, seed) }
            }
            Self::Mode { mode, seed } => Plan::of(mode.start(seed.unwrap_or_else(rand::random))),
            Self::Free { k } | Self::BackToFree { k } => {
                return Ok(Free::new(Setup::empty(k)).into());
            }
            Self::Daily { date } => Plan::daily(date, rooms.today())?,
            Self::Board { setup, level, seed, origin } => {
                Plan { origin, ..Plan::new(setup, level, seed) }
            }
            Self::Scenario { id, level } => {
                let (setup, origin) =
                    store.run(move |library| items::scenario_start(library, id)).await?;
                let Some(level) = level else { return Ok(Free::new(setup).into()) };
                Plan { origin, ..Plan::new(setup, level, None) }
            }
            Self::Saved { id } => return store.run(move |library| items::load(library, &id)).await,
            Self::Watched => {
                let so_far = rooms.viewer.with(|viewer, _, _| viewer.run_so_far()).await?;
                let over = || {
                    Problem::input("The run has ended by this move. Step back a move to play on.")
                };
                // Practice has no clock, so it is no Sprint or Blitz.
                let replay = Replay { limit: None, ..so_far.ok_or_else(over)? };
                Plan { practice: true, ..Plan::of(replay) }
            }
            Self::Race { rival } => Plan::race(rooms.find(rival).await?)?,
            Self::Restart | Self::Again => {
                match rooms.host.with(|room, _, _| Plan::restart(&room.table)).await? {
                    Ok(plan) if self == Self::Again => plan.dealt_afresh(),
                    Ok(plan) => plan,
                    Err(board) => return Ok(Free::new(board).into()),
                }
            }
        };
        if let Some(mode) = Mode::of(&plan.replay).filter(|_| plan.terms.rival.is_none()) {
            // A library that cannot be read costs the splits, not the game.
            let best = store.run(move |library| best_run(library, mode)).await.ok().flatten();
            plan.terms.pace = best.map(|best| best.splits()).unwrap_or_default();
        }
        Ok(plan.into_timed()?.into())
    }
}

pub(super) fn default_table() -> Table {
    let Plan { replay, origin, terms, .. } =
        Plan::new(Setup::empty(Size::DEFAULT), Level::FIRST, None);
    let mut timed = Timed::new(replay, origin, false, terms);
    timed.is_offer = true;
    timed.into()
}

/// A run to be put on the table. Any moves in its replay are its opening.
struct Plan {
    replay: Replay,
    origin: Origin,
    practice: bool,
    terms: Terms,
}

impl Plan {
    fn new(setup: Setup, level: Level, seed: Option<u32>) -> Self {
        Self::of(Replay::new(setup, level, seed.unwrap_or_else(rand::random)))
    }

    fn of(replay: Replay) -> Self {
        Self { replay, origin: Origin::Plain, practice: false, terms: Terms::default() }
    }

    fn daily(date: Option<Daily>, today: Daily) -> Result<Self, Problem> {
        let date = date.unwrap_or(today);
        if date > today {
            return Err(Problem::input(format!(
                "The challenge for {date} opens on that day, UTC."
            )));
        }
        Ok(Self { origin: Origin::Daily { date }, ..Self::of(date.start()) })
    }

    fn race((About { title, origin, .. }, mut replay): (About, Replay)) -> Result<Self, Problem> {
        replay
            .verify()
            .map_err(|cause| Problem::input(format!("That run cannot be raced: {cause}.")))?;
        let pace = replay.splits();
        let rival = Some(Rival { name: title, moves: std::mem::take(&mut replay.moves) });
        Ok(Self { origin, terms: Terms { opening: 0, pace, rival }, ..Self::of(replay) })
    }

    /// The run on the table as it began, or else the free-play board.
    fn restart(table: &Table) -> Result<Self, Setup> {
        match table {
            Table::Free(free) => Err(free.board.setup().clone()),
            Table::Timed(timed) => {
                let mut replay = timed.run.replay().clone();
                replay.moves.truncate(timed.terms.opening);
                let (origin, terms) = (timed.origin.clone(), timed.terms.clone());
                Ok(Self { replay, origin, practice: timed.practice, terms })
            }
        }
    }

    fn dealt_afresh(self) -> Self {
        let replay = Replay { seed: rand::random(), moves: Vec::new(), ..self.replay };
        let origin = Some(self.origin).filter(|from| !matches!(from, Origin::Daily { .. }));
        Self { origin: origin.unwrap_or_default(), practice: self.practice, ..Self::of(replay) }
    }

    fn into_timed(self) -> Result<Timed, Problem> {
        let Self { mut replay, origin, practice, terms } = self;
        let opening = std::mem::take(&mut replay.moves);
        let terms = Terms { opening: opening.len(), ..terms };
        let mut timed = Timed::new(Replay { assisted: false, ..replay }, origin, practice, terms);
        for made in opening {
            timed.run.play(made).map_err(Problem::input)?;
        }
        Ok(timed)
    }
}
