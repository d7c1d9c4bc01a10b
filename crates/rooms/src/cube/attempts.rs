//! The timer's inputs, and the storing of each solve as it ends.

use cube::timing::{Attempt, Solve};
use library::ItemId;

use super::{CubeRoom, Event, Scramble, TimerInput, log};
use crate::Problem;

impl CubeRoom {
    pub(super) fn time(&mut self, input: TimerInput, events: &mut Vec<Event>) {
        let (now, mut solve) = (self.now, None);
        match input {
            TimerInput::Options { options } => {
                self.timer.cancel();
                self.timer.options = options;
            }
            TimerInput::Cancel => self.timer.cancel(),
            TimerInput::GiveUp => solve = self.timer.give_up(now),
            TimerInput::Release => self.timer.release(now),
            TimerInput::NewScramble if self.timer.is_idle() => {
                self.timer.scramble = Scramble::random();
            }
            TimerInput::NewScramble => {}
            _ if !log::takes_solves(&self.set) => {
                let message = "This set is for another puzzle. Choose a 3×3 set to time a solve.";
                events.push(Event::Refused(Problem::input(message)));
            }
            TimerInput::Press if !self.timer.options.on_screen => solve = self.timer.press(now),
            TimerInput::Press if self.timer.is_idle() => {
                let scramble = self.timer.scramble.clone();
                self.begin(scramble.state, events);
                self.scramble = Some(scramble);
                self.timer.arm(now);
            }
            TimerInput::Press => {}
            TimerInput::Typed { time } => match Attempt::typed(&time) {
                Ok(attempt) => solve = Some(self.timer.finish(attempt, now)),
                Err(error) => events.push(Event::Refused(Problem::input(error))),
            },
        }
        self.record(solve, events);
    }

    pub(super) fn record(&mut self, solve: Option<Solve>, events: &mut Vec<Event>) {
        let Some(solve) = solve else { return };
        let (set, row) = (self.set.clone(), log::to_row(ItemId::random(), solve));
        self.timer.last = Some(log::finished(&row));
        self.store.write(move |library| {
            // The command line may have restored its namesake since the room last looked.
            let known = library.set_like(&set)?.filter(|known| known.puzzle == set.puzzle);
            let set = known.as_ref().unwrap_or(&set);
            library.add_set(set)?;
            library.add_solve(&set.id, &row)
        });
        events.push(Event::Logged);
    }
}
