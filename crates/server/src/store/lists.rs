//! Reading the directory of boards, the scenarios, and a player's work.

use community::api::{
    BoardActivity, BoardDirectory, LevelPlayed, PlayedRun, PlayerProfile, PublishedScenario,
    ScenarioList, SetupId,
};
use community::id::{Did, RecordUri};
use rusqlite::{Connection, Row, params};

use super::paging::{Paging, cursor};
use super::sightings::Sighting;
use super::sql::{Sql, checked, json};
use super::standings::{self, NAMED, RUN};
use super::{Result, StoreError, ranking};

const SCENARIOS: &str = "SELECT scenarios.*, coalesce(handle, did) AS author, json
    FROM scenarios CROSS JOIN setups ON setups.id = setup LEFT JOIN accounts USING (did)
    WHERE shown";

/// As [`standings::board`] names it: after the scenario cited, or else the oldest with its cells.
const SCENARIO_NAME: &str = "iif(runs.setup = 'k' || runs.k, NULL, coalesce(
    (SELECT name FROM scenarios WHERE setup = runs.setup AND shown AND uri = runs.scenario),
    (SELECT name FROM scenarios WHERE setup = runs.setup AND shown ORDER BY created, uri)
)) AS scenario_name";

/// A place in a list that runs from newest to oldest: a time, then an id.
type Place = (i64, String);

const TOP: Place = (i64::MAX, String::new());
const BOTTOM: Place = (i64::MIN, String::new());

fn published(row: &Row) -> rusqlite::Result<PublishedScenario> {
    Ok(PublishedScenario {
        uri: checked::<String, _>(row, "uri")?,
        cid: row.get("cid")?,
        name: row.get("name")?,
        did: row.get("did")?,
        author: row.get("author")?,
        setup: json(row, "json")?,
        created: row.get("created")?,
    })
}

fn played(row: &Row) -> rusqlite::Result<PlayedRun> {
    Ok(PlayedRun {
        run: standings::summary(row)?,
        scenario_name: row.get("scenario_name")?,
        unranked: Sighting::read(row)?.unranked,
    })
}

/// Setups that have results: by k, and within that the most recently played first.
///
/// # Errors
/// If the cursor is not ours.
pub(crate) fn boards(db: &Connection, paging: &Paging) -> Result<BoardDirectory> {
    let (k, age, id): (u8, i64, String) = paging.after((0, 0, String::new()))?;
    let mut rows = db.all(
        "SELECT k, age, id FROM setups WHERE age IS NOT NULL AND (k, age, id) > (?, ?, ?)
         ORDER BY k, age, id LIMIT ?",
        params![k, age, id, paging.fetch()],
        |row| <(u8, i64, String)>::try_from(row),
    )?;
    let cursor = paging.cut(&mut rows).map(cursor);
    let activity = |(_, age, id): (u8, i64, String)| {
        let levels = db.all(
            // A board's key is its setup, a slash and its level; '0' follows '/'.
            "SELECT CAST(substr(board, length(?1) + 2) AS INTEGER) AS level, players FROM boards
             WHERE board > ?1 || '/' AND board < ?1 || '0' AND players > 0 ORDER BY level",
            [&id],
            |row| {
                let players = checked::<i64, _>(row, "players")?;
                Ok(LevelPlayed { level: checked::<i64, _>(row, "level")?, players })
            },
        )?;
        Ok(BoardActivity { board: standings::board(db, &SetupId(id), None)?, levels, latest: -age })
    };
    Ok(BoardDirectory { boards: rows.into_iter().map(activity).collect::<Result<_>>()?, cursor })
}

/// Scenarios whose name has `search` in it, whatever its case, accents and quotes, newest first.
///
/// # Errors
/// If the cursor is not ours.
pub(crate) fn scenarios(db: &Connection, search: &str, paging: &Paging) -> Result<ScenarioList> {
    let (created, uri) = paging.after(TOP)?;
    let mut scenarios = db.all(
        &format!(
            "{SCENARIOS} AND instr(folded, ?) AND (created, uri) < (?, ?)
             ORDER BY created DESC, uri DESC LIMIT ?"
        ),
        params![search::fold(search.trim()), created, uri, paging.fetch()],
        published,
    )?;
    let cursor = paging.cut(&mut scenarios).map(|last| cursor((last.created, &last.uri)));
    Ok(ScenarioList { scenarios, cursor })
}

/// # Errors
/// If no such scenario is shown.
pub(crate) fn scenario(db: &Connection, uri: &RecordUri) -> Result<PublishedScenario> {
    db.first(&format!("{SCENARIOS} AND uri = ?"), [uri.to_string()], published)?
        .ok_or(StoreError::Missing("scenario"))
}

/// An account's scenarios and runs, newest first. One cursor pages both.
///
/// # Errors
/// If the account has never published, or is hidden or inactive.
pub(crate) fn player(db: &Connection, did: &Did, paging: &Paging) -> Result<PlayerProfile> {
    let did = did.as_str();
    let sql = "SELECT coalesce(handle, did) FROM accounts WHERE did = ? AND NOT on_trial";
    let name = match db.first(sql, [did], |row| row.get(0))? {
        Some(name) if ranking::is_shown(db, did, did)? => name,
        _ => return Err(StoreError::Missing("player")),
    };
    let (after_scenario, after_run) = paging.after((TOP, TOP))?;
    let mut scenarios = db.all(
        &format!(
            "{SCENARIOS} AND did = ? AND (created, uri) < (?, ?)
             ORDER BY created DESC, uri DESC LIMIT ?"
        ),
        params![did, after_scenario.0, after_scenario.1, paging.fetch()],
        published,
    )?;
    let mut runs = db.all(
        &format!(
            "SELECT {RUN}, {SCENARIO_NAME} FROM runs {NAMED}
             WHERE player = ? AND shown AND (created, id) < (?, ?)
             ORDER BY created DESC, id DESC LIMIT ?"
        ),
        params![did, after_run.0, after_run.1, paging.fetch()],
        played,
    )?;
    let next = (
        paging.cut(&mut scenarios).map_or(BOTTOM, |last| (last.created, last.uri.to_string())),
        paging.cut(&mut runs).map_or(BOTTOM, |last| (last.run.created, last.run.id.clone())),
    );
    let cursor = (next != (BOTTOM, BOTTOM)).then(|| cursor(next));
    Ok(PlayerProfile { did: did.to_owned(), name, scenarios, runs, cursor })
}
