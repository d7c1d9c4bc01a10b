//! Directions on the surface, and how they cross edges.

use std::collections::VecDeque;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::board::Side;
use crate::{Board, Cell, Face, Size};

/// A direction along cell edges, in sixths of a turn anticlockwise from edge 0 of a cell or face.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8")]
pub(crate) struct Heading(u8);

impl From<u8> for Heading {
    fn from(sixths: u8) -> Self {
        Self(sixths % 6)
    }
}

impl Heading {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..6).map(Self)
    }

    pub(crate) fn sixths(self) -> u8 {
        self.0
    }

    pub(crate) fn anticlockwise(self, sixths: u8) -> Self {
        Self::from(self.0 + sixths % 6)
    }

    pub(crate) fn clockwise(self, sixths: u8) -> Self {
        self.anticlockwise(6 - sixths % 6)
    }

    /// The same direction, seen from the triangle beyond `edge` once the two are unfolded flat.
    pub(crate) fn over(self, edge: u8, beyond: Side) -> Self {
        self.clockwise(2 * edge).anticlockwise(2 * beyond.edge + 3)
    }

    /// The same direction on another face, carried along the fixed route between the two.
    pub(crate) fn carried(self, from: Face, to: Face) -> Self {
        static TURNS: LazyLock<Vec<[Heading; Face::COUNT]>> =
            LazyLock::new(|| Face::all().map(turns_along_shortest_routes).collect());
        if from < to {
            self.anticlockwise(TURNS[from.index()][to.index()].0)
        } else {
            self.clockwise(TURNS[to.index()][from.index()].0)
        }
    }
}

/// What heading 0 on `start` becomes on every face.
fn turns_along_shortest_routes(start: Face) -> [Heading; Face::COUNT] {
    // On the smallest board each face is one cell.
    let faces = Board::of(Size::MIN);
    let mut turns = [None; Face::COUNT];
    let mut queue = VecDeque::from([(Cell(start.0.into()), Heading(0))]);
    while let Some((face, heading)) = queue.pop_front() {
        if turns[face.index()].is_none() {
            turns[face.index()] = Some(heading);
            queue.extend((0..3).map(|edge| {
                let beyond = faces.across(face, edge);
                (beyond.cell, heading.over(edge, beyond))
            }));
        }
    }
    turns.map(Option::unwrap_or_default)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comes_back_unchanged_between_any_two_faces() {
        for (from, to) in Face::all().flat_map(|from| Face::all().map(move |to| (from, to))) {
            for heading in Heading::all() {
                assert_eq!(heading.carried(from, to).carried(to, from), heading);
            }
        }
    }

    #[test]
    fn a_loop_round_one_vertex_turns_it_a_sixth() {
        let around_the_top = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 0)];
        let turned = around_the_top
            .into_iter()
            .fold(Heading(0), |heading, (from, to)| heading.carried(Face(from), Face(to)));
        assert_eq!(turned, Heading(1));
    }
}
