//! Cohesion's things in the library, and the reading of their bodies.

mod files;
mod runs;
mod saves;
mod scenarios;

use cohesion::{Replay, Setup};
pub use files::{Export, export, import};
use library::{ItemId, Kind, Library};
pub(crate) use runs::{ListedRun, Uncounted};
pub use runs::{Origin, RunSummary};
pub(super) use runs::{finished_run, run};
pub use saves::SavedSummary;
pub(super) use saves::{load, save};
pub(super) use scenarios::scenario_start;
pub use scenarios::{ScenarioSummary, keep_scenario, setup_of};
pub(crate) use scenarios::{add_scenario, scenario};
use serde::de::{DeserializeOwned, IgnoredAny};

use super::record::Record;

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
