//! What an account has published. Its repository is the truth; the library keeps a copy of the
//! list, so that it shows offline. A record's key is the id of the item that it came from.

use std::sync::{Arc, mpsc};

use cohesion::Setup;
use community::api::run_id;
use community::collection;
use community::id::{Did, RecordUri};
use community::record::{CheckedRun, RecordRef, RunRecord, ScenarioRecord};
use community::session::Listed;
use library::{ItemId, Kind, Library, Name};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Community;
use crate::Problem;

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Publication {
    #[serde(flatten)]
    pub record: RecordRef,
    pub work: Work,
    /// The item that it came from, while this device's library has it.
    pub item: Option<ItemId>,
    /// That scenario has another name in the library than in public.
    #[serde(default)]
    pub renamed: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "PublishedWork")]
pub enum Work {
    Scenario { name: String, setup: Setup },
    Run { id: String, score: u64 },
}

impl Publication {
    pub(super) fn of_scenario(record: RecordRef, scenario: cohesion::Scenario) -> Self {
        let cohesion::Scenario { name, setup } = scenario;
        Self { record, work: Work::Scenario { name, setup }, item: None, renamed: false }
    }

    pub(super) fn of_run(record: RecordRef, run: &CheckedRun) -> Self {
        let work = Work::Run { id: run_id(&record.uri), score: run.outcome.score };
        Self { record, work, item: None, renamed: false }
    }

    fn read(Listed { uri, cid, value }: Listed) -> Option<Self> {
        let record = RecordRef { uri, cid: cid.parse().ok()? };
        Some(if record.uri.collection == collection::RUN {
            Self::of_run(record, &RunRecord::read(value.get()).ok()?.run)
        } else {
            Self::of_scenario(record, ScenarioRecord::read(value.get()).ok()?.scenario)
        })
    }

    fn find_item(&mut self, library: &Library) -> library::Result<()> {
        let kind = if matches!(self.work, Work::Run { .. }) { Kind::Run } else { Kind::Scenario };
        let id = ItemId::from(self.record.uri.key.to_string());
        self.item = library.has(kind, &id)?.then_some(id);
        if let (Some(id), Work::Scenario { name, .. }) = (&self.item, &self.work) {
            self.renamed = library.get::<IgnoredAny>(kind, id)?.0.name != Name::cut(name);
        }
        Ok(())
    }
}

fn key(did: &Did) -> String {
    format!("published/{}", did.as_str())
}

/// `None` if this device has never read the account's list.
pub(super) fn load(library: &Library, did: &Did) -> library::Result<Option<Vec<Publication>>> {
    library.state(&key(did))
}

/// Notes what is now at `uri`.
pub(super) fn note(
    library: &Library,
    uri: &RecordUri,
    now: Option<Publication>,
) -> library::Result<()> {
    let before = load(library, &uri.did)?.into_iter().flatten();
    let all: Vec<_> = now.into_iter().chain(before.filter(|old| old.record.uri != *uri)).collect();
    library.set_state(&key(&uri.did), &all)
}

impl Community {
    /// What the signed-in account has published, as last known. It makes no request.
    ///
    /// # Errors
    /// If the library cannot be read.
    pub async fn publications(&self) -> Result<Vec<Publication>, Problem> {
        let Some(did) = self.account.did() else { return Ok(Vec::new()) };
        let read = move |library: &Library| {
            let mut all = load(library, &did)?.unwrap_or_default();
            all.iter_mut().try_for_each(|publication| publication.find_item(library))?;
            Ok::<_, library::Error>(all)
        };
        self.store.run(read).await
    }

    /// Reads the list again from the account's repository, which other devices write to as well.
    ///
    /// # Errors
    /// If nobody is signed in, or the repository cannot be read.
    pub async fn refresh_publications(&self) -> Result<(), Problem> {
        let _alone = self.listing.write().await;
        let (found, all) = mpsc::channel();
        let read = move |page: Vec<Listed>| {
            page.into_iter().filter_map(Publication::read).for_each(|one| drop(found.send(one)));
        };
        let did = self.account.read_records(Arc::new(read)).await?;
        let all = Vec::from_iter(all.try_iter());
        self.store.run(move |library| library.set_state(&key(&did), &all)).await
    }
}
