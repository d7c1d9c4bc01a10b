//! One task owns each room. Inputs reach it in order; its events leave numbered by revision.

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, oneshot, watch};
use ts_rs::TS;

use crate::store::Interlude;
use crate::{Moment, Problem, ProblemKind, Store, Work};

/// A view that falls further behind than this is given a snapshot.
const KEPT_EVENTS: usize = 512;

pub trait Room: Send + 'static {
    type Input: Send + 'static;
    /// A small change for the view to draw.
    type Event: Clone + Send + 'static;
    /// Everything that the view needs to rebuild itself.
    type Snapshot: Send + 'static;

    fn apply(&mut self, input: Self::Input, now: Moment, events: &mut Vec<Self::Event>);

    fn snapshot(&self) -> Self::Snapshot;

    /// Catches up with the time. Called before any other work, and when [`Self::wake_in`] is due.
    fn advance(&mut self, _now: Moment, _events: &mut Vec<Self::Event>) {}

    fn wake_in(&self) -> Option<Duration> {
        None
    }

    /// Takes over from the room that it replaces whatever the view will not tell it again.
    fn succeed(&mut self, _before: &Self) {}
}

#[derive(Debug, Deserialize, TS)]
#[ts(export)]
pub struct Batch<I> {
    /// Counts up from the batch that asked for the first snapshot, so a repeat is never applied.
    pub number: u64,
    /// The revision that the view shows. Without one it is sent a snapshot.
    pub seen: Option<u64>,
    pub inputs: Vec<I>,
}

/// Brings a view to `revision`: by a snapshot, or by the events since the one it had seen.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct Update<S, E> {
    pub revision: u64,
    /// The monotonic clock that times in events refer to.
    pub now_ms: u64,
    pub snapshot: Option<S>,
    pub events: Vec<E>,
}

struct Hosted<R: Room> {
    room: R,
    /// The latest events that the view has not confirmed.
    log: VecDeque<R::Event>,
    /// How many events there have ever been.
    revision: u64,
    /// The revision that the view was last sent, or told of.
    announced: u64,
    last_batch: u64,
}

type Task<R> = Box<dyn FnOnce(&mut Hosted<R>) + Send>;

enum Job<R: Room> {
    Work(Task<R>),
    Reopen(Interlude),
}

/// A handle to a room's task.
#[derive(Debug)]
pub struct Host<R: Room> {
    jobs: mpsc::UnboundedSender<Job<R>>,
    news: watch::Receiver<u64>,
}

impl<R: Room> Clone for Host<R> {
    fn clone(&self) -> Self {
        Self { jobs: self.jobs.clone(), news: self.news.clone() }
    }
}

impl<R: Room> Host<R> {
    /// Starts the task, on the current tokio runtime. The first work that it is given opens the
    /// room, so one that is never entered costs nothing. Work waits in order until it is open.
    pub fn spawn(opening: impl Future<Output = R> + Send + 'static) -> Self {
        let (jobs, queue) = mpsc::unbounded_channel();
        let mut opening = Some(opening);
        Self { jobs, news: serve(queue, move || opening.take()) }
    }

    /// As [`Self::spawn`], for a room that keeps `work` in the library. It is opened again
    /// whenever that is replaced.
    pub(crate) fn keeping<F: Future<Output = R> + Send + 'static>(
        store: &Store,
        work: Work,
        open: impl Fn(Store) -> F + Send + 'static,
    ) -> Self {
        let (jobs, queue) = mpsc::unbounded_channel();
        let weak = jobs.downgrade();
        let reopen =
            move |interlude| drop(weak.upgrade().map(|it| it.send(Job::Reopen(interlude))));
        let store = store.for_room(work, reopen);
        let opening = move || {
            store.note_opening();
            Some(open(store.clone()))
        };
        Self { jobs, news: serve(queue, opening) }
    }

    /// Changes when the room moves on by itself. The view then sends an empty batch to catch up,
    /// so that every update reaches it by the one ordered path.
    pub fn news(&self) -> watch::Receiver<u64> {
        self.news.clone()
    }

    /// # Errors
    /// If the room's task has died.
    pub async fn send(
        &self,
        batch: Batch<R::Input>,
    ) -> Result<Update<R::Snapshot, R::Event>, Problem> {
        self.ask(|hosted| hosted.answer(batch)).await
    }

    /// An input from Rust's own side, such as the window being minimised.
    pub fn tell(&self, input: R::Input) {
        let job = |hosted: &mut Hosted<R>| hosted.act(|room, now, out| room.apply(input, now, out));
        // A dead task is reported by the next call that waits for an answer.
        drop(self.jobs.send(Job::Work(Box::new(job))));
    }

    /// Runs `work` on the room, in turn with its inputs. It must not block.
    ///
    /// # Errors
    /// If the room's task has died.
    pub async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut R, Moment, &mut Vec<R::Event>) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.ask(|hosted| hosted.act(work)).await
    }

    async fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Hosted<R>) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let (reply, answer) = oneshot::channel();
        drop(self.jobs.send(Job::Work(Box::new(|hosted| drop(reply.send(job(hosted)))))));
        let stopped = "This room has stopped. Restart Turnery to go on from where you were.";
        answer.await.map_err(|_| Problem::new(ProblemKind::Internal, stopped))
    }
}

