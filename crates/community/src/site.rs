//! The address of a leaderboard server or of a copy of the browser build, and the OAuth client
//! that it stands for.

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

    /// Where a leaderboard server, like an account's own, says whose a handle is.
    pub const RESOLVE_HANDLE: &str = "/xrpc/com.atproto.identity.resolveHandle";

    /// Where a leaderboard server has the browser build, if it does.
    pub const PLAY: &str = "/play";

    /// The address of `path`, which starts with a slash, under this site.
    pub fn at(&self, path: &str, query: impl Serialize) -> String {
        address(self.0.as_str(), path, query)
    }

    /// The copy of the browser build that this server may have.
    pub fn play(&self) -> Self {
        let mut url = self.0.clone();
        url.set_path(&format!("{}{}/", self.prefix(), Self::PLAY));
        Self(url)
    }

    /// The address at which this copy of the browser build opens `turnery://{link}`.
    pub fn opening(&self, link: &str) -> String {
        format!("{self}/#/{link}")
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

    /// The document at [`Site::CLIENT_METADATA`], for this site's native app.
    pub fn client_metadata(&self) -> Value {
        self.describe("native", &self.redirect_uri())
    }

    /// The same, for a copy of the browser build. On 127.0.0.1 it is the protocol's loopback
    /// client, which needs no document.
    pub fn browser_metadata(&self) -> Value {
        let page = self.at("/", ());
        if !self.is_loopback() {
            return self.describe("web", &page);
        }
        let query = [("redirect_uri", &page), ("scope", &collection::scopes().join(" "))];
        let mut metadata = self.describe("native", &page);
        metadata["client_id"] = address("http://localhost", "", query).into();
        metadata
    }

    /// The protocol has no other loopback client: a browser cannot come back to `localhost`.
    pub(crate) fn is_loopback(&self) -> bool {
        !self.is_https() && matches!(self.0.host_str(), Some("127.0.0.1" | "[::1]"))
    }

    fn describe(&self, application_type: &str, redirect_uri: &str) -> Value {
        json!({
            "client_id": self.client_id(),
            "client_name": "Turnery",
            "client_uri": self.to_string(),
            "application_type": application_type,
            "redirect_uris": [redirect_uri],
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
