//! Saved games.

use cohesion::Size;
use library::{ItemId, Kind, Library, Name};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{from_json, read};
use crate::cohesion::record::Record;
use crate::cohesion::table::Table;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SavedSummary {
    pub k: Size,
    /// Score and level; `None` for free play.
    pub standing: Option<(u64, u32)>,
}

/// The write that keeps a named save of the table as it stands.
pub(in crate::cohesion) fn save(
    table: &Table,
    name: Name,
) -> impl Fn(&Library) -> library::Result<()> + use<> {
    let standing = table.timed().map(|timed| (timed.run.game().score(), timed.run.game().level()));
    let summary = SavedSummary { k: table.occupancy().board().size(), standing };
    let (id, record) = (ItemId::random(), Record::of(table));
    move |library| {
        let body = serde_json::to_string(&record)?;
        library.add(Kind::Saved, &id, &name, &summary, &body)
    }
}

/// A save can be retried, so the run that it gives is assisted.
pub(in crate::cohesion) fn load(library: &Library, id: &ItemId) -> library::Result<Table> {
    let (_, mut table) =
        read(library, Kind::Saved, id, |body| from_json::<Record>(body)?.restore())?;
    if let Table::Timed(timed) = &mut table {
        timed.run.mark_assisted();
    }
    table.mark_saved();
    Ok(table)
}
