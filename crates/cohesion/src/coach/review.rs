//! Finds the moves in a run that cost most.
//!
//! A move is suspect if it makes a hole, lets a bigger clear go or is a strike. It is a mistake only if the
//! planner, seeing just what the player saw, would have avoided that.

use std::cmp::Reverse;
use std::fmt;

use super::chance::{Chance, cleared_by};
use super::face_set::FaceSet;
use super::grid::Grid;
use super::search::placement;
use super::{Fault, Mistake, Sight, Suggestion, obvious, suggest};
use crate::{Cell, End, Footprint, Game, Move, Occupancy, Replay, ReplayError, Shape};

/// A review marks no more than this many moves.
pub const MOST_MISTAKES: usize = 5;

/// Base points that a hole costs on each face that it blocks: all that the face might have earned,
/// or a quarter of that when the saved pieces can mend it.
const BLOCKED_FACE: usize = 400;
const MENDABLE_FACE: usize = 100;

/// `done` of the replay's `total` moves have been looked at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

/// A review under way. It goes a move at a time, so that it can share a thread or be dropped.
pub struct Review<'a> {
    moves: &'a [Move],
    done: usize,
    game: Game,
    chances: Vec<Chance>,
    /// The last turn at which the piece in hand could have taken a chance that is still there.
    passed_over: Option<(Turn, Chance)>,
    worst: Worst,
}

impl<'a> Review<'a> {
    pub fn of(replay: &'a Replay) -> Self {
        let game = replay.start();
        let (chances, worst) = (Chance::all(game.occupancy()), Worst::default());
        Self { moves: &replay.moves, done: 0, game, chances, passed_over: None, worst }
    }

    /// Looks at the next move. `None` if there are no more.
    ///
    /// # Errors
    /// If it breaks the rules.
    pub fn step(&mut self) -> Result<Option<Progress>, ReplayError> {
        let Self { moves, done, game, chances, passed_over, worst } = self;
        let (index, Some(&step)) = (*done, moves.get(*done)) else { return Ok(None) };
        let (sight, level) = (Sight::of(game), game.level());
        let played = game.play(step).map_err(|reason| ReplayError::Illegal { index, reason })?;
        let cleared = played.cleared.into_iter().collect();
        let turn = Turn { index, sight, level, step, cleared };

        let before = std::mem::replace(chances, Chance::all(game.occupancy()));
        let (kept, lost): (Vec<Chance>, Vec<Chance>) = (before.into_iter())
            .filter(|chance| chance.faces.len() > turn.cleared.len())
            .partition(|chance| chance.is_among(chances));
        if let Some(chance) = turn.biggest(&lost) {
            worst.consider(&turn, turn.lost_clear(chance));
        }
        if let Some(suspicion) = turn.new_hole(game).or_else(|| turn.strike(game)) {
            worst.consider(&turn, suspicion);
        }

        passed_over.take_if(|(_, chance)| !chance.is_among(chances));
        let to_beat = passed_over.as_ref().map_or(0, |(_, chance)| chance.faces.len());
        let in_hand = kept.into_iter().find(|chance| chance.shape == turn.sight.hand);
        let spent = matches!(step, Move::Place { .. });
        if let Some(chance) = in_hand.filter(|chance| spent && chance.faces.len() >= to_beat) {
            *passed_over = Some((turn, chance));
        }
        *done += 1;
        Ok(Some(Progress { done: *done, total: moves.len() }))
    }

    /// Looks at the rest, and gives the costliest mistakes in the order in which they were played.
    ///
    /// # Errors
    /// If a move breaks the rules.
    pub fn finish(mut self) -> Result<Vec<Mistake>, ReplayError> {
        while self.step()?.is_some() {}
        if let Some((turn, chance)) = self.passed_over {
            let never = Suspicion { harm: Harm::NeverTaken(chance), ..turn.lost_clear(chance) };
            self.worst.consider(&turn, never);
        }
        self.worst.0.sort_by_key(|mistake| mistake.index);
        Ok(self.worst.0)
    }
}

impl fmt::Debug for Review<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Review").field("done", &self.done).finish_non_exhaustive()
    }
}

/// One move, and what the player saw before it.
struct Turn {
    index: usize,
    sight: Sight,
    level: u32,
    step: Move,
    cleared: FaceSet,
}

struct Suspicion {
    harm: Harm,
    fault: Fault,
    base_points: usize,
    cells: Vec<Cell>,
}

/// What a better placement has to avoid.
enum Harm {
    Hole,
    /// With where the piece would have fitted.
    Strike(Footprint),
    Lost(Chance),
    NeverTaken(Chance),
}

impl Turn {
    /// Of two chances of one size, the one for the piece in hand is the plainer to explain.
    fn biggest(&self, chances: &[Chance]) -> Option<Chance> {
        let rank = |chance: &Chance| (chance.faces.len(), chance.shape == self.sight.hand);
        chances.iter().copied().max_by_key(rank)
    }

