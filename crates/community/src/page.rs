//! Where a leaderboard server has the page about each thing, under its site.

use crate::api::BoardQuery;
use crate::id::RecordUri;
use crate::net::address;

pub fn standings(query: &BoardQuery) -> String {
    address("", "/standings", query)
}

pub fn scenario(uri: &RecordUri) -> String {
    address("", "/scenario", [("uri", uri)])
}

pub fn player(did: &str) -> String {
    format!("/players/{}", did.replace('%', "%25"))
}

pub fn run(id: &str) -> String {
    format!("/runs/{id}")
}
