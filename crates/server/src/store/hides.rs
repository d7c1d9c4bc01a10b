//! What the operator has hidden, and how the index takes that in.

use std::str::FromStr;

use community::api::run_id;
use community::collection;
use community::id::{Did, RecordUri};
use rusqlite::Connection;

use super::sql::Sql;
use super::{Result, StoreError, ranking};

/// What the operator can hide: a run, a scenario or an account.
#[derive(Clone, Debug)]
pub struct Subject {
    key: String,
    /// An address or a DID means something before the index has met it. A bare id does not.
    may_come_later: bool,
}

impl FromStr for Subject {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        let is_run_id = text.len() == 20 && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let key = match text.parse::<RecordUri>() {
            Ok(uri) if uri.collection == collection::RUN => run_id(&uri),
            Ok(uri) if uri.collection == collection::SCENARIO => text.to_owned(),
            _ if is_run_id => text.to_ascii_lowercase(),
            _ if text.parse::<Did>().is_ok() => text.to_owned(),
            _ => return Err("give a run's id, a record's at:// address or an account's DID"),
        };
        Ok(Self { key, may_come_later: !is_run_id })
    }
}

/// What hiding or unhiding did.
#[derive(Clone, Copy, Debug)]
pub enum Effect {
    Changed,
    /// Hidden, though the index has nothing of it yet.
    HiddenAhead,
    AlreadySo,
}

/// # Errors
/// If `subject` is the id of no run here.
pub fn hide(db: &Connection, subject: &Subject) -> Result<Effect> {
    if db.run("INSERT OR IGNORE INTO hides VALUES (?)", [&subject.key])? == 0 {
        Ok(Effect::AlreadySo)
    } else if is_indexed(db, subject)? {
        Ok(Effect::Changed)
    } else if subject.may_come_later {
        Ok(Effect::HiddenAhead)
    } else {
        Err(StoreError::Missing("run"))
    }
}

/// # Errors
/// If `subject` is neither hidden nor here.
pub fn unhide(db: &Connection, subject: &Subject) -> Result<Effect> {
    if db.run("DELETE FROM hides WHERE subject = ?", [&subject.key])? > 0 {
        Ok(Effect::Changed)
    } else if is_indexed(db, subject)? {
        Ok(Effect::AlreadySo)
    } else {
        Err(StoreError::Missing("run, scenario or account"))
    }
}

/// Everything that is hidden, each as `unhide` takes it.
///
/// # Errors
/// If the database fails.
pub fn list(db: &Connection) -> Result<Vec<String>> {
    db.all("SELECT subject FROM hides ORDER BY subject", [], |row| row.get(0))
}

fn is_indexed(db: &Connection, subject: &Subject) -> Result<bool> {
    db.value(
        "SELECT EXISTS (SELECT 1 FROM runs WHERE id = ?1)
             OR EXISTS (SELECT 1 FROM scenarios WHERE uri = ?1)
             OR EXISTS (SELECT 1 FROM accounts WHERE did = ?1)",
        [&subject.key],
    )
}

/// Makes the index show just what is not hidden.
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
    Ok(())
}
