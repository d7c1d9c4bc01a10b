#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    avoid_blank_window_on_nvidia();
    turnery_app::run();
}

/// WebKitGTK's shared buffers fail on NVIDIA's own driver (tauri#9304), and are faster elsewhere.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "WebKit reads these settings from the environment only")]
fn avoid_blank_window_on_nvidia() {
    if std::path::Path::new("/sys/module/nvidia").exists() {
        for name in ["WEBKIT_DISABLE_DMABUF_RENDERER", "__NV_DISABLE_EXPLICIT_SYNC"] {
            if std::env::var_os(name).is_none() {
                // SAFETY: no other thread has been started.
                unsafe { std::env::set_var(name, "1") };
            }
        }
    }
}
