//! The AT Protocol's identifiers. atrium checks all but the `at://` address.

use std::fmt;
use std::str::FromStr;

use atrium_api::types::string::{AtIdentifier, Datetime, Nsid};
pub use atrium_api::types::string::{Cid, Did, Handle, RecordKey, Tid};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Text that is not the identifier it was given as.
#[derive(Debug, thiserror::Error, PartialEq, Eq)]
#[error("That is not {0}.")]
pub struct Malformed(&'static str);

/// An `at://` address in the form that lexicons allow: a repository, a collection or a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AtUri {
    authority: AtIdentifier,
    collection: Option<Nsid>,
    key: Option<RecordKey>,
}

impl FromStr for AtUri {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let malformed = |_| Malformed("an at:// address");
        let mut parts = text.strip_prefix("at://").unwrap_or_default().splitn(3, '/');
        Ok(Self {
            authority: parts.next().unwrap_or_default().parse().map_err(malformed)?,
            collection: parts.next().map(str::parse).transpose().map_err(malformed)?,
            key: parts.next().map(str::parse).transpose().map_err(malformed)?,
        })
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
            AtUri { authority: AtIdentifier::Did(did), collection: Some(name), key: Some(key) } => {
                Ok(Self { did, collection: name.into(), key })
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

/// Milliseconds since 1970 of a lexicon `datetime`.
///
/// # Errors
/// If `text` is not in the part of RFC 3339 that ISO 8601 shares.
pub fn epoch_ms(text: &str) -> Result<i64, Malformed> {
    // In refusing the offset -00:00, atrium refuses Hawaii's -10:00 too.
    let (text, late_by) = match text.strip_suffix("-10:00") {
        Some(local) => (format!("{local}Z"), 10 * 60 * 60 * 1000),
        None => (text.to_owned(), 0),
    };
    let time: Datetime = text.parse().map_err(|_| Malformed("a date and time with a zone"))?;
    Ok(time.as_ref().timestamp_millis() + late_by)
}
