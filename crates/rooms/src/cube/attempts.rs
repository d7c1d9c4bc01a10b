//! The timer's inputs, and the storing of each solve as it ends.

use cube::timing::{Attempt, Puzzle, Solve};
use cube::{Alg, Cube};
use library::{ItemId, SetRow};

use super::{CubeRoom, Event, Scramble, TimerInput, log};
use crate::Problem;

impl CubeRoom {
    pub(super) fn time(&mut self, input: TimerInput, events: &mut Vec<Event>) {
        let (now, mut solve) = (self.now, None);
        match input {
            TimerInput::Options { options } => {
                self.timer.cancel();
                self.timer.chosen = options;
            }
            TimerInput::Cancel => self.timer.cancel(),
            TimerInput::GiveUp => solve = self.timer.give_up(now),
            TimerInput::Release => self.timer.release(now),
            TimerInput::Press if self.timer.rules().counts_moves => {}
            TimerInput::Press if !self.timer.options().on_screen => solve = self.timer.press(now),
            TimerInput::Typed { time } => {
                let counts_moves = self.timer.rules().counts_moves;
                match if counts_moves { Attempt::counted(&time) } else { Attempt::typed(&time) } {
                    Ok(attempt) => {
                        // It may be a count of moves, or one of many typed in a row.
                        let started = Some(now.wall_ms / 1000);
                        solve = Some(Solve { started, ..self.timer.finish(attempt, now) });
                    }
                    Err(error) => events.push(Event::Refused(Problem::input(error))),
                }
            }
            _ if !self.timer.is_idle() => {}
            TimerInput::Press => self.scramble_on_screen(events),
            TimerInput::NextScramble => self.timer.dealer.next(),
            TimerInput::PreviousScramble => self.timer.dealer.previous(),
            TimerInput::Retry { scramble } => self.timer.dealer.retry(scramble),
        }
        self.record(solve, events);
    }

    fn scramble_on_screen(&mut self, events: &mut Vec<Event>) {
        // One that is being retried may have come from anywhere.
        let Ok(moves) = self.timer.dealer.current().unwrap_or_default().parse::<Alg>() else {
            self.timer.dealer.next();
            return events.push(Event::Refused(Problem::input("That scramble is not for a 3×3.")));
        };
        let scramble = Scramble { state: Cube::SOLVED.after(&moves), moves };
        self.begin(scramble.state, events);
        self.scramble = Some(scramble);
        self.timer.arm(self.now);
    }

    /// An attempt belongs to the set and the event that it began in.
    pub(super) fn time_in(&mut self, set: SetRow) {
        if (&set.id, &set.puzzle) != (&self.set.id, &self.set.puzzle) {
            self.timer.change_to(&Puzzle::new(&set.puzzle));
        }
        self.set = set;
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
