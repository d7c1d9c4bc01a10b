//! Guests' runs and the operator's hides, and how the index takes them in.

use std::str::FromStr;

use cohesion::Replay;
use community::api::{GuestReceipt, SetupId, run_id};
use community::id::{Did, RecordUri};
use community::record::CheckedRun;
use community::{collection, digest, packed};
use rusqlite::{Connection, Row, params};

use super::ranking::{self, Entry, Player};
use super::sql::{Sql, checked, json, to_json};
use super::{Result, StoreError};

const MAX_NAME_CHARS: usize = 40;

/// A guest's name, with its spacing tidied.
#[derive(Clone, Debug)]
pub struct GuestName(String);

/// Spaces of no width and changes of direction, with which one name could pass for another.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
}

/// Persian and emoji need these, so a name keeps them; but they do not make it another name.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

impl FromStr for GuestName {
    type Err = String;

    fn from_str(given: &str) -> Result<Self, String> {
        let refusal = || format!("A name must be 1 to {MAX_NAME_CHARS} printable characters.");
        if given.trim().chars().nth(MAX_NAME_CHARS).is_some() {
            return Err(refusal());
        }
        let name = given.replace(is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ");
        if name.chars().all(is_joiner) || name.contains(char::is_control) {
            return Err(refusal());
        }
        Ok(Self(name))
    }
}

/// Keeps a guest's run, unless it is kept already. True if it is new.
///
/// # Errors
/// If the database fails.
pub fn add(
    db: &Connection,
    GuestName(name): &GuestName,
    run: &CheckedRun,
    scenario: Option<&RecordUri>,
) -> Result<(GuestReceipt, bool)> {
    let CheckedRun { replay, outcome, packed } = run;
    let board = ranking::board_key(&SetupId::of(&replay.setup), replay.level);
    let player = name.to_lowercase().replace(is_joiner, "");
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
            name,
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

/// What the operator can hide: a run, a scenario or an account.
#[derive(Clone, Debug)]
pub struct Subject(String);

impl FromStr for Subject {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        let is_run_id = text.len() == 20 && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        match text.parse::<RecordUri>() {
            Ok(uri) if uri.collection == collection::RUN => Ok(Self(run_id(&uri))),
            Ok(uri) if uri.collection == collection::SCENARIO => Ok(Self(text.to_owned())),
            _ if is_run_id => Ok(Self(text.to_ascii_lowercase())),
            _ if text.parse::<Did>().is_ok() => Ok(Self(text.to_owned())),
            _ => Err("give a run's id, a record's at:// address or an account's DID"),
        }
    }
}

/// Hides `subject`, or shows it again. False if that changes nothing.
///
/// # Errors
/// If the database fails.
pub fn set_hidden(db: &Connection, Subject(subject): &Subject, hidden: bool) -> Result<bool> {
    let sql = if hidden {
        "INSERT OR IGNORE INTO hides VALUES (?)"
    } else {
        "DELETE FROM hides WHERE subject = ?"
    };
    Ok(db.run(sql, [subject])? > 0)
}

/// Brings into the index whatever guests.sqlite has that it lacks.
pub(super) fn catch_up(db: &Connection) -> Result<()> {
    let changes = [
        "INSERT INTO hidden SELECT subject FROM hides EXCEPT SELECT subject FROM hidden
         RETURNING subject",
        "DELETE FROM hidden WHERE subject NOT IN hides RETURNING subject",
    ];
    for sql in changes {
        for subject in db.all(sql, [], |row| row.get::<_, String>(0))? {
            ranking::reconsider(db, &subject)?;
        }
    }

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
