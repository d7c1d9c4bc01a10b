//! Saving over a file without ever holding less than the old one or the new one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use crate::folder::{beside, library_in};

/// Writes `content` beside `path`, then moves it into place. A link is followed, and the old
/// file's permissions stay.
///
/// # Errors
/// If it cannot be written, or is the library in `data_folder` itself. The old file then stays.
pub fn replace_file(path: &Path, data_folder: &Path, mut content: impl Read) -> io::Result<()> {
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device has nothing to lose.
        return write_in_place(path, content);
    }
    let path = if old.is_some() { path.canonicalize()? } else { path.into() };
    let library = library_in(&data_folder.canonicalize().unwrap_or_else(|_| data_folder.into()));
    if ["", "-wal", "-shm"].into_iter().any(|suffix| beside(&library, suffix) == path) {
        return Err(io::Error::other("it is the library itself"));
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }

    // One name, so that saving again clears away what a kill left.
    let draft = beside(&path, ".turnery-part");
    drop(fs::remove_file(&draft));
    let mut file = match File::create_new(&draft) {
        // A sandbox may grant the chosen file and nothing beside it.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            return write_in_place(&path, content);
        }
        created => created?,
    };
    // Some file systems have no permissions to set.
    drop(old.map(|old| file.set_permissions(old.permissions())));
    // Windows moves only a file that is closed.
    let written = io::copy(&mut content, &mut file).and_then(move |_| file.sync_all());
    written.and_then(|()| fs::rename(&draft, &path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

fn write_in_place(path: &Path, mut content: impl Read) -> io::Result<()> {
    io::copy(&mut content, &mut File::create(path)?).map(drop)
}
