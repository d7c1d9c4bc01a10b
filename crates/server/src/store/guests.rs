//! Guests' runs: how they come, how they go, and how the index takes that in.

use cohesion::Daily;
use cohesion::Replay;
use community::api::{GuestReceipt, SetupId, Unranked};
use community::id::{Did, RecordUri};
use community::record::CheckedRun;
use community::{GuestKey, GuestName, digest, packed};
use rusqlite::{Connection, Row, params};

use super::ranking::{self, Entry};
use super::sightings::{self, Arrival, Examined, Sighting};
use super::sql::{Sql, checked, json, to_json};
use super::{Result, StoreError};

const TAG_CHARS: usize = 4;

/// A guest's post, checked.
#[derive(Debug)]
pub(crate) struct Post {
    pub(crate) name: GuestName,
    pub(crate) key: Option<GuestKey>,
    pub(crate) scenario: Option<RecordUri>,
    pub(crate) examined: Examined,
}

fn holder(db: &Connection, key: &GuestKey) -> Result<String> {
    let salt: Vec<u8> = db.value("SELECT bytes FROM salt", [])?;
    Ok(format!("key:{}", digest(&[&salt, key.as_bytes()])))
}

pub(super) fn keyless(name: &str) -> String {
    format!("guest:{}", GuestName::folded(name))
}

pub(super) fn tag(player: &str) -> Option<String> {
    Some(player.strip_prefix("key:")?.chars().take(TAG_CHARS).collect())
}

/// Keeps a guest's run, unless it is kept already. True if it is new.
pub(crate) fn add(db: &Connection, post: &Post) -> Result<(GuestReceipt, bool)> {
    let Post { name, key, scenario, examined } = post;
    let CheckedRun { replay, outcome, packed } = &examined.run;
    let board = ranking::board_key(&SetupId::of(&replay.setup), replay.level);
    let named = keyless(name.as_str());
    let (poster, author) = match key {
        // No name has a line break, so no post without the key can come to the same id.
        Some(key) => holder(db, key).map(|poster| (poster.clone(), poster + "\n"))?,
        None => (named.clone(), GuestName::folded(name.as_str())),
    };
    let id = digest(&[author.as_bytes(), board.as_bytes(), &replay.seed.to_be_bytes(), packed]);
    // A run of format 1 has an id from when names were folded less.
    let sql = "SELECT run, player FROM sightings WHERE run = ?1 OR player = ?2 AND content = ?3";
    let known = db.first(sql, [&id, &poster, &examined.evidence.content], |row| row.try_into())?;
    let is_copy = |player: &str| sightings::is_copy(db, player, &examined.evidence);
    let (id, player): (String, String) = match known {
        Some(known) => known,
        // It opens as this name did with no key. That proves nothing, so it gets just what it
        // would with no key: the name's row, which the key can neither rename nor hand over.
        None if key.is_some() && is_copy(&poster)? && !is_copy(&named)? => (id, named),
        None => (id, poster.clone()),
    };
    let sighting = sightings::note(db, &id, &player, examined, Arrival::proved(crate::now_ms()))?;
    // The holder of a key may post a run again to change its name.
    let renamed = "DELETE FROM guest_runs WHERE id = ? AND name != ? AND ?";
    if db.run(renamed, params![id, name.as_str(), key.is_some() && player == poster])? > 0 {
        db.run("INSERT INTO departures (id) VALUES (?)", [&id])?;
    }
    let added = db.run(
        "INSERT INTO guest_runs (id, name, player, scenario, created, setup, level, seed, moves)
         SELECT ?1, ?, ?, ?, ?, ?, ?, ?, ? WHERE ?1 NOT IN (SELECT id FROM guest_runs)",
        params![
            id,
            name.as_str(),
            poster,
            scenario.as_ref().map(RecordUri::to_string),
            sighting.arrival.ms,
            to_json(&replay.setup)?,
            replay.level.get(),
            replay.seed,
            packed,
        ],
    )?;
    let receipt = GuestReceipt {
        id,
        score: outcome.score,
        copy: sighting.unranked == Some(Unranked::Copy),
        tag: tag(&player),
        unranked: sighting.unranked,
        notice: sighting.notice(Daily::of(replay)),
    };
    Ok((receipt, added > 0))
}

/// Whether the run is still here, as opposed to withdrawn or handed over.
///
/// # Errors
/// If it never was, or is not `key`'s.
pub(crate) fn is_held(db: &Connection, id: &str, key: &GuestKey) -> Result<bool> {
    let sql = "SELECT player FROM guest_runs WHERE id = ?";
    match db.first(sql, [id], |row| row.get::<_, String>(0))? {
        Some(player) if player == holder(db, key)? => Ok(true),
        Some(_) => Err(StoreError::NotYours),
        None if db.value("SELECT ? IN (SELECT id FROM departures)", [id])? => Ok(false),
        None => Err(StoreError::Missing("guest's run")),
    }
}

