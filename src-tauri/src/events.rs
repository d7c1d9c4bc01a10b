//! What Rust tells the UI without being asked.

use serde::Serialize;
use tauri::{AppHandle, Emitter, async_runtime};
use tokio::sync::watch;

pub(crate) fn emit(app: &AppHandle, name: &str, payload: impl Serialize + Clone) {
    if let Err(error) = app.emit(name, payload) {
        tracing::warn!(%error, name, "an event did not reach the UI");
    }
}

/// Emits each new value of `source` as the event `name`.
pub(crate) fn forward<T>(app: &AppHandle, name: &'static str, mut source: watch::Receiver<T>)
where
    T: Serialize + Clone + Send + Sync + 'static,
{
    let app = app.clone();
    async_runtime::spawn(async move {
        while source.changed().await.is_ok() {
            let value = source.borrow_and_update().clone();
            emit(&app, name, value);
        }
    });
}
