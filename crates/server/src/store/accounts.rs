//! Accounts' handles and statuses, the queue of look-ups, and how far indexing has come.

use community::id::{Did, Handle};
use rusqlite::{Connection, params};

use super::sql::Sql;
use super::{Result, ranking};
use crate::now_ms;

pub(crate) const DAY_MS: i64 = 24 * 60 * 60 * 1000;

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

/// The relay says that `did` is active and has our records.
pub(crate) fn note_listed(db: &Connection, did: &Did, time_us: i64) -> Result<()> {
    db.run(
        "INSERT INTO accounts (did, wants_read) VALUES (?, 1)
         ON CONFLICT DO UPDATE SET wants_read = 1, due_ms = 0 WHERE read_rev IS NULL",
        [did.as_str()],
    )?;
    set_active(db, did, true, time_us)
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

/// Sets whether `did` is active as of `time_us`, unless the index has later word.
pub(crate) fn set_active(db: &Connection, did: &Did, active: bool, time_us: i64) -> Result<()> {
    let did = did.as_str();
    let was = db.first("SELECT active FROM statuses WHERE did = ?", [did], |row| row.get(0))?;
    let is_news = db.run(
        "INSERT INTO statuses VALUES (?1, ?2, ?3)
         ON CONFLICT DO UPDATE SET active = ?2, time_us = ?3 WHERE ?3 >= time_us",
        params![did, active, time_us],
    )? > 0;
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
pub(crate) fn note_identity_changed(db: &Connection, did: &Did) -> Result<()> {
    db.run("UPDATE accounts SET due_ms = 0 WHERE did = ?", [did.as_str()]).map(drop)
}

pub(crate) fn set_handle(db: &Connection, did: &Did, handle: Option<&Handle>) -> Result<()> {
    let key = params![did.as_str(), handle.map(Handle::as_str)];
    db.run("UPDATE accounts SET handle = NULL WHERE handle = ?2 AND did != ?1", key)?;
    db.run("UPDATE accounts SET handle = ?2 WHERE did = ?1", key).map(drop)
}

/// An account to look up, and perhaps to read whole.
#[derive(Clone, Debug)]
pub(crate) struct Lookup {
    pub(crate) did: Did,
    pub(crate) wants_read: bool,
}

/// Puts back the look-ups that were running when the server last stopped.
pub(crate) fn release_lookups(db: &Connection) -> Result<()> {
    db.run("UPDATE accounts SET busy = 0, due_ms = 0 WHERE busy", []).map(drop)
}

pub(crate) fn claim_lookup(db: &Connection) -> Result<Option<Lookup>> {
    let claimed = db.first(
        "UPDATE accounts SET busy = 1, due_ms = NULL
         WHERE did = (SELECT did FROM accounts WHERE due_ms <= ? AND NOT busy ORDER BY due_ms)
         RETURNING did, wants_read",
        [now_ms()],
        |row| <(String, bool)>::try_from(row),
    )?;
    Ok(claimed.and_then(|(did, wants_read)| Some(Lookup { did: did.parse().ok()?, wants_read })))
}

/// Sets the next look-up: in a day, or with back-off from a second if this one fell short.
/// One that was asked for in the meantime stands.
pub(crate) fn finish_lookup(
    db: &Connection,
    did: &Did,
    was_read: bool,
    settled: bool,
) -> Result<()> {
    db.run(
        "UPDATE accounts SET busy = 0,
             wants_read = wants_read AND NOT (?2 AND due_ms IS NULL),
             due_ms = coalesce(due_ms, ?4 + iif(?3, ?5, min(?5, 1000 << min(failures, 20)))),
             failures = iif(?3, 0, failures + 1)
         WHERE did = ?1",
        params![did.as_str(), was_read, settled, now_ms(), DAY_MS],
    )?;
    Ok(())
}
