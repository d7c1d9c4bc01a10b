//! The ten tiers, and what a puzzle of each must be.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// From 1 to 10.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub struct Tier(u8);

/// One placement of a solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Beat {
    /// A dealt piece that clears nothing.
    Prepare,
    /// A dealt piece that clears this many faces.
    Clear(usize),
    /// The piece that the clear before has saved, which clears this many.
    Spend(usize),
}

/// What sets a tier's puzzles apart from others with the same beats.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Twist {
    /// The piece fits as it comes.
    Unturned,
    Turned,
    Flipped,
    /// No clear tempts the first piece.
    Plain,
    /// The first piece can clear something, and every way of doing so fails.
    Trap,
}

use Beat::{Clear, Prepare, Spend};

const RECIPES: [(&str, &[Beat], Twist); 10] = [
    ("Fill the gap", &[Clear(1)], Twist::Unturned),
    ("Turn it to fit", &[Clear(1)], Twist::Turned),
    ("Flip it across the edge", &[Clear(2)], Twist::Flipped),
    ("Set up a double", &[Prepare, Clear(2)], Twist::Plain),
    ("Hold a clear back", &[Prepare, Clear(2)], Twist::Trap),
    ("Earn a piece, then use it", &[Prepare, Clear(2), Spend(1)], Twist::Plain),
    ("Three faces at once", &[Prepare, Prepare, Clear(3)], Twist::Trap),
    ("Four faces at once", &[Prepare, Prepare, Clear(4)], Twist::Trap),
    ("One clear pays for the next", &[Prepare, Prepare, Clear(2), Spend(3)], Twist::Trap),
    ("The whole corner", &[Prepare, Prepare, Prepare, Clear(4), Spend(1)], Twist::Trap),
];

impl Tier {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(RECIPES.len() as u8);

    pub fn new(tier: u8) -> Option<Self> {
        (Self::FIRST.0..=Self::LAST.0).contains(&tier).then_some(Self(tier))
    }

    /// The tier nearest to a number.
    pub fn nearest(tier: i64) -> Self {
        Self(tier.clamp(Self::FIRST.0.into(), Self::LAST.0.into()) as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub fn get(self) -> u8 {
        self.0
    }

    /// The idea that its puzzles teach.
    pub fn theme(self) -> &'static str {
        RECIPES[usize::from(self.0 - 1)].0
    }

    pub(super) fn recipe(self) -> (&'static [Beat], Twist) {
        let (_, beats, twist) = RECIPES[usize::from(self.0 - 1)];
        (beats, twist)
    }
}

impl TryFrom<u8> for Tier {
    type Error = String;

    fn try_from(tier: u8) -> Result<Self, String> {
        Self::new(tier).ok_or_else(|| format!("tiers are from 1 to 10, not {tier}"))
    }
}
