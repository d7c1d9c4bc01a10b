//! The table with what surrounds it: recovery and sound.

use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

use super::launch::default_table;
use super::recovery::Recovery;
use super::table::Table;
use super::{Cue, Event, Input, Phase, Speaker, View};
use crate::{Moment, Room, Store};

/// The unsaved work that another game would replace.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Loss {
    Run,
    Board,
    RunAndBoard,
}

#[derive(Debug)]
pub struct CohesionRoom {
    pub(super) table: Table,
    /// The free-play board, while a timed game has the table.
    shelved: Option<Table>,
    recovery: Recovery,
    speaker: Speaker,
    present: bool,
    theme_playing: bool,
}

impl CohesionRoom {
    /// Opens on the game that was in progress, or else offers a new one.
    pub async fn open(store: Store, speaker: Speaker) -> Self {
        let (recovery, table, shelved) = Recovery::open(store).await;
        let table = table.unwrap_or_else(default_table);
        Self { table, shelved, recovery, speaker, present: false, theme_playing: false }
    }

    /// Whether there is a free-play board to go back to.
    pub(super) fn has_board(&self) -> bool {
        self.board().is_some()
    }

    fn board(&self) -> Option<&Table> {
        self.table.free().map(|_| &self.table).or(self.shelved.as_ref())
    }

    /// What [`Self::put_on_table`] would lose.
    pub(super) fn loss(&self, next: Option<&Table>) -> Option<Loss> {
        let run = self.table.timed().is_some() && self.table.holds_work();
        let is_another_board = next.and_then(Table::free).is_some();
        match (run, is_another_board && self.board().is_some_and(Table::holds_work)) {
            (true, true) => Some(Loss::RunAndBoard),
            (true, false) => Some(Loss::Run),
            (false, true) => Some(Loss::Board),
            (false, false) => None,
        }
    }

    /// With no `next`, goes back to the free-play board. A timed game puts that board on the shelf.
    pub(super) fn put_on_table(
        &mut self,
        next: Option<Table>,
        now: Moment,
        events: &mut Vec<Event>,
    ) {
        let Some(next) = next.or_else(|| self.shelved.take()) else { return };
        let left = std::mem::replace(&mut self.table, next);
        if self.table.free().is_some() {
            self.shelved = None;
        } else if left.free().is_some() {
            self.shelved = Some(left);
        }
        self.recovery.replace(&self.table, self.shelved.as_ref(), now);
        events.push(Event::Opened { view: Box::new(self.table.view()) });
        self.follow(now, &[]);
    }

    /// Notes that the board on the table has been handed to the library.
    pub(super) fn mark_saved(&mut self, now: Moment) {
        self.table.mark_saved();
        self.follow(now, &[]);
    }

    /// Stores and sounds what has just happened.
    fn follow(&mut self, now: Moment, happened: &[Event]) {
        self.recovery.keep_up(&self.table, self.shelved.as_ref(), now);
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
