//! Scenarios: named starting boards.

use cohesion::{Scenario, Setup, Size};
use community::record::RecordRef;
use library::{ItemId, Kind, Library, Name};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Origin, from_json, read};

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
pub(crate) fn scenario_start(library: &Library, id: ItemId) -> library::Result<(Setup, Origin)> {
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
