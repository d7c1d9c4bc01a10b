//! The library on a thread of its own, so that SQLite never holds up a move.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use library::{Error, Library};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::{oneshot, watch};

use crate::{Problem, ProblemKind};

const RETRY_AFTER: Duration = Duration::from_secs(2);

type Write = Box<dyn Fn(&Library) -> library::Result<()> + Send>;
type Job = Box<dyn FnOnce(&mut Keeper) + Send>;

/// A handle to the library. Everything given to it happens in order.
#[derive(Debug, Clone)]
pub struct Store {
    jobs: mpsc::Sender<Job>,
    trouble: watch::Receiver<Option<Problem>>,
}

struct Keeper {
    /// Once an error, it stays one: nothing more is written to a store that is not sound.
    library: library::Result<Library>,
    /// Writes that have yet to succeed, oldest first.
    backlog: VecDeque<Write>,
    retry_at: Option<Instant>,
    trouble: watch::Sender<Option<Problem>>,
}

impl Store {
    /// Returns at once. If the library cannot be opened, [`Self::trouble`] says why.
    pub fn open(folder: PathBuf) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let (report, trouble) = watch::channel(None);
        let checker = jobs.clone();
        std::thread::spawn(move || {
            let library = Library::open(&folder);
            let mut keeper =
                Keeper { library, backlog: VecDeque::new(), retry_at: None, trouble: report };
            match &keeper.library {
                Ok(_) => drop(std::thread::spawn(move || check(&folder, &checker))),
                Err(error) => {
                    drop(checker);
                    keeper.report(error);
                }
            }
            keeper.serve(&queue);
        });
        Self { jobs, trouble }
    }

    /// Why nothing is being saved, while that is so.
    pub fn trouble(&self) -> watch::Receiver<Option<Problem>> {
        self.trouble.clone()
    }

    /// Queues a write that no one waits for. It is atomic, and is retried until it succeeds.
    pub fn write(&self, work: impl Fn(&Library) -> library::Result<()> + Send + 'static) {
        drop(self.jobs.send(Box::new(|keeper| keeper.backlog.push_back(Box::new(work)))));
    }

    /// Runs `work` after everything queued before it, and returns its answer.
    ///
    /// # Errors
    /// Whatever `work` returns, or the reason that the library is not open.
    pub async fn run<T: Send + 'static, E: Into<Problem>>(
        &self,
        work: impl FnOnce(&Library) -> Result<T, E> + Send + 'static,
    ) -> Result<T, Problem> {
        let (reply, answer) = oneshot::channel();
        drop(self.jobs.send(Box::new(|keeper| {
            let library = keeper.library.as_ref().map_err(|error| error.clone().into());
            drop(reply.send(library.and_then(|library| work(library).map_err(Into::into))));
        })));
        let stopped = || Problem::new(ProblemKind::Internal, "The library has stopped answering.");
        answer.await.unwrap_or_else(|_| Err(stopped()))
    }

    /// Queues a write of a room's state.
    pub(crate) fn keep(&self, key: &'static str, state: impl Serialize + Send + 'static) {
        self.write(move |library| library.set_state(key, &state));
    }

    /// What was kept under `key`, or a fresh start.
    pub(crate) async fn recall<T>(&self, key: &'static str) -> T
    where
        T: DeserializeOwned + Default + Send + 'static,
    {
        let state = self.run(move |library| library.state(key)).await;
        let state = state.inspect_err(|cause| tracing::warn!(key, %cause, "starting afresh"));
        state.ok().flatten().unwrap_or_default()
    }

    /// Waits until the writes queued so far have been tried.
    pub async fn flush(&self) {
        drop(self.run(|_| Ok::<_, Error>(())).await);
    }
}

/// Reading every page is too slow for launch, so it is done beside the app's own connection.
fn check(folder: &Path, jobs: &mpsc::Sender<Job>) {
    if let Err(error) = Library::open(folder).and_then(|library| library.check()) {
        drop(jobs.send(Box::new(|keeper| keeper.fail(error))));
    }
}

impl Keeper {
    fn serve(&mut self, queue: &mpsc::Receiver<Job>) {
        loop {
            let wait = if self.backlog.is_empty() { Duration::MAX } else { RETRY_AFTER };
            match queue.recv_timeout(wait) {
                Ok(job) => job(self),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            if self.retry_at.is_none_or(|due| due <= Instant::now()) {
                self.work_off_backlog();
            }
        }
    }

    fn work_off_backlog(&mut self) {
        let Ok(library) = &self.library else { return self.backlog.clear() };
        while let Some(write) = self.backlog.front() {
            if let Err(error) = library.atomically(write) {
                self.retry_at = Some(Instant::now() + RETRY_AFTER);
                return self.fail(error);
            }
            self.backlog.pop_front();
        }
        if self.retry_at.take().is_some() {
            self.trouble.send_replace(None);
        }
    }

    fn fail(&mut self, error: Error) {
        if matches!(error, Error::Damaged(_)) {
            self.library = Err(error.clone());
        }
        self.report(&error);
    }

    fn report(&self, error: &Error) {
        let outlook = match self.library {
            Ok(_) => {
                "Nothing is saved until that is put right; Turnery keeps trying while it is open."
            }
            Err(_) => "It has been left as it is. You can play, but nothing is saved.",
        };
        let problem = Some(Problem::new(ProblemKind::Library, format!("{error} {outlook}")));
        if *self.trouble.borrow() != problem {
            tracing::warn!(%error, "the library cannot be written");
            self.trouble.send_replace(problem);
        }
    }
}
