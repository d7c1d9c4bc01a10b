//! The AT Protocol's identifiers.

use std::fmt;
use std::str::FromStr;

pub use atrium_api::types::string::{Cid, Tid};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::syntax::is_nsid;
pub use crate::syntax::{Did, Handle, Malformed, RecordKey, epoch_ms};

/// An `at://` address in the form that lexicons allow: a repository, a collection or a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AtUri {
    /// `None` if it names its account by a handle.
    did: Option<Did>,
    collection: Option<String>,
    key: Option<RecordKey>,
}

impl FromStr for AtUri {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let mut parts = text.strip_prefix("at://").unwrap_or_default().splitn(3, '/');
        let (account, collection) = (parts.next().unwrap_or_default(), parts.next());
        let (did, key) = (account.parse().ok(), parts.next().map(str::parse).transpose());
        let is_account = did.is_some() || account.parse::<Handle>().is_ok();
        match key {
            Ok(key) if is_account && collection.is_none_or(is_nsid) => {
                Ok(Self { did, collection: collection.map(String::from), key })
            }
            _ => Err(Malformed("an at:// address")),
        }
    }
}

/// The address of one record. It names the account by DID, so it outlasts a change of handle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string")]
pub struct RecordUri {
    pub did: Did,
    pub collection: String,
    pub key: RecordKey,
}

impl FromStr for RecordUri {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        match text.parse()? {
            AtUri { did: Some(did), collection: Some(collection), key: Some(key) } => {
                Ok(Self { did, collection, key })
            }
            _ => Err(Malformed("a record's address, at://did/collection/key")),
        }
    }
}

impl fmt::Display for RecordUri {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at://{}/{}/{}", self.did.as_str(), self.collection, self.key.as_str())
    }
}

impl TryFrom<String> for RecordUri {
    type Error = Malformed;

    fn try_from(text: String) -> Result<Self, Malformed> {
        text.parse()
    }
}

impl From<RecordUri> for String {
    fn from(uri: RecordUri) -> Self {
        uri.to_string()
    }
}
