//! Accounts' records. Each is applied by its revision, so repeats and stragglers change nothing.

use community::api::run_id;
use community::collection;
use community::id::{Cid, Did, RecordUri, Tid};
use community::record::{RecordError, RunRecord, ScenarioRecord};
use rusqlite::{Connection, params};

use super::Result;
use super::ranking::{self, Entry, Player};
use super::sql::Sql;

/// What is now at a record's address.
#[derive(Debug)]
pub(crate) enum Content {
    Scenario {
        cid: String,
        record: ScenarioRecord,
    },
    Run(Box<RunRecord>),
    /// It replaces what was there before, just as a valid record would.
    Invalid,
    Deleted,
}

impl Content {
    /// Checks a record against its lexicon and, if it is a run, replays it.
    pub(crate) fn check(uri: &RecordUri, cid: &str, json: &str) -> Self {
        let checked = match cid.parse::<Cid>() {
            Err(_) => Err(RecordError::Lexicon("its cid is not a CID".to_owned())),
            Ok(_) if uri.collection == collection::RUN => {
                RunRecord::read(json).map(|record| Self::Run(record.into()))
            }
            Ok(_) => {
                ScenarioRecord::read(json).map(|record| Self::Scenario { cid: cid.into(), record })
            }
        };
        checked.unwrap_or_else(|error| {
            tracing::info!("skipping {uri}: {}", error.to_string().escape_debug());
            Self::Invalid
        })
    }
}

/// Sets what is at `uri` as of `rev`, unless the index knows of that revision or a later one.
pub(crate) fn apply(db: &Connection, uri: &RecordUri, rev: &Tid, content: &Content) -> Result<()> {
    let (did, address, id) = (uri.did.as_str(), uri.to_string(), run_id(uri));
    db.run("INSERT OR IGNORE INTO accounts (did) VALUES (?)", [did])?;
    let is_news = db.run(
        "INSERT INTO revisions SELECT did, ?2, ?3 FROM accounts
             WHERE did = ?1 AND ?3 > coalesce(read_rev, '')
         ON CONFLICT DO UPDATE SET rev = ?3 WHERE ?3 > rev",
        [did, &address, rev.as_str()],
    )? > 0;
    if !is_news {
        return Ok(());
    }
    db.run("DELETE FROM scenarios WHERE uri = ?", [&address])?;
    ranking::remove_run(db, &id)?;
    // A date in the future would hold the top of every list.
    let no_later_than_now = |ms: i64| ms.min(crate::now_ms());
    match content {
        Content::Scenario { cid, record: ScenarioRecord { scenario, created_ms } } => {
            let row = params![
                address,
                cid,
                did,
                scenario.name,
                scenario.name.to_lowercase(),
                ranking::add_setup(db, &scenario.setup)?.0,
                no_later_than_now(*created_ms),
                ranking::is_shown(db, &address, did)?,
            ];
            db.run("INSERT INTO scenarios VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row).map(drop)
        }
        Content::Run(record) => {
            db.run("INSERT INTO moves VALUES (?, ?)", params![id, record.run.packed])?;
            let entry = Entry {
                id: &id,
                player: Player::Account(did),
                run: &record.run,
                scenario: record.scenario.as_ref(),
                created_ms: no_later_than_now(record.created_ms),
            };
            ranking::add_run(db, &entry)
        }
        Content::Invalid => count_skipped(db),
        Content::Deleted => Ok(()),
    }
}

/// Closes a whole reading of a repository at `rev`: what that did not bring has been deleted.
pub(crate) fn finish_reading(db: &Connection, did: &Did, rev: &Tid) -> Result<()> {
    let key = [did.as_str(), rev.as_str()];
    let sql = "SELECT uri FROM revisions WHERE did = ? AND rev < ?";
    for uri in db.all(sql, key, |row| super::sql::checked::<String, _>(row, "uri"))? {
        apply(db, &uri, rev, &Content::Deleted)?;
    }
    db.run("UPDATE accounts SET read_rev = max(coalesce(read_rev, ''), ?2) WHERE did = ?1", key)?;
    Ok(())
}

pub(crate) fn count_skipped(db: &Connection) -> Result<()> {
    db.run("UPDATE progress SET skipped = skipped + 1", []).map(drop)
}