    fn lost_clear(&self, chance: Chance) -> Suspicion {
        let (shape, possible, cleared) = (chance.shape, chance.faces.len(), self.cleared.len());
        let fault = if shape == self.sight.hand {
            Fault::MissedClear { shape, possible, cleared }
        } else {
            Fault::SpoiledClear { shape, possible }
        };
        // The faces that it did not clear can still be cleared one at a time.
        let base_points = 100 * (possible.pow(2) - cleared.pow(2) - (possible - cleared));
        Suspicion {
            harm: Harm::Lost(chance),
            fault,
            base_points,
            cells: chance.cells.cells().into(),
        }
    }

    /// A piece that was lost although it fitted.
    fn strike(&self, after: &Game) -> Option<Suspicion> {
        let is_strike = self.step == Move::Miss && after.end() != Some(End::Limit);
        let Suggestion::Place { cells } = is_strike.then(|| obvious(&self.sight))?? else {
            return None;
        };
        let possible = cleared_by(&self.sight.occupancy, cells).len();
        Some(Suspicion {
            harm: Harm::Strike(cells),
            fault: Fault::Strike { shape: self.sight.hand, possible },
            base_points: 100 * possible.max(1).pow(2),
            cells: cells.cells().into(),
        })
    }

    fn new_hole(&self, after: &Game) -> Option<Suspicion> {
        let Move::Place { cells, .. } = self.step else { return None };
        let holes = self.holes_made(cells, after.occupancy());
        let blocked = FaceSet::under(after.occupancy().board(), &holes);
        let mends = |shape: Shape| {
            let count = after.saved().count(shape) as usize;
            let fits_exactly = count > 0 && shape.cell_count() == holes.len();
            fits_exactly || (shape == Shape::Moniamond && count >= holes.len())
        };
        let each = if Shape::SAVED.into_iter().any(mends) { MENDABLE_FACE } else { BLOCKED_FACE };
        (!holes.is_empty()).then(|| Suspicion {
            harm: Harm::Hole,
            fault: Fault::Hole { cells: holes.len() },
            base_points: each * blocked.len(),
            cells: holes,
        })
    }

    /// The cells that a placement closes off. What is left of an older hole is not new.
    fn holes_made(&self, placed: Footprint, after: &Occupancy) -> Vec<Cell> {
        let mut grid = Grid::new(after);
        let mut holes = grid.holes_at(grid.around(placed.cells()));
        if !holes.is_empty() {
            let older = Grid::new(&self.sight.occupancy).holes_at(holes.iter().copied());
            holes.retain(|cell| !older.contains(cell));
        }
        holes
    }

    /// The planner's placement of the same piece, if it does without the harm.
    fn better(&self, harm: &Harm) -> Option<Footprint> {
        let cells = match suggest(&self.sight)? {
            Suggestion::Place { cells } => cells,
            Suggestion::Use { .. } => placement(&self.sight)?,
        };
        let cleared = cleared_by(&self.sight.occupancy, cells);
        let mut after = self.sight.occupancy.clone();
        after.place(cells)?;
        let matches = |chance: &Chance| cleared.len() >= chance.faces.len();
        match harm {
            Harm::Strike(fit) => Some(*fit),
            Harm::Hole => self.holes_made(cells, &after).is_empty().then_some(cells),
            Harm::Lost(chance) | Harm::NeverTaken(chance) if matches(chance) => Some(cells),
            Harm::NeverTaken(_) => None,
            // The planner would have waited for more; the sentence is about taking it.
            Harm::Lost(chance) => chance
                .is_among(&Chance::all(&after))
                .then(|| if chance.shape == self.sight.hand { chance.cells } else { cells }),
        }
    }
}

/// The costliest mistakes so far, the costliest first and one to a move.
#[derive(Default)]
struct Worst(Vec<Mistake>);

impl Worst {
    fn consider(&mut self, turn: &Turn, suspicion: Suspicion) {
        let Suspicion { harm, fault, base_points, cells } = suspicion;
        let cost = base_points as u64 * u64::from(turn.level);
        let same_move = self.0.iter().find(|mistake| mistake.index == turn.index);
        let rival = same_move.or(self.0.get(MOST_MISTAKES - 1));
        if rival.is_some_and(|rival| rival.cost >= cost) {
            return;
        }
        let Some(better) = turn.better(&harm) else { return };
        self.0.retain(|mistake| mistake.index != turn.index);
        self.0.push(Mistake {
            index: turn.index,
            fault,
            why: fault.to_string(),
            cost,
            better,
            cells,
        });
        self.0.sort_by_key(|mistake| Reverse(mistake.cost));
        self.0.truncate(MOST_MISTAKES);
    }
}
