//! What is asked of the page, and what it reports.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::Arc;

use async_trait::async_trait;
use atrium_api::xrpc::http::Response;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::AccountError;
use crate::net::{Fetch, HttpError, host_of};
use crate::session::refusals::{Asked, meaning};

/// The JavaScript side of a browser's shell.
#[async_trait]
pub trait Page: Debug + Send + Sync {
    async fn run(&self, favour: Favour) -> Report;
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Favour {
    /// A GET, or a POST of `json`. Gives the body.
    Fetch { url: String, json: Option<String>, limit: usize },
    /// Keeps this for the next launch. It has no secrets.
    Remember { memory: String },
    /// Only this one loads the OAuth client.
    Account { client: OAuthSettings, step: OAuthStep },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct OAuthSettings {
    /// As JSON.
    pub(super) metadata: String,
    pub(super) plc: String,
    pub(super) allow_http: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum OAuthStep {
    /// For a DID or a server's address. Gives the page to go to.
    Authorize {
        login: String,
        handle: Option<String>,
    },
    /// Gives `{did, scope, pds}`, as JSON.
    Redeem {
        query: String,
    },
    /// Gives the body.
    Call {
        did: String,
        procedure: String,
        input: String,
    },
    Revoke {
        did: String,
    },
}

#[derive(Debug, Deserialize, TS)]
#[ts(rename = "FavourReport")]
pub struct Report {
    pub(super) outcome: Outcome,
    /// Each request that did not succeed, in order. The OAuth client hides some, and rewords others.
    failures: Vec<Failure>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "camelCase")]
#[ts(rename = "FavourOutcome")]
pub(super) enum Outcome {
    Done(String),
    /// The OAuth client has no such sign-in or grant, or has just dropped it.
    Gone,
    Failed(String),
}

#[derive(Debug, Deserialize, TS)]
#[ts(rename = "RequestFailure")]
struct Failure {
    url: String,
    asked: Asked,
    cause: Cause,
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "RequestFailureCause")]
enum Cause {
    /// A browser does not say why, and a server that allows no other origin looks the same.
    Unanswered,
    TooLarge,
    Refused {
        status: u16,
        headers: BTreeMap<String, String>,
        body: String,
    },
}

impl Failure {
    fn error(&self) -> HttpError {
        let host = host_of(&self.url);
        match &self.cause {
            Cause::Unanswered => HttpError::Unreachable { host, cause: "no answer".to_owned() },
            Cause::TooLarge => HttpError::TooLarge(host),
            Cause::Refused { status, headers, body } => {
                let start = Response::builder().status(*status);
                let head = headers.iter().fold(start, |head, (name, text)| head.header(name, text));
                match head.body(body.clone().into_bytes()) {
                    Ok(response) => HttpError::refusal(&self.url, &response),
                    Err(cause) => HttpError::Unreadable { host, cause: cause.to_string() },
                }
            }
        }
    }
}

impl Report {
    /// For a favour that never reached the page.
    pub fn failed(cause: String) -> Self {
        Self { outcome: Outcome::Failed(cause), failures: Vec::new() }
    }

    /// The first failure that says something to the player.
    pub(super) fn trouble(&self) -> Option<AccountError> {
        self.failures.iter().find_map(|failure| meaning(failure.asked, failure.error()))
    }

    /// What a step gave. `gone` is what it means for its sign-in or its grant to be missing.
    pub(super) fn of_step(self, gone: AccountError) -> Result<String, AccountError> {
        let (trouble, last) = (self.trouble(), self.failures.last().map(Failure::error));
        Err(match (self.outcome, trouble, last) {
            (Outcome::Done(answer), ..) => return Ok(answer),
            (_, Some(trouble), _) => trouble,
            (Outcome::Gone, ..) => gone,
            (_, _, Some(HttpError::Refused { code, message, .. })) if code != "use_dpop_nonce" => {
                AccountError::Server(message)
            }
            (Outcome::Failed(cause), ..) => AccountError::Server(cause),
        })
    }
}

pub(super) fn json_of(answer: &str) -> Value {
    serde_json::from_str(answer).unwrap_or_default()
}

/// HTTP, by way of the page.
#[derive(Clone, Debug)]
pub struct PageFetch(pub Arc<dyn Page>);

#[async_trait]
impl Fetch for PageFetch {
    async fn fetch(
        &self,
        url: &str,
        json: Option<Vec<u8>>,
        limit: usize,
    ) -> Result<Vec<u8>, HttpError> {
        let json = json.map(|json| String::from_utf8_lossy(&json).into_owned());
        let report = self.0.run(Favour::Fetch { url: url.to_owned(), json, limit }).await;
        match (report.outcome, report.failures.first()) {
            (Outcome::Done(body), _) => Ok(body.into_bytes()),
            (_, Some(failure)) => Err(failure.error()),
            (_, None) => Err(HttpError::Forbidden(url.to_owned())),
        }
    }
}
