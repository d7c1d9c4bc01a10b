//! A copy of the browser build: its files, and what they are told of where they are served.

mod placing;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

pub use placing::Place;
use walkdir::{DirEntry, WalkDir};

pub(crate) const PAGE: &str = "index.html";
const WORKER: &str = "sw.js";
const MANIFEST: &str = "manifest.webmanifest";
/// It is all held in memory.
const MAX_MEBIBYTES: u64 = 256;

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(
        "{} is not Turnery's browser build: {lack}. Give the `web` folder of the server's archive, or the one that `cargo xtask build` makes.",
        folder.display()
    )]
    NotTheBuild { folder: PathBuf, lack: String },
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: std::io::Error },
    #[error(transparent)]
    Folder(#[from] walkdir::Error),
}

/// Each file by its path in the folder, with forward slashes.
#[derive(Debug)]
pub struct Build(pub(crate) BTreeMap<String, Vec<u8>>);

impl Build {
    /// Reads `folder` as it is to be served at `place`. Hidden files and links are left out.
    ///
    /// # Errors
    /// If it is not the browser build, or cannot be read.
    pub fn read(folder: &Path, place: &Place) -> Result<Self, PlayError> {
        let refuse = |lack: String| PlayError::NotTheBuild { folder: folder.to_owned(), lack };
        if !folder.is_dir() {
            return Err(refuse("there is no such folder".to_owned()));
        }
        if let Some(name) = [PAGE, WORKER, MANIFEST].iter().find(|it| !folder.join(it).is_file()) {
            return Err(refuse(format!("it has no {name}")));
        }
        let is_shown = |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
        let (mut files, mut size) = (BTreeMap::new(), 0);
        for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_shown) {
            let entry = entry?;
            if !entry.file_type().is_file() {
                continue;
            }
            size += entry.metadata()?.len();
            if size > MAX_MEBIBYTES << 20 {
                return Err(refuse(format!("it holds more than {MAX_MEBIBYTES} MiB")));
            }
            let path = entry.path();
            let bytes =
                fs::read(path).map_err(|cause| PlayError::File { path: path.into(), cause })?;
            let parts = path.strip_prefix(folder).unwrap_or(path).iter();
            files.insert(Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/"), bytes);
        }
        let placed = place.files(&files).map_err(refuse)?;
        files.extend(placed);
        Ok(Self(files))
    }

    /// Writes back the files that say where it is, for a static host to serve.
    ///
    /// # Errors
    /// If one cannot be written.
    pub fn write_place(&self, folder: &Path) -> Result<(), PlayError> {
        let placed = self.0.iter().filter(|(name, _)| placing::FILES.contains(&name.as_str()));
        for (name, bytes) in placed {
            let path = folder.join(name);
            fs::write(&path, bytes).map_err(|cause| PlayError::File { path, cause })?;
        }
        Ok(())
    }
}
