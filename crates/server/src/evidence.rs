//! What a run's placements say about who chose them: another player, or the planner.

use cohesion::coach::{self, Sight, Suggestion};
use cohesion::{Footprint, Game, Move, Replay, Shape};
use community::api::SetupId;
use community::digest;
use community::record::CheckedRun;

/// A piece with fewer places than this may go where it did by chance.
const MANY_PLACES: usize = 16;
/// An opening ends at each of these free choices. Two players do not share even the shortest by
/// chance, and the longer ones take in a placement that was swapped out of it.
const OPENING_CHOICES: [usize; 4] = [10, 20, 40, 80];
/// Fewer will do when there is nothing else to the run.
const WHOLE_RUN_CHOICES: usize = 2;
/// An opening is looked for in this many placements.
const LONGEST_OPENING: usize = 200;
/// The planner is asked about no more placements than this, however long the run.
const MOST_SAMPLES: usize = 64;
const FEWEST_SAMPLES: usize = 30;
/// A run is the planner's unless it differs in more than one sample of this many.
const ONE_IN: usize = 7;

/// Digests by which one run is compared with others.
#[derive(Debug)]
pub(crate) struct Evidence {
    /// Of the whole run, times and all.
    pub(crate) content: String,
    /// Of its first placement, its first two, and so on, each in no order. The starting level is
    /// left out, since the same placements can be made from any.
    pub(crate) beginnings: Vec<String>,
    /// Of all its placements.
    pub(crate) placements: String,
    /// Some of `beginnings` that nobody would repeat by chance.
    pub(crate) openings: Vec<String>,
    /// Whether that goes for `placements`.
    pub(crate) is_distinctive: bool,
    pub(crate) is_planners: bool,
}

impl Evidence {
    pub(crate) fn of(run: &CheckedRun) -> Self {
        let CheckedRun { replay, packed, .. } = run;
        let deal = digest(&[SetupId::of(&replay.setup).0.as_bytes(), &replay.seed.to_be_bytes()]);
        let with_level = |rest: &[u8]| digest(&[deal.as_bytes(), &[replay.level.get()], rest]);
        let placed = replay.moves.iter().filter_map(|step| match step {
            Move::Place { cells, .. } => Some(bytes(*cells)),
            Move::Miss | Move::Use { .. } => None,
        });
        let (mut beginnings, mut sorted) = (Vec::new(), Vec::<Vec<u8>>::new());
        for cells in placed.clone().take(LONGEST_OPENING) {
            sorted.insert(sorted.partition_point(|other| *other < cells), cells);
            beginnings.push(digest(&[deal.as_bytes(), b"opening", &sorted.concat()]));
        }
        let (content, choices) = (with_level(packed), free_choices(replay));
        let ends = OPENING_CHOICES.iter().filter_map(|count| choices.get(count - 1));
        Self {
            placements: with_level(&placed.flatten().collect::<Vec<_>>()),
            openings: ends.map(|&index| beginnings[index].clone()).collect(),
            is_distinctive: choices.len() >= WHOLE_RUN_CHOICES,
            is_planners: follows_planner(run, &content),
            content,
            beginnings,
        }
    }
}

fn bytes(cells: Footprint) -> Vec<u8> {
    cells.cells().iter().flat_map(|cell| cell.0.to_be_bytes()).collect()
}

/// Shows `visit` each placement, by its number, with the game before it, until it gives false.
fn walk(replay: &Replay, mut visit: impl FnMut(usize, &Game, Footprint, u32) -> bool) {
    let mut game = replay.start();
    for &step in &replay.moves {
        let goes_on = match step {
            Move::Place { cells, ms } => visit(game.pieces() as usize, &game, cells, ms),
            Move::Miss | Move::Use { .. } => true,
        };
        if !goes_on || game.play(step).is_err() {
            return;
        }
    }
}

fn has_many_places(game: &Game) -> bool {
    let places = game.occupancy().board().footprints(game.hand().shape).iter();
    places.filter(|&&cells| game.occupancy().is_free(cells)).nth(MANY_PLACES - 1).is_some()
}

/// The numbers of the first placements that the player chose: not the deadline, nor a lack of
/// room, nor an aim that was left where it was.
fn free_choices(replay: &Replay) -> Vec<usize> {
    let (mut choices, mut last_place) = (Vec::new(), [None; Shape::ALL.len()]);
    walk(replay, |index, game, cells, ms| {
        let has_moved = last_place[game.hand().shape as usize].replace(cells) != Some(cells);
        if has_moved && ms < game.hand().left_ms && has_many_places(game) {
            choices.push(index);
        }
        index + 1 < LONGEST_OPENING
    });
    choices
}

/// Samples one placement from each stretch of the run. Which one follows from all of its moves,
/// so they cannot be picked out and altered. A person's run is cleared within a few samples.
fn follows_planner(run: &CheckedRun, content: &str) -> bool {
    let pieces = run.outcome.pieces as usize;
    if pieces < FEWEST_SAMPLES {
        return false;
    }
    let stretches = pieces.min(MOST_SAMPLES);
    let sample = |stretch: usize| {
        let [from, to] = [stretch, stretch + 1].map(|edge| edge * pieces / stretches);
        let noise = digest(&[content.as_bytes(), &[stretch as u8]]);
        from + usize::from_str_radix(&noise[..5], 32).unwrap_or(0) % (to - from)
    };
    let mut samples = (0..stretches).map(sample).peekable();
    let (mut judged, mut differing) = (0, 0);
    walk(&run.replay, |index, game, cells, _| {
        if samples.next_if_eq(&index).is_some() && has_many_places(game) {
            judged += 1;
            let planned = coach::suggest(&Sight::of(game));
            differing += usize::from(planned != Some(Suggestion::Place { cells }));
        }
        differing * ONE_IN <= stretches
    });
    judged >= FEWEST_SAMPLES && differing * ONE_IN <= judged
}
