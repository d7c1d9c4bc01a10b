use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::measure::{BASE_WIDTH, PITCH};
use crate::{Direction, Shelf, Unit};

/// One to eight bookcases, from left to right. Its text form is the design code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Row(pub(crate) Vec<Unit>);

/// One shelf of one bookcase in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(export, rename = "BookcaseSpot")]
pub struct Spot {
    pub unit: usize,
    pub shelf: Shelf,
}

/// The room that a row takes, shelves included. The edges are measured from the row's middle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, rename = "BookcaseFootprint")]
pub struct Footprint {
    pub left: f64,
    pub back: f64,
    pub width: f64,
    pub depth: f64,
    pub height: f64,
    /// What to leave between the bases and the wall, for shelves that point Back.
    pub wall_gap: f64,
}

impl Row {
    pub const MOST_UNITS: usize = 8;

    pub fn units(&self) -> &[Unit] {
        &self.0
    }

    /// How far a bookcase's axis stands to the right of the row's middle.
    pub fn position(&self, unit: usize) -> f64 {
        (unit as f64 - (self.0.len() - 1) as f64 / 2.0) * PITCH
    }

    /// Every shelf, a bookcase at a time, each from the bottom.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        let units = self.0.iter().enumerate();
        units.flat_map(|(unit, it)| it.shelves().map(move |(shelf, _)| Spot { unit, shelf }))
    }

    pub fn direction(&self, spot: Spot) -> Option<Direction> {
        self.0.get(spot.unit)?.directions().get(spot.shelf.0).copied()
    }

    pub fn footprint(&self) -> Footprint {
        let most = |measure: &dyn Fn(&Unit) -> f64| self.0.iter().map(measure).fold(0.0, f64::max);
        let last = self.0.len() - 1;
        let left = self.position(0) - self.0[0].reach(Direction::Left);
        let right = self.position(last) + self.0[last].reach(Direction::Right);
        let back = most(&|unit| unit.reach(Direction::Back));
        Footprint {
            left,
            back: -back,
            width: right - left,
            depth: back + most(&|unit| unit.reach(Direction::Front)),
            height: most(&|unit| unit.size().height()),
            wall_gap: back - BASE_WIDTH / 2.0,
        }
    }
}

impl From<Unit> for Row {
    fn from(unit: Unit) -> Self {
        Self(vec![unit])
    }
}
