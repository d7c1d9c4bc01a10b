//! A cube with the moves that can be undone and redone.

use serde::{Deserialize, Serialize};

use crate::{Cube, Move};

/// At least this many moves can be undone. Older ones still count, and are forgotten this many at
/// a time, so that nearly every [`HistoryChange`] is small.
const REMEMBERED: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    cube: Cube,
    done: Vec<Move>,
    /// The next to redo is last.
    undone: Vec<Move>,
    count: usize,
}

/// What leads from one history to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HistoryChange {
    cube: Cube,
    count: usize,
    done: Ending,
    undone: Ending,
}

/// How many moves of a list stay, and those that follow them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Ending(usize, Vec<Move>);

impl Ending {
    fn between(old: &[Move], new: &[Move]) -> Self {
        let shared = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        Self(shared, new[shared..].to_vec())
    }

    fn put_on(&self, moves: &mut Vec<Move>) {
        moves.truncate(self.0);
        moves.extend(&self.1);
    }
}

impl History {
    pub fn starting_at(cube: Cube) -> Self {
        Self { cube, ..Self::default() }
    }

    pub fn cube(&self) -> Cube {
        self.cube
    }

    /// Moves made since the start. As in competition, rotations are free.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn last(&self) -> Option<Move> {
        self.done.last().copied()
    }

    /// The move that [`Self::redo`] would make.
    pub fn next(&self) -> Option<Move> {
        self.undone.last().copied()
    }

    pub fn turn(&mut self, turn: Move) {
        self.undone.clear();
        self.record(turn);
    }

    /// Takes the last move back, and returns the turn that did so.
    pub fn undo(&mut self) -> Option<Move> {
        let turn = self.done.pop()?;
        self.undone.push(turn);
        self.count = self.count.saturating_sub(usize::from(!turn.is_rotation()));
        self.cube.turn(turn.inverse());
        Some(turn.inverse())
    }

    /// Makes the move last undone, and returns it.
    pub fn redo(&mut self) -> Option<Move> {
        let turn = self.undone.pop()?;
        self.record(turn);
        Some(turn)
    }

    /// How many moves can be undone or redone.
    pub fn remembered(&self) -> usize {
        self.done.len() + self.undone.len()
    }

    /// `None` if the two are the same.
    pub fn change_to(&self, next: &Self) -> Option<HistoryChange> {
        (self != next).then(|| HistoryChange {
            cube: next.cube,
            count: next.count,
            done: Ending::between(&self.done, &next.done),
            undone: Ending::between(&self.undone, &next.undone),
        })
    }

    pub fn apply(&mut self, change: &HistoryChange) {
        (self.cube, self.count) = (change.cube, change.count);
        change.done.put_on(&mut self.done);
        change.undone.put_on(&mut self.undone);
    }

    fn record(&mut self, turn: Move) {
        if self.done.len() >= 2 * REMEMBERED {
            self.done.drain(..REMEMBERED);
        }
        self.done.push(turn);
        self.count += usize::from(!turn.is_rotation());
        self.cube.turn(turn);
    }
}
