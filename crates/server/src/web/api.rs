//! The JSON that the server is read through. The pages show the same answers.

use std::sync::atomic::Ordering;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use cohesion::Replay;
use community::api::{
    BoardDirectory, BoardQuery, PlayerProfile, PublishedScenario, RunDetail, ScenarioList,
    Standings, WithReplay,
};
use community::id::{Did, RecordUri};
use serde::Deserialize;
use serde_json::{Value, json};

use super::extract::{Ask, Named};
use super::limits::{Held, Room};
use super::problem::{Answer, Problem};
use super::{App, Shared};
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
    let write = |about, replay| serde_json::to_vec(&WithReplay { about, replay: &replay });
    let (written, _room) = with_replay(&app, id, write).await?;
    Ok((JSON, Bytes::from_owner(Held { bytes: written.map_err(Problem::internal)?, _room })))
}

/// Does `work` on a whole run, with its memory and its processor time counted.
pub(super) async fn with_replay<T: Send + 'static>(
    app: &App,
    id: String,
    work: impl FnOnce(RunDetail, Replay) -> T + Send + 'static,
) -> Answer<(T, Option<Room>)> {
    let detail = app.store.read(move |db| standings::run(db, &id)).await?;
    let room = app.gates.room_for(detail.run.pieces).await?;
    let id = detail.run.id.clone();
    let replay = app.store.read(move |db| standings::replay(db, &id)).await?;
    Ok((app.gates.compute(|| work(detail, replay)).await, room))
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
    Ok(Json(json!({ "status": "ok", "stream": stream })))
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
    let advice = "Runs are sent to /api/runs with POST, and all else is read with GET.";
    Problem::new(StatusCode::METHOD_NOT_ALLOWED, advice)
}
