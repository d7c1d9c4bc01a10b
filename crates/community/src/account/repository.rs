//! The records in the player's repository.

use serde_json::Value;
use tokio::task::spawn_blocking;

use super::grant::Tokens;
use super::{Account, AccountError};
use crate::collection;
use crate::id::Did;
use crate::listing::Listing;
use crate::session::repository::Write;
use crate::session::{PageReader, Session};

impl Account {
    /// They are public, so this needs no tokens. It also notes a change of handle.
    pub(super) async fn read_pages(&self, read: PageReader) -> Result<Did, AccountError> {
        let owner = self.directory.identify(&self.did().ok_or(AccountError::SignedOut)?).await?;
        for collection in collection::ALL {
            let mut listing = Listing::new(&self.http, &owner, collection);
            while let Some(page) = listing.next_page().await? {
                // Reading a run replays it, which must not hold up a game on this runtime.
                let read = read.clone();
                spawn_blocking(move || read(page)).await.map_err(std::io::Error::from)?;
            }
        }
        let mut state = self.state.lock().await;
        if let Some(grant) = &mut state.grant
            && grant.did == owner.did
            && let handle = owner.handle_or(grant.handle.clone())
            && grant.handle != handle
        {
            grant.handle = handle;
            self.grant_vault.store(&*grant).await?;
            self.announce(&state, None);
        }
        Ok(owner.did)
    }

    pub(super) async fn write(&self, did: &Did, write: Write) -> Result<Value, AccountError> {
        let mut state = self.state.lock().await;
        let grant = state.grant.as_mut().ok_or(AccountError::SignedOut)?;
        if grant.did != *did {
            return Err(AccountError::NotYours);
        }
        let pds = &grant.session.as_ref().ok_or(AccountError::Lapsed)?.token_set.aud;
        let tokens = Tokens::kept(&self.grant_vault, grant);
        let exchange = self.exchange(&grant.route, tokens.clone())?;
        let outcome = match self.directory.has_left(did, pds).await {
            true => Err(AccountError::Lapsed),
            false => exchange.call(did.clone(), write.procedure, write.input).await,
        };
        grant.session = tokens.session();
        if matches!(outcome, Err(AccountError::Lapsed)) {
            grant.session = None;
            self.grant_vault.store(&*grant).await?;
            self.announce(&state, None);
        }
        outcome
    }
}
