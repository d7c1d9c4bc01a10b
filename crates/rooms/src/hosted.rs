//! A room, and what keeps a view of it in step.

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Moment;

/// A view that falls further behind than this is given a snapshot.
const KEPT_EVENTS: usize = 512;
/// One that has been left may still have a batch on its way.
const KEPT_VIEWS: usize = 8;
/// The furthest back that a gesture is believed to have been made.
const LONGEST_LAG_MS: u64 = 2000;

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
pub struct Batch<I> {
    /// Tells apart the views that number their batches.
    pub view: u32,
    /// Counts up for each view, so a repeat is never applied.
    pub number: u64,
    /// The revision that the view shows. Without one it is sent a snapshot.
    pub seen: Option<u64>,
    pub inputs: Vec<Gesture<I>>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Gesture<I> {
    pub input: I,
    /// When it was made, on the room's monotonic clock, if the view knows.
    pub at_ms: Option<u64>,
}

/// Brings a view to `revision`: by a snapshot, or by the events since the one it had seen.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Update<S, E> {
    pub revision: u64,
    /// The monotonic clock that times in events refer to.
    pub now_ms: u64,
    pub snapshot: Option<S>,
    pub events: Vec<E>,
}

pub(crate) struct Hosted<R: Room> {
    pub(crate) room: R,
    /// The latest events that the view has not confirmed.
    log: VecDeque<R::Event>,
    /// How many events there have ever been.
    revision: u64,
    /// The revision that the view was last sent, or told of.
    announced: u64,
    /// Each view's last batch, newest first.
    batches: VecDeque<(u32, u64)>,
    /// The room's time never goes back past this.
    reached_ms: u64,
}

impl<R: Room> Hosted<R> {
    pub(crate) fn new(room: R) -> Self {
        let (log, batches) = (VecDeque::new(), VecDeque::new());
        Self { room, log, revision: 0, announced: 0, batches, reached_ms: 0 }
    }

    /// With no events to explain the change, the view is given a snapshot.
    pub(crate) fn replace(&mut self, mut room: R) {
        room.succeed(&self.room);
        (self.room, self.revision) = (room, self.revision + 1);
        self.log.clear();
    }

    /// The revision, if the view has yet to be told of it.
    pub(crate) fn take_news(&mut self) -> Option<u64> {
        (std::mem::replace(&mut self.announced, self.revision) < self.revision)
            .then_some(self.revision)
    }

    pub(crate) fn act<T>(
        &mut self,
        now: Moment,
        work: impl FnOnce(&mut R, Moment, &mut Vec<R::Event>) -> T,
    ) -> T {
        self.record(now, |room, events| {
            room.advance(now, events);
            work(room, now, events)
        })
    }

    pub(crate) fn answer(
        &mut self,
        batch: Batch<R::Input>,
        now: Moment,
    ) -> Update<R::Snapshot, R::Event> {
        let is_new = self.admit(batch.view, batch.number);
        let mut reached_ms = self.reached_ms.max(now.monotonic_ms.saturating_sub(LONGEST_LAG_MS));
        self.record(now, |room, events| {
            let mut advanced_to = None;
            for Gesture { input, at_ms } in batch.inputs.into_iter().filter(|_| is_new) {
                reached_ms = at_ms.unwrap_or(u64::MAX).clamp(reached_ms, now.monotonic_ms);
                let then = now.back_to(reached_ms);
                room.advance(then, events);
                room.apply(input, then, events);
                advanced_to = Some(then);
            }
            if advanced_to != Some(now) {
                room.advance(now, events);
            }
        });
        let unseen = batch.seen.and_then(|seen| self.revision.checked_sub(seen));
        let unseen = unseen.filter(|&count| count <= self.log.len() as u64);
        self.keep_latest(unseen.unwrap_or(0) as usize);
        self.announced = self.revision;
        Update {
            revision: self.revision,
            now_ms: now.monotonic_ms,
            snapshot: unseen.is_none().then(|| self.room.snapshot()),
            events: self.log.iter().cloned().collect(),
        }
    }

    fn admit(&mut self, view: u32, number: u64) -> bool {
        let is_new = !self.batches.iter().any(|&(known, last)| known == view && last >= number);
        if is_new {
            self.batches.retain(|&(known, _)| known != view);
            self.batches.truncate(KEPT_VIEWS - 1);
            self.batches.push_front((view, number));
        }
        is_new
    }

    fn record<T>(&mut self, now: Moment, work: impl FnOnce(&mut R, &mut Vec<R::Event>) -> T) -> T {
        let mut events = Vec::new();
        let value = work(&mut self.room, &mut events);
        self.reached_ms = now.monotonic_ms;
        self.revision += events.len() as u64;
        self.log.extend(events);
        self.keep_latest(KEPT_EVENTS);
        value
    }

    fn keep_latest(&mut self, count: usize) {
        self.log.drain(..self.log.len().saturating_sub(count));
    }
}
