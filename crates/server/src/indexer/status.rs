//! Whether an account is there, as the stream, the relay and a PDS each put it.

use community::id::{Did, Tid};
use community::net::{Http, HttpError, SMALL, address, get_json};
use serde::Deserialize;

use crate::store::accounts::Status;

const REPO_STATUS: &str = "/xrpc/com.atproto.sync.getRepoStatus";

/// An `account` event, or the answer of `getRepoStatus`.
#[derive(Deserialize)]
pub(super) struct Report {
    active: bool,
    status: Option<String>,
    rev: Option<String>,
}

impl Report {
    pub(super) fn status(&self) -> Status {
        match (self.active, self.status.as_deref()) {
            (true, _) => Status::Active,
            (false, Some("deleted")) => Status::Deleted,
            (false, _) => Status::Inactive,
        }
    }
}

async fn ask(http: &Http, server: &str, did: &Did) -> Result<Report, HttpError> {
    get_json(http, &address(server, REPO_STATUS, [("did", did)]), SMALL).await
}

/// A relay can take an account down that its PDS still serves. It has never heard of one whose
/// PDS it does not crawl, and so has nothing against it.
pub(super) async fn at_relay(http: &Http, relay: &str, did: &Did) -> Result<Status, HttpError> {
    match ask(http, relay, did).await {
        Ok(report) => Ok(report.status()),
        Err(HttpError::Refused { status, code, .. }) if status == 404 || code == "RepoNotFound" => {
            Ok(Status::Active)
        }
        Err(error) => Err(error),
    }
}

/// The status, and the repository's revision, which a PDS need not give.
pub(super) async fn at_pds(
    http: &Http,
    pds: &str,
    did: &Did,
) -> Result<(Status, Option<Tid>), HttpError> {
    let error = match ask(http, pds, did).await {
        Ok(report) => return Ok((report.status(), report.rev.and_then(|rev| rev.parse().ok()))),
        Err(error) => error,
    };
    let HttpError::Refused { code, .. } = &error else { return Err(error) };
    match code.as_str() {
        "RepoNotFound" => Ok((Status::Deleted, None)),
        "RepoTakendown" | "RepoSuspended" | "RepoDeactivated" => Ok((Status::Inactive, None)),
        _ => Err(error),
    }
}
