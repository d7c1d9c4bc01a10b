//! Works through the queue of accounts: checks each one's handle, and reads its repository
//! when a backfill wants that. Every address here came from a stranger's DID document.

use std::sync::Arc;
use std::time::Duration;

use community::collection;
use community::id::Tid;
use community::identity::Identity;
use community::listing::{Listed, Listing};
use community::net::{HttpError, SMALL, address};
use serde::Deserialize;

use super::{IDLE, IndexError, Indexer};
use crate::store::accounts::{self, Lookup};
use crate::store::records::{self, Content};
use crate::store::{StoreError, blocking};

const REPO_STATUS: &str = "/xrpc/com.atproto.sync.getRepoStatus";
/// Also the end of a repository that never runs out of pages.
const TIME_FOR_AN_ACCOUNT: Duration = Duration::from_secs(10 * 60);

#[derive(Deserialize)]
struct RepoStatus {
    active: bool,
    rev: Option<Tid>,
}

impl Indexer {
    pub(super) async fn look_up_accounts(self: Arc<Self>) {
        loop {
            let Ok(Some(lookup)) = self.store.write(accounts::claim_lookup).await else {
                tokio::time::sleep(IDLE).await;
                continue;
            };
            let attempt =
                async { tokio::time::timeout(TIME_FOR_AN_ACCOUNT, self.look_up(&lookup)).await? };
            let outcome = attempt.await;
            if let Err(error) = &outcome {
                let cause = error.to_string();
                tracing::info!("will try {} again: {}", lookup.did.as_str(), cause.escape_debug());
            }
            let (was_read, settled) = (outcome.is_ok(), outcome.unwrap_or(false));
            let finish = move |db: &_| accounts::finish_lookup(db, &lookup.did, was_read, settled);
            if let Err(error) = self.store.write(finish).await {
                tracing::error!("{error}");
            }
        }
    }

    /// True if the account has a valid handle. One that has none is checked again sooner.
    async fn look_up(&self, lookup: &Lookup) -> Result<bool, IndexError> {
        let identity = self.directory.identify(&lookup.did).await?;
        let Identity { did, handle, .. } = identity.clone();
        self.store.write(move |db| accounts::set_handle(db, &did, handle.as_ref())).await?;
        if lookup.wants_read {
            self.read_repository(&identity).await?;
        }
        Ok(identity.handle.is_some())
    }

    /// The revision is read first, so each record is at least that new and the stream has the rest.
    async fn read_repository(&self, identity: &Identity) -> Result<(), IndexError> {
        let did = identity.did.clone();
        let asked_us = self.stream_time().await?;
        let url = address(&identity.pds, REPO_STATUS, [("did", &did)]);
        let rev = match self.guarded.json(&url, None, SMALL).await {
            Ok(RepoStatus { active, rev }) => rev.filter(|_| active),
            // RepoNotFound: the account has been deleted.
            Err(HttpError::Refused { status, .. }) if status.as_u16() == 400 => None,
            Err(error) => return Err(error.into()),
        };
        let Some(rev) = rev else {
            return Ok(self
                .store
                .write(move |db| accounts::set_active(db, &did, false, asked_us))
                .await?);
        };
        for collection in collection::ALL {
            let mut listing = Listing::new(&self.guarded, identity, collection);
            while let Some(page) = listing.next_page().await? {
                self.take_page(page, rev.clone()).await?;
            }
        }
        Ok(self.store.write(move |db| records::finish_reading(db, &did, &rev)).await?)
    }

    async fn take_page(&self, page: Vec<Listed>, rev: Tid) -> Result<(), StoreError> {
        let check = |Listed { uri, cid, value }| (Content::check(&uri, &cid, value.get()), uri);
        let checked: Vec<_> = blocking(move || page.into_iter().map(check).collect()).await;
        let apply = move |db: &_| {
            checked.iter().try_for_each(|(content, uri)| records::apply(db, uri, &rev, content))
        };
        self.store.write(apply).await
    }
}
