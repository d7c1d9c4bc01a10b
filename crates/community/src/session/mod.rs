//! The player's account, as the app sees it wherever it runs. Its tokens stay behind [`Session`].

pub(crate) mod callback;
pub(crate) mod login;
pub(crate) mod refusals;
pub(crate) mod repository;
pub(crate) mod scopes;

use std::fmt::Debug;
use std::sync::Arc;

use async_trait::async_trait;
pub use login::Login;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use tokio::sync::watch;
use ts_rs::TS;
use url::Url;

use crate::id::{Did, RecordUri};
use crate::record::RecordRef;
use crate::{AccountError, Site};

/// All that the UI may know of the account.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct AccountView {
    /// Whether this copy can sign in at all.
    pub available: bool,
    pub profile: Option<AccountProfile>,
    /// The account's server has been sent for, and its answer is not in yet.
    pub waiting: bool,
    /// Why the last callback signed nobody in.
    pub problem: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct AccountProfile {
    #[ts(type = "string")]
    pub did: Did,
    /// The handle, or the DID if no handle checks out both ways.
    pub name: String,
    /// The player must sign in again before publishing.
    pub lapsed: bool,
}

/// A record as its PDS gave it, not yet checked.
#[derive(Debug, Deserialize)]
pub struct Listed<Uri = RecordUri> {
    pub uri: Uri,
    pub cid: String,
    pub value: Box<RawValue>,
}

/// Takes a page of records. It may be slow.
pub type PageReader = Arc<dyn Fn(Vec<Listed>) + Send + Sync>;

#[async_trait]
pub trait Session: Debug + Send + Sync {
    /// The account as it is now, and each change to it.
    fn watch(&self) -> watch::Receiver<AccountView>;

    fn did(&self) -> Option<Did> {
        self.watch().borrow().profile.as_ref().map(|profile| profile.did.clone())
    }

    /// Starts a sign-in, in place of any under way, and gives the page to open in the browser.
    /// Where there is no DNS, the leaderboard `server` is asked about handles.
    async fn begin_sign_in(
        self: Arc<Self>,
        typed: &str,
        server: Option<Site>,
    ) -> Result<Url, AccountError>;

    /// Gives up on the sign-in under way, and clears the view's `problem`.
    async fn cancel_sign_in(&self) -> Result<(), AccountError>;

    /// Forgets the account, then asks its server to revoke the grant. True if the server agreed.
    async fn sign_out(&self) -> Result<bool, AccountError>;

    /// Writing at `uri` again replaces the record, so a retry makes no second one.
    async fn put(&self, uri: &RecordUri, record: Value) -> Result<RecordRef, AccountError>;

    /// Deletes the record at `uri`, if there is one.
    async fn delete(&self, uri: &RecordUri) -> Result<(), AccountError>;

    /// Reads all our records in the account's repository, and says whose they are.
    async fn read_records(&self, read: PageReader) -> Result<Did, AccountError>;
}
