//! The table with what surrounds it: recovery and sound.

use std::time::Duration;

use super::launch::default_table;
use super::recovery::Recovery;
use super::table::Table;
use super::{Cue, Event, Input, Phase, Speaker, View};
use crate::{Moment, Room, Store};

#[derive(Debug)]
pub struct CohesionRoom {
    pub(super) table: Table,
    recovery: Recovery,
    speaker: Speaker,
    present: bool,
    theme_playing: bool,
}

impl CohesionRoom {
    /// Opens on the game that was in progress, or else offers a new one.
    pub async fn open(store: Store, speaker: Speaker) -> Self {
        let (recovery, table) = Recovery::open(store).await;
        let table = table.unwrap_or_else(default_table);
        Self { table, recovery, speaker, present: false, theme_playing: false }
    }

    pub(super) fn put_on_table(&mut self, table: Table, now: Moment, events: &mut Vec<Event>) {
        self.table = table;
        self.recovery.replace(&self.table, now);
        events.push(Event::Opened { view: Box::new(self.table.view()) });
        self.follow(now, &[]);
    }

    /// Stores and sounds what has just happened.
    fn follow(&mut self, now: Moment, happened: &[Event]) {
        self.recovery.keep_up(&self.table, now);
        happened.iter().for_each(|event| self.speaker.sound(event));
        let phase = self.table.phase();
        let playing = self.present && matches!(phase, Phase::Ready | Phase::Running);
        if std::mem::replace(&mut self.theme_playing, playing) != playing {
            self.speaker.cue(Cue::Theme { playing });
            // The move that ends a run is still heard out.
            if !playing && phase != Phase::Over {
                self.speaker.cue(Cue::Hush);
            }
        }
    }
}

impl Room for CohesionRoom {
    type Input = Input;
    type Event = Event;
    type Snapshot = View;

    fn apply(&mut self, input: Input, now: Moment, events: &mut Vec<Event>) {
        if let Input::Present { present } = input {
            self.present = present;
        }
        let earlier = events.len();
        self.table.apply(&input, events);
        self.follow(now, &events[earlier..]);
    }

    fn snapshot(&self) -> View {
        self.table.view()
    }

    fn advance(&mut self, now: Moment, events: &mut Vec<Event>) {
        let earlier = events.len();
        self.table.advance(now, events);
        self.follow(now, &events[earlier..]);
    }

    fn succeed(&mut self, before: &Self) {
        (self.present, self.theme_playing) = (before.present, before.theme_playing);
    }

    fn wake_in(&self) -> Option<Duration> {
        self.table.wake_in().or_else(|| self.recovery.due_in(&self.table))
    }
}
