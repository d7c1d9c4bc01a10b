use std::io::Read;

use library::{Kind, Library, Merged};

use crate::{Problem, ProblemKind, bookcase, cohesion, cube};

/// Merges a backup into the library, once each room has checked its own items in it.
///
/// # Errors
/// If any part of the backup is bad. Nothing is then imported.
pub fn merge_backup(library: &Library, backup: &mut impl Read) -> Result<Merged, Problem> {
    let check = |kind, summary: &str, body: &str| match kind {
        Kind::Saved | Kind::Scenario | Kind::Run => cohesion::check_item(kind, summary, body),
        Kind::Algorithm => cube::check_item(summary, body),
        Kind::Design => bookcase::check_item(summary, body),
    };
    library.merge_backup(backup, check).map_err(|error| {
        Problem::new(ProblemKind::File, format!("Nothing was imported from that backup. {error}"))
    })
}
