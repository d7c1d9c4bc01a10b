use rooms::{Link, Preferences, Startup};
use tauri::State;

use super::Answer;
use crate::audio::Audio;
use crate::links::Inbox;
use crate::preferences::PreferenceFile;
use crate::window;

#[tauri::command]
pub(super) fn startup(file: State<'_, PreferenceFile>) -> Startup {
    Startup {
        preferences: file.current(),
        fault: file.fault.clone(),
        has_gpu: window::has_gpu(),
        version: env!("CARGO_PKG_VERSION"),
    }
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
