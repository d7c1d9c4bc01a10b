//! One message from Jetstream, read and checked.

use community::collection;
use community::id::{Did, RecordKey, RecordUri, Tid};
use rusqlite::Connection;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::store::records::{self, Content};
use crate::store::{Result, accounts};

#[derive(Deserialize)]
struct Message<'a> {
    did: Did,
    time_us: i64,
    kind: &'a str,
    #[serde(borrow)]
    commit: Option<Commit<'a>>,
    account: Option<Status>,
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

#[derive(Deserialize)]
struct Status {
    active: bool,
}

pub(super) struct Event {
    time_us: i64,
    change: Change,
}

enum Change {
    Record { uri: RecordUri, rev: Tid, content: Content },
    Identity(Did),
    Account(Did, Status),
    Unrelated,
}

impl Event {
    /// `None` if the message is malformed. A run is replayed here, before any lock is taken.
    pub(super) fn read(message: &[u8]) -> Option<Self> {
        let Message { did, time_us, kind, commit, account } =
            serde_json::from_slice(message).ok()?;
        let change = match kind {
            "commit" => Change::of_commit(did, commit?)?,
            "identity" => Change::Identity(did),
            "account" => Change::Account(did, account?),
            _ => Change::Unrelated,
        };
        Some(Self { time_us, change })
    }

    pub(super) fn apply(&self, db: &Connection) -> Result<()> {
        match &self.change {
            Change::Record { uri, rev, content } => records::apply(db, uri, rev, content)?,
            Change::Identity(did) => accounts::note_identity_changed(db, did)?,
            Change::Account(did, status) => {
                accounts::set_active(db, did, status.active, self.time_us)?;
            }
            Change::Unrelated => {}
        }
        // A cursor in the future would skip all that happens until then.
        accounts::advance_cursor(db, self.time_us.min(crate::now_ms() * 1000))
    }
}

impl Change {
    fn of_commit(did: Did, commit: Commit) -> Option<Self> {
        if !collection::ALL.contains(&commit.collection.as_str()) {
            return Some(Self::Unrelated);
        }
        let uri = RecordUri { did, collection: commit.collection, key: commit.rkey };
        let content = match commit.operation {
            "create" | "update" => Content::check(&uri, &commit.cid?, commit.record?.get()),
            "delete" => Content::Deleted,
            _ => return None,
        };
        Some(Self::Record { uri, rev: commit.rev, content })
    }
}
