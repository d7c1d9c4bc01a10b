use ::cohesion::{MAX_FILE_BYTES, Size};
use library::{ItemId, Kind};
use rooms::cohesion::{self, Cohesion, Event, Export, Input, Launch, Launched, View};
use rooms::{Batch, Store, Update};
use tauri::ipc::Response;
use tauri::{AppHandle, State};

use super::Answer;
use crate::files::{self, FileType};

const JSON: FileType = FileType("Replay or scenario", &["json"]);

#[tauri::command]
pub(super) async fn cohesion_send(
    room: State<'_, Cohesion>,
    batch: Batch<Input>,
) -> Answer<Update<View, Event>> {
    room.host.send(batch).await
}

#[tauri::command]
pub(super) async fn cohesion_geometry(k: Size) -> Response {
    Response::new(cohesion::geometry(k))
}

#[tauri::command]
pub(super) async fn cohesion_launch(
    room: State<'_, Cohesion>,
    launch: Launch,
    confirmed: bool,
) -> Answer<Launched> {
    room.launch(launch, confirmed).await
}

#[tauri::command]
pub(super) async fn cohesion_save_game(room: State<'_, Cohesion>, name: String) -> Answer<()> {
    room.save_game(&name).await
}

#[tauri::command]
pub(super) async fn cohesion_save_scenario(
    room: State<'_, Cohesion>,
    name: String,
) -> Answer<ItemId> {
    room.save_scenario(name).await
}

#[tauri::command]
pub(super) async fn cohesion_export_run(app: AppHandle, room: State<'_, Cohesion>) -> Answer<bool> {
    save(&app, room.export_run().await?).await
}

#[tauri::command]
pub(super) async fn cohesion_export_item(
    app: AppHandle,
    store: State<'_, Store>,
    kind: Kind,
    id: ItemId,
) -> Answer<bool> {
    save(&app, store.run(move |library| cohesion::export(library, kind, &id)).await?).await
}

#[tauri::command]
pub(super) async fn cohesion_import(
    app: AppHandle,
    store: State<'_, Store>,
) -> Answer<Option<Kind>> {
    let Some(file) = files::read(&app, JSON, MAX_FILE_BYTES).await? else { return Ok(None) };
    store.run(move |library| cohesion::import(library, &file)).await.map(Some)
}

async fn save(app: &AppHandle, Export { name, json }: Export) -> Answer<bool> {
    files::save(app, JSON, &name, (json + "\n").as_bytes()).await
}
