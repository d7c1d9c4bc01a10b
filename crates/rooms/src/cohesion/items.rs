//! Cohesion's things in the library: finished runs, scenarios and saved games.

use cohesion::{CohesionFile, End, Level, Outcome, Replay, Scenario, Setup, Size};
use community::record::RecordRef;
use library::{ItemId, Kind, Library, Name};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Daily;
use super::record::Record;
use super::table::Table;
use super::timed::Timed;
use crate::Problem;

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
}

/// A scenario's summary. Its body is its [`Setup`] as JSON.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ScenarioSummary {
    pub k: Size,
    pub cells: usize,
    /// Where it is published, if it is a copy of someone else's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub source: Option<RecordRef>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SavedSummary {
    pub k: Size,
    /// Score and level; `None` for free play.
    pub standing: Option<(u64, u32)>,
}

impl RunSummary {
    fn of(replay: &Replay, outcome: &Outcome, origin: Origin) -> Self {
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
        }
    }

    /// Whether it stands among the player's own scores.
    pub(crate) fn is_ranked(&self) -> bool {
        !self.assisted && self.origin != Origin::Imported
    }

    fn default_name(&self) -> String {
        match &self.origin {
            Origin::Plain => format!("Run at k = {}", self.k.get()),
            Origin::Imported => format!("Imported run at k = {}", self.k.get()),
            Origin::Daily { date } => format!("Daily challenge {date}"),
            Origin::Scenario { name, .. } | Origin::Published { name, .. } => name.clone(),
        }
    }

    fn keep(&self, library: &Library, id: &ItemId, replay: &Replay) -> library::Result<()> {
        // A run is never lost over its scenario's name.
        let name = Name::new(&self.default_name()).or_else(|_| Name::new("Run"))?;
        library.add(Kind::Run, id, &name, self, &replay.to_json())
    }
}

/// The write that keeps a run which has just ended.
pub(super) fn finished_run(timed: &Timed) -> impl Fn(&Library) -> library::Result<()> + use<> {
    let (id, replay) = (timed.id.clone(), timed.run.replay().clone());
    let summary = RunSummary::of(&replay, &timed.run.game().outcome(), timed.origin.clone());
    move |library| summary.keep(library, &id, &replay)
}

/// # Errors
/// If the name is unfit, or the library cannot be written.
pub fn keep_scenario(library: &Library, scenario: &Scenario) -> library::Result<ItemId> {
    let id = ItemId::random();
    add_scenario(library, &id, scenario, None).map(|()| id)
}

pub(crate) fn add_scenario(
    library: &Library,
    id: &ItemId,
    Scenario { name, setup }: &Scenario,
    source: Option<RecordRef>,
) -> library::Result<()> {
    let summary = ScenarioSummary { k: setup.size(), cells: setup.occupied().len(), source };
    library.add(Kind::Scenario, id, &Name::new(name)?, &summary, &serde_json::to_string(setup)?)
}

/// A scenario's board, and the origin of a run on it. A run on a copy is a run on the original.
pub(super) fn scenario_start(library: &Library, id: ItemId) -> library::Result<(Setup, Origin)> {
    let Scenario { name, setup } = scenario(library, &id)?;
    let origin = match library.get::<ScenarioSummary>(Kind::Scenario, &id)?.0.summary.source {
        Some(record) => Origin::Published { record: record.into(), name },
        None => Origin::Scenario { id, name },
    };
    Ok((setup, origin))
}

/// The starting board of a scenario or a run: the bodies of both have its fields.
///
/// # Errors
/// If there is no such item, or it cannot be read.
pub fn setup_of(library: &Library, kind: Kind, id: &ItemId) -> library::Result<Setup> {
    Ok(read(library, kind, id, from_json)?.1)
}

pub(crate) fn scenario(library: &Library, id: &ItemId) -> library::Result<Scenario> {
    let (name, setup) = read(library, Kind::Scenario, id, from_json::<Setup>)?;
    Ok(Scenario { name, setup })
}

