//! Everything that the UI can call. Each command is a few lines that call a crate.

mod bookcase;
mod coach;
mod cohesion;
mod community;
mod cube;
mod library;
mod shell;

use tauri::ipc::Invoke;

type Answer<T> = Result<T, rooms::Problem>;

pub(crate) fn handler() -> impl Fn(Invoke) -> bool + Send + Sync + 'static {
    tauri::generate_handler![
        shell::startup,
        shell::quit,
        shell::set_preferences,
        shell::take_links,
        shell::connect_audio,
        library::library_trouble,
        library::library_notices,
        library::library_dismiss,
        library::library_list,
        library::library_rename,
        library::library_delete,
        library::library_restore,
        library::library_deleted,
        library::library_take_up,
        library::library_export_original,
        library::library_start_afresh,
        library::library_export_unsaved,
        library::library_export_backup,
        library::library_import_backup,
        bookcase::bookcase_send,
        bookcase::bookcase_save,
        bookcase::bookcase_load,
        bookcase::bookcase_open_code,
        bookcase::bookcase_import,
        bookcase::bookcase_export,
        bookcase::bookcase_save_picture,
        cohesion::cohesion_send,
        cohesion::cohesion_geometry,
        cohesion::cohesion_launch,
        cohesion::cohesion_save_game,
        cohesion::cohesion_save_scenario,
        cohesion::cohesion_export_run,
        cohesion::cohesion_export_item,
        cohesion::cohesion_import,
        coach::viewer_send,
        coach::viewer_open,
        coach::tutorial_send,
        coach::cohesion_progress,
        cube::cube_send,
        cube::cube_enter,
        cube::cube_drafts,
        cube::cube_self_test,
        cube::cube_read,
        cube::cube_save_algorithm,
        cube::cube_algorithm,
        cube::cube_log,
        cube::cube_edit,
        cube::cube_replay,
        cube::cube_import,
        cube::cube_export,
        community::community_account,
        community::community_sign_in,
        community::community_cancel_sign_in,
        community::community_sign_out,
        community::community_publish,
        community::community_private_scenario,
        community::community_announce,
        community::community_resume,
        community::community_check_server,
        community::community_guest_runs,
        community::community_withdraw_guest_run,
        community::community_directory_meanwhile,
        community::community_standings_meanwhile,
        community::community_publications,
        community::community_refresh_publications,
        community::community_server,
        community::community_post,
        community::community_directory,
        community::community_standings,
        community::community_board_of,
        community::community_scenarios,
        community::community_scenario,
        community::community_keep_copy,
        community::community_player,
        community::community_run,
    ]
}
