//! The way to the network, which this shell does not have yet.

use std::sync::Arc;

use async_trait::async_trait;
use community::AccountError;
use community::id::{Did, RecordUri};
use community::net::{Fetch, HttpError};
use community::record::RecordRef;
use community::session::{AccountView, PageReader, Session};
use rooms::Problem;
use rooms::community::Online;
use serde_json::Value;
use tokio::sync::watch;
use url::Url;

pub(crate) fn connect() -> Online {
    let offline = Arc::new(Offline::default());
    Online { default_server: None, http: offline.clone(), account: offline }
}

pub(crate) fn browse(_: &Url) -> Result<(), Problem> {
    Err(AccountError::Unavailable.into())
}

#[derive(Debug, Default)]
struct Offline(watch::Sender<AccountView>);

#[async_trait]
impl Fetch for Offline {
    async fn fetch(&self, _: &str, _: Option<Vec<u8>>, _: usize) -> Result<Vec<u8>, HttpError> {
        Err(HttpError::Setup("this build has no network".into()))
    }
}

#[async_trait]
impl Session for Offline {
    fn watch(&self) -> watch::Receiver<AccountView> {
        self.0.subscribe()
    }

    async fn begin_sign_in(self: Arc<Self>, _: &str) -> Result<Url, AccountError> {
        Err(AccountError::Unavailable)
    }

    async fn cancel_sign_in(&self) -> Result<(), AccountError> {
        Ok(())
    }

    async fn sign_out(&self) -> Result<bool, AccountError> {
        Err(AccountError::SignedOut)
    }

    async fn put(&self, _: &RecordUri, _: Value) -> Result<RecordRef, AccountError> {
        Err(AccountError::SignedOut)
    }

    async fn delete(&self, _: &RecordUri) -> Result<(), AccountError> {
        Err(AccountError::SignedOut)
    }

    async fn read_records(&self, _: PageReader) -> Result<Did, AccountError> {
        Err(AccountError::SignedOut)
    }
}
