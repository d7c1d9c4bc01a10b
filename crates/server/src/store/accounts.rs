//! Accounts' handles and statuses, the queue of look-ups, and how far indexing has come.

use std::time::Duration;

use community::id::{Did, Handle};
use community::identity::Identity;
use rusqlite::{Connection, params};

use super::sql::Sql;
use super::{Result, ranking, records};
use crate::now_ms;

pub(crate) const DAY_MS: i64 = 24 * 60 * 60 * 1000;
/// How many accounts that only a visitor has named may wait at once, and how often each is tried.
const MOST_ON_TRIAL: i64 = 1000;
const TRIES_ON_TRIAL: i64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Active,
    Inactive,
    Deleted,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    pub(crate) cursor_us: Option<i64>,
    pub(crate) listed_ms: Option<i64>,
    pub(crate) skipped: i64,
    /// Repositories that are still to be read.
    pub(crate) unread: i64,
}

pub(crate) fn progress(db: &Connection) -> Result<Progress> {
    let unread = db.value("SELECT count(*) FROM accounts WHERE wants_read", [])?;
    let sql = "SELECT cursor_us, listed_ms, skipped FROM progress";
    let (cursor_us, listed_ms, skipped) = db.query_row(sql, [], |row| row.try_into())?;
    Ok(Progress { cursor_us, listed_ms, skipped, unread })
}

pub(crate) fn cursor(db: &Connection) -> Result<Option<i64>> {
    db.value("SELECT cursor_us FROM progress", [])
}

pub(crate) fn advance_cursor(db: &Connection, time_us: i64) -> Result<()> {
    db.run("UPDATE progress SET cursor_us = max(coalesce(cursor_us, 0), ?)", [time_us]).map(drop)
}

/// Asks for everything to be read again, with the stream taking over from `time_us`.
pub(crate) fn start_backfill(db: &Connection, time_us: i64) -> Result<()> {
    db.run("UPDATE accounts SET wants_read = 1, due_ms = 0", [])?;
    db.run("UPDATE progress SET listed_ms = 0, cursor_us = ?", [time_us]).map(drop)
}

/// The relay says that `did` once had our records. It lists even accounts that are long gone.
pub(crate) fn note_listed(db: &Connection, did: &Did) -> Result<()> {
    let sql = "INSERT INTO accounts (did, wants_read) VALUES (?, 1)
               ON CONFLICT DO UPDATE SET on_trial = 0";
    db.run(sql, [did.as_str()]).map(drop)
}

/// A visitor says that `did` has just published. False if too many such are waiting.
pub(crate) fn note_requested(db: &Connection, did: &Did) -> Result<bool> {
    let sql = "INSERT INTO accounts (did, on_trial) SELECT ?1, 1
               WHERE ?1 IN (SELECT did FROM accounts)
                   OR (SELECT count(*) FROM accounts WHERE on_trial) < ?2
               ON CONFLICT DO UPDATE SET due_ms = 0";
    Ok(db.run(sql, params![did.as_str(), MOST_ON_TRIAL])? > 0)
}

/// The relay has been listed, unless a backfill was asked for since `previous_ms` was read.
pub(crate) fn finish_listing(db: &Connection, previous_ms: i64) -> Result<()> {
    db.run("UPDATE progress SET listed_ms = ? WHERE listed_ms = ?", [now_ms(), previous_ms])?;
    let forgotten_us = (now_ms() - 2 * DAY_MS) * 1000;
    db.run(
        "DELETE FROM statuses WHERE time_us < ? AND did NOT IN (SELECT did FROM accounts)",
        [forgotten_us],
    )?;
    Ok(())
}

