//! The OAuth exchanges, made by atrium-oauth, with its faults kept inside this file.

use atrium_api::xrpc::http::Method;
use atrium_api::xrpc::{self, InputDataOrBytes, OutputDataOrBytes, XrpcClient, XrpcRequest};
use atrium_oauth::store::session::Session;
use atrium_oauth::store::state::InternalStateData;
use atrium_oauth::{
    AtprotoClientMetadata, AtprotoLocalhostClientMetadata, AuthMethod, AuthorizeOptions,
    CallbackParams, GrantType, KnownScope, OAuthClient, OAuthClientConfig, OAuthResolverConfig,
    Scope,
};
use serde_json::Value;
use url::Url;

use super::adapters::{Documents, Handles, Shared, Wire, recast};
use super::grant::Tokens;
use super::route::Route;
use super::{Account, AccountError};
use crate::collection;
use crate::id::Did;

/// The `state` of a sign-in under way, and the secrets that go with it.
pub(super) type Attempt = (String, InternalStateData);

type Client = OAuthClient<Shared<Attempt>, Tokens, Documents, Handles, Wire>;

/// One operation against an account's servers.
pub(super) struct Exchange {
    client: Client,
    wire: Wire,
}

impl Exchange {
    pub(super) fn new(
        account: &Account,
        route: &Route,
        tokens: Tokens,
    ) -> Result<Self, AccountError> {
        let wire = Wire {
            http: account.http.clone(),
            directory: account.directory.clone(),
            proofs: account.proofs.clone(),
            attempt: Shared::new(None),
            tokens,
        };
        // The two kinds of metadata share a trait that atrium does not export.
        macro_rules! client {
            ($metadata:expr) => {
                OAuthClient::new(OAuthClientConfig {
                    client_metadata: $metadata,
                    keys: None,
                    state_store: wire.attempt.clone(),
                    session_store: wire.tokens.clone(),
                    resolver: OAuthResolverConfig {
                        did_resolver: Documents(wire.clone()),
                        handle_resolver: Handles(wire.clone()),
                        authorization_server_metadata: Default::default(),
                        protected_resource_metadata: Default::default(),
                    },
                    http_client: wire.clone(),
                })
            };
        }
        let client = match route {
            Route::Loopback(_) => client!(AtprotoLocalhostClientMetadata {
                redirect_uris: Some(vec![route.redirect_uri()]),
                scopes: Some(scopes()),
            }),
            Route::Native(site) => client!(AtprotoClientMetadata {
                client_id: site.client_id(),
                client_uri: None,
                redirect_uris: vec![route.redirect_uri()],
                token_endpoint_auth_method: AuthMethod::None,
                grant_types: vec![GrantType::AuthorizationCode, GrantType::RefreshToken],
                scopes: scopes(),
                jwks_uri: None,
                token_endpoint_auth_signing_alg: None,
            }),
        };
        Ok(Self { client: client.map_err(|error| wire.cause(error))?, wire })
    }

    /// Pushes an authorization request for a handle, DID or server; gives the page to open.
    pub(super) async fn authorize(self, login: String) -> Result<(Url, Attempt), AccountError> {
        let Self { client, wire } = self;
        let options = AuthorizeOptions { scopes: scopes(), ..Default::default() };
        let page = contained(&wire, async move { client.authorize(login, options).await }).await?;
        let attempt = wire.attempt.lock().take().ok_or(AccountError::Unknown)?;
        // The system would open any scheme, and this address is the server's to choose.
        let page = Url::parse(&page).ok().filter(|page| wire.http.reach().allows(page));
        let unsafe_page = || AccountError::Server("its sign-in page is not on https.".to_owned());
        Ok((page.ok_or_else(unsafe_page)?, attempt))
    }

    /// Trades a code for tokens. atrium checks that the issuer speaks for the account.
    pub(super) async fn redeem(
        self,
        attempt: Attempt,
        code: String,
    ) -> Result<Session, AccountError> {
        let Self { client, wire } = self;
        let (state, iss) = (Some(attempt.0.clone()), Some(attempt.1.iss.clone()));
        *wire.attempt.lock() = Some(attempt);
        let params = CallbackParams { code, state, iss };
        contained(&wire, async move { client.callback(params).await.map(drop) }).await?;
        wire.tokens.session().ok_or(AccountError::SignedOut)
    }

    /// Calls a procedure on the account's PDS, refreshing the tokens if it refuses them.
    pub(super) async fn call(
        self,
        did: Did,
        nsid: &str,
        input: Value,
    ) -> Result<Value, AccountError> {
        let Self { client, wire } = self;
        let request = XrpcRequest::<(), _> {
            method: Method::POST,
            nsid: nsid.to_owned(),
            parameters: None,
            input: Some(InputDataOrBytes::Data(input)),
            encoding: Some("application/json".to_owned()),
        };
        let sending = async move {
            let session = client.restore(&recast(&did)).await?;
            Ok(session.send_xrpc::<_, _, Value, Value>(&request).await)
        };
        match contained(&wire, sending).await? {
            Ok(OutputDataOrBytes::Data(output)) => Ok(output),
            Ok(OutputDataOrBytes::Bytes(_)) => Ok(Value::Null),
            Err(xrpc::Error::XrpcResponse(refusal)) => Err(wire.cause(explain(refusal))),
            // Still refused after a refresh, or atrium found another issuer and made none.
            Err(xrpc::Error::Authentication(challenge))
                if challenge.to_str().is_ok_and(|text| text.contains("invalid_token")) =>
            {
                Err(wire.cause_or(AccountError::Lapsed))
            }
            Err(error) => Err(wire.cause(error)),
        }
    }

    pub(super) async fn revoke(self, did: Did) -> Result<(), AccountError> {
        let Self { client, wire } = self;
        contained(&wire, async move { client.revoke(&recast(&did)).await }).await
    }
}

/// Runs `work` as a task of its own, because atrium panics when a code exchange fails.
async fn contained<T: Send + 'static>(
    wire: &Wire,
    work: impl Future<Output = atrium_oauth::Result<T>> + Send + 'static,
) -> Result<T, AccountError> {
    match tokio::spawn(work).await {
        Ok(outcome) => outcome.map_err(|error| wire.cause(error)),
        Err(_) => Err(wire.cause("its answer broke the rules of the protocol.")),
    }
}

fn explain(refusal: xrpc::error::XrpcError<Value>) -> String {
    match refusal.error {
        Some(xrpc::error::XrpcErrorKind::Custom(body)) if body["message"].is_string() => {
            body["message"].as_str().unwrap_or_default().to_owned()
        }
        _ => refusal.status.to_string(),
    }
}

fn scopes() -> Vec<Scope> {
    let scope = |name: String| match name.as_str() {
        "atproto" => Scope::Known(KnownScope::Atproto),
        _ => Scope::Unknown(name),
    };
    collection::scopes().map(scope).into()
}
