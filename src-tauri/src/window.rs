use rooms::App;
use tauri::{AppHandle, Manager, WebviewWindowBuilder, Window, WindowEvent};

pub(crate) fn open(app: &AppHandle) -> tauri::Result<()> {
    let mut window = WebviewWindowBuilder::from_config(app, &app.config().app.windows[0])?;
    if let Some(folder) = library::chosen_data_dir() {
        let folder = folder.join("webview");
        // The game still plays from a folder that cannot be written.
        if std::fs::create_dir_all(&folder).is_ok() {
            window = window.data_directory(folder);
        }
    }
    window.build().map(drop)
}

#[cfg(desktop)]
pub(crate) fn raise(app: &AppHandle) {
    for window in app.webview_windows().values() {
        if let Err(error) = window.unminimize().and_then(|()| window.set_focus()) {
            tracing::warn!(%error, "the window could not be raised");
        }
    }
}

/// The UI reports this too, but a hidden web view may be frozen before it can.
pub(crate) fn pause_when_hidden(window: &Window, event: &WindowEvent) {
    let is_hidden = match event {
        #[cfg(mobile)]
        WindowEvent::Suspended => {
            crate::native::Native::of(window.app_handle()).inspect(|native| native.audio.release());
            true
        }
        WindowEvent::Focused(false) if cfg!(mobile) => true,
        WindowEvent::Focused(false) | WindowEvent::Resized(_) => {
            window.is_minimized().unwrap_or(false)
        }
        _ => false,
    };
    if is_hidden && let Some(app) = window.try_state::<App>() {
        app.pause();
    }
}

/// WebKit hides the renderer's name from pages, so on Linux this is judged by the devices.
pub fn has_gpu() -> bool {
    let devices = ["/dev/dri/renderD128", "/dev/nvidia0", "/dev/dxg"];
    !cfg!(target_os = "linux") || devices.iter().any(|path| std::path::Path::new(path).exists())
}
