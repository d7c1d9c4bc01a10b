//! What a copy of the browser build has been told by whoever serves it.

use serde::{Deserialize, Serialize};
use url::Url;

use crate::Site;
use crate::net::PLC_DIRECTORY;

/// It is written into the page, so a launch has it at once, and offline too.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hosting {
    /// The address that the copy's client document is for.
    pub address: Option<Site>,
    /// Its leaderboard server. This may be relative to the page.
    pub server: Option<String>,
    /// In place of the public directory.
    pub plc: Option<Url>,
}

impl Hosting {
    /// The name of the page's `<meta>` tag that holds this, as JSON.
    pub const TAG: &str = "turnery-hosting";

    /// The server of the copy at `page`.
    pub fn server(&self, page: &Site) -> Option<Site> {
        let server = Url::parse(&page.at("/", ())).ok()?.join(self.server.as_ref()?).ok()?;
        server.as_str().parse().ok()
    }

    /// A client document is no good to a copy that has been moved from its address.
    pub(super) fn has_sign_in_at(&self, page: &Site) -> bool {
        let is_described = |address: &Site| address.to_string() == page.to_string();
        page.is_loopback() || page.is_https() && self.address.as_ref().is_some_and(is_described)
    }

    pub(super) fn plc(&self) -> String {
        self.plc.as_ref().map_or(PLC_DIRECTORY, Url::as_str).to_owned()
    }

    /// Only a test network has its directory on plain http, and its PDS is too.
    pub(super) fn allows_http(&self) -> bool {
        self.plc.as_ref().is_some_and(|plc| plc.scheme() == "http")
    }
}
