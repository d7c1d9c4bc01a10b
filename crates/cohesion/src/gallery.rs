//! Boards that come with the game.

use crate::{Aim, Board, Cell, Level, Move, Replay, Run, Scenario, Setup, Size, Tile};

/// Whether a cell is filled, from its face and its centre's weights on that face's corners.
/// The weights are in ascending order and add up to 3k, which is 12.
type Pattern = fn(usize, [u8; 3]) -> bool;

const BOARDS: [(&str, Pattern); 4] = [
    ("Twelve stars", |_, [.., most]| most >= 8),
    ("Islands", |_, [least, middle, _]| least >= 2 && middle >= 4),
    ("Ice caps", |face, [.., most]| !(5..15).contains(&face) && most < 8),
    ("The belt", |face, [.., most]| (5..15).contains(&face) && most < 8),
];

impl Scenario {
    pub fn built_in() -> Vec<Self> {
        let board = Board::of(Size::DEFAULT);
        let weights = |cell| {
            let corners = board.corner_weights(cell);
            let mut sums = [0, 1, 2].map(|axis| corners.iter().map(|it| it[axis]).sum::<u8>());
            sums.sort_unstable();
            sums
        };
        let scenario = |(name, pattern): (&str, Pattern)| {
            let is_filled = |&cell: &Cell| pattern(board.face_of(cell).index(), weights(cell));
            let cells = board.cells().filter(is_filled).collect();
            Self { name: name.into(), setup: Setup::from_sorted(board.size(), cells) }
        };
        BOARDS.map(scenario).into()
    }
}

/// The standard board, well covered with pieces, to look at.
pub fn showpiece(seed: u32) -> Vec<Tile> {
    const PIECES: usize = 62;
    let mut run =
        Run::new(Replay::new(Setup::empty(Size::DEFAULT), Level::FIRST, seed), Aim::default());
    let board = run.game().occupancy().board();
    for _ in 0..PIECES {
        let occupancy = run.game().occupancy();
        let walls = |&cell: &Cell| {
            board.neighbours(cell).into_iter().filter(|&it| occupancy.is_filled(it)).count()
        };
        let free = board.footprints(run.game().hand().shape).iter().copied();
        let quiet =
            free.filter(|&it| occupancy.is_free(it) && occupancy.would_clear(it).count() == 0);
        let snuggest = quiet.max_by_key(|it| it.cells().iter().map(walls).sum::<usize>());
        if snuggest.is_none_or(|cells| run.play(Move::Place { cells, ms: 0 }).is_err()) {
            break;
        }
    }
    run.mosaic().tiles().to_vec()
}
