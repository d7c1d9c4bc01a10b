//! Resolves handles for browsers, which have no DNS.

use std::net::SocketAddr;

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::{HeaderMap, StatusCode};
use community::IdentityError;
use community::id::Handle;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Shared;
use super::extract::Ask;
use super::problem::{Answer, Problem};

#[derive(Deserialize)]
pub(super) struct Question {
    handle: Handle,
}

pub(super) async fn resolve(
    State(app): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    Ask(Question { handle }): Ask<Question>,
) -> Answer<Json<Value>> {
    let Some(indexer) = &app.indexer else {
        let why = "This server takes only guests' runs, and looks up no handles.";
        return Err(Problem::new(StatusCode::NOT_IMPLEMENTED, why));
    };
    // It has the server make requests of its own.
    app.gates.count_post(peer.ip(), &headers)?;
    match indexer.directory.did_of(&handle).await {
        Ok(did) => Ok(Json(json!({ "did": did }))),
        Err(unknown @ IdentityError::UnknownHandle(_)) => Err(Problem::malformed(unknown)),
        Err(outage) => Err(Problem::new(StatusCode::BAD_GATEWAY, outage)),
    }
}
