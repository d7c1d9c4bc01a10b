//! Closing the app is a pause, and waits for the last writes.

use rooms::{App, Notice, Platform};
use tauri::{AppHandle, Manager, Window, WindowEvent, async_runtime};

use crate::native::Native;

/// The window stays open if anything cannot be saved, and the UI asks what to do.
pub(crate) fn ask_first(window: &Window, event: &WindowEvent) {
    if let WindowEvent::CloseRequested { api, .. } = event
        && window.try_state::<App>().is_some()
    {
        api.prevent_close();
        let handle = window.app_handle().clone();
        async_runtime::spawn(async move {
            match (handle.state::<App>().prepare_to_quit().await, Native::of(&handle)) {
                (Err(problem), Some(native)) => native.notify(Notice::Unsaved(problem)),
                _ => handle.exit(0),
            }
        });
    }
}

/// Logging out, and `kill`, give no chance to ask.
#[cfg(all(unix, desktop))]
pub(crate) fn on_signals(handle: &AppHandle) -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    for kind in [SignalKind::terminate(), SignalKind::interrupt()] {
        let (mut signal, handle) = (signal(kind)?, handle.clone());
        async_runtime::spawn(async move {
            signal.recv().await;
            put_away(&handle).await;
            // The window's own loop may have lost its display already.
            std::process::exit(0);
        });
    }
    Ok(())
}

pub(crate) async fn put_away(handle: &AppHandle) {
    if let Some(native) = Native::of(handle) {
        handle.state::<App>().close().await;
        native.preferences.close();
    }
}
