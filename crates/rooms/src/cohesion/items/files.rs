//! Runs and scenarios to and from their files.

use cohesion::{CohesionFile, Replay, Scenario};
use library::{ItemId, Kind, Library};
use serde::de::IgnoredAny;

use super::{Origin, RunSummary, keep_scenario, scenario};
use crate::Problem;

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
