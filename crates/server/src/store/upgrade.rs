//! Brings both databases to today's formats: guests.sqlite by migration, the index by starting again.

use rusqlite::Connection;

use super::sightings::{self, Arrival, Examined};
use super::sql::Sql;
use super::{GUESTS, INDEX, Result, StoreError, guests, transact};

const VERSION: u32 = 2;

/// Whether an earlier turnery-server, which may still be running, wrote guests.sqlite.
pub(super) fn is_due(db: &Connection) -> Result<bool> {
    Ok(version(db, "kept", GUESTS)? < VERSION)
}

/// A commit is atomic only within one file, and the old index is needed until the first is done.
pub(super) fn run(db: &mut Connection) -> Result<()> {
    transact(db, upgrade_kept)?;
    transact(db, renew_index)
}

fn version(db: &Connection, schema: &str, file: &'static str) -> Result<u32> {
    let found = db.pragma_query_value(Some(schema), "user_version", |row| row.get(0))?;
    if found > VERSION { Err(StoreError::Version(file)) } else { Ok(found) }
}

fn upgrade_kept(db: &Connection) -> Result<()> {
    match version(db, "kept", GUESTS)? {
        VERSION => return Ok(()),
        0 => db.execute_batch(include_str!("kept.sql"))?,
        _ => {}
    }
    db.execute_batch(include_str!("kept-2.sql"))?;
    sight_old_runs(db)?;
    db.execute_batch("ALTER TABLE kept.guest_runs DROP COLUMN copy")?;
    Ok(db.pragma_update(Some("kept"), "user_version", VERSION)?)
}

/// Judges the runs of format 1, oldest first. Accounts' are taken from the old index, by their
/// records' dates: left to the backfill, each would seem to come after any guest's copy of it.
fn sight_old_runs(db: &Connection) -> Result<()> {
    let mut sql = "SELECT id, name, NULL AS did, created, copy, setup, level, seed, moves, seq
                   FROM guest_runs"
        .to_owned();
    if version(db, "main", INDEX)? == 1 {
        sql += " UNION ALL SELECT id, NULL, player, created, 0, json, level, seed, packed, 0
                 FROM runs JOIN moves USING (id) JOIN (SELECT id AS setup, json FROM setups) USING (setup)";
    }
    let mut old = db.prepare(&(sql + " ORDER BY created, seq"))?;
    let mut rows = old.query([])?;
    while let Some(row) = rows.next()? {
        let (id, created): (String, i64) = (row.get("id")?, row.get("created")?);
        let examined = Examined::from(guests::checked_run(row)?);
        let (player, arrival) = match row.get("did")? {
            Some(did) => (did, Arrival::found(&examined.run, created, crate::now_ms())),
            None => (guests::keyless(&row.get::<_, String>("name")?), Arrival::proved(created)),
        };
        sightings::note(db, &id, &player, &examined, arrival)?;
        // Its original may be in no database now.
        if row.get("copy")? && examined.evidence.is_distinctive {
            db.run("UPDATE sightings SET unranked = 'copy' WHERE run = ?", [&id])?;
        }
    }
    db.run("UPDATE guest_runs SET player = (SELECT player FROM sightings WHERE run = id)", [])
        .map(drop)
}

fn renew_index(db: &Connection) -> Result<()> {
    if version(db, "main", INDEX)? == VERSION {
        return Ok(());
    }
    let sql =
        "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
    for table in db.all(sql, [], |row| row.get::<_, String>(0))? {
        db.execute_batch(&format!("DROP TABLE main.{table}"))?;
    }
    db.execute_batch(include_str!("index.sql"))?;
    Ok(db.pragma_update(Some("main"), "user_version", VERSION)?)
}