/// Sets the status of `did` as of `time_us`, unless the index has later word.
pub(crate) fn set_status(db: &Connection, did: &Did, status: Status, time_us: i64) -> Result<()> {
    let (did, active) = (did.as_str(), status == Status::Active);
    let was = db.first("SELECT active FROM statuses WHERE did = ?", [did], |row| row.get(0))?;
    let is_news = db.run(
        "INSERT INTO statuses VALUES (?1, ?2, ?3)
         ON CONFLICT DO UPDATE SET active = ?2, time_us = ?3 WHERE ?3 >= time_us",
        params![did, active, time_us],
    )? > 0;
    if is_news && status == Status::Deleted {
        return records::purge(db, did);
    }
    if !is_news || was.unwrap_or(true) == active {
        return Ok(());
    }
    if active {
        // It may have come back on another server, with other records.
        db.run("UPDATE accounts SET wants_read = 1, due_ms = 0 WHERE did = ?", [did])?;
    }
    ranking::reconsider(db, did)
}

/// Queues a look-up, if `did` is one of ours. What the event itself says is not trusted.
pub(crate) fn note_changed(db: &Connection, did: &Did) -> Result<()> {
    db.run("UPDATE accounts SET due_ms = 0 WHERE did = ?", [did.as_str()]).map(drop)
}

pub(crate) fn set_handle(db: &Connection, identity: &Identity) -> Result<()> {
    let sql = "SELECT handle FROM accounts WHERE did = ? AND handle IS NOT NULL";
    let known = db.first(sql, [identity.did.as_str()], |row| row.get::<_, String>(0))?;
    let handle = identity.handle_or(known.and_then(|known| known.parse().ok()));
    let key = params![identity.did.as_str(), handle.as_ref().map(Handle::as_str)];
    db.run("UPDATE accounts SET handle = NULL WHERE handle = ?2 AND did != ?1", key)?;
    db.run("UPDATE accounts SET handle = ?2 WHERE did = ?1", key).map(drop)
}

/// An account to look up, and perhaps to read whole.
#[derive(Clone, Debug)]
pub(crate) struct Lookup {
    pub(crate) did: Did,
    /// The revision at which it was last read whole. Any other calls for a new reading.
    pub(crate) read_rev: Option<String>,
}

/// How a look-up ended.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Finish {
    Settled,
    /// It was read, but has no valid handle, so it is checked again sooner.
    Unnamed,
    /// A server may have said how long to wait.
    Failed(Duration),
}

/// Puts back the look-ups that were running when the server last stopped.
pub(crate) fn release_lookups(db: &Connection) -> Result<()> {
    db.run("UPDATE accounts SET busy = 0, due_ms = 0 WHERE busy", []).map(drop)
}

pub(crate) fn claim_lookup(db: &Connection) -> Result<Option<Lookup>> {
    let claimed = db.first(
        "UPDATE accounts SET busy = 1, due_ms = NULL
         WHERE did = (SELECT did FROM accounts WHERE due_ms <= ? AND NOT busy ORDER BY due_ms)
         RETURNING did, iif(wants_read, NULL, read_rev)",
        [now_ms()],
        |row| <(String, Option<String>)>::try_from(row),
    )?;
    Ok(claimed.and_then(|(did, read_rev)| Some(Lookup { did: did.parse().ok()?, read_rev })))
}

/// Sets the next look-up: in a day, or with back-off from a second if this one fell short.
/// One that was asked for in the meantime stands.
pub(crate) fn finish_lookup(db: &Connection, did: &Did, finish: Finish) -> Result<()> {
    let (was_read, wait_ms) = match finish {
        Finish::Settled => (true, DAY_MS),
        Finish::Unnamed => (true, 0),
        Finish::Failed(wait) => (false, wait.as_millis() as i64),
    };
    db.run(
        "UPDATE accounts SET busy = 0,
             wants_read = wants_read AND NOT (?2 AND due_ms IS NULL),
             due_ms = coalesce(due_ms, ?4 + min(?5, max(?6, 1000 << min(failures, 20)))),
             failures = iif(?3, 0, failures + 1)
         WHERE did = ?1",
        params![
            did.as_str(),
            was_read,
            matches!(finish, Finish::Settled),
            now_ms(),
            DAY_MS,
            wait_ms
        ],
    )?;
    db.run(
        "DELETE FROM accounts WHERE did = ? AND on_trial AND due_ms > 0 AND (? OR failures >= ?)",
        params![did.as_str(), was_read, TRIES_ON_TRIAL],
    )?;
    Ok(())
}
