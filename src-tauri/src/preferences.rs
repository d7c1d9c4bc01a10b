//! Preferences, in tauri-plugin-store.

use std::path::Path;
use std::sync::Arc;

use rooms::{Preferences, Problem, ProblemKind};
use serde_json::Value;
use tauri::{AppHandle, Wry};
use tauri_plugin_store::{Store, StoreExt};

pub(crate) struct PreferenceFile {
    store: Arc<Store<Wry>>,
    /// Why the file could not be read at launch.
    pub(crate) fault: Option<Problem>,
}

impl PreferenceFile {
    pub(crate) fn open(app: &AppHandle, folder: &Path) -> tauri_plugin_store::Result<Self> {
        let path = folder.join("preferences.json");
        let store = app.store_builder(&path).disable_auto_save().build()?;
        let mut file = Self { store, fault: None };
        // The plugin ignores a bad file when it opens one, and reports it only on a reload.
        if path.exists()
            && let Err(cause) = file.store.reload().and_then(|()| Ok(file.parse()?))
        {
            let is_empty = path.metadata().is_ok_and(|metadata| metadata.len() == 0);
            let cause = if is_empty { "the file is empty".into() } else { cause.to_string() };
            drop(std::fs::rename(&path, path.with_extension("unreadable.json")));
            file.store.clear();
            let message = format!(
                "Your preferences could not be read ({cause}), so they are back at their \
                 defaults. Your library is not affected."
            );
            file.fault = Some(Problem::new(ProblemKind::File, message));
        }
        Ok(file)
    }

    pub(crate) fn current(&self) -> Preferences {
        self.parse().unwrap_or_default()
    }

    /// Keys that this version does not know stay in the file.
    pub(crate) fn save(&self, preferences: &Preferences) -> Result<(), Problem> {
        if let Value::Object(fields) = serde_json::json!(preferences) {
            fields.into_iter().for_each(|(key, value)| self.store.set(key, value));
        }
        self.store.save().map_err(|error| {
            Problem::new(ProblemKind::File, format!("Your preferences were not saved: {error}."))
        })
    }

    fn parse(&self) -> serde_json::Result<Preferences> {
        serde_json::from_value(self.store.entries().into_iter().collect())
    }
}
