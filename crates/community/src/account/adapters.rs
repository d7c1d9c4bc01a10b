//! What atrium-oauth asks of its host: a transport, two resolvers and a store.
//!
//! atrium drops or panics on some failures, so the transport notes what really went wrong.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use atrium_api::did_doc::DidDocument;
use atrium_api::types::string::{Did, Handle};
use atrium_api::xrpc::HttpClient;
use atrium_api::xrpc::http::{Request, Response, StatusCode};
use atrium_common::resolver::Resolver;
use atrium_common::store::Store;
use atrium_oauth::store::state::{InternalStateData, StateStore};

use super::AccountError;
use super::grant::Tokens;
use super::oauth::Attempt;
use super::proofs::Proofs;
use crate::identity::Directory;
use crate::net::{Http, HttpError, SMALL};
use crate::session::refusals::{Asked, meaning};

/// One value that atrium and its caller both see.
pub(super) struct Shared<T>(Arc<Mutex<Option<T>>>);

impl<T> Shared<T> {
    pub(super) fn new(value: Option<T>) -> Self {
        Self(Arc::new(Mutex::new(value)))
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, Option<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

/// A store of one entry: the app has one sign-in under way.
impl Store<String, InternalStateData> for Shared<Attempt> {
    type Error = AccountError;

    async fn get(&self, state: &String) -> Result<Option<InternalStateData>, AccountError> {
        Ok(self.lock().clone().filter(|attempt| attempt.0 == *state).map(|attempt| attempt.1))
    }

    async fn set(&self, state: String, secrets: InternalStateData) -> Result<(), AccountError> {
        *self.lock() = Some((state, secrets));
        Ok(())
    }

    /// It goes with its operation, which needs its key until then.
    async fn del(&self, _: &String) -> Result<(), AccountError> {
        Ok(())
    }

    async fn clear(&self) -> Result<(), AccountError> {
        *self.lock() = None;
        Ok(())
    }
}

impl StateStore for Shared<Attempt> {}

/// The transport for one operation.
#[derive(Clone)]
pub(super) struct Wire {
    pub(super) http: Http,
    pub(super) directory: Directory,
    pub(super) proofs: Proofs,
    pub(super) attempt: Shared<Attempt>,
    pub(super) tokens: Tokens,
}

impl Wire {
    fn note<E: Clone + Into<AccountError>>(&self, error: E) -> E {
        self.tokens.trouble.lock().get_or_insert_with(|| error.clone().into());
        error
    }

    /// The real cause of a failure that atrium reported as `symptom`.
    pub(super) fn cause(&self, symptom: impl ToString) -> AccountError {
        self.cause_or(AccountError::Server(symptom.to_string()))
    }

    pub(super) fn cause_or(&self, otherwise: AccountError) -> AccountError {
        self.tokens.trouble.lock().take().unwrap_or(otherwise)
    }

    /// Sends `request`, and once more if its proof was refused by a clock that was not known.
    async fn send(&self, request: Request<Vec<u8>>) -> Result<Response<Vec<u8>>, HttpError> {
        let server = request.uri().authority().map(ToString::to_string).unwrap_or_default();
        let of_attempt = self.attempt.lock().clone().map(|attempt| attempt.1.dpop_key);
        let key = of_attempt.or_else(|| Some(self.tokens.session()?.dpop_key));
        let mut may_repeat = request.headers().contains_key("dpop");
        loop {
            let mut request = request.clone();
            if let Some(proof) = request.headers_mut().get_mut("dpop")
                && let Some(amended) = self.proofs.amend(&server, proof, &key)
            {
                *proof = amended;
            }
            let response = self.http.send(request, SMALL).await?;
            let was_mistimed = self.proofs.learn(&server, response.headers());
            if !(may_repeat && was_mistimed && matches!(response.status().as_u16(), 400 | 401)) {
                return Ok(response);
            }
            may_repeat = false;
        }
    }
}

impl HttpClient for Wire {
    async fn send_http(
        &self,
        request: Request<Vec<u8>>,
    ) -> Result<Response<Vec<u8>>, Box<dyn std::error::Error + Send + Sync>> {
        let url = request.uri().to_string();
        let form: Vec<(String, String)> = match request.headers().get("content-type") {
            Some(kind) if kind == "application/x-www-form-urlencoded" => {
                serde_urlencoded::from_bytes(request.body())?
            }
            _ => Vec::new(),
        };
        let has_field = |name| form.iter().any(|(field, _)| field == name);
        let mut response = self.send(request).await.map_err(|e| self.note(e))?;
        if response.status().is_success() {
            if has_field("token") {
                // RFC 7009 answers a revocation with 200; atrium accepts only an empty 204.
                response = Response::new(Vec::new());
                *response.status_mut() = StatusCode::NO_CONTENT;
            }
        } else {
            let asked = match form.is_empty() {
                true => Asked::Other,
                false if has_field("refresh_token") => Asked::Refresh,
                false => Asked::Form,
            };
            if let Some(trouble) = meaning(asked, HttpError::refusal(&url, &response)) {
                self.note(trouble);
            }
        }
        Ok(response)
    }
}

/// Turns one of atrium's identifiers into ours, or the other way round.
pub(super) fn recast<To: std::str::FromStr<Err: std::fmt::Debug>>(identifier: &str) -> To {
    identifier.parse().expect("both take the same forms")
}

pub(super) struct Documents(pub(super) Wire);

impl Resolver for Documents {
    type Input = Did;
    type Output = DidDocument;
    type Error = atrium_identity::Error;

    async fn resolve(&self, did: &Did) -> atrium_identity::Result<DidDocument> {
        let document = self.0.directory.document(&recast(did)).await;
        document.map_err(|error| Self::Error::HttpClient(self.0.note(error).into()))
    }
}

pub(super) struct Handles(pub(super) Wire);

impl Resolver for Handles {
    type Input = Handle;
    type Output = Did;
    type Error = atrium_identity::Error;

    async fn resolve(&self, handle: &Handle) -> atrium_identity::Result<Did> {
        let did = self.0.directory.owner_of(&recast(handle)).await.map(|did| recast(&did));
        did.map_err(|error| Self::Error::HttpClient(self.0.note(error).into()))
    }
}
