//! Closing the app is a pause, and waits for the last writes.

use rooms::cohesion::{Cohesion, Input};
use rooms::{Problem, ProblemKind, Store};
use tauri::{AppHandle, Manager, Window, WindowEvent, async_runtime};

use crate::events;
use crate::preferences::PreferenceFile;

/// The window stays open if anything cannot be saved, and the UI asks what to do.
pub(crate) fn ask_first(window: &Window, event: &WindowEvent) {
    if let WindowEvent::CloseRequested { api, .. } = event
        && window.try_state::<Store>().is_some()
    {
        api.prevent_close();
        let app = window.app_handle().clone();
        async_runtime::spawn(async move {
            if let Err(problem) = if_saved(&app).await {
                events::emit(&app, "unsaved", problem);
            }
        });
    }
}

pub(crate) async fn if_saved(app: &AppHandle) -> Result<(), Problem> {
    pause(app).await;
    match app.state::<Store>().flush().await {
        // A store that has stopped has nothing left to offer.
        Err(problem) if problem.kind != ProblemKind::Internal => return Err(problem),
        _ => app.exit(0),
    }
    Ok(())
}

/// Logging out, and `kill`, give no chance to ask.
#[cfg(all(unix, desktop))]
pub(crate) fn on_signals(app: &AppHandle) -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    for kind in [SignalKind::terminate(), SignalKind::interrupt()] {
        let (mut signal, app) = (signal(kind)?, app.clone());
        async_runtime::spawn(async move {
            signal.recv().await;
            put_away(&app).await;
            // The window's own loop may have lost its display already.
            std::process::exit(0);
        });
    }
    Ok(())
}

pub(crate) async fn put_away(app: &AppHandle) {
    if let Some(store) = app.try_state::<Store>() {
        pause(app).await;
        store.close().await;
        app.state::<PreferenceFile>().close();
    }
}

async fn pause(app: &AppHandle) {
    let host = &app.state::<Cohesion>().host;
    host.tell(Input::Pause);
    drop(host.with(|_, _, _| ()).await);
}
