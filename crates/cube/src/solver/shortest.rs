//! The shortest solution of a nearly solved cube, which the two-phase search does not give.
//!
//! It is IDA*, bounded by how far each third of the edges is from home. That rules out a random
//! state in a few hundred steps.

use std::array;
use std::collections::VecDeque;
use std::sync::LazyLock;

use crate::pieces::Pieces;
use crate::place::EDGES;
use crate::{Alg, Cube, Move};

const REACH: u8 = 7;

/// Where four edges are: each `2 * slot + twist`.
type Quartet = [u8; 4];

const HOME: [Quartet; 3] = [[0, 2, 4, 6], [8, 10, 12, 14], [16, 18, 20, 22]];

struct Turn {
    turn: Move,
    spots: [u8; 24],
}

impl Turn {
    fn new(turn: Move) -> Self {
        let places = EDGES.as_flattened();
        let spot = |place| places.iter().take_while(|&&other| other != place).count() as u8;
        Self { turn, spots: array::from_fn(|i| spot(turn.carry(places[i]))) }
    }

    fn carry(&self, quartet: Quartet) -> Quartet {
        quartet.map(|spot| self.spots[usize::from(spot)])
    }
}

struct Tables {
    turns: Vec<Turn>,
    /// For each quartet, the face turns that it is from home, by [`index`].
    distances: [Vec<u8>; 3],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let turns: Vec<Turn> = Move::face_turns().map(Turn::new).collect();
    Tables { distances: HOME.map(|home| distances_from(home, &turns)), turns }
});

fn index(quartet: Quartet) -> usize {
    quartet.iter().fold(0, |index, &spot| index * 24 + usize::from(spot))
}

/// Exact below `REACH - 1`. Anything farther is marked as that far, which is still a lower bound
/// and leaves most of the table unvisited.
fn distances_from(home: Quartet, turns: &[Turn]) -> Vec<u8> {
    const FAR: u8 = REACH - 1;
    let mut distances = vec![FAR; 24_usize.pow(4)];
    distances[index(home)] = 0;
    let mut frontier = VecDeque::from([home]);
    while let Some(quartet) = frontier.pop_front() {
        let distance = distances[index(quartet)] + 1;
        for next in turns.iter().map(|turn| turn.carry(quartet)) {
            if distance < distances[index(next)] {
                distances[index(next)] = distance;
                frontier.push_back(next);
            }
        }
    }
    distances
}

pub(super) fn find(pieces: &Pieces) -> Option<Alg> {
    let mut edges = HOME;
    for (slot, edge) in pieces.edges.iter().enumerate() {
        edges[edge.home / 4][edge.home % 4] = (2 * slot + edge.twist) as u8;
    }
    let mut search = Search { cube: pieces.to_cube(), path: Vec::new() };
    (0..=REACH).any(|moves| search.solves_in(moves, edges)).then(|| search.path.into())
}

struct Search {
    cube: Cube,
    path: Vec<Move>,
}

impl Search {
    fn solves_in(&mut self, moves: u8, edges: [Quartet; 3]) -> bool {
        let Tables { turns, distances } = &*TABLES;
        if distances.iter().zip(edges).any(|(table, quartet)| table[index(quartet)] > moves) {
            return false;
        }
        if moves == 0 {
            return self.cube.after(&self.path).is_solved();
        }
        let last = self.path.last().map(|turn| turn.face());
        for turn in turns {
            // Opposite faces commute, so one order of them is enough.
            let face = turn.turn.face();
            if last.is_some_and(|last| last.shares_axis(face) && face as u8 <= last as u8) {
                continue;
            }
            self.path.push(turn.turn);
            if self.solves_in(moves - 1, edges.map(|quartet| turn.carry(quartet))) {
                return true;
            }
            self.path.pop();
        }
        false
    }
}
