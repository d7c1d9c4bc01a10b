//! The records in the player's repository.

use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::grant::{Grant, Tokens};
use super::{Account, AccountError};
use crate::collection;
use crate::id::{Did, RecordUri};
use crate::listing::Listing;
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

    pub(super) async fn write(
        &self,
        procedure: &str,
        uri: &RecordUri,
        mut input: Value,
    ) -> Result<Value, AccountError> {
        input["repo"] = json!(uri.did);
        input["collection"] = json!(uri.collection);
        input["rkey"] = json!(uri.key);

        let mut state = self.state.lock().await;
        let grant = state.grant.as_mut().ok_or(AccountError::SignedOut)?;
        if grant.did != uri.did {
            return Err(AccountError::NotYours);
        }
        if grant.session.is_none() {
            return Err(AccountError::Lapsed);
        }
        let tokens = Tokens::kept(&self.grant_vault, grant);
        let exchange = self.exchange(&grant.route, tokens.clone())?;
        let outcome = match self.has_moved(grant).await {
            true => Err(AccountError::Lapsed),
            false => exchange.call(uri.did.clone(), procedure, input).await,
        };
        grant.session = tokens.session();
        if matches!(outcome, Err(AccountError::Lapsed)) {
            grant.session = None;
            self.grant_vault.store(&*grant).await?;
            self.announce(&state, None);
        }
        outcome
    }

    /// Whether the account has left the server that its tokens are for. That server may be gone,
    /// or may still take writes that nobody will read.
    async fn has_moved(&self, grant: &Grant) -> bool {
        let document = self.directory.document(&grant.did).await.ok();
        let home = document.and_then(|document| document.get_pds_endpoint());
        home.zip(grant.session.as_ref()).is_some_and(|(home, session)| {
            home.trim_end_matches('/') != session.token_set.aud.trim_end_matches('/')
        })
    }
}
