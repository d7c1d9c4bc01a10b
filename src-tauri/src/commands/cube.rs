use ::cube::files::MAX_BYTES;
use library::ItemId;
use rooms::cube::{
    Algorithm, Cube, Drafts, Edit, Event, Export, Format, Imported, Impossible, Input, Log,
    Reading, Turned, View, read_algorithm,
};
use rooms::{Batch, Store, Update};
use tauri::{AppHandle, State};

use super::Answer;
use crate::files::{self, FileType};

const ANY_EXPORT: FileType =
    FileType("Timer export", &["txt", "json", "csv", "tsv", "xlsx", "ods"]);
const JSON: FileType = FileType("csTimer export", &["txt", "json"]);
const CSV: FileType = FileType("csTimer CSV", &["csv"]);

#[tauri::command]
pub(super) async fn cube_send(
    room: State<'_, Cube>,
    batch: Batch<Input>,
) -> Answer<Update<View, Event>> {
    room.host.send(batch).await
}

#[tauri::command]
pub(super) async fn cube_enter(
    room: State<'_, Cube>,
    letters: String,
    facing: char,
) -> Answer<Option<Impossible>> {
    room.enter(&letters, facing).await
}

#[tauri::command]
pub(super) async fn cube_drafts(room: State<'_, Cube>) -> Answer<Drafts> {
    room.drafts().await
}

#[tauri::command]
pub(super) async fn cube_self_test(room: State<'_, Cube>) -> Answer<Vec<Turned>> {
    room.self_test().await
}

#[tauri::command]
pub(super) async fn cube_read(text: String) -> Reading {
    read_algorithm(&text)
}

#[tauri::command]
pub(super) async fn cube_save_algorithm(
    store: State<'_, Store>,
    name: String,
    algorithm: Algorithm,
) -> Answer<ItemId> {
    store.run(move |library| algorithm.keep(library, &name)).await
}

#[tauri::command]
pub(super) async fn cube_algorithm(store: State<'_, Store>, id: ItemId) -> Answer<Algorithm> {
    store.run(move |library| Algorithm::fetch(library, &id)).await
}

#[tauri::command]
pub(super) async fn cube_log(room: State<'_, Cube>, up_to: Option<usize>) -> Answer<Log> {
    room.log(up_to).await
}

#[tauri::command]
pub(super) async fn cube_edit(room: State<'_, Cube>, edit: Edit) -> Answer<()> {
    room.edit(edit).await
}

#[tauri::command]
pub(super) async fn cube_replay(room: State<'_, Cube>, solve: ItemId) -> Answer<()> {
    room.replay(solve).await
}

#[tauri::command]
pub(super) async fn cube_import(app: AppHandle, room: State<'_, Cube>) -> Answer<Option<Imported>> {
    let Some(file) = files::read(&app, ANY_EXPORT, MAX_BYTES).await? else { return Ok(None) };
    room.import(file).await.map(Some)
}

#[tauri::command]
pub(super) async fn cube_export(
    app: AppHandle,
    room: State<'_, Cube>,
    format: Format,
) -> Answer<bool> {
    let Export { name, text } = room.export(format).await?;
    files::save(&app, if format == Format::Csv { CSV } else { JSON }, &name, text.as_bytes()).await
}
