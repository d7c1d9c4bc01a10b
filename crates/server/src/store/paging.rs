//! Cursors. Each holds the sort key of the last row sent, so a deep page costs what the first does.

use data_encoding::BASE64URL_NOPAD;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Result, StoreError};

const DEFAULT_LIMIT: u32 = 50;
const MAX_LIMIT: u32 = 100;

#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct Paging {
    pub(crate) cursor: Option<String>,
    pub(crate) limit: Option<u32>,
}

impl Paging {
    /// The key to carry on from, or `start` on the first page.
    pub(super) fn after<K: DeserializeOwned>(&self, start: K) -> Result<K> {
        let Some(cursor) = self.cursor.as_deref().filter(|cursor| !cursor.is_empty()) else {
            return Ok(start);
        };
        let json = BASE64URL_NOPAD.decode(cursor.as_bytes()).unwrap_or_default();
        serde_json::from_slice(&json)
            .map_err(|_| StoreError::BadRequest("That cursor is not from this list.".to_owned()))
    }

    /// How many rows to ask for: one more than a page, to learn whether another follows.
    pub(super) fn fetch(&self) -> u32 {
        self.limit.unwrap_or(DEFAULT_LIMIT).clamp(1, MAX_LIMIT) + 1
    }

    /// Cuts `rows` down to a page, and gives its last row if more follow.
    pub(super) fn cut<'a, T>(&self, rows: &'a mut Vec<T>) -> Option<&'a T> {
        (rows.len() == self.fetch() as usize).then(|| rows.pop())?;
        rows.last()
    }
}

pub(super) fn cursor(key: impl Serialize) -> String {
    BASE64URL_NOPAD.encode(&serde_json::to_vec(&key).unwrap_or_default())
}
