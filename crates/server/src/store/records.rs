//! Accounts' records. Each is applied by its revision, so repeats and stragglers change nothing.

use std::collections::HashMap;

use community::api::run_id;
use community::id::{Cid, Did, RecordUri, Tid};
use community::record::{RecordError, RunRecord, ScenarioRecord};
use community::{collection, digest};
use rusqlite::{Connection, params};

use super::ranking::{self, Entry};
use super::sightings::{self, Arrival, Examined, Sighting};
use super::sql::{Sql, checked};
use super::{Result, guests};

/// What is at a record's address as of one revision.
#[derive(Debug)]
pub(crate) struct Version {
    uri: RecordUri,
    rev: Tid,
    /// Of its JSON.
    digest: Option<String>,
    content: Content,
    source: Source,
}

/// How a version came. The stream gives times, in milliseconds since 1970.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Source {
    Created(i64),
    Updated(i64),
    Repository,
}

#[derive(Debug)]
enum Content {
    Scenario {
        cid: String,
        record: ScenarioRecord,
    },
    Run(Box<Run>),
    /// It replaces what was there before, just as a valid record would.
    Invalid,
    Deleted,
    Unchanged,
}

#[derive(Debug)]
struct Run {
    examined: Examined,
    scenario: Option<RecordUri>,
    created_ms: i64,
}

/// The digests of the records that the index has of one account, by address.
pub(crate) type Known = HashMap<String, String>;

impl Version {
    pub(crate) fn deleted(uri: RecordUri, rev: Tid) -> Self {
        Self { uri, rev, digest: None, content: Content::Deleted, source: Source::Repository }
    }

    /// Checks a record against its lexicon and, if it is a run, replays it; unless it is `known`.
    pub(crate) fn check(
        uri: RecordUri,
        rev: Tid,
        (cid, json): (&str, &str),
        source: Source,
        known: &Known,
    ) -> Self {
        let digest = digest(&[cid.as_bytes(), json.as_bytes()]);
        let checked = match cid.parse::<Cid>() {
            _ if known.get(&uri.to_string()) == Some(&digest) => Ok(Content::Unchanged),
            Err(_) => Err(RecordError::Lexicon("its cid is not a CID".to_owned())),
            Ok(_) if uri.collection == collection::RUN => {
                RunRecord::read(json).map(|RunRecord { run, scenario, created_ms }| {
                    Content::Run(Box::new(Run { examined: run.into(), scenario, created_ms }))
                })
            }
            Ok(_) => ScenarioRecord::read(json)
                .map(|record| Content::Scenario { cid: cid.into(), record }),
        };
        let content = checked.unwrap_or_else(|error| {
            tracing::info!("skipping {uri}: {}", error.to_string().escape_debug());
            Content::Invalid
        });
        Self { uri, rev, digest: Some(digest), content, source }
    }

    fn is_run(&self) -> bool {
        matches!(self.content, Content::Run(_))
    }

    /// The part of [`Self::apply`] that guests.sqlite must have first. See [`super::Store::keep_then`].
    pub(crate) fn sight(&self, db: &Connection) -> Result<()> {
        let Content::Run(run) = &self.content else { return Ok(()) };
        if self.is_news(db)? {
            self.sighting(db, run)?;
        }
        if let Source::Created(ms) = self.source {
            sightings::prove(db, &run_id(&self.uri), &run.examined.evidence.content, ms)?;
        }
        guests::hand_over(db, &self.uri.did)
    }

