//! Links from the system, and from the command line.

use rooms::App;
use tauri::{AppHandle, Manager, Url};
use tauri_plugin_deep_link::DeepLinkExt;

use crate::online;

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
    if let Some(rooms) = app.try_state::<App>().filter(|_| !online::take_callback(app, text)) {
        rooms.open_link(text);
    }
}
