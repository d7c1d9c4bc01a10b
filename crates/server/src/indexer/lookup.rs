//! Works through the queue of accounts: checks each one's handle and status, and reads its
//! repository if that has moved on. Every address here came from a stranger's DID document.

use std::sync::Arc;
use std::time::Duration;

use community::IdentityError;
use community::collection;
use community::id::Tid;
use community::identity::Identity;
use community::listing::Listing;
use community::net::HttpError;
use community::session::Listed;

use super::{IDLE, IndexError, Indexer, status};
use crate::store::accounts::{self, Finish, Lookup, Status};
use crate::store::records::{self, Source, Version};
use crate::store::{StoreError, blocking};

/// Also the end of a repository that never runs out of pages.
const TIME_FOR_AN_ACCOUNT: Duration = Duration::from_secs(10 * 60);
/// How far behind ours the clock of a PDS that gives no revision may be.
const CLOCK_SLACK_MS: i64 = 60_000;

impl Indexer {
    pub(super) async fn look_up_accounts(self: Arc<Self>) {
        loop {
            let Ok(Some(lookup)) = self.store.write(accounts::claim_lookup).await else {
                tokio::time::sleep(IDLE).await;
                continue;
            };
            let attempt =
                async { tokio::time::timeout(TIME_FOR_AN_ACCOUNT, self.look_up(&lookup)).await? };
            let finish = attempt.await.unwrap_or_else(|error| {
                let cause = error.to_string();
                tracing::info!("will try {} again: {}", lookup.did.as_str(), cause.escape_debug());
                match error {
                    IndexError::Http(HttpError::Busy { wait, .. })
                    | IndexError::Identity(IdentityError::Http(HttpError::Busy { wait, .. })) => {
                        Finish::Failed(wait)
                    }
                    _ => Finish::Failed(Duration::ZERO),
                }
            });
            let finish = move |db: &_| accounts::finish_lookup(db, &lookup.did, finish);
            if let Err(error) = self.store.write(finish).await {
                tracing::error!("{error}");
            }
        }
    }

    async fn look_up(&self, Lookup { did, read_rev }: &Lookup) -> Result<Finish, IndexError> {
        let asked_us = self.stream_time().await?;
        let settle = async |status| {
            let did = did.clone();
            self.store.write(move |db| accounts::set_status(db, &did, status, asked_us)).await?;
            Ok::<_, IndexError>(Finish::Settled)
        };
        let identity = match self.directory.identify(did).await {
            Err(IdentityError::Deleted(_)) => return settle(Status::Deleted).await,
            found => found?,
        };
        let named = identity.clone();
        self.store.write(move |db| accounts::set_handle(db, &named)).await?;

        let (status, rev) =
            match status::at_relay(&self.trusting, self.sources.relay.as_str(), did).await? {
                Status::Active => status::at_pds(&self.guarded, &identity.pds, did).await?,
                gone => (gone, None),
            };
        settle(status).await?;
        if status != Status::Active {
            return Ok(Finish::Settled);
        }
        let rev = rev.unwrap_or_else(|| revision_at(crate::now_ms() - CLOCK_SLACK_MS));
        if read_rev.as_deref() != Some(rev.as_str()) {
            self.read_repository(&identity, rev).await?;
        }
        Ok(if identity.handle.is_some() { Finish::Settled } else { Finish::Unnamed })
    }

    /// The revision was read first, so each record is at least that new and the stream has the rest.
    async fn read_repository(&self, identity: &Identity, rev: Tid) -> Result<(), IndexError> {
        let reading = (identity.did.clone(), rev.clone());
        let start = move |db: &_| records::start_reading(db, &reading.0, &reading.1);
        let known = Arc::new(self.store.write(start).await?);
        for collection in collection::ALL {
            let mut listing = Listing::new(&self.guarded, identity, collection);
            while let Some(page) = listing.next_page().await? {
                self.take_page(page, rev.clone(), Arc::clone(&known)).await?;
            }
        }
        let did = identity.did.clone();
        Ok(self.store.write(move |db| records::finish_reading(db, &did, &rev)).await?)
    }

    async fn take_page(
        &self,
        page: Vec<Listed>,
        rev: Tid,
        known: Arc<records::Known>,
    ) -> Result<(), StoreError> {
        let check = move |Listed { uri, cid, value }| {
            Version::check(uri, rev.clone(), (&cid, value.get()), Source::Repository, &known)
        };
        let versions: Arc<[_]> = blocking(move || page.into_iter().map(check).collect()).await;
        let sighted = Arc::clone(&versions);
        self.store
            .keep_then(
                move |db| sighted.iter().try_for_each(|version| version.sight(db)),
                move |db| versions.iter().try_for_each(|version| version.apply(db)),
            )
            .await
    }
}

/// The revision that a PDS would give a commit at that time: microseconds, then ten bits of its own.
fn revision_at(ms: i64) -> Tid {
    let bits = (ms * 1000).unsigned_abs() << 10;
    let digit =
        |place: u32| b"234567abcdefghijklmnopqrstuvwxyz"[(bits >> (5 * place)) as usize % 32];
    let text: String = (0..13).rev().map(|place| char::from(digit(place))).collect();
    text.parse().expect("thirteen digits of a positive number are a TID")
}
