//! Named things that a player keeps: each has a summary for lists and a body.

use rusqlite::{Row, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::text::text;
use crate::{Error, Library, Name, Result, Unreadable, now_ms};

pub(crate) const PAGE_LENGTH: usize = 50;
/// How long a deleted item can still be brought back.
pub(crate) const KEEP_DELETED_MS: i64 = 7 * 24 * 60 * 60 * 1000;
const COLUMNS: &str = "id, name, created_ms, summary";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ItemKind")]
pub enum Kind {
    Saved,
    Scenario,
    Run,
    Algorithm,
    Design,
    /// Documents that their room is not using. With a null summary, one that could not be read.
    Aside,
}

impl Kind {
    pub(crate) const ALL: [Self; 6] =
        [Self::Saved, Self::Scenario, Self::Run, Self::Algorithm, Self::Design, Self::Aside];

    pub(crate) fn as_str(self) -> &'static str {
        ["saved", "scenario", "run", "algorithm", "design", "aside"][self as usize]
    }
}

/// Random, so that libraries from different devices merge without clashing.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct ItemId(pub(crate) String);

impl From<String> for ItemId {
    fn from(id: String) -> Self {
        Self(id)
    }
}

impl ItemId {
    pub fn random() -> Self {
        Self(uuid::Builder::from_random_bytes(rand::random()).into_uuid().to_string())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Item<S> {
    pub id: ItemId,
    pub name: String,
    pub created_ms: i64,
    pub summary: S,
}

/// Where a page ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "ItemCursor")]
pub struct Cursor(i64, ItemId);

#[derive(Debug, Clone, Default, Deserialize, TS)]
#[ts(rename = "ItemQuery")]
pub struct Query {
    /// Part of a name, as `search::fold` compares them.
    pub search: String,
    pub after: Option<Cursor>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ItemPage")]
pub struct Page<S> {
    pub items: Vec<Item<S>>,
    pub next: Option<Cursor>,
}

impl Library {
    /// Adding an id that is already there changes nothing, so a failed write can be repeated.
    pub fn add(
        &self,
        kind: Kind,
        id: &ItemId,
        name: &Name,
        summary: &impl Serialize,
        body: &str,
    ) -> Result<()> {
        let (name, summary) = (name.as_str(), serde_json::to_string(summary)?);
        let sql = "INSERT INTO items (id, kind, name, folded_name, created_ms, summary, body)
                   VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
        let row = params![id.0, kind.as_str(), name, search::fold(name), now_ms(), summary, body];
        self.db.prepare_cached(sql)?.execute(row)?;
        Ok(())
    }

    /// An item and its body.
    pub fn get<S: DeserializeOwned>(&self, kind: Kind, id: &ItemId) -> Result<(Item<S>, String)> {
        let sql = format!(
            "SELECT {COLUMNS}, body FROM items WHERE id = ? AND kind = ? AND deleted_ms IS NULL"
        );
        self.db.query_row_and_then(&sql, params![id.0, kind.as_str()], |row| {
            Ok((item(row)?, text(row, 4)?))
        })
    }

    /// Whether there is such an item. Its body is not read.
    pub fn has(&self, kind: Kind, id: &ItemId) -> Result<bool> {
        let sql = "SELECT 1 FROM items WHERE id = ? AND kind = ? AND deleted_ms IS NULL";
        Ok(self.db.prepare_cached(sql)?.exists(params![id.0, kind.as_str()])?)
    }

    /// One page, newest first. Its cost does not grow with the library.
    pub fn list<S: DeserializeOwned>(&self, kind: Kind, query: &Query) -> Result<Page<S>> {
        let (before_ms, before_id) =
            query.after.as_ref().map_or((i64::MAX, ""), |Cursor(ms, id)| (*ms, id.as_str()));
        let search = search::fold(&query.search);
        let mut statement = self.db.prepare_cached(&list_sql())?;
        let mut items = statement
            .query_map(params![kind.as_str(), before_ms, before_id, search], |row| {
                self.listed(row)
            })?
            .filter_map(Result::transpose)
            .take(PAGE_LENGTH + 1)
            .collect::<Result<Vec<_>, _>>()?;
        let more = items.len() > PAGE_LENGTH;
        items.truncate(PAGE_LENGTH);
        let last = items.last().filter(|_| more);
        Ok(Page { next: last.map(|item| Cursor(item.created_ms, item.id.clone())), items })
    }

    /// Every item of a kind, newest first, without bodies.
    pub fn list_all<S: DeserializeOwned>(&self, kind: Kind) -> Result<Vec<Item<S>>> {
        let mut statement = self.db.prepare_cached(&list_sql())?;
        let rows = statement
            .query_map(params![kind.as_str(), i64::MAX, "", ""], |row| self.listed(row))?;
        Ok(rows.filter_map(Result::transpose).collect::<Result<_, _>>()?)
    }

    pub fn rename(&self, id: &ItemId, name: &Name) -> Result<()> {
        let sql = "UPDATE items SET name = ?, folded_name = ? WHERE id = ?";
        found(self.db.execute(sql, params![name.as_str(), search::fold(name.as_str()), id.0])?)
    }

    /// Hides an item. [`Self::restore`] undoes this for at least a week.
    pub fn delete(&self, id: &ItemId) -> Result<()> {
        let now = now_ms();
        self.db.execute("DELETE FROM items WHERE deleted_ms < ?", [now - KEEP_DELETED_MS])?;
        found(self.db.execute("UPDATE items SET deleted_ms = ? WHERE id = ?", params![now, id.0])?)
    }

    pub fn restore(&self, id: &ItemId) -> Result<()> {
        found(self.db.execute("UPDATE items SET deleted_ms = NULL WHERE id = ?", [&id.0])?)
    }

    /// Removes an item for good.
    pub fn remove(&self, id: &ItemId) -> Result<()> {
        found(self.db.execute("DELETE FROM items WHERE id = ?", [&id.0])?)
    }

    /// One item that cannot be read does not hide the others.
    fn listed<S: DeserializeOwned>(&self, row: &Row<'_>) -> rusqlite::Result<Option<Item<S>>> {
        let item = item(row).ok();
        if item.is_none() {
            let name = text(row, 1)?;
            self.unreadable.borrow_mut().push(Unreadable::Item { name });
        }
        Ok(item)
    }
}

fn list_sql() -> String {
    format!(
        "SELECT {COLUMNS} FROM items
         WHERE kind = ? AND deleted_ms IS NULL AND (created_ms, id) < (?, ?) AND instr(folded_name, ?)
         ORDER BY created_ms DESC, id DESC"
    )
}

fn item<S: DeserializeOwned>(row: &Row<'_>) -> Result<Item<S>> {
    Ok(Item {
        id: ItemId(text(row, 0)?),
        name: text(row, 1)?,
        created_ms: row.get(2)?,
        summary: serde_json::from_str(&text(row, 3)?)?,
    })
}

pub(crate) fn found(rows_changed: usize) -> Result<()> {
    if rows_changed == 0 { Err(Error::NotFound) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use rusqlite::StatementStatus;

    use super::*;

    /// Counts SQLite's own steps, which no load on the machine can change.
    #[test]
    fn a_page_costs_the_same_with_ten_thousand_items_as_with_a_hundred() {
        let steps = [100, 10_000].map(|count| {
            let folder = tempfile::tempdir().unwrap();
            let library = Library::open(folder.path()).unwrap();
            let name = Name::new("Run").unwrap();
            let add = |_| library.add(Kind::Run, &ItemId::random(), &name, &(), "{}");
            library.atomically(|_| (0..count).try_for_each(add)).unwrap();
            assert_eq!(library.list::<()>(Kind::Run, &Query::default()).unwrap().items.len(), 50);
            library.db.prepare_cached(&list_sql()).unwrap().get_status(StatementStatus::VmStep)
        });
        assert!(steps[0] > 0);
        assert_eq!(steps[0], steps[1]);
    }
}
