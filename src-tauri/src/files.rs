//! Files that the player chooses in the system's own dialogs, or drops on the window. The UI
//! never names a path.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use rooms::{Problem, ProblemKind};
use tauri::{AppHandle, DragDropEvent, Manager, Window, WindowEvent, Wry, async_runtime};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};
use tauri_plugin_fs::{FsExt, OpenOptions};

use crate::folder::DataFolder;

/// A kind of file: its name in the dialog, and its extensions. Saving uses the first.
#[derive(Debug, Clone, Copy)]
pub(crate) struct FileType(pub(crate) &'static str, pub(crate) &'static [&'static str]);

const ANY: FileType = FileType("All files", &["*"]);

/// Asks for a file to read. `None` if the player cancels.
pub(crate) async fn open(app: &AppHandle, kind: FileType) -> Result<Option<File>, Problem> {
    let dialog = dialog(app, &[kind, ANY]).set_title("Open");
    let chosen = choose(|| dialog.blocking_pick_file()).await;
    let options = OpenOptions::new().read(true).clone();
    chosen.map(|path| app.fs().open(path, options).map_err(unreadable)).transpose()
}

/// Asks for a file and reads it, stopping one byte past `limit` so that a parser can refuse it.
pub(crate) async fn read(
    app: &AppHandle,
    kind: FileType,
    limit: usize,
) -> Result<Option<Vec<u8>>, Problem> {
    open(app, kind).await?.map(|file| read_up_to(file, limit)).transpose()
}

pub(crate) fn read_up_to(file: File, limit: usize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

/// The file that was last dropped on the window, until a page that takes drops asks for it.
#[derive(Debug, Default)]
pub(crate) struct Dropped(Mutex<Option<PathBuf>>);

pub(crate) fn note_drop(window: &Window, event: &WindowEvent) {
    if let WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) = event
        && let Some(path) = paths.first()
        && let Ok(mut dropped) = window.state::<Dropped>().0.lock()
    {
        *dropped = Some(path.clone());
        crate::events::emit(window.app_handle(), "file-dropped", ());
    }
}

pub(crate) fn take_dropped(app: &AppHandle) -> Result<Option<File>, Problem> {
    let path = app.state::<Dropped>().0.lock().ok().and_then(|mut dropped| dropped.take());
    path.map(|path| File::open(path).map_err(unreadable)).transpose()
}

/// Asks where to save, and writes there. `false` if the player cancels.
pub(crate) async fn save(
    app: &AppHandle,
    kind: FileType,
    name: &str,
    content: impl Read,
) -> Result<bool, Problem> {
    let stem = name.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "");
    let stem = Some(stem.trim()).filter(|stem| !stem.is_empty()).unwrap_or("Turnery");
    let dialog =
        dialog(app, &[kind]).set_title("Save").set_file_name(format!("{stem}.{}", kind.1[0]));
    let Some(path) = choose(|| dialog.blocking_save_file()).await else { return Ok(false) };
    write(app, path, content).map(|()| true).map_err(|error| {
        let cause = cause_of(&error);
        Problem::new(ProblemKind::File, format!("The file could not be written: {cause}."))
    })
}

fn write(app: &AppHandle, path: FilePath, mut content: impl Read) -> io::Result<()> {
    if let Some(path) = path.as_path().filter(|_| cfg!(desktop)) {
        return library::replace_file(path, &app.state::<DataFolder>().path, content);
    }
    // A phone lends the one document, with no way to move another into its place.
    let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
    let mut file = app.fs().open(path, options)?;
    io::copy(&mut content, &mut file)?;
    file.flush()
}

/// In a player's words, where they are not the system's.
pub(crate) fn cause_of(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".into(),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "that is not allowed there".into()
        }
        _ => error.to_string(),
    }
}

/// Phones filter by media type, and would grey out a file whose extension has none, as a backup's.
fn dialog(app: &AppHandle, kinds: &[FileType]) -> FileDialogBuilder<Wry> {
    let filters = if cfg!(desktop) { kinds } else { &[] };
    filters.iter().fold(app.dialog().file(), |dialog, kind| dialog.add_filter(kind.0, kind.1))
}

async fn choose(show: impl FnOnce() -> Option<FilePath> + Send + 'static) -> Option<FilePath> {
    async_runtime::spawn_blocking(show).await.ok().flatten()
}

fn unreadable(error: io::Error) -> Problem {
    Problem::new(ProblemKind::File, format!("The file could not be read: {error}."))
}
