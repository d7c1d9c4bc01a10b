//! What the benchmarks compare Turnery with: a bare Tauri window and one empty command.

#[tauri::command]
fn empty() {}

fn main() -> tauri::Result<()> {
    tauri::Builder::default()
        .invoke_handler(tauri::generate_handler![empty])
        .run(tauri::generate_context!())
}
