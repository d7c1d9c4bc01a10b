//! The JSON that the server is read through. The pages show the same answers.

use std::sync::atomic::Ordering;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use community::api::{
    BoardDirectory, BoardQuery, PlayerProfile, PublishedScenario, ScenarioList, Standings,
    WithReplay,
};
use community::id::{Did, RecordUri};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Shared;
use super::extract::{Ask, Named};
use super::limits::Held;
use super::problem::{Answer, Problem};
use crate::store::{Paging, accounts, lists, standings};

const JSON: [(header::HeaderName, &str); 1] = [(header::CONTENT_TYPE, "application/json")];

#[derive(Clone, Deserialize)]
pub(super) struct Search {
    #[serde(default)]
    pub(super) q: String,
}

#[derive(Deserialize)]
pub(super) struct Address {
    uri: RecordUri,
}

pub(super) async fn standings(
    State(app): Shared,
    Ask(query): Ask<BoardQuery>,
    Ask(paging): Ask<Paging>,
) -> Answer<Json<Standings>> {
    Ok(Json(app.store.read(move |db| standings::page(db, &query, &paging)).await?))
}

pub(super) async fn boards(
    State(app): Shared,
    Ask(paging): Ask<Paging>,
) -> Answer<Json<BoardDirectory>> {
    Ok(Json(app.store.read(move |db| lists::boards(db, &paging)).await?))
}

pub(super) async fn scenarios(
    State(app): Shared,
    Ask(Search { q }): Ask<Search>,
    Ask(paging): Ask<Paging>,
) -> Answer<Json<ScenarioList>> {
    Ok(Json(app.store.read(move |db| lists::scenarios(db, &q, &paging)).await?))
}

pub(super) async fn scenario(
    State(app): Shared,
    Ask(Address { uri }): Ask<Address>,
) -> Answer<Json<PublishedScenario>> {
    Ok(Json(app.store.read(move |db| lists::scenario(db, &uri)).await?))
}

pub(super) async fn player(
    State(app): Shared,
    Named(did): Named<Did>,
    Ask(paging): Ask<Paging>,
) -> Answer<Json<PlayerProfile>> {
    Ok(Json(app.store.read(move |db| lists::player(db, &did, &paging)).await?))
}

pub(super) async fn run(State(app): Shared, Named(id): Named<String>) -> Answer<impl IntoResponse> {
    let about = app.store.read(move |db| standings::run(db, &id)).await?;
    let _room = app.gates.room_for(about.run.pieces).await?;
    let id = about.run.id.clone();
    let replay = app.store.read(move |db| standings::replay(db, &id)).await?;
    let write = move || serde_json::to_vec(&WithReplay { about, replay: &replay });
    let bytes = app.gates.sending.compute(write).await.map_err(Problem::internal)?;
    Ok((JSON, Bytes::from_owner(Held { bytes, _room })))
}

pub(super) async fn health(State(app): Shared) -> Answer<Json<Value>> {
    let progress = app.store.read(accounts::progress).await?;
    let behind = |cursor_us: i64| (crate::now_ms() - cursor_us / 1000) as f64 / 1000.0;
    let stream = app.indexer.as_ref().map(|indexer| {
        json!({
            "connected": indexer.connected.load(Ordering::Relaxed),
            "behind_seconds": progress.cursor_us.map(behind),
            "backfilling": progress.listed_ms.unwrap_or(0) == 0 || progress.unread > 0,
            "unread_accounts": progress.unread,
            "skipped": progress.skipped,
        })
    });
    Ok(Json(json!({ "status": "ok", "stream": stream, "play": app.play.is_some() })))
}

pub(super) async fn client_metadata(State(app): Shared) -> Json<Value> {
    Json(app.site.client_metadata())
}

pub(super) async fn description() -> impl IntoResponse {
    (JSON, include_str!("../../openapi.json"))
}

pub(super) async fn missing() -> Problem {
    Problem::new(StatusCode::NOT_FOUND, "There is no such route. /api/openapi.json lists them.")
}

pub(super) async fn wrong_method() -> Problem {
    let advice =
        "That route takes another method: POST to change, GET to read. See /api/openapi.json.";
    Problem::new(StatusCode::METHOD_NOT_ALLOWED, advice)
}
