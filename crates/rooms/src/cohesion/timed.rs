//! A timed run on the table: its phases, and its clock against the real one.

use std::time::Duration;

use cohesion::coach::{self, Hint, Suggestion};
use cohesion::{Aim, IllegalMove, Limit, Mode, Move, Replay, Run, Shape, Step};
use library::ItemId;

use super::protocol::Clock;
use super::race::Race;
use super::record::Terms;
use super::{Event, Input, Origin, Phase, RunSummary, Standing, TimedStatus};
use crate::{Moment, Problem};

/// Often enough that a kill costs under 250 ms of the clock.
const TICK_MS: u32 = 200;
/// A longer gap between ticks means that the system slept.
pub(super) const SLEEP_GAP_MS: u64 = 2000;

#[derive(Debug)]
pub(super) struct Timed {
    pub(super) id: ItemId,
    pub(super) run: Run,
    pub(super) origin: Origin,
    /// The real deal and rewards, with no clock.
    pub(super) practice: bool,
    pub(super) phase: Phase,
    pub(super) terms: Terms,
    pub(super) race: Option<Race>,
    pub(super) is_offer: bool,
    ticked: Moment,
    deadlines: u32,
    /// Whether a deadline made the last move.
    forced: bool,
}

impl Timed {
    pub(super) fn new(replay: Replay, origin: Origin, practice: bool, terms: Terms) -> Self {
        let race = terms.rival.clone().and_then(|rival| Race::new(rival, &replay));
        let run = Run::new(replay, Aim::default());
        Self { terms, race, ..Self::of(run, origin, practice, Phase::Ready) }
    }

    pub(super) fn of(mut run: Run, origin: Origin, practice: bool, phase: Phase) -> Self {
        if practice {
            run.mark_assisted();
        }
        let (id, ticked) = (ItemId::random(), Moment::default());
        Self {
            id,
            run,
            origin,
            practice,
            phase,
            terms: Terms::default(),
            race: None,
            is_offer: false,
            ticked,
            deadlines: 0,
            forced: false,
        }
    }

    pub(super) fn advance(&mut self, now: Moment, events: &mut Vec<Event>) {
        self.run_the_clock(now, events);
        let has_begun = self.phase != Phase::Ready;
        if let Some(race) = &mut self.race
            && has_begun
            && race.catch_up(self.run.played_ms())
        {
            events.push(Event::Rival { occupied: race.occupied() });
        }
    }

    fn run_the_clock(&mut self, now: Moment, events: &mut Vec<Event>) {
        let before = std::mem::replace(&mut self.ticked, now);
        if !self.is_ticking() {
            return;
        }
        if now.longest_since(before) > SLEEP_GAP_MS {
            self.phase = Phase::Paused;
            return;
        }
        let mut strikes = self.run.game().strikes();
        for step in self.run.elapse(now.monotonic_ms - before.monotonic_ms) {
            strikes += u8::from(step.made == Move::Miss);
            (self.deadlines, self.forced) = (self.deadlines + 1, true);
            // The miss that reaches a limit of time is no strike.
            if strikes > self.run.game().strikes() {
                continue;
            }
            events.extend(Event::of_step(step, strikes));
        }
        self.notice_the_end();
    }

    pub(super) fn wake_in(&self) -> Option<Duration> {
        let ms = self.run.until_deadline_ms().min(TICK_MS);
        self.is_ticking().then(|| Duration::from_millis(ms.into()))
    }

    pub(super) fn apply(&mut self, input: &Input, events: &mut Vec<Event>) {
        match (input, self.phase) {
            (Input::Play, Phase::Ready | Phase::Paused) => self.phase = Phase::Running,
            (Input::Pause | Input::Present { present: false }, Phase::Running) => {
                self.phase = Phase::Paused;
            }
            (Input::EndRun, Phase::Running | Phase::Paused) => self.phase = Phase::Over,
            (&Input::Place { deadlines }, Phase::Running) if self.is_as_seen(deadlines) => {
                self.attempt(Run::place, events);
            }
            (Input::Place { .. }, Phase::Ready) => {
                events.push(Event::Refused(Problem::input("Press Start to begin")));
            }
            (&Input::Take { shape }, Phase::Running) => {
                self.attempt(|run| run.use_saved(shape), events);
            }
            (Input::Hint, Phase::Running) => events.extend(self.hint()),
            _ => {}
        }
        self.notice_the_end();
    }

