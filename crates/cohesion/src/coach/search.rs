//! A beam search over the pieces in view.

use std::cmp::Reverse;

use super::Sight;
use super::position::{Position, Value};
use crate::{Footprint, Move, Shape};

/// Lines of play carried from one piece to the next.
const BEAM: usize = 5;
/// Placements that clear nothing, tried in each line.
const BRANCHES: usize = 3;

/// What to do next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Suggestion {
    /// Place the piece in hand.
    Place { cells: Footprint },
    /// Take a saved piece in hand, to place it on `cells`.
    Use { shape: Shape, cells: Footprint },
}

impl Suggestion {
    pub fn cells(self) -> Footprint {
        let (Self::Place { cells } | Self::Use { cells, .. }) = self;
        cells
    }

    pub fn to_move(self, ms: u32) -> Move {
        match self {
            Self::Place { cells } => Move::Place { cells, ms },
            Self::Use { shape, .. } => Move::Use { shape, ms },
        }
    }
}

/// The planner's next move, which the same sight always repeats. `None` if no piece fits.
pub fn suggest(sight: &Sight) -> Option<Suggestion> {
    let usable = |&shape: &Shape| sight.aside.is_none() && sight.saved.count(shape) > 0;
    search(sight, Shape::SAVED.into_iter().filter(usable))
}

/// Where the planner would put the piece in hand, if it had to play that one.
pub(super) fn placement(sight: &Sight) -> Option<Footprint> {
    search(sight, []).map(Suggestion::cells)
}

struct Line {
    first: Option<Suggestion>,
    position: Position,
    value: Value,
}

impl Line {
    fn after(position: &Position, cells: Footprint, first: Suggestion) -> Self {
        let mut position = position.after(cells);
        Self { first: Some(first), value: position.value(), position }
    }
}

fn search(sight: &Sight, saved: impl IntoIterator<Item = Shape>) -> Option<Suggestion> {
    let mut position = Position::new(sight);
    let mut beam = Vec::new();
    for shape in saved {
        for cells in position.shortlist(shape, 1) {
            beam.push(Line::after(&position, cells, Suggestion::Use { shape, cells }));
        }
    }
    keep_the_best(&mut beam);
    beam.push(Line { first: None, value: position.value(), position });

    for shape in sight.queue() {
        // A saved piece goes where `Use` said that it would, if that cleared nothing.
        let branches = if Shape::SAVED.contains(&shape) { 1 } else { BRANCHES };
        let mut longer = Vec::new();
        for Line { first, position, .. } in &mut beam {
            for cells in position.shortlist(shape, branches) {
                let first = first.unwrap_or(Suggestion::Place { cells });
                longer.push(Line::after(position, cells, first));
            }
        }
        if longer.is_empty() {
            break;
        }
        keep_the_best(&mut longer);
        beam = longer;
    }
    beam.first()?.first
}

fn keep_the_best(lines: &mut Vec<Line>) {
    lines.sort_by_key(|line| Reverse(line.value));
    lines.dedup_by(|a, b| a.position.has_same_board(&b.position));
    lines.truncate(BEAM);
}
