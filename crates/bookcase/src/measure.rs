//! The object's dimensions. They are second-hand, from a maker's listing; the spacing is an estimate.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const BASE_WIDTH: f64 = 15.75;
pub const BASE_THICKNESS: f64 = 0.6;
pub const COLUMN_WIDTH: f64 = 1.5;
pub const SHELF_WIDTH: f64 = 9.75;
pub const SHELF_DEPTH: f64 = 8.0;
pub const SHELF_THICKNESS: f64 = 0.3;
pub const SHELF_RATING_LB: f64 = 7.0;
/// From the floor to the top of shelf 1.
pub(crate) const FIRST_SHELF: f64 = 8.5;
pub const SHELF_SPACING: f64 = 6.5;
/// The tallest stack that fits under the next shelf.
pub const HEADROOM: f64 = 6.2;
/// From the column's axis to a shelf's outer edge.
pub(crate) const SHELF_REACH: f64 = COLUMN_WIDTH / 2.0 + SHELF_DEPTH;
/// From the column's axis to a shelf's middle, where its load acts.
pub(crate) const LOAD_ARM: f64 = COLUMN_WIDTH / 2.0 + SHELF_DEPTH / 2.0;
/// From axis to axis in a row: two shelves can face each other with room for a hand between them.
pub(crate) const PITCH: f64 = 24.0;

pub(crate) const METRES_PER_INCH: f64 = 0.0254;
pub(crate) const KILOGRAMS_PER_POUND: f64 = 0.453_592_37;
const NEWTONS_PER_POUND_FORCE: f64 = 4.448_221_6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "BookcaseSize")]
pub enum Size {
    Standard,
    Tall,
}

impl Size {
    pub const ALL: [Self; 2] = [Self::Standard, Self::Tall];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "Standard",
            Self::Tall => "Tall",
        }
    }

    pub const fn height(self) -> f64 {
        match self {
            Self::Standard => 62.5,
            Self::Tall => 75.5,
        }
    }

    pub const fn shelves(self) -> usize {
        match self {
            Self::Standard => 9,
            Self::Tall => 11,
        }
    }

    pub(crate) const fn empty_weight(self) -> f64 {
        match self {
            Self::Standard => 47.25,
            Self::Tall => 52.0,
        }
    }
}

/// How figures are written for the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "BookcaseUnits")]
pub enum Units {
    Imperial,
    Metric,
}

impl Units {
    pub(crate) fn length(self, inches: f64) -> String {
        match self {
            Self::Imperial => format!("{} in", (inches * 100.0).round() / 100.0),
            Self::Metric => format!("{} cm", (inches * METRES_PER_INCH * 1000.0).round() / 10.0),
        }
    }

    pub(crate) fn weight(self, pounds: f64) -> String {
        match self {
            Self::Imperial => format!("{pounds:.1} lb"),
            Self::Metric => format!("{:.2} kg", pounds * KILOGRAMS_PER_POUND),
        }
    }

    pub(crate) fn force(self, pounds: f64) -> String {
        match self {
            Self::Imperial => format!("{pounds:.1} lbf"),
            Self::Metric => format!("{:.0} N", pounds * NEWTONS_PER_POUND_FORCE),
        }
    }
}
