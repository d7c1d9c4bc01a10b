use library::Kind;
use rooms::cohesion::{
    Attempt, Cohesion, Daily, Progress, TutorialEvent, TutorialInput, View, ViewerEvent,
    ViewerInput, ViewerView, Watch,
};
use rooms::{Batch, Store, Update};
use tauri::State;

use super::Answer;

#[tauri::command]
pub(super) async fn viewer_send(
    room: State<'_, Cohesion>,
    batch: Batch<ViewerInput>,
) -> Answer<Update<Option<ViewerView>, ViewerEvent>> {
    room.viewer.send(batch).await
}

#[tauri::command]
pub(super) async fn viewer_open(room: State<'_, Cohesion>, watch: Watch) -> Answer<()> {
    room.watch(watch).await
}

#[tauri::command]
pub(super) async fn tutorial_send(
    room: State<'_, Cohesion>,
    batch: Batch<TutorialInput>,
) -> Answer<Update<(View, Attempt), TutorialEvent>> {
    room.tutorial.send(batch).await
}

#[tauri::command]
pub(super) async fn cohesion_progress(store: State<'_, Store>) -> Answer<Progress> {
    let runs = store.run(|library| library.list_all(Kind::Run)).await?;
    Ok(Progress::of(&runs, Daily::today()))
}