/// A finished run's name and replay.
pub(super) fn run(library: &Library, id: &ItemId) -> library::Result<(String, Replay)> {
    read(library, Kind::Run, id, |body| {
        Replay::from_json(body.as_bytes()).map_err(|error| error.to_string())
    })
}

/// The write that keeps a named save of the table as it stands.
pub(super) fn save(table: &Table, name: Name) -> impl Fn(&Library) -> library::Result<()> + use<> {
    let standing = table.timed().map(|timed| (timed.run.game().score(), timed.run.game().level()));
    let summary = SavedSummary { k: table.occupancy().board().size(), standing };
    let (id, record) = (ItemId::random(), Record::of(table));
    move |library| {
        let body = serde_json::to_string(&record)?;
        library.add(Kind::Saved, &id, &name, &summary, &body)
    }
}

/// A save can be retried, so the run that it gives is assisted.
pub(super) fn load(library: &Library, id: &ItemId) -> library::Result<Table> {
    let (_, mut table) =
        read(library, Kind::Saved, id, |body| from_json::<Record>(body)?.restore())?;
    if let Table::Timed(timed) = &mut table {
        timed.run.mark_assisted();
    }
    table.mark_saved();
    Ok(table)
}

/// A replay or scenario file, with the name to offer for it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Export {
    pub name: String,
    pub json: String,
}

/// # Errors
/// If there is no such run or scenario, or it cannot be read.
pub fn export(library: &Library, kind: Kind, id: &ItemId) -> library::Result<Export> {
    if kind == Kind::Scenario {
        let scenario = scenario(library, id)?;
        return Ok(Export { json: scenario.to_json(), name: scenario.name });
    }
    let (item, json) = library.get::<IgnoredAny>(Kind::Run, id)?;
    Ok(Export { name: item.name, json })
}

/// Adds a replay or a scenario file to the library, and says which it was.
///
/// # Errors
/// If it is neither, or its moves break the rules. Nothing is then added.
pub fn import(library: &Library, file: &[u8]) -> Result<Kind, Problem> {
    fn refuse(cause: impl std::fmt::Display) -> Problem {
        Problem::input(format!("That file was not imported: {cause}."))
    }
    match CohesionFile::kind_of(file).map_err(refuse)? {
        CohesionFile::Replay => {
            let replay = Replay::from_json(file).map_err(refuse)?;
            let summary =
                RunSummary::of(&replay, &replay.verify().map_err(refuse)?, Origin::Imported);
            summary.keep(library, &ItemId::random(), &replay)?;
            Ok(Kind::Run)
        }
        CohesionFile::Scenario => {
            let scenario = Scenario::from_json(file);
            keep_scenario(
                library,
                &scenario.map_err(|cause| refuse(format!("not a scenario: {cause}")))?,
            )?;
            Ok(Kind::Scenario)
        }
    }
}

/// Whether an item from a backup would open, and a run has the score that it claims.
pub(crate) fn check_item(kind: Kind, summary: &str, body: &str) -> Result<(), String> {
    match kind {
        Kind::Run => {
            let outcome = Replay::from_json(body.as_bytes()).and_then(|replay| replay.verify());
            let score = outcome.map_err(|error| error.to_string())?.score;
            let is_true = from_json::<RunSummary>(summary)?.score == score;
            is_true.then_some(()).ok_or_else(|| "its moves do not give its score".into())
        }
        Kind::Scenario => {
            from_json::<ScenarioSummary>(summary).and(from_json::<Setup>(body)).map(drop)
        }
        _ => from_json::<SavedSummary>(summary).and(from_json::<Record>(body)?.restore()).map(drop),
    }
}

/// An item's name, and its body as `parse` reads it.
fn read<T>(
    library: &Library,
    kind: Kind,
    id: &ItemId,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> library::Result<(String, T)> {
    let (item, body) = library.get::<IgnoredAny>(kind, id)?;
    match parse(&body) {
        Ok(value) => Ok((item.name, value)),
        Err(cause) => Err(library::Error::BadItem { name: item.name, cause }),
    }
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}
