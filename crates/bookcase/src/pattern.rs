use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Direction::{self, Back, Front, Left, Right};

/// A named arrangement of shelves. The serialised names are stable ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "BookcasePattern")]
pub enum Pattern {
    Front,
    Alternate,
    Sides,
    Spiral,
    Pairs,
    Corner,
}

impl Pattern {
    pub const ALL: [Self; 6] =
        [Self::Front, Self::Alternate, Self::Sides, Self::Spiral, Self::Pairs, Self::Corner];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Front => "All front",
            Self::Alternate => "Alternate",
            Self::Sides => "Sides",
            Self::Spiral => "Spiral",
            Self::Pairs => "Pinwheel",
            Self::Corner => "Corner",
        }
    }

    /// The pattern from the bottom up, without end.
    pub fn directions(self) -> impl Iterator<Item = Direction> {
        let repeat: &[Direction] = match self {
            Self::Front => &[Front],
            Self::Alternate => &[Front, Back],
            Self::Sides => &[Left, Right],
            Self::Spiral => &[Front, Right, Back, Left],
            Self::Pairs => &[Front, Front, Right, Right, Back, Back, Left, Left],
            Self::Corner => &[Front, Right],
        };
        repeat.iter().copied().cycle()
    }

    /// How many of these shelves point another way than the pattern would have them.
    pub(crate) fn distance(self, shelves: &[Direction]) -> usize {
        self.directions().zip(shelves).filter(|(wanted, actual)| wanted != *actual).count()
    }

    /// The pattern that these shelves were most likely edited from.
    pub(crate) fn nearest(shelves: &[Direction]) -> Self {
        Self::ALL.into_iter().min_by_key(|pattern| pattern.distance(shelves)).unwrap_or(Self::Front)
    }
}
