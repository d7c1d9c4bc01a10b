//! Guests' runs, and how the index takes them in.

use cohesion::Replay;
use community::api::{GuestReceipt, SetupId};
use community::id::RecordUri;
use community::record::CheckedRun;
use community::{GuestName, digest, packed};
use rusqlite::{Connection, Row, params};

use super::ranking::{self, Entry, Player};
use super::sql::{Sql, checked, json, to_json};
use super::{Result, StoreError};

/// Keeps a guest's run, unless it is kept already. True if it is new.
pub(crate) fn add(
    db: &Connection,
    name: &GuestName,
    run: &CheckedRun,
    scenario: Option<&RecordUri>,
) -> Result<(GuestReceipt, bool)> {
    let CheckedRun { replay, outcome, packed } = run;
    let board = ranking::board_key(&SetupId::of(&replay.setup), replay.level);
    let player = GuestName::folded(name.as_str());
    let id = digest(&[player.as_bytes(), board.as_bytes(), &replay.seed.to_be_bytes(), packed]);
    let receipt = |copy| GuestReceipt { id: id.clone(), score: outcome.score, copy };
    let known = db.first("SELECT copy FROM guest_runs WHERE id = ?", [&id], |row| row.get(0))?;
    if let Some(copy) = known {
        return Ok((receipt(copy), false));
    }
    // Settled now and kept, so that a rebuild, which meets runs in another order, agrees.
    let copy = outcome.pieces > 0
        && db.value(
            "SELECT EXISTS (SELECT 1 FROM runs WHERE placements = ? AND shown AND board IS NOT NULL)",
            [ranking::placements(replay)],
        )?;
    db.run(
        "INSERT INTO guest_runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            id,
            name.as_str(),
            scenario.map(RecordUri::to_string),
            crate::now_ms(),
            copy,
            to_json(&replay.setup)?,
            replay.level.get(),
            replay.seed,
            packed,
        ],
    )?;
    Ok((receipt(copy), true))
}

/// Brings into the index the guests' runs that it lacks.
pub(super) fn catch_up(db: &Connection) -> Result<()> {
    let seen: i64 = db.value("SELECT guest_seq FROM progress", [])?;
    let last: i64 = db.value("SELECT coalesce(max(seq), 0) FROM guest_runs", [])?;
    if seen > last {
        return Err(StoreError::Mismatched);
    }
    let mut unseen = db.prepare_cached("SELECT * FROM guest_runs WHERE seq > ?")?;
    let mut rows = unseen.query([seen])?;
    while let Some(row) = rows.next()? {
        let (id, name): (String, String) = (row.get("id")?, row.get("name")?);
        let run = CheckedRun::new(replay(row)?);
        let scenario = row.get::<_, Option<String>>("scenario")?.and_then(|uri| uri.parse().ok());
        let entry = Entry {
            id: &id,
            player: Player::Guest { name: &name, copy: row.get("copy")? },
            run: &run.map_err(|error| StoreError::Damaged(error.to_string()))?,
            scenario: scenario.as_ref(),
            created_ms: row.get("created")?,
        };
        ranking::add_run(db, &entry)?;
    }
    db.run("UPDATE progress SET guest_seq = ?", [last]).map(drop)
}

/// The replay in a row with `setup`, `level`, `seed` and `moves`.
pub(super) fn replay(row: &Row) -> Result<Replay> {
    let level = checked::<i64, _>(row, "level")?;
    let mut replay = Replay::new(json(row, "setup")?, level, row.get("seed")?);
    replay.moves = packed::unpack(replay.setup.board(), &row.get::<_, Vec<u8>>("moves")?)
        .map_err(|error| StoreError::Damaged(error.to_string()))?;
    Ok(replay)
}
