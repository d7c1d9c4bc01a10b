//! Requests, with limits on where they go, how long they take and how much they bring back.

use std::sync::Arc;
use std::time::Duration;

use atrium_api::xrpc::http::{Request, Response, header};
use reqwest::redirect::Policy;
use tokio::sync::OnceCell;
use url::{Position, Url};

use super::pauses::Pauses;
use super::reach::{PublicNames, Reach};
use super::{HttpError, tls};
use crate::net::pace::wait_asked;
use crate::net::{Fetch, host_of};

const CONNECT_TIME: Duration = Duration::from_secs(10);
const TOTAL_TIME: Duration = Duration::from_secs(60);
const MAX_REDIRECTS: usize = 3;

/// An HTTP client. Making one sends nothing and reads nothing.
#[derive(Clone, Debug)]
pub struct Http {
    pub(super) client: Arc<OnceCell<reqwest::Client>>,
    reach: Reach,
    web: Option<Url>,
    pauses: Pauses,
}

impl Http {
    /// A client held to `reach`. With `web`, that one server stands in for every https host.
    pub fn new(reach: Reach, web: Option<Url>) -> Self {
        Self { client: Arc::default(), reach, web, pauses: Pauses::default() }
    }

    pub(super) fn build(&self, tls: rustls::ClientConfig) -> Result<reqwest::Client, HttpError> {
        let reach = self.reach;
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
        builder.build().map_err(HttpError::setup)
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
        let unreachable = |error: reqwest::Error| HttpError::failure(host.clone(), &error);
        let build = async || self.build(Arc::unwrap_or_clone(tls().await?));
        let client = self.client.get_or_try_init(build).await?;
        let mut answer = client.execute(self.route(request)?).await.map_err(unreachable)?;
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
    /// As [`Http::send`], and if the status is not a success. A server that has asked for a
    /// pause is not asked again until that is over.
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
        // Servers count reads and writes apart.
        let server = format!("{} {:?}", request.method(), request.uri().authority());
        if let Some(wait) = self.pauses.left(&server) {
            return Err(HttpError::Busy { host: host_of(url), wait });
        }
        let response = self.send(request, limit).await?;
        if let Some(wait) = wait_asked(&response) {
            self.pauses.start(server, wait);
        }
        if response.status().is_success() {
            return Ok(response.into_body());
        }
        Err(HttpError::refusal(url, &response))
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

#[async_trait::async_trait]
impl Fetch for Http {
    async fn fetch(
        &self,
        url: &str,
        json: Option<Vec<u8>>,
        limit: usize,
    ) -> Result<Vec<u8>, HttpError> {
        Self::fetch(self, url, json, limit).await
    }
}