pub(crate) fn withdraw(db: &Connection, id: &str, key: &GuestKey) -> Result<()> {
    if !is_held(db, id, key)? {
        return Ok(());
    }
    // One that counted for a name would keep that name. The name's earlier run guards its opening.
    db.run("DELETE FROM sightings WHERE run = ? AND player != ?", [id, &holder(db, key)?])?;
    sightings::retire(db, id, None)?;
    remove(db, id, None)
}

/// Promises a run's row to an account. It takes the account's own record of the same run to
/// complete that, so nobody can put a run under a name that is not theirs. A withdrawn run can
/// be promised too, or its own player could never publish it.
pub(crate) fn promise(db: &Connection, id: &str, key: &GuestKey, heir: &Did) -> Result<()> {
    is_held(db, id, key)?;
    let sql = "UPDATE sightings SET heir = ? WHERE run = ? AND player = ?";
    db.run(sql, [heir.as_str(), id, &holder(db, key)?])?;
    hand_over(db, heir)
}

/// Completes the promises to `heir` that can be. Its run takes the guest's first sighting.
pub(super) fn hand_over(db: &Connection, heir: &Did) -> Result<()> {
    let due = db.all(
        "SELECT ours.run, theirs.run, theirs.content FROM sightings AS ours
         CROSS JOIN sightings AS theirs ON theirs.player = ours.heir AND theirs.content = ours.content
         WHERE ours.heir = ? AND NOT theirs.gone GROUP BY ours.run",
        [heir.as_str()],
        |row| <(String, String, String)>::try_from(row),
    )?;
    for (id, successor, content) in due {
        db.run(
            "UPDATE sightings AS theirs
             SET seen = ours.seen, arrived = ours.arrived, proved = 1,
                 unranked = iif(theirs.unranked IS NULL, NULL, ours.unranked),
                 giver = iif(ours.unranked IS NULL, ours.player, theirs.giver)
             FROM sightings AS ours
             WHERE ours.run = ? AND theirs.run = ? AND theirs.content = ?
                 AND (ours.seen <= theirs.seen OR theirs.unranked = 'copy')",
            [&id, &successor, &content],
        )?;
        db.run("DELETE FROM sightings WHERE run = ?", [&id])?;
        remove(db, &id, Some(&successor))?;
    }
    Ok(())
}

fn remove(db: &Connection, id: &str, successor: Option<&str>) -> Result<()> {
    db.run("DELETE FROM guest_runs WHERE id = ?", [id])?;
    db.run("INSERT INTO departures VALUES (NULL, ?, ?)", params![id, successor]).map(drop)
}

/// Takes out of the index the guests' runs that have gone, and brings in those that it lacks.
pub(super) fn catch_up(db: &Connection) -> Result<()> {
    let read = |sql| db.query_row(sql, [], |row| <(i64, i64)>::try_from(row));
    let seen = read("SELECT guest_seq, departure FROM progress")?;
    let last = read(
        "SELECT (SELECT coalesce(max(seq), 0) FROM kept.sqlite_sequence WHERE name = 'guest_runs'),
                (SELECT coalesce(max(seq), 0) FROM departures)",
    )?;
    if seen.0 > last.0 || seen.1 > last.1 {
        return Err(StoreError::Mismatched);
    }
    let sql = "SELECT id, successor FROM departures WHERE seq > ?";
    for (id, successor) in db.all(sql, [seen.1], |row| <(String, Option<String>)>::try_from(row))? {
        ranking::remove_run(db, &id)?;
        successor.map_or(Ok(()), |successor| ranking::follow_sighting(db, &successor))?;
    }
    let mut unseen = db.prepare_cached(
        "SELECT *, sightings.player AS counted_for
         FROM guest_runs CROSS JOIN sightings ON run = id WHERE seq > ?",
    )?;
    let mut rows = unseen.query([seen.0])?;
    while let Some(row) = rows.next()? {
        let text = |column| row.get::<_, String>(column);
        let scenario = row.get::<_, Option<String>>("scenario")?.and_then(|uri| uri.parse().ok());
        let entry = Entry {
            id: &text("id")?,
            player: &text("counted_for")?,
            guest: Some(&text("name")?),
            run: &checked_run(row)?,
            content: &text("content")?,
            sighting: Sighting::read(row)?,
            scenario: scenario.as_ref(),
            created_ms: row.get("created")?,
        };
        ranking::add_run(db, &entry)?;
    }
    db.run("UPDATE progress SET guest_seq = ?, departure = ?", last).map(drop)
}

pub(super) fn checked_run(row: &Row) -> Result<CheckedRun> {
    CheckedRun::new(replay(row)?).map_err(|error| StoreError::Damaged(error.to_string()))
}

/// The replay in a row with `setup`, `level`, `seed` and `moves`.
pub(super) fn replay(row: &Row) -> Result<Replay> {
    let level = checked::<i64, _>(row, "level")?;
    let mut replay = Replay::new(json(row, "setup")?, level, row.get("seed")?);
    replay.moves = packed::unpack(replay.setup.board(), &row.get::<_, Vec<u8>>("moves")?)
        .map_err(|error| StoreError::Damaged(error.to_string()))?;
    Ok(replay)
}
