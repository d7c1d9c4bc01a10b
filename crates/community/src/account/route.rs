//! The two ways back from the browser.

use std::future::IntoFuture;
use std::net::Ipv4Addr;

use axum::Router;
use axum::extract::RawQuery;
use axum::response::Html;
use axum::routing::get;
use serde::{Deserialize, Serialize};
use tokio::net::TcpListener;
use tokio::task::AbortHandle;

use super::AccountError;
use crate::Site;

/// How the browser returns to the app. A grant keeps its route, since that is its client id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Route {
    /// A link in the site's own scheme, which the system hands to the app.
    Native(Site),
    /// A request to this port of 127.0.0.1.
    Loopback(u16),
}

impl Route {
    pub(super) fn redirect_uri(&self) -> String {
        match self {
            Self::Native(site) => site.redirect_uri(),
            Self::Loopback(port) => format!("http://127.0.0.1:{port}/callback"),
        }
    }
}

/// Takes callbacks on a loopback port until it is dropped.
#[derive(Debug)]
pub(super) struct Listener {
    pub(super) port: u16,
    task: AbortHandle,
}

impl Listener {
    /// Listens on `port`, or on any if that is 0, and gives each callback's query to `finish`.
    pub(super) async fn start<F>(
        port: u16,
        finish: impl Fn(String) -> F + Clone + Send + Sync + 'static,
    ) -> Result<Self, AccountError>
    where
        F: Future<Output = Result<(), AccountError>> + Send + 'static,
    {
        let failed = |error: std::io::Error| AccountError::Listen(error.to_string());
        let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(failed)?;
        let port = socket.local_addr().map_err(failed)?.port();
        let callback = move |RawQuery(query): RawQuery| {
            let outcome = finish(query.unwrap_or_default());
            async { page(&outcome.await) }
        };
        let router = Router::new().route("/callback", get(callback));
        let task = tokio::spawn(axum::serve(socket, router).into_future()).abort_handle();
        Ok(Self { port, task })
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.task.abort();
    }
}

/// Fixed words only: the reason for a failure may quote a stranger, and is shown in the app.
fn page(outcome: &Result<(), AccountError>) -> Html<String> {
    let (title, advice) = match outcome {
        Ok(()) => ("You are signed in", "You can close this tab and go back to Turnery."),
        Err(AccountError::Repeated) => ("This link has been used", "Go back to Turnery."),
        Err(_) => ("Sign-in did not finish", "Go back to Turnery to see why and to try again."),
    };
    Html(format!(
        r#"<!doctype html><html lang="en"><meta charset="utf-8"><title>{title} · Turnery</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<body style="font:1.1rem system-ui;text-align:center;margin:30vh 1rem">
<h1>{title}</h1><p>{advice}</p>"#
    ))
}
