use library::{ItemId, Kind, Merged, Name, Page, Query};
use rooms::{Problem, Store};
use serde_json::Value;
use tauri::{AppHandle, State};

use super::Answer;
use crate::files::{self, FileType};

const BACKUP: FileType = FileType("Turnery backup", &["turnery", "sqlite"]);

#[tauri::command]
pub(super) fn library_trouble(store: State<'_, Store>) -> Option<Problem> {
    store.trouble().borrow().clone()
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
pub(super) async fn library_export_backup(app: AppHandle, store: State<'_, Store>) -> Answer<bool> {
    let backup = store.run(|library| library.backup()).await?;
    files::save(&app, BACKUP, "Turnery library", backup).await
}

#[tauri::command]
pub(super) async fn library_import_backup(
    app: AppHandle,
    store: State<'_, Store>,
) -> Answer<Option<Merged>> {
    let Some(mut file) = files::open(&app, BACKUP).await? else { return Ok(None) };
    store.run(move |library| rooms::merge_backup(library, &mut file)).await.map(Some)
}
