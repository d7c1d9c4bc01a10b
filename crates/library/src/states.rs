//! What lets a room open as it was left: documents by key, and a journal of entries for each key.

use rusqlite::{OptionalExtension, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Library, Result};

/// Every method fails if the library cannot be read or written, or holds JSON of another shape.
#[expect(clippy::missing_errors_doc, reason = "stated once, above")]
impl Library {
    pub fn state<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let sql = "SELECT document FROM states WHERE key = ?";
        let document: Option<String> =
            self.db.query_row(sql, [key], |row| row.get(0)).optional()?;
        Ok(document.map(|json| serde_json::from_str(&json)).transpose()?)
    }

    pub fn set_state(&self, key: &str, document: &impl Serialize) -> Result<()> {
        let sql = "INSERT INTO states VALUES (?1, ?2) ON CONFLICT DO UPDATE SET document = ?2";
        self.db.prepare_cached(sql)?.execute(params![key, serde_json::to_string(document)?])?;
        Ok(())
    }

    /// Oldest first.
    pub fn journal<T: DeserializeOwned>(&self, key: &str) -> Result<Vec<T>> {
        self.db
            .prepare("SELECT entry FROM journal WHERE key = ? ORDER BY position")?
            .query_and_then([key], |row| Ok(serde_json::from_str(&row.get::<_, String>(0)?)?))?
            .collect()
    }

    pub fn append(&self, key: &str, entry: &impl Serialize) -> Result<()> {
        let sql = "INSERT INTO journal (key, entry) VALUES (?, ?)";
        self.db.prepare_cached(sql)?.execute(params![key, serde_json::to_string(entry)?])?;
        Ok(())
    }

    /// Removes a key's document and its journal.
    pub fn forget(&self, key: &str) -> Result<()> {
        self.atomically(|_| {
            self.db.execute("DELETE FROM states WHERE key = ?", [key])?;
            self.db.execute("DELETE FROM journal WHERE key = ?", [key])?;
            Ok(())
        })
    }
}
