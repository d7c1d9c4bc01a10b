use std::collections::BTreeSet;

use cohesion::{Aim, Board, Cell, Face, Shape, Size, SurfacePoint};
use proptest::prelude::*;

use crate::{board, seeded};

fn aim_at(board: &Board, cell: Cell) -> Aim {
    let mut aim = Aim::default();
    aim.move_to(SurfacePoint::centre_of(board, cell));
    aim
}

fn ids(aim: &Aim, shape: Shape) -> Vec<u16> {
    aim.target(board(4), shape).footprint.cells().iter().map(|cell| cell.0).collect()
}

pub(crate) fn any_point() -> impl Strategy<Value = SurfacePoint> {
    (0..20_u8, prop::array::uniform3(0.01_f32..1.0))
        .prop_map(|(face, weights)| SurfacePoint { face: Face::try_from(face).unwrap(), weights })
}

#[test]
fn every_footprint_can_be_reached_by_aim_rotate_and_flip() {
    for board in Size::all().map(Board::of) {
        for shape in Shape::ALL {
            let mut reached = Vec::new();
            for mut aim in board.cells().map(|cell| aim_at(board, cell)) {
                for turn in 0..12 {
                    reached.push(aim.target(board, shape).footprint);
                    aim.rotate(true);
                    if turn == 5 {
                        aim.flip();
                    }
                }
            }
            reached.sort_unstable();
            reached.dedup();
            assert!(reached == board.footprints(shape), "{shape} on {board:?}");
        }
    }
}

#[test]
fn each_cell_holds_its_own_centre() {
    for board in Size::all().map(Board::of) {
        assert!(board.cells().all(|cell| SurfacePoint::centre_of(board, cell).cell(board) == cell));
    }
}

#[test]
fn rotation_is_clockwise_on_either_mirror_side() {
    // Cell 166 stands upright in the middle of face 10: 165 is up-left, 167 up-right, 172 below.
    let mut aim = aim_at(board(4), Cell(166));
    for expected in [[166, 167], [166, 172]] {
        assert_eq!(ids(&aim, Shape::Diamond), expected);
        (0..2).for_each(|_| aim.rotate(true));
    }
    aim.flip();
    let mirrored: Vec<_> = (0..3)
        .map(|_| {
            (0..2).for_each(|_| aim.rotate(true));
            ids(&aim, Shape::Diamond)
        })
        .collect();
    assert_eq!(mirrored, [[165, 166], [166, 167], [166, 172]]);
}

#[test]
fn a_ribbon_starts_level_and_a_flip_keeps_its_line() {
    let mut aim = aim_at(board(4), Cell(166));
    assert_eq!(ids(&aim, Shape::Ribbon), [165, 166, 167, 168]);
    aim.flip();
    assert_eq!(ids(&aim, Shape::Ribbon), [164, 165, 166, 167]);
}

#[test]
fn a_piece_does_not_spin_at_a_seam() {
    let board = board(3);
    for cell in board.cells() {
        let mut aim = aim_at(board, cell);
        for _ in 0..6 {
            aim.rotate(true);
            let diamond = aim.target(board, Shape::Diamond).footprint;
            let other = diamond.cells().iter().find(|&&other| other != cell).unwrap();
            let mut moved = aim;
            moved.move_to(SurfacePoint::centre_of(board, *other));
            assert_eq!(moved.target(board, Shape::Diamond).footprint, diamond);
        }
    }
}

#[test]
fn a_crown_follows_the_aim_within_a_cell() {
    // On an inverted cell an upright crown has three ways to cover it, one towards each edge.
    let centre = SurfacePoint::centre_of(board(4), Cell(167));
    let roots: BTreeSet<_> = [166, 168, 163]
        .map(|towards| {
            let goal = SurfacePoint::centre_of(board(4), Cell(towards)).weights;
            let weights = [0, 1, 2].map(|i| 0.7 * centre.weights[i] + 0.3 * goal[i]);
            let mut aim = Aim::default();
            aim.move_to(SurfacePoint { weights, ..centre });
            (aim.target(board(4), Shape::Crown).root.0, towards)
        })
        .into();
    assert_eq!(roots, BTreeSet::from([(163, 163), (166, 166), (168, 168)]));
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn a_heading_comes_back_unchanged(here in any_point(), there in any_point(), turns in 0..6) {
        let mut aim = Aim::default();
        aim.move_to(here);
        (0..turns).for_each(|_| aim.rotate(false));
        let before = aim;
        aim.move_to(there);
        aim.move_to(here);
        prop_assert_eq!(aim, before);
    }

    #[test]
    fn any_weights_give_a_footprint_over_the_aimed_cell(
        k in 1..=16_i64, face in 0..20_u8, weights in prop::array::uniform3(prop::num::f32::ANY),
    ) {
        let mut aim = Aim::default();
        aim.move_to(SurfacePoint { face: Face::try_from(face).unwrap(), weights });
        for shape in Shape::ALL {
            let target = aim.target(board(k), shape);
            prop_assert!(board(k).is_footprint(shape, target.footprint));
            prop_assert!(target.footprint.cells().contains(&target.pointer));
            prop_assert_eq!(board(k).face_of(target.pointer).index(), usize::from(face));
        }
    }
}
