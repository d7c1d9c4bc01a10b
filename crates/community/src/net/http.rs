//! Requests, with limits on where they go, how long they take and how much they bring back.

use std::error::Error;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use atrium_api::xrpc::http::{Request, Response, StatusCode, header};
use reqwest::redirect::Policy;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use url::{Position, Url};

use super::reach::{PublicNames, Reach};

const CONNECT_TIME: Duration = Duration::from_secs(10);
const TOTAL_TIME: Duration = Duration::from_secs(60);
const MAX_REDIRECTS: usize = 3;

/// Room for any identity or OAuth document.
pub const SMALL: usize = 256 * 1024;

/// Why a request brought no usable answer.
#[derive(Clone, Debug, thiserror::Error)]
pub enum HttpError {
    #[error("{host} could not be reached. Check your connection and try again.")]
    Unreachable { host: String, cause: String },
    #[error(
        "{0} could not be trusted: its certificate is not valid, or this device's clock is wrong."
    )]
    Untrusted(String),
    #[error("{0} is not an address that may be contacted.")]
    Forbidden(String),
    #[error("{0} sent an answer that is too large.")]
    TooLarge(String),
    #[error("{host} answered: {message}")]
    Refused { host: String, status: StatusCode, message: String },
    #[error("{host} sent an answer that could not be read: {cause}.")]
    Unreadable { host: String, cause: String },
    #[error("Networking could not be set up: {0}.")]
    Setup(String),
}

impl HttpError {
    /// Whether the server is away, as opposed to saying no.
    pub fn is_outage(&self) -> bool {
        match self {
            Self::Refused { status, .. } => status.is_server_error(),
            other => matches!(other, Self::Unreachable { .. } | Self::Untrusted(_)),
        }
    }
}

/// An HTTP client. Making one sends nothing.
#[derive(Clone, Debug)]
pub struct Http {
    client: reqwest::Client,
    reach: Reach,
    web: Option<Url>,
}

impl Http {
    /// A client held to `reach`. With `web`, that one server stands in for every https host.
    ///
    /// # Errors
    /// If TLS cannot be set up.
    pub fn new(reach: Reach, web: Option<Url>) -> Result<Self, HttpError> {
        // Bundled roots work alike on every platform; Android's own need a JVM handle.
        let roots = rustls::RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
        Self::with_roots(roots, reach, web)
    }

    pub(super) fn with_roots(
        roots: rustls::RootCertStore,
        reach: Reach,
        web: Option<Url>,
    ) -> Result<Self, HttpError> {
        #[expect(deprecated, reason = "ring builds for every target with only a C compiler")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let tls = rustls::ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .map_err(|error| HttpError::Setup(error.to_string()))?
            .with_root_certificates(roots)
            .with_no_client_auth();
        let redirects = Policy::custom(move |attempt| {
            if attempt.previous().len() <= MAX_REDIRECTS && reach.allows(attempt.url()) {
                attempt.follow()
            } else {
                attempt.stop()
            }
        });
        let mut builder = reqwest::Client::builder()
            .tls_backend_preconfigured(tls)
            .user_agent(concat!("Turnery/", env!("CARGO_PKG_VERSION")))
            .redirect(redirects)
            .connect_timeout(CONNECT_TIME)
            .timeout(TOTAL_TIME);
        if reach == Reach::Public {
            // A proxy would resolve names itself, unchecked.
            builder = builder.no_proxy().dns_resolver(Arc::new(PublicNames));
        }
        let client = builder.build().map_err(|error| HttpError::Setup(error.to_string()))?;
        Ok(Self { client, reach, web })
    }

    pub fn reach(&self) -> Reach {
        self.reach
    }

