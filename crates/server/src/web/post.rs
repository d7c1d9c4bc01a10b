//! A guest's run comes in.

use std::net::SocketAddr;

use axum::Json;
use axum::body::Body;
use axum::extract::{ConnectInfo, State};
use axum::http::{HeaderMap, StatusCode};
use cohesion::Replay;
use community::GuestName;
use community::api::{GuestPost, GuestReceipt, ReplayField};
use community::id::RecordUri;
use community::record::{CheckedRun, RecordError};

use super::Shared;
use super::clip::clip_strings;
use super::problem::{Answer, Problem};
use crate::store::guests;

pub(super) async fn guest_run(
    State(app): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    body: Body,
) -> Answer<(StatusCode, Json<GuestReceipt>)> {
    app.gates.count_post(peer.ip(), &headers)?;
    let mut body = app.gates.receive(body).await?;
    // The body's room stands for the run's too, so it is held until the run is stored.
    let (checked, _body) = app.gates.compute(move || (check(&mut body.bytes), body)).await;
    let (name, run, scenario) = checked?;
    let add = move |db: &_| guests::add(db, &name, &run, scenario.as_ref());
    let (receipt, is_new) = app.store.keep(add).await?;
    Ok((if is_new { StatusCode::CREATED } else { StatusCode::OK }, Json(receipt)))
}

fn check(bytes: &mut [u8]) -> Answer<(GuestName, CheckedRun, Option<RecordUri>)> {
    clip_strings(bytes);
    let unreadable = |error| Problem::malformed(format!("The post cannot be read: {error}."));
    let GuestPost { name, scenario } = serde_json::from_slice(bytes).map_err(unreadable)?;
    let ReplayField { replay } = serde_json::from_slice(bytes).map_err(unreadable)?;
    let name = name.parse().map_err(Problem::malformed)?;
    let replay = Replay::from_json(replay.get().as_bytes()).map_err(RecordError::from)?;
    Ok((name, CheckedRun::new(replay)?, scenario))
}
