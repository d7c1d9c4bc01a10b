//! The six shapes, and how each unfolds onto the board.

use std::f32::consts::FRAC_PI_3;
use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::heading::Heading;
use crate::{Board, Cell, Footprint};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Ribbon,
    Hook,
    Crown,
    Triamond,
    Diamond,
    Moniamond,
}

/// Two triangles of a shape that touch. The second lies at `30° + 60°·bearing` from the heading.
#[derive(Clone, Copy)]
struct Joint(usize, usize, u8);

/// A shape laid on the board.
pub(crate) struct Unfolded {
    pub(crate) footprint: Footprint,
    /// The cell that the shape's first triangle covers.
    pub(crate) root: Cell,
    /// From the pinned cell's centre to the shape's, in cell edges, with x along that cell's edge 0.
    pub(crate) centre: [f32; 2],
}

impl Shape {
    pub const ALL: [Self; 6] =
        [Self::Ribbon, Self::Hook, Self::Crown, Self::Triamond, Self::Diamond, Self::Moniamond];
    pub const DEALT: [Self; 3] = [Self::Ribbon, Self::Hook, Self::Crown];
    /// The rewards for clearing two, three and four faces at once.
    pub const SAVED: [Self; 3] = [Self::Triamond, Self::Diamond, Self::Moniamond];

    pub fn name(self) -> &'static str {
        ["ribbon", "hook", "crown", "triamond", "diamond", "moniamond"][self as usize]
    }

    pub fn cell_count(self) -> usize {
        self.joints().len() + 1
    }

    /// No shape is symmetric about its heading, so a flip always shows.
    fn joints(self) -> &'static [Joint] {
        match self {
            Self::Ribbon => &[Joint(0, 1, 0), Joint(0, 2, 2), Joint(1, 3, 5)],
            Self::Hook => &[Joint(0, 1, 0), Joint(0, 2, 2), Joint(1, 3, 1)],
            Self::Crown => &[Joint(0, 1, 0), Joint(0, 2, 2), Joint(0, 3, 4)],
            Self::Triamond => &[Joint(0, 1, 0), Joint(0, 2, 2)],
            Self::Diamond => &[Joint(0, 1, 0)],
            Self::Moniamond => &[],
        }
    }

    /// Lays the shape out with its triangle number `pinned` on `cell`, from which `heading` is
    /// measured. `None` if that triangle points the other way from the cell.
    pub(crate) fn unfold(
        self,
        board: &Board,
        pinned: usize,
        cell: Cell,
        heading: Heading,
        mirrored: bool,
    ) -> Option<Unfolded> {
        let count = self.cell_count();
        let mut laid = [None; 4];
        laid[pinned] = Some((cell, heading, [0.0; 2]));
        let both_ways = |&Joint(a, b, bearing): &Joint| {
            let bearing = if mirrored { 5 - bearing } else { bearing };
            [Joint(a, b, bearing), Joint(b, a, bearing + 3)]
        };
        while let Some((Joint(_, to, bearing), (here, local, [x, y]))) = (self.joints().iter())
            .flat_map(both_ways)
            .find_map(|joint| Some((joint, laid[joint.0].filter(|_| laid[joint.1].is_none())?)))
        {
            let edge = edge_towards(local.anticlockwise(bearing))?;
            let beyond = board.across(here, edge);
            let [dx, dy] = stride(heading.anticlockwise(bearing));
            laid[to] = Some((beyond.cell, local.over(edge, beyond), [x + dx, y + dy]));
        }
        let triangles = || laid.iter().flatten();
        Some(Unfolded {
            footprint: Footprint::new(triangles().map(|&(cell, ..)| cell))?,
            root: laid[0]?.0,
            centre: [0, 1].map(|axis| {
                triangles().map(|(.., offset)| offset[axis]).sum::<f32>() / count as f32
            }),
        })
    }
}

/// The edge that faces `bearing` plus 30°. The other three bearings face corners.
fn edge_towards(bearing: Heading) -> Option<u8> {
    [Some(1), None, Some(2), None, Some(0), None][usize::from(bearing.sixths())]
}

/// From one cell's centre to its neighbour's.
fn stride(bearing: Heading) -> [f32; 2] {
    let (sin, cos) = ((f32::from(bearing.sixths()) + 0.5) * FRAC_PI_3).sin_cos();
    [cos, sin].map(|part| part / 3.0_f32.sqrt())
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
