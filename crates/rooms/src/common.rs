//! What belongs to no room: preferences, links, and telling a new page how things stand.

use std::sync::{Mutex, PoisonError};

use sound::Cue;

use crate::notice::forward;
use crate::{Link, Notice, Preferences, Problem, Shell, Store};

#[derive(Debug)]
pub(crate) struct Common {
    shell: Shell,
    store: Store,
    /// Links wait here until the UI is listening, so one that starts the app is not lost.
    early_links: Mutex<Option<Vec<Notice>>>,
}

impl Common {
    pub(crate) fn new(shell: &Shell, store: &Store) -> Self {
        forward(shell, store.trouble(), Notice::Trouble);
        forward(shell, store.notices(), Notice::Recoveries);
        shell.play(shell.preferences().levels());
        let early_links = Mutex::new(Some(Vec::new()));
        Self { shell: shell.clone(), store: store.clone(), early_links }
    }

    pub(crate) fn open_link(&self, text: &str) {
        let link = Notice::Link(text.parse().map_err(Problem::from));
        match self.early_links.lock().unwrap_or_else(PoisonError::into_inner).as_mut() {
            Some(waiting) => waiting.push(link),
            None => self.shell.notify(link),
        }
    }

    pub(crate) async fn read_link(&self, text: String) -> Result<Link, Problem> {
        Ok(text.parse()?)
    }

    pub(crate) async fn catch_up(&self) -> Result<(), Problem> {
        // Each is borrowed while it is sent, so that a newer value cannot overtake it.
        self.shell.notify(Notice::Trouble(self.store.trouble().borrow().clone()));
        self.shell.notify(Notice::Recoveries(self.store.notices().borrow().clone()));
        let mut early = self.early_links.lock().unwrap_or_else(PoisonError::into_inner);
        early.take().into_iter().flatten().for_each(|link| self.shell.notify(link));
        Ok(())
    }

    pub(crate) async fn set_preferences(&self, preferences: Preferences) -> Result<(), Problem> {
        self.shell.play(preferences.levels());
        self.shell.set_preferences(&preferences)
    }

    pub(crate) async fn cancel_import(&self) -> Result<(), Problem> {
        self.store.cancel_import();
        Ok(())
    }

    pub(crate) async fn connect_audio(&self) -> Result<(), Problem> {
        self.shell.play(Cue::Wake);
        Ok(())
    }
}
