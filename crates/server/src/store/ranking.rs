//! Keeps the standings true as runs come and go, and as they are hidden and shown.

use std::collections::HashSet;

use cohesion::{Level, Move, Replay, Setup};
use community::api::SetupId;
use community::id::RecordUri;
use community::record::CheckedRun;
use community::{Daily, GuestName, digest};
use rusqlite::{Connection, Row, params};

use super::Result;
use super::sql::{Sql, to_json};

/// Whose run it is.
#[derive(Clone, Copy, Debug)]
pub enum Player<'a> {
    Account(&'a str),
    /// A `copy` can be watched but is not ranked.
    Guest {
        name: &'a str,
        copy: bool,
    },
}

/// A run to be ranked.
#[derive(Debug)]
pub struct Entry<'a> {
    pub id: &'a str,
    pub player: Player<'a>,
    pub run: &'a CheckedRun,
    pub scenario: Option<&'a RecordUri>,
    pub created_ms: i64,
}

pub(super) fn board_key(setup: &SetupId, level: Level) -> String {
    format!("{}/{}", setup.0, level.get())
}

pub(super) fn daily_key(daily: Daily) -> String {
    format!("daily/{}", u32::from(daily))
}

/// What a copy shares with its original, whatever is done to its times or added in misses.
pub(super) fn placements(replay: &Replay) -> String {
    let mut cells = Vec::new();
    for step in &replay.moves {
        if let Move::Place { cells: piece, .. } = step {
            cells.extend(piece.cells().iter().flat_map(|cell| cell.0.to_be_bytes()));
        }
    }
    let board = board_key(&SetupId::of(&replay.setup), replay.level);
    digest(&[board.as_bytes(), &replay.seed.to_be_bytes(), &cells])
}

pub(super) fn add_setup(db: &Connection, setup: &Setup) -> Result<SetupId> {
    let id = SetupId::of(setup);
    db.run(
        "INSERT OR IGNORE INTO setups (id, k, json) VALUES (?, ?, ?)",
        params![id.0, setup.size().get(), to_json(setup)?],
    )?;
    Ok(id)
}

/// # Errors
/// If the database fails, or already has the run.
pub fn add_run(db: &Connection, entry: &Entry) -> Result<()> {
    let CheckedRun { replay, outcome, .. } = entry.run;
    let setup = add_setup(db, &replay.setup)?;
    let (player, guest, is_copy) = match entry.player {
        Player::Account(did) => (did.to_owned(), None, false),
        Player::Guest { name, copy } => {
            (format!("guest:{}", GuestName::folded(name)), Some(name), copy)
        }
    };
    let is_ranked = !is_copy && !replay.moves.is_empty();
    let seat = Seat {
        board: is_ranked.then(|| board_key(&setup, replay.level)),
        daily: Daily::of(replay).filter(|_| is_ranked).map(daily_key),
        player,
        setup: setup.0,
    };
    db.run(
        "INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            entry.id,
            seat.player,
            guest,
            seat.board,
            seat.daily,
            seat.setup,
            replay.setup.size().get(),
            replay.level.get(),
            replay.seed,
            outcome.score.cast_signed(),
            outcome.ms.cast_signed(),
            outcome.faces,
            outcome.pieces,
            placements(replay),
            entry.scenario.map(RecordUri::to_string),
            entry.created_ms,
            is_shown(db, entry.id, &seat.player)?,
        ],
    )?;
    seat.refill(db)
}

pub(super) fn remove_run(db: &Connection, id: &str) -> Result<()> {
    db.run("DELETE FROM moves WHERE id = ?", [id])?;
    let sql = "DELETE FROM runs WHERE id = ? RETURNING player, board, daily, setup";
    db.first(sql, [id], Seat::read)?.map_or(Ok(()), |seat| seat.refill(db))
}

/// Whether neither the item nor its author is hidden, and the author is active.
pub(super) fn is_shown(db: &Connection, item: &str, author: &str) -> Result<bool> {
    db.value(
        "SELECT NOT EXISTS (SELECT 1 FROM hidden WHERE subject IN (?1, ?2))
            AND NOT EXISTS (SELECT 1 FROM statuses WHERE did = ?2 AND NOT active)",
        [item, author],
    )
}

/// Works out again what shows of `subject`: a run's id, a scenario's address or an account's DID.
pub(super) fn reconsider(db: &Connection, subject: &str) -> Result<()> {
    let sql = "SELECT uri, did FROM scenarios WHERE uri = ?1 OR did = ?1";
    for (uri, did) in db.all(sql, [subject], |row| <(String, String)>::try_from(row))? {
        let shown = is_shown(db, &uri, &did)?;
        db.run("UPDATE scenarios SET shown = ? WHERE uri = ?", params![shown, uri])?;
    }
    let sql = "SELECT player, board, daily, setup, id FROM runs WHERE id = ?1 OR player = ?1";
    let mut seats = HashSet::new();
    for (seat, id) in
        db.all(sql, [subject], |row| Ok((Seat::read(row)?, row.get::<_, String>(4)?)))?
    {
        let shown = is_shown(db, &id, &seat.player)?;
        db.run("UPDATE runs SET shown = ? WHERE id = ?", params![shown, id])?;
        seats.insert(seat);
    }
    seats.iter().try_for_each(|seat| seat.refill(db))
}

/// A player's place on the boards that one of their runs counts for.
#[derive(PartialEq, Eq, Hash)]
struct Seat {
    player: String,
    board: Option<String>,
    daily: Option<String>,
    setup: String,
}

impl Seat {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { player: row.get(0)?, board: row.get(1)?, daily: row.get(2)?, setup: row.get(3)? })
    }

    /// Seats the player's best run. It looks only at what is there now, so the order in which
    /// things happened cannot matter.
    fn refill(&self, db: &Connection) -> Result<()> {
        for (column, board) in [("board", &self.board), ("daily", &self.daily)] {
            let Some(board) = board else { continue };
            db.run("DELETE FROM standings WHERE board = ? AND player = ?", [board, &self.player])?;
            let best = format!(
                "INSERT INTO standings SELECT ?1, -score, ms, id, player FROM runs
                 WHERE player = ?2 AND {column} = ?1 AND shown ORDER BY score DESC, ms, id LIMIT 1"
            );
            db.run(&best, [board, &self.player])?;
        }
        db.run(
            "UPDATE setups SET age = -(SELECT max(created) FROM runs
                                       WHERE setup = ?1 AND shown AND board IS NOT NULL)
             WHERE id = ?1",
            [&self.setup],
        )?;
        Ok(())
    }
}
