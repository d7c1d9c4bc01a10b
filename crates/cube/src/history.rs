//! A cube with the moves that can be undone and redone.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::{Cube, Move};

/// Older moves still count, but cannot be undone.
const REMEMBERED: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    cube: Cube,
    done: VecDeque<Move>,
    /// The next to redo is last.
    undone: Vec<Move>,
    count: usize,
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
        self.done.back().copied()
    }

    /// The move that [`Self::redo`] would make.
    pub fn next(&self) -> Option<Move> {
        self.undone.last().copied()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn turn(&mut self, turn: Move) {
        self.undone.clear();
        self.record(turn);
    }

    /// Takes the last move back, and returns the turn that did so.
    pub fn undo(&mut self) -> Option<Move> {
        let turn = self.done.pop_back()?;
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

    fn record(&mut self, turn: Move) {
        if self.done.len() >= REMEMBERED {
            self.done.pop_front();
        }
        self.done.push_back(turn);
        self.count += usize::from(!turn.is_rotation());
        self.cube.turn(turn);
    }
}
