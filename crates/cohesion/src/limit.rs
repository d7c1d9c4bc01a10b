//! What ends a run early, and the modes that are made of that.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Level, Replay, Setup, Size};

/// The move that reaches it takes effect, and then the run ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Limit {
    Faces(u32),
    /// Saved ones included.
    Pieces(u32),
    /// Of play time.
    Ms(u32),
}

impl Limit {
    pub const MAX: u32 = i32::MAX as u32;
}

/// A short game: a limit on the standard board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Sprint,
    Blitz,
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::Sprint, Self::Blitz];

    pub fn name(self) -> &'static str {
        self.definition().0
    }

    pub fn limit(self) -> Limit {
        self.definition().1
    }

    fn definition(self) -> (&'static str, Limit) {
        match self {
            Self::Sprint => ("Sprint", Limit::Faces(10)),
            Self::Blitz => ("Blitz", Limit::Ms(120_000)),
        }
    }

    /// Its run, before any move.
    pub fn start(self, seed: u32) -> Replay {
        let standard = Replay::new(Setup::empty(Size::DEFAULT), Level::FIRST, seed);
        Replay { limit: Some(self.limit()), ..standard }
    }

    /// The mode that `replay` is a run of, if any.
    pub fn of(replay: &Replay) -> Option<Self> {
        let is_standard =
            replay.setup == Setup::empty(Size::DEFAULT) && replay.level == Level::FIRST;
        Self::ALL.into_iter().find(|mode| is_standard && replay.limit == Some(mode.limit()))
    }
}
