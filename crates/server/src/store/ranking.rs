//! Keeps the standings true as runs come and go, and as they are hidden and shown.

use std::collections::HashSet;

use cohesion::Daily;
use cohesion::{Level, Setup};
use community::GuestName;
use community::api::SetupId;
use community::id::RecordUri;
use community::record::CheckedRun;
use rusqlite::{Connection, Row, params};

use super::Result;
use super::sightings;
pub use super::sightings::{Arrival, Sighting};
use super::sql::{Sql, checked, to_json};

/// A run to be ranked.
#[derive(Debug)]
pub struct Entry<'a> {
    pub id: &'a str,
    /// A DID, or what stands for a guest.
    pub player: &'a str,
    /// A guest's name.
    pub guest: Option<&'a str>,
    pub run: &'a CheckedRun,
    pub content: &'a str,
    pub sighting: Sighting,
    pub scenario: Option<&'a RecordUri>,
    pub created_ms: i64,
}

pub(super) fn board_key(setup: &SetupId, level: Level) -> String {
    format!("{}/{}", setup.0, level.get())
}

pub(super) fn daily_key(daily: Daily) -> String {
    format!("daily/{}", u32::from(daily))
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
    let challenge = Daily::of(replay);
    db.run(
        "INSERT INTO runs (id, player, guest, content, challenge, setup, k, level, seed, score, ms,
                           faces, pieces, scenario, created, shown)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            entry.id,
            entry.player,
            entry.guest,
            entry.content,
            challenge.map(Daily::seed),
            setup.0,
            replay.setup.size().get(),
            replay.level.get(),
            replay.seed,
            outcome.score.cast_signed(),
            outcome.ms.cast_signed(),
            outcome.faces,
            outcome.pieces,
            entry.scenario.map(RecordUri::to_string),
            entry.created_ms,
            is_shown(db, entry.id, entry.player)?,
        ],
    )?;
    // Format 1 took such names. Their runs can still be watched.
    let is_named = entry.guest.is_none_or(|name| !GuestName::looks_blank(name));
    rank(db, entry.id, is_named.then(|| board_key(&setup, replay.level)), challenge, entry.sighting)
}

/// Ranks a run again by its sighting, if the index has it.
pub(super) fn follow_sighting(db: &Connection, id: &str) -> Result<()> {
    let read = |row: &Row| {
        let board = board_key(&SetupId(row.get("setup")?), checked::<i64, _>(row, "level")?);
        Ok((Seat::read(row)?, board, challenge(row)?, Sighting::read(row)?))
    };
    let sql = "SELECT runs.player, board, daily, setup, level, challenge,
                   sightings.unranked, sightings.arrived, sightings.proved
               FROM runs CROSS JOIN sightings ON run = id AND sightings.content = runs.content
               WHERE id = ?";
    let Some((before, board, challenge, sighting)) = db.first(sql, [id], read)? else {
        return Ok(());
    };
    rank(db, id, Some(board), challenge, sighting)?;
    before.refill(db)
}

pub(super) fn challenge(row: &Row) -> rusqlite::Result<Option<Daily>> {
    Ok(row.get::<_, Option<u32>>("challenge")?.and_then(|seed| seed.try_into().ok()))
}

fn rank(
    db: &Connection,
    id: &str,
    board: Option<String>,
    challenge: Option<Daily>,
    Sighting { arrival, unranked }: Sighting,
) -> Result<()> {
    let is_ranked = board.is_some() && unranked.is_none();
    let daily = challenge.filter(|daily| is_ranked && daily.window_ms().contains(&arrival.ms));
    let seat = db.first(
        "UPDATE runs SET board = ?, daily = ?, unranked = ?, arrived = ?, proved = ? WHERE id = ?
         RETURNING player, board, daily, setup",
        params![
            board.filter(|_| is_ranked),
            daily.map(daily_key),
            unranked.map(sightings::stored),
            arrival.ms,
            arrival.is_proved,
            id,
        ],
        Seat::read,
    )?;
    seat.map_or(Ok(()), |seat| seat.refill(db))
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
