//! The address of a leaderboard server, which is also a native app's OAuth identity.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use url::Url;

use crate::collection;
use crate::net::address;

/// Text that is not a server's address.
#[derive(Debug, thiserror::Error, PartialEq, Eq)]
#[error("“{0}” is not a server's address. It should look like https://turnery.example.")]
pub struct NotASite(String);

/// An http or https address, perhaps with a sub-path, and nothing after that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site(Url);

impl Site {
    /// Where a site describes the app to authorization servers.
    pub const CLIENT_METADATA: &str = "/oauth-client-metadata.json";

    /// The address of `path`, which starts with a slash, under this site.
    pub fn at(&self, path: &str, query: impl Serialize) -> String {
        address(self.0.as_str(), path, query)
    }

    /// The sub-path, without a final slash: empty for a site at the root.
    pub fn prefix(&self) -> &str {
        self.0.path().trim_end_matches('/')
    }

    pub fn is_https(&self) -> bool {
        self.0.scheme() == "https"
    }

    /// The only scheme that the protocol lets this site's app come back on: its host, reversed.
    pub fn scheme(&self) -> String {
        self.0.host_str().unwrap_or_default().rsplit('.').collect::<Vec<_>>().join(".")
    }

    pub fn redirect_uri(&self) -> String {
        format!("{}:/callback", self.scheme())
    }

    /// The query of `link`, if it is this site's callback.
    pub fn callback_query(&self, link: &str) -> Option<String> {
        let link = Url::parse(link).ok().filter(|link| link.scheme() == self.scheme())?;
        Some(link.query().unwrap_or_default().to_owned())
    }

    pub(crate) fn client_id(&self) -> String {
        self.at(Self::CLIENT_METADATA, ())
    }

    /// The document at [`Site::client_id`].
    pub fn client_metadata(&self) -> Value {
        json!({
            "client_id": self.client_id(),
            "client_name": "Turnery",
            "client_uri": self.to_string(),
            "application_type": "native",
            "redirect_uris": [self.redirect_uri()],
            "scope": collection::scopes().join(" "),
            "grant_types": ["authorization_code", "refresh_token"],
            "response_types": ["code"],
            "token_endpoint_auth_method": "none",
            "dpop_bound_access_tokens": true,
        })
    }
}

impl FromStr for Site {
    type Err = NotASite;

    /// Reads an address as typed: with no scheme it is https.
    fn from_str(text: &str) -> Result<Self, NotASite> {
        let text = text.trim();
        let scheme = if text.contains("://") { "" } else { "https://" };
        let is_plain = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && !url.authority().contains('@')
                && url.query().or(url.fragment()).is_none()
        };
        let url = Url::parse(&format!("{scheme}{text}")).ok().filter(is_plain);
        url.map(Self).ok_or_else(|| NotASite(text.to_owned()))
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.at("", ()))
    }
}
