//! The tutorial's lessons: real boards under the real rules, with no clock.

use cohesion::{
    Aim, Board, Cell, Footprint, Level, Move, Replay, Run, Setup, Shape, Size, SurfacePoint,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Lesson {
    Place,
    Rotate,
    Seam,
    Clear,
    Double,
    Saved,
}

fn board() -> &'static Board {
    Board::of(Size::DEFAULT)
}

impl Lesson {
    /// The piece that the lesson is about, the cell to aim it at, and the clockwise turns it needs.
    fn answer(self) -> (Shape, Cell, u8) {
        match self {
            Self::Place => (Shape::Crown, Cell(166), 0),
            Self::Rotate => (Shape::Ribbon, Cell(166), 1),
            Self::Seam => (Shape::Ribbon, Cell(168), 0),
            Self::Clear => (Shape::Crown, Cell(172), 1),
            Self::Double => (Shape::Hook, Cell(164), 0),
            Self::Saved => (Shape::Triamond, Cell(102), 0),
        }
    }

    /// The footprint that is outlined on the board.
    pub(super) fn goal(self) -> Footprint {
        let (shape, cell, turns) = self.answer();
        let mut aim = Aim::default();
        aim.move_to(SurfacePoint::centre_of(board(), cell));
        (0..turns).for_each(|_| aim.rotate(true));
        aim.target(board(), shape).footprint
    }

    pub(super) fn is_passed_by(self, cells: &[Cell], faces_cleared: usize) -> bool {
        match self {
            Self::Place => true,
            Self::Rotate => cells == self.goal().cells(),
            Self::Seam => {
                cells.iter().any(|&cell| board().face_of(cell) != board().face_of(cells[0]))
            }
            Self::Clear | Self::Saved => faces_cleared >= 1,
            Self::Double => faces_cleared >= 2,
        }
    }

    pub(super) fn begin(self) -> Run {
        // The saved piece is earned by the double clear, so that lesson is played first.
        let (first, gaps): (Self, &[Self]) = match self {
            Self::Place | Self::Rotate | Self::Seam => (self, &[]),
            Self::Clear => (self, &[Self::Clear]),
            Self::Double => (self, &[Self::Double]),
            Self::Saved => (Self::Double, &[Self::Double, Self::Saved]),
        };
        let mut replay = Replay::new(full_around(gaps), Level::FIRST, 0);
        while replay.start().hand().shape != first.answer().0 {
            replay.seed += 1;
        }
        let mut run = Run::new(replay, Aim::default());
        if first != self {
            run.play(Move::Place { cells: first.goal(), ms: 0 }).expect("its gap was left free");
        }
        run
    }
}

/// The faces that these lessons' goals touch, filled but for the goals themselves.
fn full_around(lessons: &[Lesson]) -> Setup {
    let gaps: Vec<Cell> =
        lessons.iter().flat_map(|lesson| lesson.goal().cells().to_vec()).collect();
    let is_beside_a_gap =
        |cell| gaps.iter().any(|&gap| board().face_of(gap) == board().face_of(cell));
    let filled = board().cells().filter(|&cell| is_beside_a_gap(cell) && !gaps.contains(&cell));
    Setup::new(Size::DEFAULT, filled.map(|cell| cell.0.into())).expect("each face has a gap")
}
