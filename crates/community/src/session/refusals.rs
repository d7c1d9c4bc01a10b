//! What a refusal from an account's server means for the player.

use serde::Deserialize;
use ts_rs::TS;

use crate::AccountError;
use crate::net::HttpError;

/// Errors that are about the moment or about the app, and leave a grant as good as it was.
/// Each is the start of a code. The first two are Cocoon's, for missing metadata and a bad proof.
const PASSING: [&str; 7] = [
    "failed to get client",
    "InvalidRequest",
    "invalid_client",
    "invalid_dpop_proof",
    "server_error",
    "slow_down",
    "temporarily_unavailable",
];

/// What a request was for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Asked {
    Refresh,
    /// Any other form that OAuth posts.
    Form,
    Other,
}

/// `None` if the OAuth library will deal with it, or pass it on.
pub(crate) fn meaning(asked: Asked, refusal: HttpError) -> Option<AccountError> {
    let (code, message) = match &refusal {
        HttpError::Refused { code, message, .. } if !refusal.is_outage() => {
            (code.as_str(), message)
        }
        _ => return Some(refusal.into()),
    };
    let is_passing = PASSING.iter().any(|start| code.starts_with(start));
    match (asked, code) {
        (_, "use_dpop_nonce") => None,
        (_, "invalid_dpop_proof") if message.contains("\"iat\"") => Some(AccountError::Clock),
        // Not every server says `invalid_grant`: Cocoon puts a sentence there. A refusal with no
        // code at all is from something in between, such as a proxy.
        (Asked::Refresh, code) if !code.is_empty() && !is_passing => Some(AccountError::Lapsed),
        (Asked::Form, "invalid_grant") => Some(AccountError::Expired),
        (Asked::Other, "ScopeMissingError" | "insufficient_scope") => Some(AccountError::Lapsed),
        (Asked::Other, _) => None,
        _ => Some(refusal.into()),
    }
}

#[cfg(test)]
mod tests {
    use atrium_api::xrpc::http::Response;

    use super::{Asked, HttpError, meaning};

    #[test]
    fn a_refresh_lapses_when_it_is_the_grant_that_is_refused() {
        let too_early = r#"{"error":"invalid_dpop_proof","error_description":"\"iat\" claim"}"#;
        let answers = [
            (400, r#"{"error":"invalid_grant"}"#, "has lapsed"),
            (400, r#"{"error":"Session expired"}"#, "has lapsed"),
            (400, r#"{"error":"\"client_id\" mismatch"}"#, "has lapsed"),
            (400, r#"{"error":"invalid_client_metadata"}"#, "answered: invalid_client_metadata"),
            (400, r#"{"error":"failed to get client: EOF"}"#, "answered: failed"),
            (400, too_early, "clock"),
            (403, "<h1>Blocked</h1>", "answered: 403"),
            (429, r#"{"error":"RateLimitExceeded"}"#, "Try again in a minute"),
            (500, r#"{"error":"Internal server error"}"#, "answered: Internal"),
        ];
        for (status, body, words) in answers {
            let response = Response::builder().status(status).body(body.into()).unwrap();
            let refusal = HttpError::refusal("https://pds.example/oauth/token", &response);
            let said = meaning(Asked::Refresh, refusal).unwrap().to_string();
            assert!(said.contains(words), "{body}: {said}");
        }
    }
}
