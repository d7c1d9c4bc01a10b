//! What lets a room open as it was left: documents by key, and a journal of entries for each key.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::{OptionalExtension, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::text::text;
use crate::{ItemId, Kind, Library, Name, Result, recover};

/// What a player would call the document with a key, if there is meant to be such a document.
pub type Describe = fn(&str) -> Option<&'static str>;

/// Some keys' documents and journals, exactly as they are stored.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Documents {
    states: BTreeMap<String, String>,
    journals: BTreeMap<String, Vec<String>>,
}

impl Documents {
    pub fn keys(&self) -> BTreeSet<&str> {
        self.states.keys().chain(self.journals.keys()).map(String::as_str).collect()
    }
}

/// Something that was found not to read, for the player to be told of.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unreadable {
    /// Its bytes are now an item of [`Kind::Aside`].
    Document { what: &'static str, is_partly_read: bool },
    /// It is left out of lists.
    Item { name: String },
}

/// JSON that does not read is no failure: the original is set aside, and what is sound in it takes
/// its place.
impl Library {
    #[must_use]
    pub fn described_by(self, describe: Describe) -> Self {
        Self { describe, ..self }
    }

    /// What has been found since this was last called.
    pub fn take_unreadable(&self) -> Vec<Unreadable> {
        self.unreadable.take()
    }

    pub fn state<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let Some(json) = self.document(key)? else { return Ok(None) };
        if let Ok(state) = serde_json::from_str(&json) {
            return Ok(Some(state));
        }
        let recovered = recover(&json);
        self.atomically(|_| {
            self.keep_unreadable(key, recovered.is_some())?;
            match &recovered {
                Some((_, sound)) => self.set_state(key, sound),
                None => self.forget(key),
            }
        })?;
        Ok(recovered.map(|(state, _)| state))
    }

    pub fn set_state(&self, key: &str, document: &impl Serialize) -> Result<()> {
        self.expect_key(key);
        self.put_document(key, &serde_json::to_string(document)?)
    }

    pub fn append(&self, key: &str, entry: &impl Serialize) -> Result<()> {
        self.expect_key(key);
        self.put_entry(key, &serde_json::to_string(entry)?)
    }

    /// Removes a key's document and its journal.
    pub fn forget(&self, key: &str) -> Result<()> {
        self.atomically(|_| {
            self.db.execute("DELETE FROM states WHERE key = ?", [key])?;
            self.put_journal(key, &[])
        })
    }

    /// Keeps a key's document and journal as an item, a line each, and has the player told.
    /// A room calls this before it rewrites one that reads as JSON but breaks its rules.
    pub fn keep_unreadable(&self, key: &str, is_partly_read: bool) -> Result<()> {
        let what = (self.describe)(key).unwrap_or("document");
        let lines: Vec<_> = self.document(key)?.into_iter().chain(self.entries(key)?).collect();
        let name = Name::new(&format!("Unreadable {what}"))?;
        self.add(Kind::Aside, &ItemId::random(), &name, &(), &lines.join("\n"))?;
        self.unreadable.borrow_mut().push(Unreadable::Document { what, is_partly_read });
        Ok(())
    }

    /// Every key that has a document or a journal.
    pub fn keys(&self) -> Result<Vec<String>> {
        let mut keys = self.db.prepare("SELECT key FROM states UNION SELECT key FROM journal")?;
        keys.query_and_then([], |row| Ok(text(row, 0)?))?.collect()
    }

    pub fn documents(&self, is_wanted: impl Fn(&str) -> bool) -> Result<Documents> {
        let mut documents = Documents::default();
        for key in self.keys()?.into_iter().filter(|key| is_wanted(key)) {
            documents.states.extend(self.document(&key)?.map(|json| (key.clone(), json)));
            let entries = self.entries(&key)?;
            documents.journals.extend((!entries.is_empty()).then_some((key, entries)));
        }
        Ok(documents)
    }

    /// Stores them in place of any with the same keys.
    pub fn put_documents(&self, documents: &Documents) -> Result<()> {
        self.atomically(|_| {
            documents.keys().into_iter().try_for_each(|key| self.forget(key))?;
            documents.states.iter().try_for_each(|(key, json)| self.put_document(key, json))?;
            documents.journals.iter().try_for_each(|(key, rows)| self.put_journal(key, rows))
        })
    }

    /// Fails whichever test first stores a document that backups have no rule for.
    fn expect_key(&self, key: &str) {
        debug_assert!((self.describe)(key).is_some(), "list “{key}” in rooms/src/documents.rs");
    }

    /// As it is stored, for a room that mends its own.
    pub fn document(&self, key: &str) -> Result<Option<String>> {
        let sql = "SELECT document FROM states WHERE key = ?";
        Ok(self.db.query_row(sql, [key], |row| text(row, 0)).optional()?)
    }

    /// A journal as it is stored, oldest first.
    pub fn entries(&self, key: &str) -> Result<Vec<String>> {
        self.db
            .prepare_cached("SELECT entry FROM journal WHERE key = ? ORDER BY position")?
            .query_and_then([key], |row| Ok(text(row, 0)?))?
            .collect()
    }

    fn put_document(&self, key: &str, json: &str) -> Result<()> {
        let sql = "INSERT INTO states VALUES (?1, ?2) ON CONFLICT DO UPDATE SET document = ?2";
        self.db.prepare_cached(sql)?.execute(params![key, json])?;
        Ok(())
    }

    fn put_entry(&self, key: &str, json: &str) -> Result<()> {
        let sql = "INSERT INTO journal (key, entry) VALUES (?, ?)";
        self.db.prepare_cached(sql)?.execute(params![key, json])?;
        Ok(())
    }

    fn put_journal(&self, key: &str, entries: &[String]) -> Result<()> {
        self.db.execute("DELETE FROM journal WHERE key = ?", [key])?;
        entries.iter().try_for_each(|entry| self.put_entry(key, entry))
    }
}
