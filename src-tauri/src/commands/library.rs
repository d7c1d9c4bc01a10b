use library::{DeletedPage, ItemId, Kind, Name, Page, Query};
use rooms::{Merged, Problem, Store, Work};
use serde_json::Value;
use tauri::{AppHandle, State};

use super::Answer;
use crate::files::{self, FileType};
use crate::preferences::PreferenceFile;

const BACKUP: FileType = FileType("Turnery backup", &["turnery", "sqlite"]);
const ORIGINAL: FileType = FileType("Text", &["txt"]);

#[tauri::command]
pub(super) fn library_trouble(store: State<'_, Store>) -> Option<Problem> {
    store.trouble().borrow().clone()
}

#[tauri::command]
pub(super) fn library_notices(store: State<'_, Store>) -> Vec<String> {
    store.notices().borrow().clone()
}

#[tauri::command]
pub(super) fn library_dismiss(store: State<'_, Store>, notice: String) {
    store.dismiss(&notice);
}

#[tauri::command]
pub(super) async fn library_list(
    store: State<'_, Store>,
    kind: Kind,
    query: Query,
) -> Answer<Page<Value>> {
    store.run(move |library| library.list(kind, &query)).await
}

#[tauri::command]
pub(super) async fn library_rename(
    store: State<'_, Store>,
    id: ItemId,
    name: String,
) -> Answer<()> {
    store.run(move |library| library.rename(&id, &Name::new(&name)?)).await
}

#[tauri::command]
pub(super) async fn library_delete(store: State<'_, Store>, id: ItemId) -> Answer<()> {
    store.run(move |library| library.delete(&id)).await
}

#[tauri::command]
pub(super) async fn library_restore(store: State<'_, Store>, id: ItemId) -> Answer<()> {
    store.run(move |library| library.restore(&id)).await
}

#[tauri::command]
pub(super) async fn library_deleted(store: State<'_, Store>, pages: u16) -> Answer<DeletedPage> {
    store.run(move |library| library.deleted(pages)).await
}

#[tauri::command]
pub(super) async fn library_take_up(store: State<'_, Store>, id: ItemId) -> Answer<Work> {
    store.take_up(id).await
}

#[tauri::command]
pub(super) async fn library_export_original(
    app: AppHandle,
    store: State<'_, Store>,
    id: ItemId,
) -> Answer<bool> {
    let (item, text) = store.run(move |library| library.get::<Value>(Kind::Aside, &id)).await?;
    files::save(&app, ORIGINAL, &item.name, text.as_bytes()).await
}

#[tauri::command]
pub(super) async fn library_start_afresh(store: State<'_, Store>) -> Answer<()> {
    store.start_afresh().await
}

#[tauri::command]
pub(super) async fn library_export_backup(
    app: AppHandle,
    store: State<'_, Store>,
    preferences: State<'_, PreferenceFile>,
) -> Answer<bool> {
    files::save(&app, BACKUP, "Turnery library", store.back_up(preferences.current()).await?).await
}

#[tauri::command]
pub(super) async fn library_export_unsaved(
    app: AppHandle,
    store: State<'_, Store>,
) -> Answer<bool> {
    files::save(&app, BACKUP, "Turnery unsaved work", store.back_up_unsaved().await?).await
}

/// The preferences that it answers with are the ones to use from now on, if they change.
#[tauri::command]
pub(super) async fn library_import_backup(
    app: AppHandle,
    store: State<'_, Store>,
    preferences: State<'_, PreferenceFile>,
) -> Answer<Option<Merged>> {
    let Some(file) = files::open(&app, BACKUP).await? else { return Ok(None) };
    let merged = store.import(file).await?;
    let completed =
        merged.preferences.and_then(|theirs| preferences.current().completed_by(&theirs));
    Ok(Some(Merged { preferences: completed, ..merged }))
}
