//! Numbered migrations. A library's format is the count of those applied to it.

use std::path::Path;

use rusqlite::{Connection, MAIN_DB};

use crate::{Error, Result};

/// Append only. Each comes with a store of its format in `tests/store/fixtures`.
const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/0001_items_and_rooms.sql"),
    include_str!("../migrations/0002_practice.sql"),
];

/// "Turn" in ASCII.
const APPLICATION_ID: u32 = 0x5475_726e;

/// Brings a database up to date. An older one at `path` is first copied beside itself.
pub(crate) fn migrate(db: &mut Connection, path: Option<&Path>) -> Result<()> {
    let found = format_of(db)?;
    let supported = MIGRATIONS.len() as u32;
    if found > supported {
        return Err(Error::Newer { found, supported });
    }
    if found == supported {
        return Ok(());
    }
    if let Some(path) = path.filter(|_| found > 0) {
        copy(db, &path.with_extension(format!("format-{found}.sqlite")))?;
    }
    let transaction = db.transaction()?;
    for migration in &MIGRATIONS[found as usize..] {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", supported)?;
    Ok(transaction.commit()?)
}

pub(crate) fn copy(db: &Connection, to: &Path) -> Result<()> {
    Ok(db.backup(MAIN_DB, to, None::<fn(_)>)?)
}

/// 0 for a database with nothing in it.
pub(crate) fn format_of(db: &Connection) -> Result<u32> {
    let number = |sql| db.query_row(sql, [], |row| row.get::<_, i64>(0));
    if number("PRAGMA application_id")? == i64::from(APPLICATION_ID) {
        Ok(number("PRAGMA user_version")? as u32)
    } else if number("SELECT count(*) FROM sqlite_schema")? == 0 {
        Ok(0)
    } else {
        Err(Error::Foreign)
    }
}

pub(crate) fn check_pages(db: &Connection) -> Result<()> {
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    match verdict.lines().last() {
        Some("ok") | None => Ok(()),
        Some(fault) => Err(Error::Damaged(fault.into())),
    }
}
