//! The way to the network: `community::browser`, with the page to do its favours.

use std::sync::Arc;

use async_trait::async_trait;
use community::Site;
use community::browser::{Account, Favour, Hosting, Page, PageFetch, Report};
use rooms::community::Online;
use send_wrapper::SendWrapper;
use serde::Deserialize;
use wasm_bindgen_futures::spawn_local;

use crate::{host, to_json};

/// What the page knows at launch, as `ui/src/bridge/web/online/arrival.ts` gives it.
#[derive(Debug, Deserialize)]
pub(crate) struct Arrival {
    address: Site,
    hosting: String,
    remembered: String,
    callback: Option<String>,
}

/// It makes no request, unless the page has just come back from a sign-in.
pub(crate) fn connect(Arrival { address, hosting, remembered, callback }: Arrival) -> Online {
    // A copy that has been told nothing has an empty tag.
    let hosting: Hosting = serde_json::from_str(&hosting).unwrap_or_default();
    let page = Arc::new(Favours);
    let account = Arc::new(Account::open(page.clone(), &address, &hosting, &remembered));
    if let Some(query) = callback {
        spawn_local(account.clone().finish_sign_in(query));
    }
    let (default_server, http) = (hosting.server(&address), Arc::new(PageFetch(page)));
    Online { default_server, address: Some(address), http, account }
}

#[derive(Debug)]
struct Favours;

#[async_trait]
impl Page for Favours {
    async fn run(&self, favour: Favour) -> Report {
        let favour = to_json(&favour);
        let running = async { host::ask_page(&favour).await.as_string() };
        let report = SendWrapper::new(running).await.unwrap_or_default();
        serde_json::from_str(&report).unwrap_or_else(|cause| Report::failed(cause.to_string()))
    }
}
