//! The small pieces banked by clearing several faces at once.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Shape;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Saved {
    pub triamond: u32,
    pub diamond: u32,
    pub moniamond: u32,
}

impl Saved {
    /// What clearing this many faces at once banks.
    pub fn reward_for(faces: usize) -> Option<Shape> {
        Shape::SAVED.get(faces.checked_sub(2)?).copied()
    }

    pub fn count(mut self, shape: Shape) -> u32 {
        self.stack(shape).map_or(0, |count| *count)
    }

    pub(crate) fn add(&mut self, shape: Shape, change: i32) {
        if let Some(count) = self.stack(shape) {
            *count = count.saturating_add_signed(change);
        }
    }

    fn stack(&mut self, shape: Shape) -> Option<&mut u32> {
        match shape {
            Shape::Triamond => Some(&mut self.triamond),
            Shape::Diamond => Some(&mut self.diamond),
            Shape::Moniamond => Some(&mut self.moniamond),
            Shape::Ribbon | Shape::Hook | Shape::Crown => None,
        }
    }
}
