//! Reads one collection of a repository from its PDS, a page at a time.

use serde::Deserialize;

use crate::id::RecordUri;
use crate::identity::Identity;
use crate::net::{Fetch, HttpError, address, get_json};
use crate::session::Listed;

const LIST_RECORDS: &str = "/xrpc/com.atproto.repo.listRecords";
const MAX_PAGE_BYTES: usize = 3 * 1024 * 1024;
const MAX_PAGE_RECORDS: usize = 100;

#[derive(Deserialize)]
struct Page {
    records: Vec<Listed<String>>,
    cursor: Option<String>,
}

#[derive(Debug)]
pub struct Listing<'a> {
    http: &'a dyn Fetch,
    owner: &'a Identity,
    collection: &'static str,
    cursor: Option<String>,
    limit: usize,
    is_done: bool,
}

impl<'a> Listing<'a> {
    pub fn new(http: &'a dyn Fetch, owner: &'a Identity, collection: &'static str) -> Self {
        Self { http, owner, collection, cursor: None, limit: MAX_PAGE_RECORDS, is_done: false }
    }

    /// `None` after the last page.
    ///
    /// # Errors
    /// If the PDS cannot be reached, refuses, or sends too much even for one record.
    pub async fn next_page(&mut self) -> Result<Option<Vec<Listed>>, HttpError> {
        while !self.is_done {
            let query = (
                ("repo", &self.owner.did),
                ("collection", self.collection),
                ("limit", self.limit),
                ("cursor", &self.cursor),
            );
            let url = address(&self.owner.pds, LIST_RECORDS, query);
            match get_json(self.http, &url, MAX_PAGE_BYTES).await {
                // A few very long runs can fill a page.
                Err(HttpError::TooLarge(_)) if self.limit > 1 => {
                    self.limit = self.limit.div_ceil(5);
                }
                page => return Ok(Some(self.take(page?))),
            }
        }
        Ok(None)
    }

    fn take(&mut self, Page { records, cursor }: Page) -> Vec<Listed> {
        self.is_done = records.is_empty() || cursor.is_none() || cursor == self.cursor;
        self.cursor = cursor;
        // A PDS speaks only for the repository that it was asked about.
        let is_own =
            |uri: &RecordUri| uri.did == self.owner.did && uri.collection == self.collection;
        let own = |Listed::<String> { uri, cid, value }| {
            Some(Listed { uri: uri.parse().ok().filter(is_own)?, cid, value })
        };
        records.into_iter().filter_map(own).collect()
    }
}