/// The room's task. It returns the channel of its news.
fn serve<R: Room, F: Future<Output = R> + Send + 'static>(
    mut queue: mpsc::UnboundedReceiver<Job<R>>,
    mut opening: impl FnMut() -> Option<F> + Send + 'static,
) -> watch::Receiver<u64> {
    let (announce, news) = watch::channel(0);
    tokio::spawn(async move {
        let first = loop {
            match queue.recv().await? {
                Job::Work(first) => break first,
                Job::Reopen(interlude) => interlude.await,
            }
        };
        let room = opening()?.await;
        let mut hosted =
            Hosted { room, log: VecDeque::new(), revision: 0, announced: 0, last_batch: 0 };
        first(&mut hosted);
        loop {
            if hosted.announced < hosted.revision {
                hosted.announced = hosted.revision;
                announce.send_replace(hosted.revision);
            }
            let wait = hosted.room.wake_in().unwrap_or(Duration::MAX);
            match tokio::time::timeout(wait, queue.recv()).await {
                Ok(Some(Job::Work(job))) => job(&mut hosted),
                Ok(Some(Job::Reopen(interlude))) => {
                    interlude.await;
                    let room = opening()?.await;
                    hosted.replace(room);
                }
                Ok(None) => return Some(()),
                Err(_due) => hosted.act(|_, _, _| ()),
            }
        }
    });
    news
}

impl<R: Room> Hosted<R> {
    /// With no events to explain the change, the view is given a snapshot.
    fn replace(&mut self, mut room: R) {
        room.succeed(&self.room);
        (self.room, self.revision) = (room, self.revision + 1);
        self.log.clear();
    }

    fn act<T>(&mut self, work: impl FnOnce(&mut R, Moment, &mut Vec<R::Event>) -> T) -> T {
        let (now, mut events) = (Moment::now(), Vec::new());
        self.room.advance(now, &mut events);
        let value = work(&mut self.room, now, &mut events);
        self.revision += events.len() as u64;
        self.log.extend(events);
        self.keep_latest(KEPT_EVENTS);
        value
    }

    fn answer(&mut self, batch: Batch<R::Input>) -> Update<R::Snapshot, R::Event> {
        let is_new = batch.seen.is_none() || batch.number > self.last_batch;
        self.last_batch = if is_new { batch.number } else { self.last_batch };
        let now_ms = self.act(|room, now, events| {
            for input in batch.inputs.into_iter().filter(|_| is_new) {
                room.apply(input, now, events);
            }
            now.monotonic_ms
        });
        let unseen = batch.seen.and_then(|seen| self.revision.checked_sub(seen));
        let unseen = unseen.filter(|&count| count <= self.log.len() as u64);
        self.keep_latest(unseen.unwrap_or(0) as usize);
        self.announced = self.revision;
        Update {
            revision: self.revision,
            now_ms,
            snapshot: unseen.is_none().then(|| self.room.snapshot()),
            events: self.log.iter().cloned().collect(),
        }
    }

    fn keep_latest(&mut self, count: usize) {
        self.log.drain(..self.log.len().saturating_sub(count));
    }
}
