//! The moves of a solve with their times, kept the way csTimer keeps a virtual cube's.

use crate::{MAX_MOVES, Move};

/// Each move, with the milliseconds from the start of the solve.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recording(pub Vec<(Move, u32)>);

impl Recording {
    /// Reads a solve's `extra`, if it is like `["R@0 U'@180","333"]`.
    pub fn from_extra(extra: &str) -> Option<Self> {
        let fields: Vec<serde_json::Value> = serde_json::from_str(extra).ok()?;
        let timed = |word: &str| {
            let (turn, at) = word.split_once('@')?;
            Some((turn.parse().ok()?, at.parse().ok()?))
        };
        let words = fields.first()?.as_str()?.split_whitespace();
        let moves: Vec<_> = words.map(timed).collect::<Option<_>>()?;
        (1..=MAX_MOVES).contains(&moves.len()).then_some(Self(moves))
    }

    pub fn to_extra(&self) -> String {
        let words: Vec<String> = self.0.iter().map(|(turn, at)| format!("{turn}@{at}")).collect();
        serde_json::json!([words.join(" "), "333"]).to_string()
    }
}
