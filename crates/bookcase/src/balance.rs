//! How steady a bookcase stands. These are estimates for a rigid body on a level floor.

use std::iter;

use serde::Serialize;
use ts_rs::TS;

use crate::Unit;
use crate::measure::{BASE_THICKNESS, BASE_WIDTH, LOAD_ARM, SHELF_RATING_LB};

// Assumed weights of the parts, which add up to the listed weight of either size.
const SHELF_LB: f64 = 1.6;
const COLUMN_LB_PER_INCH: f64 = 0.119;
const BASE_LB: f64 = 25.4;
/// How far above its shelf a load's centre is.
const LOAD_RISE: f64 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BookcaseBalance")]
pub struct Balance {
    /// How far the loads alone move the centre of mass off the axis.
    pub offset_in: f64,
    /// The centre of mass, counting the shelves' own weight: to the right, and toward the front.
    pub centre: [f64; 2],
    /// The lean at which it falls over the nearest edge of its base.
    pub tip_degrees: f64,
    /// The sideways push at the top that starts to tip it.
    pub tip_push_lbf: f64,
}

impl Balance {
    pub fn empty(unit: &Unit) -> Self {
        Self::under(unit, [])
    }

    /// With every shelf at its rating.
    pub fn full(unit: &Unit) -> Self {
        Self::under(unit, iter::repeat(SHELF_RATING_LB))
    }

    /// With these loads from the bottom up, and nothing on any shelf that they don't reach.
    pub fn under(unit: &Unit, loads: impl IntoIterator<Item = f64>) -> Self {
        let height = unit.size().height();
        let (mut books, mut whole) = (Mass::default(), Mass::default());
        whole.add(BASE_LB, [0.0, 0.0], BASE_THICKNESS / 2.0);
        whole.add(COLUMN_LB_PER_INCH * height, [0.0, 0.0], height / 2.0);
        books.add(unit.size().empty_weight(), [0.0, 0.0], 0.0);

        let loads = loads.into_iter().chain(iter::repeat(0.0));
        for ((shelf, direction), load) in unit.shelves().zip(loads) {
            let arm = direction.vector().map(|step| step * LOAD_ARM);
            whole.add(SHELF_LB, arm, shelf.height());
            whole.add(load, arm, shelf.height() + LOAD_RISE);
            books.add(load, arm, 0.0);
        }

        let [right, front, up] = whole.centre();
        let margin = BASE_WIDTH / 2.0 - right.abs().max(front.abs());
        let [books_right, books_front, _] = books.centre();
        Self {
            offset_in: books_right.hypot(books_front),
            centre: [right, front],
            tip_degrees: margin.atan2(up).to_degrees(),
            tip_push_lbf: whole.weight * margin / height,
        }
    }
}

#[derive(Default)]
struct Mass {
    weight: f64,
    moment: [f64; 3],
}

impl Mass {
    fn add(&mut self, weight: f64, [right, front]: [f64; 2], up: f64) {
        self.weight += weight;
        for (moment, distance) in self.moment.iter_mut().zip([right, front, up]) {
            *moment += weight * distance;
        }
    }

    fn centre(&self) -> [f64; 3] {
        self.moment.map(|moment| moment / self.weight)
    }
}
