//! A run's review, worked out apart from the viewer so that it stays quick.

use std::sync::{Arc, Mutex, PoisonError};

use cohesion::Replay;
use cohesion::coach::{self, Mistake, Progress};
use serde::Serialize;
use ts_rs::TS;

use crate::Shell;
use crate::platform::breathe;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "state", rename_all = "camelCase")]
#[ts(rename = "ReviewState")]
pub enum State {
    Running { done: usize, total: usize },
    Done { mistakes: Vec<Mistake> },
}

/// Dropping it cancels the work.
#[derive(Debug)]
pub(super) struct Review(Arc<Mutex<State>>);

impl Review {
    pub(super) fn start(shell: &Shell, replay: Replay) -> Self {
        let state = Arc::new(Mutex::new(State::Running { done: 0, total: replay.moves.len() }));
        let shared = Arc::downgrade(&state);
        shell.run_long(Box::pin(async move {
            let report = |next| {
                *shared.upgrade()?.lock().unwrap_or_else(PoisonError::into_inner) = next;
                Some(())
            };
            let mut review = coach::Review::of(&replay);
            while let Ok(Some(Progress { done, total })) = review.step() {
                if report(State::Running { done, total }).is_none() {
                    return;
                }
                breathe().await;
            }
            _ = review.finish().map(|mistakes| report(State::Done { mistakes }));
        }));
        Self(state)
    }

    pub(super) fn state(&self) -> State {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
