//! A room has one piece of work in progress. Any other, such as a backup's, waits as an item.

use std::collections::BTreeSet;

use library::{Documents, Error, ItemId, Kind, Library, Name, Result};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::documents::{Work, describe};

/// The summary of work that is set aside. Its body is the room's [`Documents`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct AsideSummary {
    pub work: Work,
    /// What its documents are called.
    pub holds: Vec<String>,
}

/// The same documents always make the same item.
pub(crate) fn keep(
    library: &Library,
    work: Work,
    documents: &Documents,
    whence: &str,
) -> Result<ItemId> {
    let body = serde_json::to_string(documents)?;
    let id = ItemId::from(community::digest(&[body.as_bytes()]));
    let holds: BTreeSet<_> = documents.keys().into_iter().filter_map(describe).collect();
    let summary = AsideSummary { work, holds: holds.into_iter().map(String::from).collect() };
    let name = Name::new(&format!("{}, {whence}", work.room()))?;
    library.add(Kind::Aside, &id, &name, &summary, &body)?;
    library.restore(&id).map(|()| id)
}

/// Empties a room, and says whether it had anything to set aside.
pub(crate) fn make_room(library: &Library, work: Work) -> Result<bool> {
    let (is_blank, documents) = (work.is_blank(library)?, work.documents(library)?);
    if !is_blank {
        keep(library, work, &documents, "as it was on this device")?;
    }
    documents.keys().into_iter().try_for_each(|key| library.forget(key))?;
    Ok(!is_blank)
}

pub(crate) fn work_of(library: &Library, id: &ItemId) -> Result<Work> {
    Ok(library.get::<AsideSummary>(Kind::Aside, id)?.0.summary.work)
}

/// Gives a room this work, and sets its own aside. The room must not be open.
pub(crate) fn take_up(library: &Library, id: &ItemId) -> Result<()> {
    library.atomically(|_| {
        let (item, body) = library.get::<AsideSummary>(Kind::Aside, id)?;
        let documents = parse(item.summary.work, &body)
            .map_err(|cause| Error::BadItem { name: item.name, cause })?;
        make_room(library, item.summary.work)?;
        library.put_documents(&documents)?;
        library.remove(id)
    })
}

/// Whether an item from a backup could be taken up. One with no summary is only bytes.
pub(crate) fn check_item(summary: &str, body: &str) -> Result<(), String> {
    let summary: Option<AsideSummary> =
        serde_json::from_str(summary).map_err(|error| error.to_string())?;
    summary.map_or(Ok(()), |summary| parse(summary.work, body).map(drop))
}

fn parse(work: Work, body: &str) -> Result<Documents, String> {
    let documents: Documents = serde_json::from_str(body).map_err(|error| error.to_string())?;
    let is_own = documents.keys().into_iter().all(|key| Work::of(key) == Some(work));
    is_own.then_some(documents).ok_or_else(|| "it holds another room's documents".into())
}
