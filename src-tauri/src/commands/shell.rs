use rooms::{Link, Preferences, Problem, ProblemKind, Startup};
use tauri::{AppHandle, Manager, State};

use super::Answer;
use crate::audio::Audio;
use crate::folder::DataFolder;
use crate::links::Inbox;
use crate::preferences::PreferenceFile;
use crate::window;

#[tauri::command]
pub(super) fn startup(app: AppHandle, folder: State<'_, DataFolder>) -> Answer<Startup> {
    if !folder.is_ours() {
        let message = format!(
            "Another Turnery has the library in {}. Use that one, or close it and open Turnery again.",
            folder.path.display()
        );
        return Err(Problem::new(ProblemKind::Library, message));
    }
    let file = app.state::<PreferenceFile>();
    Ok(Startup {
        preferences: file.current(),
        fault: file.fault.clone(),
        has_gpu: window::has_gpu(),
        version: env!("CARGO_PKG_VERSION"),
    })
}

/// Unless `anyway`, only if everything can be saved.
#[tauri::command]
pub(super) async fn quit(app: AppHandle, anyway: bool) -> Answer<()> {
    if anyway {
        app.exit(0);
        return Ok(());
    }
    crate::quit::if_saved(&app).await
}

#[tauri::command]
pub(super) async fn set_preferences(
    file: State<'_, PreferenceFile>,
    audio: State<'_, Audio>,
    preferences: Preferences,
) -> Answer<()> {
    audio.follow(&preferences);
    file.save(&preferences)
}

#[tauri::command]
pub(super) fn take_links(inbox: State<'_, Inbox>) -> Vec<Answer<Link>> {
    inbox.take()
}

#[tauri::command]
pub(super) fn connect_audio(audio: State<'_, Audio>) {
    audio.connect();
}
