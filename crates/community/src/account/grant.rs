//! What a finished sign-in leaves behind, and how atrium gets at it.

use atrium_api::types::string as atrium;
use atrium_common::store::Store;
use atrium_oauth::store::session::{Session, SessionStore};
use serde::{Deserialize, Serialize};

use super::AccountError;
use super::adapters::Shared;
use super::route::Route;
use super::vault::Vault;
use crate::id::{Did, Handle};

/// Leave to write to one account. It has no `Debug`, so it cannot reach a log.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Grant {
    pub(super) did: Did,
    pub(super) handle: Option<Handle>,
    pub(super) route: Route,
    /// None once the grant has lapsed.
    pub(super) session: Option<Session>,
}

/// atrium's session store, for one operation.
#[derive(Clone)]
pub(super) struct Tokens {
    session: Shared<Session>,
    /// Where refreshed tokens must be written before they are used.
    keep: Option<(Vault, Grant)>,
    /// The first failure that atrium might not pass on.
    pub(super) trouble: Shared<AccountError>,
}

impl Tokens {
    /// Tokens that go no further than this operation.
    pub(super) fn passing(session: Option<Session>) -> Self {
        Self { session: Shared::new(session), keep: None, trouble: Shared::new(None) }
    }

    pub(super) fn kept(vault: &Vault, grant: &Grant) -> Self {
        Self { keep: Some((vault.clone(), grant.clone())), ..Self::passing(grant.session.clone()) }
    }

    pub(super) fn session(&self) -> Option<Session> {
        self.session.lock().clone()
    }
}

impl Store<atrium::Did, Session> for Tokens {
    type Error = AccountError;

    async fn get(&self, _: &atrium::Did) -> Result<Option<Session>, AccountError> {
        // atrium will not refresh a refused token that this device's clock says is still good.
        Ok(self.session().map(|mut session| {
            session.token_set.expires_at = None;
            session
        }))
    }

    async fn set(&self, _: atrium::Did, session: Session) -> Result<(), AccountError> {
        // The old refresh token is spent, so hold the new one even if the disk will not.
        *self.session.lock() = Some(session.clone());
        let Some((vault, grant)) = &self.keep else { return Ok(()) };
        let stored = vault.store(&Grant { session: Some(session), ..grant.clone() }).await;
        stored.map_err(|error| self.trouble.lock().insert(error.into()).clone())
    }

    async fn del(&self, _: &atrium::Did) -> Result<(), AccountError> {
        self.clear().await
    }

    async fn clear(&self) -> Result<(), AccountError> {
        *self.session.lock() = None;
        Ok(())
    }
}

impl SessionStore for Tokens {}
