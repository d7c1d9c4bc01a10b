//! Finished runs.

use cohesion::{Daily, End, Level, Limit, Milestone, Mode, Outcome, Replay, Size};
use community::record::RecordRef;
use library::{ItemId, Kind, Library, Name};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::read;
use crate::cohesion::timed::Timed;

/// Where a timed game came from.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Origin {
    #[default]
    Plain,
    /// From a replay file, so perhaps someone else's.
    Imported,
    Daily {
        date: Daily,
    },
    Scenario {
        id: ItemId,
        name: String,
    },
    /// A board that comes with the game.
    BuiltIn {
        name: String,
    },
    /// Somebody's published scenario.
    Published {
        record: Box<RecordRef>,
        name: String,
    },
}

/// A finished run's summary. Its body is its replay file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RunSummary {
    pub k: Size,
    pub starting_level: Level,
    /// How many cells were filled at the start.
    pub starting_cells: usize,
    pub seed: u32,
    pub origin: Origin,
    pub assisted: bool,
    pub score: u64,
    pub level: u32,
    pub faces: u32,
    pub pieces: u32,
    pub ms: u64,
    pub end: Option<End>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub limit: Option<Limit>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub mode: Option<Mode>,
}

/// Why a run does not count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Uncounted {
    #[error("An imported run may be anyone's, so it cannot be published.")]
    Imported,
    #[error("A run with no moves cannot be published.")]
    Unplayed,
    #[error("An assisted run cannot be published.")]
    Assisted,
    #[error("A run with a limit has no leaderboard, so it cannot be published.")]
    Limited,
}

/// A run's summary as the Library lists it. The verdict is never stored, so it follows the rule.
#[derive(Debug, Serialize, TS)]
pub(crate) struct ListedRun {
    #[serde(flatten)]
    summary: RunSummary,
    counts: bool,
}

impl ListedRun {
    pub(crate) fn complete(stored: &mut serde_json::Value) {
        if let Ok(summary) = RunSummary::deserialize(&*stored) {
            *stored = serde_json::json!(Self { counts: summary.counts(), summary });
        }
    }
}

impl RunSummary {
    pub(in crate::cohesion) fn of(replay: &Replay, outcome: &Outcome, origin: Origin) -> Self {
        Self {
            k: replay.setup.size(),
            starting_level: replay.level,
            starting_cells: replay.setup.occupied().len(),
            seed: replay.seed,
            origin,
            assisted: replay.assisted,
            score: outcome.score,
            level: outcome.level,
            faces: outcome.faces,
            pieces: outcome.pieces,
            ms: outcome.ms,
            end: outcome.end,
            limit: replay.limit,
            mode: Mode::of(replay),
        }
    }

    pub(in crate::cohesion) fn merit(&self) -> impl Ord + use<> {
        Milestone { ms: self.ms, score: self.score, faces: self.faces }.merit(self.limit)
    }

    /// The one definition of a run that counts: for bests, standings, streaks and publishing.
    pub(crate) fn check_counts(&self) -> Result<(), Uncounted> {
        match self {
            Self { origin: Origin::Imported, .. } => Err(Uncounted::Imported),
            Self { pieces: 0, ms: 0, .. } => Err(Uncounted::Unplayed),
            // These are last: a streak forgives the one, and a mode's own bests the other.
            Self { assisted: true, .. } => Err(Uncounted::Assisted),
            Self { limit: Some(_), .. } => Err(Uncounted::Limited),
            _ => Ok(()),
        }
    }

    pub(crate) fn counts(&self) -> bool {
        self.check_counts().is_ok()
    }

    fn default_name(&self) -> String {
        match &self.origin {
            Origin::Plain | Origin::Imported => match self.mode {
                Some(mode) => mode.name().into(),
                None if self.k == Size::DEFAULT => "Timed run".into(),
                None => format!("Run at k = {}", self.k.get()),
            },
            Origin::Daily { date } => format!("Daily challenge {date}"),
            Origin::BuiltIn { name }
            | Origin::Scenario { name, .. }
            | Origin::Published { name, .. } => name.clone(),
        }
    }

    pub(super) fn keep(
        &self,
        library: &Library,
        id: &ItemId,
        replay: &Replay,
    ) -> library::Result<()> {
        // A run is never lost over its scenario's name.
        let name = Name::new(&self.default_name()).or_else(|_| Name::new("Run"))?;
        library.add(Kind::Run, id, &name, self, &replay.to_json())
    }
}

/// The write that keeps a run which has just ended.
pub(in crate::cohesion) fn finished_run(
    timed: &Timed,
) -> impl Fn(&Library) -> library::Result<()> + use<> {
    let (id, replay) = (timed.id.clone(), timed.run.replay().clone());
    let summary = timed.summary();
    move |library| summary.keep(library, &id, &replay)
}

/// A finished run's name and replay.
pub(crate) fn run(library: &Library, id: &ItemId) -> library::Result<(String, Replay)> {
    read(library, Kind::Run, id, |body| {
        Replay::from_json(body.as_bytes()).map_err(|error| error.to_string())
    })
}
