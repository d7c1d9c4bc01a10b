//! The icosahedron: twelve vertices and twenty faces.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::SetupError;

/// One of the twenty faces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub struct Face(pub(crate) u8);

impl Face {
    pub const COUNT: usize = 20;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Vertices A, B and C, anticlockwise seen from outside.
    pub(crate) fn vertices(self) -> [u8; 3] {
        let i = self.0 % 5;
        let j = (i + 1) % 5;
        match self.0 / 5 {
            0 => [0, 1 + i, 1 + j],
            1 => [1 + i, 6 + i, 1 + j],
            2 => [1 + j, 6 + i, 6 + j],
            _ => [11, 6 + j, 6 + i],
        }
    }

    /// Where A, B and C lie on the unit sphere, with y up.
    pub fn corners(self) -> [[f32; 3]; 3] {
        self.vertices().map(position)
    }
}

impl TryFrom<u8> for Face {
    type Error = SetupError;

    fn try_from(index: u8) -> Result<Self, SetupError> {
        Self::all().nth(index.into()).ok_or(SetupError::Face(index))
    }
}

fn position(vertex: u8) -> [f32; 3] {
    let height = 0.2_f32.sqrt();
    let on_ring = |fifths: f32, y: f32| {
        let (sin, cos) = (fifths * TAU / 5.0).sin_cos();
        [2.0 * height * sin, y, 2.0 * height * cos]
    };
    match vertex {
        0 => [0.0, 1.0, 0.0],
        1..=5 => on_ring(f32::from(vertex - 1), height),
        6..=10 => on_ring(f32::from(vertex - 6) + 0.5, -height),
        _ => [0.0, -1.0, 0.0],
    }
}
