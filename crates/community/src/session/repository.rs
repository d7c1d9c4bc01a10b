//! The calls that change a player's repository.

use serde_json::{Value, json};

use crate::AccountError;
use crate::id::RecordUri;
use crate::record::RecordRef;

/// An XRPC procedure, and its input.
pub(crate) struct Write {
    pub(crate) procedure: &'static str,
    pub(crate) input: Value,
}

impl Write {
    pub(crate) fn put(uri: &RecordUri, record: Value) -> Self {
        let mut input = place(uri);
        input["record"] = record;
        Self { procedure: "com.atproto.repo.putRecord", input }
    }

    pub(crate) fn delete(uri: &RecordUri) -> Self {
        Self { procedure: "com.atproto.repo.deleteRecord", input: place(uri) }
    }
}

/// The record that a put's answer names.
pub(crate) fn confirmed(answer: Value) -> Result<RecordRef, AccountError> {
    serde_json::from_value(answer)
        .map_err(|_| AccountError::Server("it did not confirm the record.".to_owned()))
}

fn place(uri: &RecordUri) -> Value {
    json!({ "repo": uri.did, "collection": uri.collection, "rkey": uri.key })
}
