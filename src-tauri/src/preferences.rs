//! Preferences, in tauri-plugin-store.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rooms::{Preferences, Problem, ProblemKind};
use serde_json::{Value, json};
use tauri::{AppHandle, Wry};
use tauri_plugin_store::{Store, StoreExt};

pub(crate) struct PreferenceFile {
    store: Arc<Store<Wry>>,
    folder: PathBuf,
    is_unsaved: AtomicBool,
    /// Why the file could not be read at launch.
    pub(crate) fault: Option<Problem>,
}

impl PreferenceFile {
    pub(crate) fn open(app: &AppHandle, folder: &Path) -> tauri_plugin_store::Result<Self> {
        let path = folder.join(Preferences::FILE);
        let store = app.store_builder(&path).disable_auto_save().build()?;
        // Or the plugin would write the file on exit, in place, which on a full disk empties it.
        store.close_resource();
        let mut file = Self { store, folder: folder.into(), is_unsaved: false.into(), fault: None };
        // The plugin ignores a bad file when it opens one, and reports it only on a reload.
        if path.exists()
            && let Err(cause) = file.store.reload().and_then(|()| Ok(file.parse()?))
        {
            file.fault = Some(file.recover(&path, &cause.to_string()));
        }
        Ok(file)
    }

    pub(crate) fn current(&self) -> Preferences {
        self.parse().unwrap_or_default()
    }

    /// Keys that this version does not know stay in the file.
    pub(crate) fn save(&self, preferences: &Preferences) -> Result<(), Problem> {
        if let Value::Object(fields) = json!(preferences) {
            fields.into_iter().for_each(|(key, value)| self.store.set(key, value));
        }
        let (path, text) = (self.folder.join(Preferences::FILE), format!("{:#}", self.all()));
        let written = library::replace_file(&path, &self.folder, text.as_bytes());
        self.is_unsaved.store(written.is_err(), Relaxed);
        written.map_err(|error| {
            let cause = crate::files::cause_of(&error);
            Problem::new(ProblemKind::File, format!("Your preferences were not saved: {cause}."))
        })
    }

    /// A last try, if the latest save failed. The player has been told of that already.
    pub(crate) fn close(&self) {
        if self.is_unsaved.load(Relaxed) {
            drop(self.save(&self.current()));
        }
    }

    /// Keeps the file under another name, and every setting in it that can be read.
    fn recover(&self, path: &Path, cause: &str) -> Problem {
        let text = fs::read_to_string(path).unwrap_or_default();
        let is_empty = path.metadata().is_ok_and(|metadata| metadata.len() == 0);
        let cause = if is_empty { "the file is empty" } else { cause };
        drop(fs::rename(path, path.with_extension("unreadable.json")));
        self.store.clear();
        let (sound, fault) = Preferences::recover(&text, cause);
        // They are in use even if they cannot be saved yet.
        drop(sound.map(|preferences| self.save(&preferences)));
        fault
    }

    fn all(&self) -> Value {
        self.store.entries().into_iter().collect()
    }

    fn parse(&self) -> serde_json::Result<Preferences> {
        serde_json::from_value(self.all())
    }
}
