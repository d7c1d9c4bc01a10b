//! Out to the browser, and back.

use std::pin::Pin;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use url::Url;

use super::grant::{Grant, Tokens};
use super::oauth::Attempt;
use super::route::{Callback, Listener, Route};
use super::{Account, AccountError, Login, State, scopes};
use crate::IdentityError::{NoNameServer, UnknownHandle};
use crate::id::Did;
use crate::net::HttpError;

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
        let login = typed.parse()?;
        let (route, listener) = match &self.site {
            Some(site) => (Route::Native(site.clone()), None),
            None => {
                let listener = self.listen(0).await?;
                (Route::Loopback(listener.port), Some(listener))
            }
        };
        let authorize = async |login: String| {
            self.exchange(&route, Tokens::passing(None))?.authorize(login).await
        };
        let ((page, attempt), expected) = match login {
            Login::Server(server) => (authorize(server.to_string()).await?, None),
            Login::Did(did) => (authorize(did.to_string()).await?, Some(did)),
            Login::Name(name) => match self.directory.owner_of(&name).await {
                Ok(did) => (authorize(name.to_string()).await?, Some(did)),
                Err(unknown @ (UnknownHandle(_) | NoNameServer(_))) => {
                    let as_server = authorize(format!("https://{}", name.as_str())).await;
                    let blame = |error| match error {
                        // There is a server of that name, and it is the one with the trouble.
                        AccountError::Clock
                        | AccountError::Http(HttpError::Busy { .. } | HttpError::Refused { .. }) => {
                            error
                        }
                        _ => unknown.into(),
                    };
                    (as_server.map_err(blame)?, None)
                }
                Err(error) => return Err(error.into()),
            },
        };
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
        let callback = serde_urlencoded::from_str(query).unwrap_or_default();
        let outcome = self.redeem(&mut state, callback).await;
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
        let given = callback.state.ok_or(AccountError::Unknown)?;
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
        let Some(code) = callback.code else {
            return Err(refusal(callback.error, callback.error_description));
        };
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

fn refusal(error: Option<String>, description: Option<String>) -> AccountError {
    // The reference server reports a request that ran out as a denial too.
    if description.as_ref().is_some_and(|text| text.contains("expired")) {
        AccountError::Expired
    } else if error.as_deref() == Some("access_denied") {
        AccountError::Denied
    } else {
        AccountError::Server(description.or(error).unwrap_or_else(|| "it sent no code.".to_owned()))
    }
}
