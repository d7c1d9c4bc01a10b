//! Links wait here until the UI asks for them, so one that starts the app is not lost.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rooms::{Link, Problem};
use tauri::{AppHandle, Manager, Url};
use tauri_plugin_deep_link::DeepLinkExt;

use crate::{events, online};

type Received = Vec<Result<Link, Problem>>;

#[derive(Debug, Default)]
pub(crate) struct Inbox(Mutex<Received>);

impl Inbox {
    pub(crate) fn take(&self) -> Received {
        std::mem::take(&mut self.lock())
    }

    fn lock(&self) -> MutexGuard<'_, Received> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) fn listen(app: &AppHandle) {
    let handle = app.clone();
    app.deep_link().on_open_url(move |event| {
        event.urls().iter().for_each(|url| receive(&handle, url.as_str()));
    });
    latest(app).iter().for_each(|url| receive(app, url.as_str()));
    take_arguments(app, std::env::args_os().map(|arg| arg.to_string_lossy().into_owned()));
}

/// The plugin silently drops an argument that is not a well-formed link; this gives it a message.
pub(crate) fn take_arguments(app: &AppHandle, args: impl IntoIterator<Item = String>) {
    let handled = latest(app);
    let is_new = |arg: &String| !Url::parse(arg).is_ok_and(|url| handled.contains(&url));
    if cfg!(desktop) {
        args.into_iter().skip(1).filter(is_new).for_each(|arg| receive(app, &arg));
    }
}

fn latest(app: &AppHandle) -> Vec<Url> {
    app.deep_link().get_current().ok().flatten().unwrap_or_default()
}

fn receive(app: &AppHandle, text: &str) {
    if online::take_callback(app, text) {
        return;
    }
    app.state::<Inbox>().lock().push(text.parse().map_err(Problem::from));
    events::emit(app, "links", ());
}
