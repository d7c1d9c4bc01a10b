use serde::Serialize;
use tokio::sync::watch;
use ts_rs::TS;

use crate::cube::ImportProgress;
use crate::{FileId, Link, Problem, Shell};

/// What the UI is told without asking.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "camelCase")]
pub enum Notice {
    /// The room that this request reaches has moved on by itself. Its view sends an empty batch,
    /// so that every update takes the one ordered path.
    News(&'static str),
    /// Why nothing is being saved, while that is so.
    Trouble(Option<Problem>),
    /// What was found unreadable, recovered or set aside, until the player dismisses it.
    Recoveries(Vec<String>),
    /// The window was asked to close, and stayed open for this reason.
    Unsaved(Problem),
    /// The account has changed.
    Account(()),
    ImportProgress(ImportProgress),
    Link(Result<Link, Problem>),
    Dropped(Result<Dropped, Problem>),
    /// Whether there is a device to play sound on.
    AudioDevice(bool),
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Dropped {
    pub file: FileId,
    pub name: String,
}

/// Has the shell hand on each new value of `source`.
pub(crate) fn forward<T: Clone + Send + Sync + 'static>(
    shell: &Shell,
    mut source: watch::Receiver<T>,
    notice: fn(T) -> Notice,
) {
    let to = shell.clone();
    shell.spawn(Box::pin(async move {
        while source.changed().await.is_ok() {
            let value = source.borrow_and_update().clone();
            to.notify(notice(value));
        }
    }));
}
