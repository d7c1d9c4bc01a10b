//! What the view and the puzzle room say to each other.

use cohesion::puzzle::Tier;
use cohesion::{Daily, Shape};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::rush::RushStatus;
use crate::cohesion::{Event, Input};

/// Which puzzle to open.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "PuzzlePick")]
pub enum Pick {
    /// The next at the player's rating, or one that was missed and is due again.
    Puzzles,
    DailyPuzzle,
    /// The one that was left unfinished, or else a new one.
    Rush,
    /// The oldest from the player's games that has not been tried.
    Missed,
    Link {
        code: String,
    },
}

/// Where a puzzle came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "PuzzleSource")]
pub enum Source {
    Rated,
    Again,
    Daily { date: Daily },
    Games,
    Link,
    Rush,
}

#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PuzzleInput {
    Table { input: Input },
    TryAgain,
    ShowSolution,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PuzzleEvent {
    Table { event: Event },
    Status { status: Box<PuzzleStatus> },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PuzzleVerdict")]
pub enum Verdict {
    Open,
    Solved,
    /// The pieces ran out short of the target.
    Short,
    Showing,
    Shown,
}

/// How a player has got on with one puzzle.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PuzzleEffort")]
pub struct Effort {
    /// Tries that fell short or were taken back.
    pub slips: u32,
    pub hints: u32,
    pub is_solved: bool,
    pub was_shown: bool,
}

impl Effort {
    pub fn is_clean(self) -> bool {
        self == Self { is_solved: true, ..Self::default() }
    }

    /// Nothing that the player does from now on changes it.
    pub(super) fn is_settled(self) -> bool {
        self.is_solved || self.was_shown
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleStatus {
    pub source: Source,
    pub tier: Option<Tier>,
    pub theme: Option<&'static str>,
    pub target: u64,
    /// The placements that it allows.
    pub pieces: u32,
    /// Those to come after the piece in hand.
    pub remaining: Vec<Shape>,
    pub can_undo: bool,
    pub verdict: Verdict,
    pub effort: Effort,
    /// For a rated puzzle: the rating now, and how this puzzle has changed it.
    pub rating: Option<(i32, i32)>,
    /// The `X` of `turnery://X`.
    pub link: String,
    pub rush: Option<RushStatus>,
}
