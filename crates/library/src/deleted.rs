//! What has been deleted and can still be brought back: items, and the timer's sets and solves.

use rusqlite::Row;
use serde::Serialize;
use ts_rs::TS;

use crate::items::{KEEP_DELETED_MS, PAGE_LENGTH};
use crate::{ItemId, Kind, Library, Result, now_ms};

/// A solve of a deleted set is listed again once its set is back.
const NEWEST_FIRST: &str = "
    SELECT id, name, deleted_ms, kind, 0, 0 FROM items WHERE deleted_ms >= ?1
    UNION ALL
    SELECT id, name, deleted_ms, 'set',
        (SELECT count(*) FROM solves WHERE set_id = sets.id AND deleted_ms IS NULL), 0
    FROM practice_sets AS sets WHERE deleted_ms >= ?1
    UNION ALL
    SELECT solves.id, name, solves.deleted_ms, 'solve', raw_ms, penalty
    FROM solves JOIN practice_sets AS sets ON sets.id = set_id
    WHERE solves.deleted_ms >= ?1 AND sets.deleted_ms IS NULL
    ORDER BY 3 DESC, 1 LIMIT ?2";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Deleted {
    pub id: ItemId,
    /// For a solve, its set's.
    pub name: String,
    pub deleted_ms: i64,
    pub what: What,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "DeletedWhat")]
pub enum What {
    Item { kind: Kind },
    Set { solves: u32 },
    Solve { ms: i64, is_dnf: bool },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DeletedPage {
    pub things: Vec<Deleted>,
    pub has_more: bool,
}

impl Library {
    /// The first so many pages of what was deleted in the last week, newest first.
    pub fn deleted(&self, pages: u16) -> Result<DeletedPage> {
        let count = usize::from(pages) * PAGE_LENGTH;
        let mut statement = self.db.prepare_cached(NEWEST_FIRST)?;
        let rows =
            statement.query_and_then([now_ms() - KEEP_DELETED_MS, count as i64 + 1], deleted)?;
        let mut things = rows.collect::<Result<Vec<_>>>()?;
        let has_more = things.len() > count;
        things.truncate(count);
        Ok(DeletedPage { things, has_more })
    }
}

fn deleted(row: &Row<'_>) -> Result<Deleted> {
    let (id, name, deleted_ms, sort, number, penalty): (_, _, _, String, u32, i64) =
        row.try_into()?;
    let what = match Kind::ALL.into_iter().find(|kind| kind.as_str() == sort) {
        Some(kind) => What::Item { kind },
        None if sort == "set" => What::Set { solves: number },
        None => What::Solve { ms: i64::from(number) + penalty.max(0), is_dnf: penalty < 0 },
    };
    Ok(Deleted { id: ItemId(id), name, deleted_ms, what })
}
