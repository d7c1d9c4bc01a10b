//! The whole application. A shell gives it requests, links and files, and hands on its notices.

use std::path::PathBuf;

use crate::bookcase::Bookcase;
use crate::cohesion::{Cohesion, Input};
use crate::community::Community;
use crate::cube::Cube;
use crate::library::LibraryRoom;
use crate::notice::forward;
use crate::session::Session;
use crate::{Files, Notice, Problem, ProblemKind, Shell, Store, Task};

#[derive(Debug)]
pub struct App {
    pub files: Files,
    pub(crate) shell: Session,
    pub(crate) cohesion: Cohesion,
    pub(crate) cube: Cube,
    pub(crate) bookcase: Bookcase,
    pub(crate) library: LibraryRoom,
    pub(crate) community: Community,
    store: Store,
}

impl App {
    /// The shell should be the folder's [`library::Owner`]. It must run the task that comes with
    /// the app, which is the library's keeper, where waiting for the disk holds nothing else up.
    pub fn open(shell: &Shell, folder: PathBuf) -> (Self, Task) {
        let (store, keeper) = Store::open(shell, folder);
        let app = Self {
            files: Files::default(),
            shell: Session::new(shell, &store),
            cohesion: Cohesion::spawn(shell, store.clone()),
            cube: Cube::spawn(shell, store.clone()),
            bookcase: Bookcase::spawn(shell, store.clone()),
            library: LibraryRoom { shell: shell.clone(), store: store.clone() },
            community: Community::open(shell, store.clone()),
            store,
        };
        app.forward_news(shell);
        forward(shell, app.cube.import_progress(), Notice::ImportProgress);
        forward(shell, app.community.account.watch(), |_| Notice::Account(()));
        (app, keeper)
    }

    pub fn open_link(&self, text: &str) {
        self.shell.open_link(text);
    }

    /// The window is out of sight.
    pub fn pause(&self) {
        self.cohesion.host.tell(Input::Pause);
    }

    /// Pauses, and tries the writes that are waiting.
    ///
    /// # Errors
    /// Why quitting now would leave some of them unsaved.
    pub async fn prepare_to_quit(&self) -> Result<(), Problem> {
        self.pause();
        drop(self.cohesion.host.with(|_, _, _| ()).await);
        match self.store.flush().await {
            // A store that has stopped has nothing left to offer.
            Err(problem) if problem.kind != ProblemKind::Internal => Err(problem),
            _ => Ok(()),
        }
    }

    pub async fn close(&self) {
        drop(self.prepare_to_quit().await);
        self.store.close().await;
    }
}
