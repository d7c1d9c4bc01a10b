use cohesion::Setup;
use community::account::AccountView;
use community::api::{
    BoardDirectory, BoardQuery, GuestReceipt, PlayerProfile, PublishedScenario, RunDetail,
    ScenarioList, SetupId, Standings,
};
use community::id::{Did, RecordUri};
use community::record::RecordRef;
use library::ItemId;
use rooms::Store;
use rooms::community::{Boards, Community, GuestRun, Publication, Publishing, Sourced};
use tauri::{AppHandle, Manager, State};

use super::Answer;
use crate::online;
use crate::preferences::PreferenceFile;

type Online<'a> = State<'a, Community>;

/// The server comes from the preferences alone, so no link or page can name another.
fn boards(app: &AppHandle) -> Answer<Boards> {
    app.state::<Community>().boards(&app.state::<PreferenceFile>().current().server)
}

#[tauri::command]
pub(super) fn community_account(online: Online<'_>) -> AccountView {
    online.account.watch().borrow().clone()
}

#[tauri::command]
pub(super) async fn community_sign_in(app: AppHandle, login: String) -> Answer<()> {
    online::sign_in(&app, &login).await
}

#[tauri::command]
pub(super) async fn community_cancel_sign_in(online: Online<'_>) -> Answer<()> {
    online.cancel_sign_in().await
}

#[tauri::command]
pub(super) async fn community_sign_out(online: Online<'_>) -> Answer<bool> {
    Ok(online.account.sign_out().await?)
}

#[tauri::command]
pub(super) async fn community_publish(
    online: Online<'_>,
    did: Did,
    what: Publishing,
) -> Answer<()> {
    online.publish(did, what).await
}

#[tauri::command]
pub(super) async fn community_private_scenario(
    online: Online<'_>,
    id: ItemId,
) -> Answer<Option<String>> {
    online.private_scenario(id).await
}

#[tauri::command]
pub(super) async fn community_announce(app: AppHandle) -> Answer<()> {
    app.state::<Community>().announce(&app.state::<PreferenceFile>().current().server).await
}

#[tauri::command]
pub(super) async fn community_resume(online: Online<'_>) -> Answer<Option<Publishing>> {
    online.resume().await
}

#[tauri::command]
pub(super) async fn community_publications(online: Online<'_>) -> Answer<Vec<Publication>> {
    online.publications().await
}

#[tauri::command]
pub(super) async fn community_refresh_publications(online: Online<'_>) -> Answer<()> {
    online.refresh_publications().await
}

#[tauri::command]
pub(super) fn community_server(online: Online<'_>, chosen: &str) -> Answer<Option<String>> {
    Ok(online.boards(chosen)?.server.map(|server| server.to_string()))
}

#[tauri::command]
pub(super) async fn community_check_server(online: Online<'_>, chosen: String) -> Answer<()> {
    online.boards(&chosen)?.check().await
}

#[tauri::command]
pub(super) async fn community_guest_runs(online: Online<'_>) -> Answer<Vec<GuestRun>> {
    online.guest_runs().await
}

#[tauri::command]
pub(super) async fn community_withdraw_guest_run(online: Online<'_>, id: String) -> Answer<()> {
    online.withdraw_guest_run(&id).await
}

#[tauri::command]
pub(super) async fn community_post(
    app: AppHandle,
    id: ItemId,
    name: String,
) -> Answer<GuestReceipt> {
    boards(&app)?.post_as_guest(id, name).await
}

#[tauri::command]
pub(super) async fn community_directory(
    app: AppHandle,
    cursor: Option<String>,
) -> Answer<Sourced<BoardDirectory>> {
    boards(&app)?.directory(cursor.as_deref()).await
}

#[tauri::command]
pub(super) async fn community_standings(
    app: AppHandle,
    query: BoardQuery,
    cursor: Option<String>,
) -> Answer<Sourced<Standings>> {
    boards(&app)?.standings(&query, cursor.as_deref()).await
}

#[tauri::command]
pub(super) async fn community_directory_meanwhile(
    app: AppHandle,
) -> Answer<Sourced<BoardDirectory>> {
    boards(&app)?.directory_meanwhile().await
}

#[tauri::command]
pub(super) async fn community_standings_meanwhile(
    app: AppHandle,
    query: BoardQuery,
) -> Answer<Sourced<Standings>> {
    boards(&app)?.standings_meanwhile(query).await
}

#[tauri::command]
pub(super) async fn community_board_of(
    store: State<'_, Store>,
    kind: library::Kind,
    id: ItemId,
) -> Answer<SetupId> {
    Ok(SetupId::of(&store.run(move |library| rooms::cohesion::setup_of(library, kind, &id)).await?))
}

#[tauri::command]
pub(super) async fn community_scenarios(
    app: AppHandle,
    search: String,
    cursor: Option<String>,
) -> Answer<ScenarioList> {
    Ok(boards(&app)?.client()?.scenarios(&search, cursor.as_deref()).await?)
}

#[tauri::command]
pub(super) async fn community_scenario(
    app: AppHandle,
    uri: RecordUri,
) -> Answer<PublishedScenario> {
    Ok(boards(&app)?.client()?.scenario(&uri).await?)
}

#[tauri::command]
pub(super) async fn community_keep_copy(
    online: Online<'_>,
    name: String,
    setup: Setup,
    source: Option<RecordRef>,
) -> Answer<ItemId> {
    online.keep_copy(&name, setup, source).await
}

#[tauri::command]
pub(super) async fn community_player(
    app: AppHandle,
    did: Did,
    cursor: Option<String>,
) -> Answer<PlayerProfile> {
    Ok(boards(&app)?.client()?.player(&did, cursor.as_deref()).await?)
}

#[tauri::command]
pub(super) async fn community_run(app: AppHandle, id: String) -> Answer<(RunDetail, String)> {
    Ok(boards(&app)?.client()?.run(&id).await?)
}
