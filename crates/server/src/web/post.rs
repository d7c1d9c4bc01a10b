//! What visitors post: a guest's run, what becomes of it, and word that an account has published.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{ConnectInfo, FromRequest, Request, State};
use axum::http::StatusCode;
use cohesion::Replay;
use community::api::{
    Departure, GuestPost, GuestReceipt, Handover, IndexRequest, ReplayField, Withdrawal,
};
use community::record::{CheckedRun, RecordError};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::clip::clip_strings;
use super::extract::Named;
use super::limits::{Held, busy};
use super::problem::{Answer, Problem};
use super::{App, Shared};
use crate::store::{accounts, guests};

/// A handover usually comes a moment before the account's record does, so it waits for that.
const HANDOVER_LOOKS: u32 = 20;
const BETWEEN_LOOKS: Duration = Duration::from_millis(200);

/// A body that has been counted against its sender, and read.
pub(super) struct Posted(Held);

impl FromRequest<Arc<App>> for Posted {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &Arc<App>) -> Answer<Self> {
        let peer = request.extensions().get::<ConnectInfo<SocketAddr>>();
        let peer = peer.ok_or_else(|| Problem::internal("a request has no address"))?;
        app.gates.count_post(peer.ip(), request.headers())?;
        app.gates.bodies.receive(request.into_body()).await.map(Self)
    }
}

impl Posted {
    async fn read<T: DeserializeOwned + Send + 'static>(self, app: &App) -> Answer<T> {
        let read = |Self(mut body)| {
            clip_strings(&mut body.bytes);
            parse(&body.bytes)
        };
        app.gates.checking.compute(move || read(self)).await
    }
}

fn parse<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Answer<T> {
    serde_json::from_slice(bytes)
        .map_err(|error| Problem::malformed(format!("The post cannot be read: {error}.")))
}

pub(super) async fn guest_run(
    State(app): Shared,
    Posted(mut body): Posted,
) -> Answer<(StatusCode, Json<GuestReceipt>)> {
    // The body's room stands for the run's too, so it is held until the run is stored.
    let (post, _body) = app.gates.checking.compute(move || (check(&mut body.bytes), body)).await;
    let post = post?;
    let (receipt, is_new) = app.store.keep(move |db| guests::add(db, &post)).await?;
    Ok((if is_new { StatusCode::CREATED } else { StatusCode::OK }, Json(receipt)))
}

fn check(bytes: &mut [u8]) -> Answer<guests::Post> {
    clip_strings(bytes);
    let GuestPost { name, key, scenario } = parse(bytes)?;
    let ReplayField { replay } = parse(bytes)?;
    let name = name.parse().map_err(Problem::malformed)?;
    let replay = Replay::from_json(replay.get().as_bytes()).map_err(RecordError::from)?;
    Ok(guests::Post { name, key, scenario, examined: CheckedRun::new(replay)?.into() })
}

pub(super) async fn withdraw(
    State(app): Shared,
    Named(id): Named<String>,
    body: Posted,
) -> Answer<Json<Departure>> {
    let Withdrawal { key } = body.read(&app).await?;
    app.store.keep(move |db| guests::withdraw(db, &id, &key)).await?;
    Ok(Json(Departure { gone: true }))
}

pub(super) async fn hand_over(
    State(app): Shared,
    Named(id): Named<String>,
    body: Posted,
) -> Answer<Json<Departure>> {
    let Handover { key, did } = body.read(&app).await?;
    let run = (id.clone(), key.clone());
    app.store.keep(move |db| guests::promise(db, &run.0, &run.1, &did)).await?;
    for _ in 0..HANDOVER_LOOKS {
        let (id, key) = (id.clone(), key.clone());
        let gone = !app.store.read(move |db| guests::is_held(db, &id, &key)).await?;
        if gone || app.indexer.is_none() {
            return Ok(Json(Departure { gone }));
        }
        tokio::time::sleep(BETWEEN_LOOKS).await;
    }
    Ok(Json(Departure { gone: false }))
}

pub(super) async fn index(State(app): Shared, body: Posted) -> Answer<(StatusCode, Json<Value>)> {
    let IndexRequest { did } = body.read(&app).await?;
    let is_indexing = app.indexer.is_some();
    if is_indexing && !app.store.write(move |db| accounts::note_requested(db, &did)).await? {
        return Err(busy());
    }
    Ok((StatusCode::ACCEPTED, Json(json!({ "queued": is_indexing }))))
}
