//! Out to the browser, and back.

use std::pin::Pin;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use url::Url;

use super::grant::{Grant, Tokens};
use super::oauth::Attempt;
use super::route::{Listener, Route};
use super::{Account, AccountError, State};
use crate::id::Did;
use crate::session::callback::Callback;
use crate::session::login::{Login, Whom};
use crate::session::scopes;

/// Time enough to reset a forgotten password.
const PATIENCE_SECONDS: i64 = 60 * 60;

/// A sign-in that is waiting for the browser. It is stored, so it outlasts the app.
#[derive(Serialize, Deserialize)]
pub(super) struct Pending {
    attempt: Attempt,
    pub(super) route: Route,
    /// The account that was asked for, unless only a server was named.
    expected: Option<Did>,
    started: i64,
}

impl Pending {
    pub(super) fn is_fresh(&self) -> bool {
        Timestamp::now().as_second() - self.started < PATIENCE_SECONDS
    }
}

impl Account {
    pub(super) async fn begin(self: &Arc<Self>, typed: &str) -> Result<Url, AccountError> {
        if !self.can_sign_in() {
            return Err(AccountError::Unavailable);
        }
        let login: Login = typed.parse()?;
        let (route, listener) = match &self.site {
            Some(site) => (Route::Native(site.clone()), None),
            None => {
                let listener = self.listen(0).await?;
                (Route::Loopback(listener.port), Some(listener))
            }
        };
        let exchange = self.exchange(&route, Tokens::passing(None))?;
        let ask = |whom| {
            exchange.authorize(match whom {
                Whom::Account(_, Some(handle)) => handle.to_string(),
                Whom::Account(did, None) => did.to_string(),
                Whom::AnyoneAt(server) => server.to_string(),
            })
        };
        let ((page, attempt), whom) = login.authorize(&self.directory, ask).await?;
        let expected = whom.did();
        let pending = Pending { attempt, route, expected, started: Timestamp::now().as_second() };
        let mut state = self.state.lock().await;
        self.pending_vault.store(&pending).await?;
        (state.pending, state.listener) = (Some(pending), listener);
        self.announce(&state, None);
        Ok(page)
    }

    /// Finishes a sign-in from the query of its callback.
    ///
    /// # Errors
    /// If it was denied, is late, repeated or unknown, or fails a check. The view says so too.
    pub async fn finish_sign_in(&self, query: &str) -> Result<(), AccountError> {
        let mut state = self.state.lock().await;
        let outcome = self.redeem(&mut state, Callback::read(query)).await;
        self.announce(&state, outcome.clone().err());
        outcome
    }

    pub(super) async fn listen(self: &Arc<Self>, port: u16) -> Result<Listener, AccountError> {
        let account = Arc::downgrade(self);
        Listener::start(port, move |query| -> Pin<Box<dyn Future<Output = _> + Send>> {
            let account = account.upgrade();
            // A task of its own, so that closing the tab cannot cut the exchange short.
            let finishing = tokio::spawn(async move {
                account.ok_or(AccountError::Unknown)?.finish_sign_in(&query).await
            });
            Box::pin(async { finishing.await.unwrap_or(Err(AccountError::Unknown)) })
        })
        .await
    }

    async fn redeem(&self, state: &mut State, callback: Callback) -> Result<(), AccountError> {
        let given = callback.state.clone().ok_or(AccountError::Unknown)?;
        let Some(pending) = state.pending.take_if(|pending| pending.attempt.0 == given) else {
            let is_repeat = state.spent == Some(given);
            return Err(if is_repeat { AccountError::Repeated } else { AccountError::Unknown });
        };
        state.spent = Some(given);
        self.pending_vault.clear().await?;
        if !pending.is_fresh() {
            return Err(AccountError::Expired);
        }
        if callback.iss.as_ref() != Some(&pending.attempt.1.iss) {
            return Err(AccountError::WrongIssuer);
        }
        let code = callback.code()?;
        let Pending { attempt, route, expected, .. } = pending;
        let session = self.exchange(&route, Tokens::passing(None))?.redeem(attempt, code).await?;
        let did = super::adapters::recast(&session.token_set.sub);
        let handle = self.directory.identify(&did).await.ok().and_then(|found| found.handle);
        let may_publish = session.token_set.scope.as_deref().is_some_and(scopes::allow_publishing);
        let is_another = expected.is_some_and(|expected| expected != did);
        let grant = Grant { did, handle, route, session: Some(session) };
        if is_another || !may_publish {
            _ = self.revoke(grant).await;
            return Err(if is_another { AccountError::WrongAccount } else { AccountError::Scopes });
        }
        self.grant_vault.store(&grant).await?;
        state.grant = Some(grant);
        Ok(())
    }
}