    /// Sends `request` and reads up to `limit` bytes of answer, whatever its status.
    ///
    /// # Errors
    /// If the address is out of reach, nothing answers, or the answer is too large.
    pub async fn send(
        &self,
        request: Request<Vec<u8>>,
        limit: usize,
    ) -> Result<Response<Vec<u8>>, HttpError> {
        let host = request.uri().host().unwrap_or_default().to_owned();
        let unreachable = |error: reqwest::Error| failure(host.clone(), &error);
        let mut answer = self.client.execute(self.route(request)?).await.map_err(unreachable)?;
        let mut response = Response::new(Vec::new());
        *response.status_mut() = answer.status();
        *response.headers_mut() = answer.headers().clone();
        while let Some(chunk) = answer.chunk().await.map_err(unreachable)? {
            if response.body().len() + chunk.len() > limit {
                return Err(HttpError::TooLarge(host));
            }
            response.body_mut().extend_from_slice(&chunk);
        }
        Ok(response)
    }

    /// The body of a successful answer to a GET, or to a POST of `json`.
    ///
    /// # Errors
    /// As [`Http::send`], and if the status is not a success.
    pub async fn fetch(
        &self,
        url: &str,
        json: Option<Vec<u8>>,
        limit: usize,
    ) -> Result<Vec<u8>, HttpError> {
        let request = match json {
            Some(body) => {
                Request::post(url).header(header::CONTENT_TYPE, "application/json").body(body)
            }
            None => Request::get(url).body(Vec::new()),
        };
        let request = request.map_err(|_| HttpError::Forbidden(url.to_owned()))?;
        let response = self.send(request, limit).await?;
        if response.status().is_success() {
            return Ok(response.into_body());
        }
        Err(refusal(url, &response))
    }

    /// [`Http::fetch`], read as JSON.
    ///
    /// # Errors
    /// As [`Http::fetch`], and if the answer is not a `T`.
    pub async fn json<T: DeserializeOwned>(
        &self,
        url: &str,
        json: Option<Vec<u8>>,
        limit: usize,
    ) -> Result<T, HttpError> {
        serde_json::from_slice(&self.fetch(url, json, limit).await?)
            .map_err(|error| HttpError::Unreadable { host: host_of(url), cause: error.to_string() })
    }

    fn route(&self, request: Request<Vec<u8>>) -> Result<reqwest::Request, HttpError> {
        let address = request.uri().to_string();
        let forbidden = || HttpError::Forbidden(address.clone());
        let mut request = reqwest::Request::try_from(request).map_err(|_| forbidden())?;
        let url = request.url().clone();
        if !self.reach.allows(&url) {
            return Err(forbidden());
        }
        if let (Some(web), "https") = (&self.web, url.scheme()) {
            let host = url.authority().parse().map_err(|_| forbidden())?;
            request.headers_mut().insert(header::HOST, host);
            request.url_mut().clone_from(web);
            request.url_mut().set_path(&url[Position::BeforePath..Position::AfterPath]);
            request.url_mut().set_query(url.query());
        }
        Ok(request)
    }
}

/// What an answer with a failing status says, in the words of XRPC, OAuth or our own server.
pub(crate) fn refusal(url: &str, response: &Response<Vec<u8>>) -> HttpError {
    #[derive(Deserialize)]
    struct Problem {
        #[serde(alias = "error_description")]
        message: String,
    }
    let status = response.status();
    let message = match serde_json::from_slice(response.body()) {
        Ok(Problem { message }) => message.chars().take(300).collect(),
        Err(_) => format!("{status}."),
    };
    HttpError::Refused { host: host_of(url), status, message }
}

fn host_of(url: &str) -> String {
    Url::parse(url).ok().and_then(|url| url.host_str().map(str::to_owned)).unwrap_or_default()
}

/// Why `host` gave no answer, going by the root of `error`.
fn failure(host: String, error: &(dyn Error + 'static)) -> HttpError {
    if let Some(rustls::Error::InvalidCertificate(_)) = error.downcast_ref() {
        return HttpError::Untrusted(host);
    }
    // An I/O error's `source` skips the error that it wraps.
    let wrapped = error.downcast_ref::<io::Error>().and_then(io::Error::get_ref);
    match wrapped.map(|inner| inner as &dyn Error).or_else(|| error.source()) {
        Some(cause) => failure(host, cause),
        None => HttpError::Unreachable { host, cause: error.to_string() },
    }
}
