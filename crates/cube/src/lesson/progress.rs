//! A learner's way through a lesson, slips included.

use serde::{Deserialize, Serialize};

use super::{Stage, Step, plan};
use crate::{Alg, Cube, Move};

/// More slips than this in a row are not worth taking back.
const MOST_SLIPS: usize = 3;
/// How many abandoned plans [`Progress::back`] can return to.
const MOST_FORKS: usize = 8;

/// What a move did to the lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It was the move asked for, or half of it.
    Right,
    /// It undid earlier work, so the plan now starts by taking it back.
    TakeBack,
    /// The rest of the lesson has been worked out afresh.
    Replanned,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    cube: Cube,
    steps: Vec<Step>,
    step: usize,
    /// How many moves of that step have been made.
    made: usize,
    /// The moves that lead back to the plan, the next one last.
    detour: Vec<Move>,
    /// The plans before this one, each as it stood when it was given up. The latest is last.
    #[serde(default)]
    forks: Vec<Self>,
}

impl Progress {
    pub fn new(cube: Cube) -> Self {
        Self { cube, steps: plan(&cube), step: 0, made: 0, detour: Vec::new(), forks: Vec::new() }
    }

    /// The step in hand and how many of its moves are made, until the cube is solved.
    pub fn step(&self) -> Option<(&Step, usize)> {
        self.steps.get(self.step).map(|step| (step, self.made))
    }

    pub fn next_move(&self) -> Option<Move> {
        self.detour.last().copied().or_else(|| self.step().map(|(step, made)| step.moves[made]))
    }

    /// How many moves of the plan are made, and how many it has.
    pub fn tally(&self) -> (usize, usize) {
        let count = |steps: &[Step]| steps.iter().map(|step| step.moves.len()).sum::<usize>();
        (count(&self.steps[..self.step]) + self.made, count(&self.steps))
    }

    /// Takes account of a move that the learner made.
    pub fn observe(&mut self, turn: Move) -> Verdict {
        self.cube.turn(turn);
        let planned = self.step().map(|(step, made)| step.moves[made]);
        if self.detour.is_empty()
            && let Some(rest) = planned.and_then(|planned| planned.remainder(turn))
        {
            if let Some(rest) = rest {
                self.split_next(turn, rest);
            }
            self.advance();
            return Verdict::Right;
        }

        let slips = self.detour.iter().copied().chain([turn.inverse()]);
        self.detour = slips.collect::<Alg>().simplified().to_vec();
        if self.detour.is_empty() {
            return Verdict::Right;
        }
        // In the middle of an algorithm, a fresh plan would start again from the daisy.
        let fresh = Self::new(self.cube);
        if fresh.stage() < self.stage() && self.detour.len() <= MOST_SLIPS {
            return Verdict::TakeBack;
        }
        self.fork(fresh);
        Verdict::Replanned
    }

    fn fork(&mut self, fresh: Self) {
        let mut forks = std::mem::take(&mut self.forks);
        let left = std::mem::replace(self, fresh);
        match forks.last_mut() {
            // A plan that was never begun is only more slips from the one before it.
            Some(fork) if left.tally().0 == 0 => {
                fork.cube = left.cube;
                fork.detour.extend(left.detour);
            }
            _ => forks.push(left),
        }
        self.forks = forks.split_off(forks.len().saturating_sub(MOST_FORKS));
    }

    pub fn can_go_back(&self) -> bool {
        self.is_off_course() || self.tally().0 > 0 || !self.forks.is_empty()
    }

    /// Goes back by one move, and returns the turn that does so. From the start of a new plan, that
    /// is the slip which led to it.
    pub fn back(&mut self) -> Option<Move> {
        if !self.is_off_course()
            && self.tally().0 == 0
            && let Some(fork) = self.forks.pop()
        {
            *self = Self { forks: std::mem::take(&mut self.forks), ..fork };
        }
        let turn = self.detour.pop().or_else(|| {
            if self.made == 0 {
                self.step = self.step.checked_sub(1)?;
                self.made = self.steps[self.step].moves.len();
            }
            self.made -= 1;
            Some(self.steps[self.step].moves[self.made].inverse())
        })?;
        self.cube.turn(turn);
        Some(turn)
    }

    pub fn is_off_course(&self) -> bool {
        !self.detour.is_empty()
    }

    /// Orders lessons by how far along they are, a finished one last.
    fn stage(&self) -> (bool, Option<Stage>) {
        let stage = self.step().map(|(step, _)| step.stage);
        (stage.is_none(), stage)
    }

    /// Rewrites the half turn that is next as the two quarters that the learner is making of it.
    fn split_next(&mut self, first: Move, second: Move) {
        let moves = &mut self.steps[self.step].moves;
        *moves = [&moves[..self.made], &[first, second], &moves[self.made + 1..]].concat().into();
    }

    fn advance(&mut self) {
        self.made += 1;
        if self.made == self.steps[self.step].moves.len() {
            (self.step, self.made) = (self.step + 1, 0);
        }
    }
}
