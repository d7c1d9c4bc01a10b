//! The tutorial: a room of its own, so that it leaves the game on the table alone.

use cohesion::Cell;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::table::Table;
use super::timed::Timed;
use super::{Event, Input, Lesson, Origin, Phase, Speaker, View};
use crate::{Moment, Room};

#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum TutorialInput {
    Begin { lesson: Lesson },
    Table { input: Input },
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum TutorialEvent {
    Attempt { attempt: Attempt },
    Table { event: Event },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "LessonAttempt")]
pub struct Attempt {
    pub lesson: Lesson,
    pub goal: Vec<Cell>,
    /// `None` until a piece has been placed.
    pub passed: Option<bool>,
}

#[derive(Debug)]
pub struct Tutorial {
    table: Table,
    attempt: Attempt,
    speaker: Speaker,
}

impl Tutorial {
    pub fn new(lesson: Lesson, speaker: Speaker) -> Self {
        let table = Timed::of(lesson.begin(), Origin::Plain, true, Phase::Running).into();
        let attempt = Attempt { lesson, goal: lesson.goal().cells().to_vec(), passed: None };
        Self { table, attempt, speaker }
    }

    fn play(&mut self, input: &Input, events: &mut Vec<TutorialEvent>) {
        let mut happened = Vec::new();
        self.table.apply(input, &mut happened);
        for event in happened {
            self.speaker.sound(&event);
            if let Event::Placed { cells, cleared, .. } = &event {
                self.attempt.passed = Some(self.attempt.lesson.is_passed_by(cells, cleared.len()));
                events.push(TutorialEvent::Attempt { attempt: self.attempt.clone() });
            }
            events.push(TutorialEvent::Table { event });
        }
    }
}

impl Room for Tutorial {
    type Input = TutorialInput;
    type Event = TutorialEvent;
    type Snapshot = (View, Attempt);

    fn apply(&mut self, input: TutorialInput, _now: Moment, events: &mut Vec<TutorialEvent>) {
        match input {
            TutorialInput::Begin { lesson } => {
                *self = Self::new(lesson, self.speaker.clone());
                let (view, attempt) = self.snapshot();
                events.push(TutorialEvent::Table { event: Event::Opened { view: Box::new(view) } });
                events.push(TutorialEvent::Attempt { attempt });
            }
            // With no clock there is nothing to pause, and the outline is the only hint.
            TutorialInput::Table {
                input: Input::Pause | Input::Present { .. } | Input::EndRun | Input::Hint,
            } => {}
            TutorialInput::Table { input } if self.attempt.passed.is_none() => {
                self.play(&input, events);
            }
            TutorialInput::Table { .. } => {}
        }
    }

    fn snapshot(&self) -> (View, Attempt) {
        (self.table.view(), self.attempt.clone())
    }
}
