//! What the Cube room stores, and opening it from that.

use cube::History;
use cube::lesson::Progress;
use library::{Library, SetRow};
use serde::{Deserialize, Serialize};

use super::guide::Guide;
use super::timer::Timer;
use super::{CubeRoom, Drafts, Scramble, TimerOptions, log};
use crate::{Moment, Store};

const KEY: &str = "cube";
const DRAFTS_KEY: &str = "cube.drafts";

/// What survives a restart.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Kept {
    history: History,
    scramble: Option<Scramble>,
    lesson: Option<Progress>,
    is_lesson_in_hand: bool,
    timer: TimerOptions,
    set: Option<SetRow>,
}

/// Whether the room is as new, but for its choice of set. What cannot be read may be work.
pub(crate) fn is_blank(library: &Library) -> library::Result<bool> {
    let read = |key| Ok::<_, library::Error>(library.document(key)?.unwrap_or("{}".into()));
    let is_new =
        |kept: Kept| (kept.history, kept.timer) == Default::default() && kept.lesson.is_none();
    Ok(serde_json::from_str(&read(KEY)?).is_ok_and(is_new)
        && serde_json::from_str(&read(DRAFTS_KEY)?).is_ok_and(|it: Drafts| it == Drafts::default()))
}

impl CubeRoom {
    /// Opens on the cube as it was left, or else on a solved one.
    pub async fn open(store: Store) -> Self {
        let kept: Kept = store.recall(KEY).await;
        let set = kept.set.unwrap_or_else(log::first_set);
        let wanted = set.clone();
        let settled = store.run(move |library| log::settle(library, wanted)).await;
        let lesson = |progress| Guide::lesson(progress, kept.is_lesson_in_hand);
        Self {
            history: kept.history,
            scramble: kept.scramble,
            guide: kept.lesson.map(lesson).unwrap_or_default(),
            timer: Timer::new(kept.timer),
            set: settled.unwrap_or(set),
            drafts: store.recall(DRAFTS_KEY).await,
            store,
            now: Moment::default(),
        }
    }

    pub(super) fn keep(&self) {
        let kept = Kept {
            history: self.history.clone(),
            scramble: self.scramble.clone(),
            lesson: match &self.guide {
                Guide::Lesson { progress, .. } => Some(progress.clone()),
                _ => None,
            },
            is_lesson_in_hand: matches!(self.guide, Guide::Lesson { in_hand: true, .. }),
            timer: self.timer.options,
            set: Some(self.set.clone()),
        };
        self.store.keep(KEY, kept);
    }

    pub(super) fn keep_drafts(&mut self, drafts: Drafts) {
        self.drafts = drafts.clone();
        self.store.keep(DRAFTS_KEY, drafts);
    }
}