    /// Sets what is at the address, unless the index knows of this revision or a later one.
    pub(crate) fn apply(&self, db: &Connection) -> Result<()> {
        let (did, address, id) = (self.uri.did.as_str(), self.uri.to_string(), run_id(&self.uri));
        let revision = params![did, address, self.rev.as_str(), self.digest];
        db.run(
            "INSERT INTO accounts (did) VALUES (?) ON CONFLICT DO UPDATE SET on_trial = 0",
            [did],
        )?;
        let renew =
            "UPDATE revisions SET rev = max(rev, ?3) WHERE (did, uri, digest) = (?1, ?2, ?4)";
        let is_same = db.run(renew, revision)? > 0 || matches!(self.content, Content::Unchanged);
        if is_same || !self.is_news(db)? {
            return if self.is_run() { ranking::follow_sighting(db, &id) } else { Ok(()) };
        }
        db.run("INSERT OR REPLACE INTO revisions VALUES (?, ?, ?, ?)", revision)?;
        db.run("DELETE FROM scenarios WHERE uri = ?", [&address])?;
        ranking::remove_run(db, &id)?;
        // A date in the future would hold the top of every list.
        let no_later_than_now = |ms: i64| ms.min(crate::now_ms());
        match &self.content {
            Content::Scenario { cid, record: ScenarioRecord { scenario, created_ms } } => {
                let row = params![
                    address,
                    cid,
                    did,
                    scenario.name,
                    search::fold(&scenario.name),
                    ranking::add_setup(db, &scenario.setup)?.0,
                    no_later_than_now(*created_ms),
                    ranking::is_shown(db, &address, did)?,
                ];
                db.run("INSERT INTO scenarios VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row).map(drop)
            }
            Content::Run(record) => {
                let Examined { run, evidence } = &record.examined;
                db.run("INSERT INTO moves VALUES (?, ?)", params![id, run.packed])?;
                let entry = Entry {
                    id: &id,
                    player: did,
                    guest: None,
                    run,
                    content: &evidence.content,
                    sighting: self.sighting(db, record)?,
                    scenario: record.scenario.as_ref(),
                    created_ms: no_later_than_now(record.created_ms),
                };
                ranking::add_run(db, &entry)?;
                sightings::retire(db, &id, Some(&evidence.content))
            }
            Content::Invalid => count_skipped(db).and(sightings::retire(db, &id, None)),
            Content::Deleted | Content::Unchanged => sightings::retire(db, &id, None),
        }
    }

    fn is_news(&self, db: &Connection) -> Result<bool> {
        db.value(
            "SELECT ?3 > coalesce((SELECT read_rev FROM accounts WHERE did = ?1), '')
                AND ?3 > coalesce((SELECT rev FROM revisions WHERE did = ?1 AND uri = ?2), '')",
            [self.uri.did.as_str(), &self.uri.to_string(), self.rev.as_str()],
        )
    }

    fn sighting(
        &self,
        db: &Connection,
        Run { examined, created_ms, .. }: &Run,
    ) -> Result<Sighting> {
        let arrival = match self.source {
            Source::Created(ms) | Source::Updated(ms) => Arrival::proved(ms),
            Source::Repository => Arrival::found(&examined.run, *created_ms, crate::now_ms()),
        };
        sightings::note(db, &run_id(&self.uri), self.uri.did.as_str(), examined, arrival)
    }
}

/// Opens a whole reading of a repository at `rev`. One that was restored from a backup may have
/// gone back, and then what it has now outranks every revision seen before.
pub(crate) fn start_reading(db: &Connection, did: &Did, rev: &Tid) -> Result<Known> {
    let did = did.as_str();
    let sql = "UPDATE accounts SET read_rev = NULL WHERE did = ? AND read_rev > ?";
    if db.run(sql, [did, rev.as_str()])? > 0 {
        db.run("UPDATE revisions SET rev = '' WHERE did = ?", [did])?;
    }
    let sql = "SELECT uri, digest FROM revisions WHERE did = ? AND digest IS NOT NULL";
    Ok(db.all(sql, [did], |row| <(String, String)>::try_from(row))?.into_iter().collect())
}

/// Closes a whole reading of a repository at `rev`: what that did not bring has been deleted.
pub(crate) fn finish_reading(db: &Connection, did: &Did, rev: &Tid) -> Result<()> {
    let key = [did.as_str(), rev.as_str()];
    let sql = "SELECT uri FROM revisions WHERE did = ? AND rev < ? AND digest IS NOT NULL";
    for uri in db.all(sql, key, |row| checked::<String, _>(row, "uri"))? {
        Version::deleted(uri, rev.clone()).apply(db)?;
    }
    db.run("UPDATE accounts SET read_rev = ?2 WHERE did = ?1", key)?;
    sightings::retire_departed(db, did.as_str())
}

/// Removes all that an account published, and every trace of it but its status.
pub(super) fn purge(db: &Connection, did: &str) -> Result<()> {
    let sql =
        "SELECT setup FROM runs WHERE player = ?1 UNION SELECT setup FROM scenarios WHERE did = ?1";
    let setups = db.all(sql, [did], |row| row.get::<_, String>(0))?;
    for id in
        db.all("SELECT id FROM runs WHERE player = ?", [did], |row| row.get::<_, String>(0))?
    {
        ranking::remove_run(db, &id)?;
    }
    for table in ["scenarios", "revisions", "accounts"] {
        db.run(&format!("DELETE FROM {table} WHERE did = ?"), [did])?;
    }
    for setup in setups {
        db.run(
            "DELETE FROM setups WHERE id = ?1 AND age IS NULL
                 AND NOT EXISTS (SELECT 1 FROM scenarios WHERE setup = ?1)
                 AND NOT EXISTS (SELECT 1 FROM runs WHERE setup = ?1)",
            [setup],
        )?;
    }
    sightings::purge(db, did)
}

pub(crate) fn count_skipped(db: &Connection) -> Result<()> {
    db.run("UPDATE progress SET skipped = skipped + 1", []).map(drop)
}