    /// In the rest after a deadline, a Place is still a late one for the piece that it took.
    fn is_as_seen(&self, deadlines: u32) -> bool {
        deadlines == self.deadlines && !(self.forced && self.run.rest_ms() > 0)
    }

    fn attempt(
        &mut self,
        act: impl FnOnce(&mut Run) -> Result<Step, IllegalMove>,
        events: &mut Vec<Event>,
    ) {
        match act(&mut self.run) {
            Ok(step) => {
                self.forced = false;
                events.extend(Event::of_step(step, self.run.game().strikes()));
            }
            Err(reason) => events.push(Event::refused(&reason)),
        }
    }

    fn hint(&mut self) -> Option<Event> {
        self.run.mark_assisted();
        let Hint { suggestion, reason } = coach::hint(self.run.game())?;
        self.point_at(suggestion, reason.to_string())
    }

    /// Moves and turns the aim to match a suggestion.
    pub(super) fn point_at(&mut self, suggestion: Suggestion, why: String) -> Option<Event> {
        let game = self.run.game();
        let (cells, take) = match suggestion {
            Suggestion::Place { cells } => (cells, None),
            Suggestion::Use { shape, cells } => (cells, Some(shape)),
        };
        let shape = take.unwrap_or(game.hand().shape);
        let aim = self.run.aim().onto(game.occupancy().board(), shape, cells)?;
        *self.run.aim_mut() = aim;
        Some(Event::Hint { aim: aim.point(), cells: cells.cells().to_vec(), take, why })
    }

    fn splits(&self) -> Vec<(u64, Option<i64>)> {
        let replay = self.run.replay();
        let (Some(_), Some(Limit::Faces(goal))) = (Mode::of(replay), replay.limit) else {
            return Vec::new();
        };
        let against_pace = |(face, ms): (usize, u64)| {
            (ms, self.terms.pace.get(face).and_then(|&pace| ms.checked_signed_diff(pace)))
        };
        replay.splits().into_iter().take(goal as usize).enumerate().map(against_pace).collect()
    }

    fn notice_the_end(&mut self) {
        if self.phase == Phase::Running && self.run.game().is_over() {
            self.phase = Phase::Over;
        }
    }

    fn is_ticking(&self) -> bool {
        self.phase == Phase::Running && !self.practice
    }

    pub(super) fn summary(&self) -> RunSummary {
        RunSummary::of(self.run.replay(), &self.run.game().outcome(), self.origin.clone())
    }

    pub(super) fn status(&self) -> TimedStatus {
        let game = self.run.game();
        let deadline_ms = self.ticked.monotonic_ms + u64::from(self.run.until_deadline_ms());
        let clock = Clock {
            allowance_ms: game.hand().allowance_ms,
            left_ms: self.run.left_ms(),
            deadline_ms: self.is_ticking().then_some(deadline_ms),
            played_ms: self.run.played_ms(),
        };
        TimedStatus {
            id: self.id.clone(),
            origin: self.origin.clone(),
            counts: self.summary().counts(),
            standing: Standing::of(game, self.run.replay()),
            usable: Shape::SAVED.into_iter().filter(|&s| game.check_use(s).is_ok()).collect(),
            stuck: !game.hand_fits() && !game.is_over(),
            deadlines: self.deadlines,
            clock: (!self.practice).then_some(clock),
            is_offer: self.is_offer && self.phase == Phase::Ready,
            has_aside: game.aside().is_some(),
            splits: self.splits(),
            race: self.race.as_ref().map(|race| race.status(game)),
        }
    }
}
