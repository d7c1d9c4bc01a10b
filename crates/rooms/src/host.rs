//! One task owns each room. Inputs reach it in order; its events leave numbered by revision.

use tokio::sync::{mpsc, oneshot, watch};

use crate::hosted::Hosted;
use crate::{Batch, Moment, Problem, Room, Shell, Store, Task, Update, Work};

type Visit<R> = Box<dyn FnOnce(&mut Hosted<R>, Moment) + Send>;

enum Job<R: Room> {
    Visit(Visit<R>),
    /// A room that has not been entered is left closed.
    VisitIfOpen(Visit<R>),
    /// With what happens between the room's closing and its opening again.
    Reopen(Task),
}

/// A handle to a room's task.
#[derive(Debug)]
pub struct Host<R: Room> {
    jobs: mpsc::UnboundedSender<Job<R>>,
    news: watch::Receiver<u64>,
}

impl<R: Room> Host<R> {
    /// Starts the task. The first work that it is given opens the room, so one that is never
    /// entered costs nothing. Work waits in order until it is open.
    pub fn spawn<F: Future<Output = R> + Send + 'static>(
        shell: &Shell,
        open: impl Fn() -> F + Send + 'static,
    ) -> Self {
        Self::serve(shell, mpsc::unbounded_channel(), open)
    }

    /// For a room that keeps `work` in the library. It is opened again whenever that is replaced.
    pub(crate) fn keeping<F: Future<Output = R> + Send + 'static>(
        shell: &Shell,
        store: &Store,
        work: Work,
        open: impl Fn(Store) -> F + Send + 'static,
    ) -> Self {
        let (jobs, queue) = mpsc::unbounded_channel();
        let weak = jobs.downgrade();
        let reopen = move |between| drop(weak.upgrade().map(|it| it.send(Job::Reopen(between))));
        let store = store.for_room(work, reopen);
        Self::serve(shell, (jobs, queue), move || {
            store.note_opening();
            open(store.clone())
        })
    }

    /// Changes when the room moves on by itself.
    pub fn news(&self) -> watch::Receiver<u64> {
        self.news.clone()
    }

    /// # Errors
    /// If the room's task has died.
    pub async fn send(
        &self,
        batch: Batch<R::Input>,
    ) -> Result<Update<R::Snapshot, R::Event>, Problem> {
        self.ask(|hosted, now| hosted.answer(batch, now)).await
    }

    /// An input from Rust's own side.
    pub fn tell(&self, input: R::Input) {
        drop(self.jobs.send(Job::Visit(Box::new(|hosted, now| {
            hosted.act(now, |room, now, out| room.apply(input, now, out));
        }))));
    }

    /// The future ends once the input has been applied, and need not be awaited.
    pub(crate) fn tell_if_open(&self, input: R::Input) -> impl Future<Output = ()> + use<R> {
        let (reply, answer) = oneshot::channel();
        drop(self.jobs.send(Job::VisitIfOpen(Box::new(|hosted, now| {
            hosted.act(now, |room, now, out| room.apply(input, now, out));
            _ = reply.send(());
        }))));
        async { _ = answer.await }
    }

    /// Runs `work` on the room, in turn with its inputs. It must not block.
    ///
    /// # Errors
    /// If the room's task has died.
    pub async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut R, Moment, &mut Vec<R::Event>) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.ask(|hosted, now| hosted.act(now, work)).await
    }

    async fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Hosted<R>, Moment) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let (reply, answer) = oneshot::channel();
        let visit = Box::new(|hosted: &mut _, now| drop(reply.send(job(hosted, now))));
        drop(self.jobs.send(Job::Visit(visit)));
        let stopped = "This room has stopped. Restart Turnery to go on from where you were.";
        answer.await.map_err(|_| Problem::internal(stopped))
    }

    fn serve<F: Future<Output = R> + Send + 'static>(
        shell: &Shell,
        (jobs, mut queue): (mpsc::UnboundedSender<Job<R>>, mpsc::UnboundedReceiver<Job<R>>),
        open: impl Fn() -> F + Send + 'static,
    ) -> Self {
        let ((announce, news), clock) = (watch::channel(0), shell.clone());
        shell.spawn(Box::pin(async move {
            let mut entered: Option<Hosted<R>> = None;
            loop {
                let wait = entered.as_ref().and_then(|hosted| hosted.room.wake_in());
                let due = Some(Job::Visit(Box::new(|hosted, now| hosted.act(now, |_, _, _| ()))));
                match (clock.within(wait, queue.recv()).await.unwrap_or(due), &mut entered) {
                    (None, _) => return,
                    (Some(Job::Visit(visit) | Job::VisitIfOpen(visit)), Some(hosted)) => {
                        visit(hosted, clock.now());
                    }
                    (Some(Job::VisitIfOpen(_)), None) => {}
                    (Some(Job::Visit(visit)), None) => {
                        let opening = open();
                        visit(entered.insert(Hosted::new(opening.await)), clock.now());
                    }
                    (Some(Job::Reopen(between)), hosted) => {
                        between.await;
                        if let Some(hosted) = hosted {
                            let opening = open();
                            hosted.replace(opening.await);
                        }
                    }
                }
                if let Some(revision) = entered.as_mut().and_then(Hosted::take_news) {
                    announce.send_replace(revision);
                }
            }
        }));
        Self { jobs, news }
    }
}
