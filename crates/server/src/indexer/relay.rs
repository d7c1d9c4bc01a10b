//! Asks the relay which accounts have our records: for a backfill, and once a day after that,
//! which finds accounts that the stream never told of.

use std::sync::Arc;

use community::collection;
use community::id::Did;
use community::net::{address, get_json};
use serde::Deserialize;

use super::{BackOff, IDLE, IndexError, Indexer};
use crate::store::accounts::{self, DAY_MS};

const LIST_REPOS: &str = "/xrpc/com.atproto.sync.listReposByCollection";
const MAX_PAGE_BYTES: usize = 4 * 1024 * 1024;

#[derive(Deserialize)]
struct Page {
    repos: Vec<Repo>,
    cursor: Option<String>,
}

#[derive(Deserialize)]
struct Repo {
    did: String,
}

impl Indexer {
    pub(super) async fn follow_relay(self: Arc<Self>) {
        let mut back_off = BackOff::default();
        loop {
            if let Err(error) = self.list_if_due().await {
                tracing::warn!("could not list the relay: {error}");
                back_off.wait().await;
            } else {
                back_off = BackOff::default();
                tokio::time::sleep(IDLE).await;
            }
        }
    }

    async fn list_if_due(&self) -> Result<(), IndexError> {
        let listed = self.store.read(accounts::progress).await?.listed_ms;
        let Some(listed) = listed.filter(|listed| crate::now_ms() - listed > DAY_MS) else {
            return Ok(());
        };
        for collection in collection::ALL {
            let mut cursor = self.list_page(collection, None).await?;
            while let Some(from) = cursor {
                cursor =
                    self.list_page(collection, Some(&from)).await?.filter(|next| *next != from);
            }
        }
        Ok(self.store.write(move |db| accounts::finish_listing(db, listed)).await?)
    }

    /// Queues one page of accounts, and gives the cursor of the next.
    async fn list_page(
        &self,
        collection: &str,
        cursor: Option<&str>,
    ) -> Result<Option<String>, IndexError> {
        let query = [("collection", Some(collection)), ("limit", Some("1000")), ("cursor", cursor)];
        let url = address(self.sources.relay.as_str(), LIST_REPOS, query);
        let Page { repos, cursor } = get_json(&self.trusting, &url, MAX_PAGE_BYTES).await?;
        let mut dids = repos.into_iter().filter_map(|repo| repo.did.parse::<Did>().ok());
        self.store
            .write(move |db| dids.try_for_each(|did| accounts::note_listed(db, &did)))
            .await?;
        Ok(cursor.filter(|cursor| !cursor.is_empty()))
    }
}
