use bookcase::books::MOST_BYTES;
use library::ItemId;
use rooms::bookcase::{Bookcase, Event, Export, Input, View};
use rooms::{Batch, Update};
use tauri::{AppHandle, State};

use super::Answer;
use crate::files::{self, FileType};

const LIST: FileType = FileType("Book list", &["csv", "tsv", "txt", "xlsx", "ods"]);
const SHEET: FileType = FileType("PDF document", &["pdf"]);
const MODEL: FileType = FileType("glTF binary", &["glb"]);
const PICTURE: FileType = FileType("PNG picture", &["png"]);

#[tauri::command]
pub(super) async fn bookcase_send(
    room: State<'_, Bookcase>,
    batch: Batch<Input>,
) -> Answer<Update<View, Event>> {
    room.host.send(batch).await
}

#[tauri::command]
pub(super) async fn bookcase_save(room: State<'_, Bookcase>, name: String) -> Answer<ItemId> {
    room.save(&name).await
}

#[tauri::command]
pub(super) async fn bookcase_load(room: State<'_, Bookcase>, id: ItemId) -> Answer<()> {
    room.load(id).await
}

#[tauri::command]
pub(super) fn bookcase_open_code(room: State<'_, Bookcase>, code: String) {
    room.host.tell(Input::Edit { edit: bookcase::Edit::Code { text: code } });
}

#[tauri::command]
pub(super) async fn bookcase_import(
    app: AppHandle,
    room: State<'_, Bookcase>,
    dropped: bool,
) -> Answer<bool> {
    let file = if dropped { files::take_dropped(&app)? } else { files::open(&app, LIST).await? };
    let Some(file) = file else { return Ok(false) };
    room.import(files::read_up_to(file, MOST_BYTES)?).await.map(|()| true)
}

#[tauri::command]
pub(super) async fn bookcase_export(
    app: AppHandle,
    room: State<'_, Bookcase>,
    what: Export,
) -> Answer<bool> {
    let (kind, name) = match what {
        Export::Sheet { .. } => (SHEET, "Bookcase build sheet"),
        Export::Model => (MODEL, "Bookcase"),
    };
    files::save(&app, kind, name, &room.export(what).await?[..]).await
}

#[tauri::command]
pub(super) async fn bookcase_save_picture(app: AppHandle, png: Vec<u8>) -> Answer<bool> {
    files::save(&app, PICTURE, "Bookcase", &png[..]).await
}
