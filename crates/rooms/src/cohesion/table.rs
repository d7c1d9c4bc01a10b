//! The game in front of the player, in either mode: inputs in, events out, and no I/O.

use std::time::Duration;

use cohesion::{Aim, Mosaic, Occupancy, Shape};

use super::free::Free;
use super::race::Race;
use super::timed::Timed;
use super::{Event, Ghost, Input, Phase, Play, Status, View};
use crate::Moment;

#[derive(Debug)]
pub(super) enum Table {
    Timed(Box<Timed>),
    Free(Box<Free>),
}

impl From<Timed> for Table {
    fn from(timed: Timed) -> Self {
        Self::Timed(Box::new(timed))
    }
}

impl From<Free> for Table {
    fn from(free: Free) -> Self {
        Self::Free(Box::new(free))
    }
}

impl Table {
    pub(super) fn apply(&mut self, input: &Input, events: &mut Vec<Event>) {
        match *input {
            Input::Aim { point } => self.steer(|aim| aim.move_to(point), events),
            Input::Rotate { clockwise } => self.steer(|aim| aim.rotate(clockwise), events),
            Input::Flip => self.steer(Aim::flip, events),
            _ => {
                match self {
                    Self::Timed(timed) => timed.apply(input, events),
                    Self::Free(free) => free.apply(input, events),
                }
                self.report(events);
            }
        }
    }

    pub(super) fn advance(&mut self, now: Moment, events: &mut Vec<Event>) {
        let Self::Timed(timed) = self else { return };
        let before = (timed.phase, events.len());
        timed.advance(now, events);
        if before != (timed.phase, events.len()) {
            self.report(events);
        }
    }

    pub(super) fn wake_in(&self) -> Option<Duration> {
        self.timed().and_then(Timed::wake_in)
    }

    pub(super) fn view(&self) -> View {
        View {
            k: self.occupancy().board().size(),
            tiles: self.mosaic().tiles().to_vec(),
            aim: self.aim().point(),
            ghost: self.ghost(),
            rival: self
                .timed()
                .and_then(|timed| timed.race.as_ref())
                .map_or(Vec::new(), Race::occupied),
            status: self.status(),
        }
    }

    pub(super) fn timed(&self) -> Option<&Timed> {
        match self {
            Self::Timed(timed) => Some(timed),
            Self::Free(_) => None,
        }
    }

    pub(super) fn free(&self) -> Option<&Free> {
        match self {
            Self::Timed(_) => None,
            Self::Free(free) => Some(free),
        }
    }

    /// Whether putting something else in its place would lose what the player has done.
    pub(super) fn holds_work(&self) -> bool {
        match self {
            Self::Timed(timed) => {
                timed.phase != Phase::Over && !timed.run.replay().moves.is_empty()
            }
            Self::Free(free) => free.is_unsaved(),
        }
    }

    /// Notes that a free-play board is in the library as it stands.
    pub(super) fn mark_saved(&mut self) {
        if let Self::Free(free) = self {
            free.saved_edits = free.edits.len();
        }
    }

    pub(super) fn phase(&self) -> Phase {
        self.timed().map_or(Phase::Running, |timed| timed.phase)
    }

    pub(super) fn occupancy(&self) -> &Occupancy {
        match self {
            Self::Timed(timed) => timed.run.game().occupancy(),
            Self::Free(free) => free.board.occupancy(),
        }
    }

    /// The board is hidden in a pause, so the aim is held too.
    fn steer(&mut self, change: impl FnOnce(&mut Aim), events: &mut Vec<Event>) {
        if matches!(self.phase(), Phase::Paused | Phase::Over) {
            return;
        }
        let before = self.ghost();
        change(match self {
            Self::Timed(timed) => timed.run.aim_mut(),
            Self::Free(free) => &mut free.aim,
        });
        let ghost = self.ghost();
        if ghost != before {
            events.push(Event::Ghost { ghost });
        }
    }

    pub(super) fn report(&self, events: &mut Vec<Event>) {
        events.push(Event::Status { status: Box::new(self.status()) });
        events.push(Event::Ghost { ghost: self.ghost() });
    }

    fn status(&self) -> Status {
        let play = match self {
            Self::Timed(timed) => Play::Timed(Box::new(timed.status())),
            Self::Free(free) => free.status(),
        };
        Status { phase: self.phase(), hand: self.hand(), play }
    }

    fn ghost(&self) -> Ghost {
        let points = |faces| self.timed().map_or(0, |timed| timed.run.game().points_for(faces));
        Ghost::of(self.aim(), self.hand(), self.occupancy(), points)
    }

    fn hand(&self) -> Shape {
        match self {
            Self::Timed(timed) => timed.run.game().hand().shape,
            Self::Free(free) => free.shape,
        }
    }

    fn aim(&self) -> &Aim {
        match self {
            Self::Timed(timed) => timed.run.aim(),
            Self::Free(free) => &free.aim,
        }
    }

    fn mosaic(&self) -> &Mosaic {
        match self {
            Self::Timed(timed) => timed.run.mosaic(),
            Self::Free(free) => free.board.mosaic(),
        }
    }
}
