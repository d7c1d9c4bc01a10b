//! The bookcases and their room.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::catalogue::{LOOKS, Look};
use crate::{Colour, Row, Size, Unit, UnitId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedDesign", into = "SavedDesign")]
pub struct Design {
    pub row: Row,
    pub wall: Colour,
    pub floor: Colour,
}

/// What is saved under a name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "BookcaseDesign")]
pub struct SavedDesign {
    #[ts(type = "string")]
    pub(crate) code: Row,
    /// Which bookcases these are. Without them, the design opens as its code would.
    #[serde(default)]
    #[ts(skip)]
    pub(crate) ids: Vec<UnitId>,
    #[serde(default = "first_wall")]
    pub(crate) wall: Colour,
    #[serde(default = "first_floor")]
    pub(crate) floor: Colour,
}

fn first_wall() -> Colour {
    Design::default().wall
}

fn first_floor() -> Colour {
    Design::default().floor
}

impl Default for Design {
    fn default() -> Self {
        let Look { finish, pattern, wall, floor, .. } = LOOKS[0];
        let unit = Unit::new(Size::Standard, finish.colour, pattern.directions());
        Self { row: unit.into(), wall: wall.colour, floor: floor.colour }
    }
}

impl From<SavedDesign> for Design {
    fn from(SavedDesign { code, ids, wall, floor }: SavedDesign) -> Self {
        Self { row: code.known_as(&ids).unwrap_or(code), wall, floor }
    }
}

impl From<Design> for SavedDesign {
    fn from(Design { row, wall, floor }: Design) -> Self {
        Self { ids: row.ids().into(), code: row, wall, floor }
    }
}
