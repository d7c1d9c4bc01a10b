//! Makes a puzzle backwards: it fills the faces that are to clear, and carves the pieces out.
//!
//! Everything lies on the five faces round one corner, which are all in view at once.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::tier::{Beat, Twist};
use super::{Puzzle, Tier};
use crate::coach::FaceSet;
use crate::{Board, Cell, Daily, Face, Footprint, Move, Orientation, Saved, Setup, Shape, Size};

type Piece = (Shape, Footprint);

impl Puzzle {
    /// The same tier and seed give the same puzzle, within one version of Turnery.
    pub fn generate(tier: Tier, seed: u32) -> Self {
        let mut corner = Corner::new(Pcg32::new(seed.into(), tier.get().into()));
        let (beats, twist) = tier.recipe();
        loop {
            if let Some(puzzle) = corner.carve(tier, beats).filter(|puzzle| puzzle.has(twist)) {
                return puzzle;
            }
        }
    }

    /// The day's puzzle. They grow harder from Monday to Sunday.
    pub fn daily(day: Daily) -> Self {
        let weekday = day.date().weekday().to_monday_zero_offset();
        Self::generate(Tier::nearest(4 + i64::from(weekday)), day.seed())
    }

    fn has(&self, twist: Twist) -> bool {
        let game = self.solution.start();
        let (board, hand) = (game.occupancy().board(), game.hand().shape);
        let clears = |cells| game.occupancy().would_clear(cells).count();
        let Some(&Move::Place { cells: first, .. }) = self.solution.moves.first() else {
            return false;
        };
        let turning = || {
            let aim = self.aim();
            let is_given_away = aim.target(board, hand).footprint == first;
            aim.onto(board, hand, first).filter(|_| !is_given_away).map(|aim| aim.orientation())
        };
        let free = || board.footprints(hand).iter().filter(|&&c| game.occupancy().is_free(c));
        let most = free().map(|&cells| clears(cells)).max().unwrap_or(0);
        let fails = |&cells: &Footprint| {
            let mut game = game.clone();
            game.play(Move::Place { cells, ms: 0 }).is_ok() && !self.yields_from(game)
        };
        match twist {
            Twist::Unturned => turning() == Some(Orientation::default()),
            Twist::Turned => turning().is_some_and(|turn| turn.rotation > 0 && !turn.mirrored),
            Twist::Flipped => turning().is_some_and(|turn| turn.mirrored),
            Twist::Plain => most == 0,
            Twist::Trap => most > 0 && free().filter(|&&cells| clears(cells) == most).all(fails),
        }
    }
}

struct Corner {
    rng: Pcg32,
    board: &'static Board,
    /// Every piece that lies wholly on the corner's faces, with the faces under it.
    pieces: Vec<(Piece, FaceSet)>,
}

impl Corner {
    fn new(mut rng: Pcg32) -> Self {
        let board = Board::of(Size::DEFAULT);
        let vertex = (rng.next_u32() % 12) as u8;
        let round: FaceSet = Face::all().filter(|face| face.vertices().contains(&vertex)).collect();
        let pieces = (Shape::ALL.into_iter())
            .flat_map(|shape| board.footprints(shape).iter().map(move |&cells| (shape, cells)))
            .map(|piece| (piece, FaceSet::under(board, piece.1.cells())))
            .filter(|&(_, faces)| round.includes(faces));
        Self { rng, board, pieces: pieces.collect() }
    }

    fn pick(&mut self, suits: impl Fn(Piece, FaceSet) -> bool) -> Option<(Piece, FaceSet)> {
        let suitable: Vec<_> = self.pieces.iter().filter(|it| suits(it.0, it.1)).collect();
        let at = (self.rng.next_u32() as usize).checked_rem(suitable.len())?;
        Some(*suitable[at])
    }

    /// One try. The clears come first, each on faces of its own, and then what prepares them.
    fn carve(&mut self, tier: Tier, beats: &[Beat]) -> Option<Puzzle> {
        let board = self.board;
        let (mut plan, mut full, mut saved) = (Vec::new(), FaceSet::default(), None);
        for &beat in beats {
            let (Beat::Clear(count) | Beat::Spend(count)) = beat else { continue };
            let (piece, faces) = self.pick(|(shape, _), faces| {
                saved.map_or(Shape::DEALT.contains(&shape), |saved| shape == saved)
                    && faces.len() == count
                    && faces.intersection(full).is_empty()
            })?;
            (full, saved) = (full.union(faces), Saved::reward_for(count));
            plan.push(piece);
        }
        let mut gaps: Vec<Cell> = plan.iter().flat_map(|piece| piece.1.cells()).copied().collect();
        for _ in beats.iter().filter(|&&beat| beat == Beat::Prepare) {
            // Gaps that run together do not show which piece goes where.
            let is_beside_a_gap =
                |&cell: &Cell| board.neighbours(cell).iter().any(|it| gaps.contains(it));
            let (piece, _) = self.pick(|(shape, footprint), faces| {
                Shape::DEALT.contains(&shape)
                    && full.includes(faces)
                    && !footprint.cells().iter().any(|cell| gaps.contains(cell))
                    && footprint.cells().iter().any(is_beside_a_gap)
            })?;
            gaps.extend(piece.1.cells());
            plan.insert(0, piece);
        }

        let filled = full.iter().flat_map(|face| board.cells_of(face));
        let filled = filled.filter(|cell| !gaps.contains(cell)).map(|cell| cell.0.into());
        let (mut dealt, mut moves) = (Vec::new(), Vec::new());
        for (shape, cells) in plan {
            match Shape::DEALT.contains(&shape) {
                true => dealt.push(shape),
                false => moves.push(Move::Use { shape, ms: 0 }),
            }
            moves.push(Move::Place { cells, ms: 0 });
        }
        let setup = Setup::new(board.size(), filled).ok()?;
        Puzzle::dealing(setup, (&dealt, self.rng.next_u32()), moves, Some(tier))
    }
}
