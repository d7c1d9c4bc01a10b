//! One message from Jetstream, read and checked.

use community::collection;
use community::id::{Did, RecordKey, RecordUri, Tid};
use rusqlite::Connection;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::status::Report;
use crate::store::Result;
use crate::store::accounts::{self, Status};
use crate::store::records::{Known, Source, Version};

#[derive(Deserialize)]
struct Message<'a> {
    did: Did,
    time_us: i64,
    kind: &'a str,
    #[serde(borrow)]
    commit: Option<Commit<'a>>,
    account: Option<Report>,
}

#[derive(Deserialize)]
struct Commit<'a> {
    rev: Tid,
    operation: &'a str,
    collection: String,
    rkey: RecordKey,
    cid: Option<String>,
    #[serde(borrow)]
    record: Option<&'a RawValue>,
}

pub(super) struct Event {
    time_us: i64,
    change: Change,
}

enum Change {
    Record(Version),
    /// Its handle, its server or its whole repository may have changed.
    Doubt(Did),
    Account(Did, Status),
    Unrelated,
}

impl Event {
    /// `None` if the message is malformed. A run is replayed here, before any lock is taken.
    pub(super) fn read(message: &[u8]) -> Option<Self> {
        let Message { did, time_us, kind, commit, account } =
            serde_json::from_slice(message).ok()?;
        let change = match kind {
            "commit" => Change::of_commit(did, commit?, (time_us / 1000).min(crate::now_ms()))?,
            "identity" | "sync" => Change::Doubt(did),
            "account" => Change::Account(did, account?.status()),
            _ => Change::Unrelated,
        };
        Some(Self { time_us, change })
    }

    pub(super) fn sight(&self, db: &Connection) -> Result<()> {
        match &self.change {
            Change::Record(version) => version.sight(db),
            _ => Ok(()),
        }
    }

    pub(super) fn apply(&self, db: &Connection) -> Result<()> {
        match &self.change {
            Change::Record(version) => version.apply(db)?,
            Change::Doubt(did) => accounts::note_changed(db, did)?,
            Change::Account(did, status) => accounts::set_status(db, did, *status, self.time_us)?,
            Change::Unrelated => {}
        }
        // A cursor in the future would skip all that happens until then.
        accounts::advance_cursor(db, self.time_us.min(crate::now_ms() * 1000))
    }
}

impl Change {
    fn of_commit(did: Did, commit: Commit, ms: i64) -> Option<Self> {
        if !collection::ALL.contains(&commit.collection.as_str()) {
            return Some(Self::Unrelated);
        }
        let uri = RecordUri { did, collection: commit.collection, key: commit.rkey };
        let source = match commit.operation {
            "create" => Source::Created(ms),
            "update" => Source::Updated(ms),
            "delete" => return Some(Self::Record(Version::deleted(uri, commit.rev))),
            _ => return None,
        };
        let record = (commit.cid.as_deref()?, commit.record?.get());
        Some(Self::Record(Version::check(uri, commit.rev, record, source, &Known::new())))
    }
}
