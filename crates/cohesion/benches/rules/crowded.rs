//! A legal game of any length on a crowded board. The planner would take a quarter of an hour.

use std::collections::{BTreeSet, VecDeque};

use cohesion::{Board, Cell, Face, Footprint, Level, Move, Replay, Setup, Shape};
use cohesion::{Size, SurfacePoint};

type Tiling = Vec<(Shape, Footprint)>;

/// Plays on four faces at k = 16. The rest are full but for lone holes, so a search for a fit from
/// the first cell meets thousands of blocked places.
pub(crate) fn game(moves: usize) -> Replay {
    let board = Board::of(Size::MAX);
    let pairs = Face::all().skip(13).zip(Face::all().skip(18));
    let blocks: Vec<_> = pairs.flat_map(|(upper, lower)| blocks([upper, lower])).collect();
    let mut filled: BTreeSet<_> = board.cells().collect();
    filled.retain(|cell| !blocks.iter().any(|block| block.contains(cell)));
    for cell in board.cells().step_by(5) {
        if board.neighbours(cell).iter().all(|neighbour| filled.contains(neighbour)) {
            filled.remove(&cell);
        }
    }
    let setup = Setup::new(board.size(), filled.iter().map(|cell| cell.0.into()));
    let mut replay = Replay::new(setup.expect("each face has a hole"), Level::FIRST, 1);

    let tilings = Shape::DEALT.map(|favourite| {
        let tile = |block| best_tiling(board, block, &Shape::DEALT, favourite).expect("it tiles");
        blocks.iter().map(tile).collect::<Vec<_>>()
    });
    let (mut game, mut slots) = (replay.start(), VecDeque::<(Shape, Footprint)>::new());
    let mut in_turn = (0..blocks.len()).cycle();
    while replay.moves.len() < moves {
        let hand = game.hand().shape;
        // Each piece takes the oldest slot of its shape. With none left, the next block is laid out.
        if let Some(oldest) = slots.iter().position(|&(shape, _)| shape == hand) {
            let step = Move::Place { cells: slots[oldest].1, ms: 1000 };
            game.play(step).expect("the slot is free");
            replay.moves.push(step);
            slots.remove(oldest);
        } else {
            slots.extend(in_turn.next().iter().flat_map(|&block| &tilings[hand as usize][block]));
        }
    }
    replay
}

/// Cuts two faces that meet into rhombi of 32 cells: diamonds on a board a quarter the size.
fn blocks(faces: [Face; 2]) -> Vec<BTreeSet<Cell>> {
    let (fine, coarse) = (Board::of(Size::MAX), Board::of(Size::DEFAULT));
    let cells = faces.into_iter().flat_map(|face| coarse.cells_of(face)).collect();
    let diamonds = best_tiling(coarse, &cells, &[Shape::Diamond], Shape::Diamond);
    let parent = |cell| SurfacePoint::centre_of(fine, cell).cell(coarse);
    let inside = |(_, diamond): (Shape, Footprint)| {
        fine.cells().filter(|&cell| diamond.cells().contains(&parent(cell))).collect()
    };
    diamonds.into_iter().flatten().map(inside).collect()
}

/// Of the ways to cover these cells exactly, the one with most of the `favourite` shape.
fn best_tiling(
    board: &Board,
    cells: &BTreeSet<Cell>,
    shapes: &[Shape],
    favourite: Shape,
) -> Option<Tiling> {
    let Some(&first) = cells.first() else { return Some(Vec::new()) };
    let pieces = shapes.iter().flat_map(|&shape| {
        let all = board.footprints(shape);
        let from_first = all[all.partition_point(|piece| piece.cells()[0] < first)..].iter();
        from_first.take_while(|piece| piece.cells()[0] == first).map(move |&piece| (shape, piece))
    });
    let tilings = pieces.filter_map(|(shape, piece)| {
        let mut rest = cells.clone();
        piece.cells().iter().all(|cell| rest.remove(cell)).then_some(())?;
        Some([vec![(shape, piece)], best_tiling(board, &rest, shapes, favourite)?].concat())
    });
    tilings.max_by_key(|tiling| tiling.iter().filter(|(shape, _)| *shape == favourite).count())
}
