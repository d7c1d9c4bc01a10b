//! The data folder, which one app owns at a time.

use std::path::PathBuf;
use std::time::Duration;

use library::Owner;
use tauri::{AppHandle, Manager};

/// An app that is quitting, or the command line's import, may be about to let go.
const TRIES: u32 = 20;
const BETWEEN_TRIES: Duration = Duration::from_millis(100);

#[derive(Debug)]
pub(crate) struct DataFolder {
    pub(crate) path: PathBuf,
    /// `None` if another Turnery has it.
    pub(crate) owner: Option<Owner>,
}

impl DataFolder {
    pub(crate) fn claim(app: &AppHandle) -> tauri::Result<Self> {
        let path =
            library::chosen_data_dir().map_or_else(|| app.path().app_local_data_dir(), Ok)?;
        let wait = || {
            std::thread::sleep(BETWEEN_TRIES);
            None
        };
        let owner = (0..TRIES).find_map(|_| Owner::claim(&path).or_else(wait));
        Ok(Self { path, owner })
    }
}
