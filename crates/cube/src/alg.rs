//! A sequence of moves.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use ts_rs::TS;

use crate::{Move, NotationError, notation};

/// An algorithm with its groups, commutators and conjugates written out.
#[derive(Clone, Debug, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr, TS)]
#[ts(rename = "CubeAlg", type = "string")]
pub struct Alg(Vec<Move>);

impl Alg {
    pub fn inverse(&self) -> Self {
        self.iter().rev().map(|turn| turn.inverse()).collect()
    }

    /// Merges turns of the same layers, also across other turns about the same axis.
    ///
    /// ```
    /// let alg: cube::Alg = "R L R U U' F3".parse()?;
    /// assert_eq!(alg.simplified().to_string(), "R2 L F'");
    /// # Ok::<(), cube::NotationError>(())
    /// ```
    pub fn simplified(&self) -> Self {
        let mut kept: Vec<Move> = Vec::new();
        for &turn in self.iter() {
            let twin = (0..kept.len())
                .rev()
                .take_while(|&i| kept[i].face().shares_axis(turn.face()))
                .find(|&i| kept[i].same_layers(turn));
            match twin {
                Some(i) => {
                    kept.splice(i..=i, turn.shortest_by(kept[i].quarters() + turn.quarters()));
                }
                None => kept.extend(turn.shortest_by(turn.quarters())),
            }
        }
        Self(kept)
    }

    /// Reads an algorithm that is written in this crate.
    pub(crate) fn known(text: &'static str) -> Self {
        text.parse().expect("the crate's own algorithms are well formed")
    }
}

impl Deref for Alg {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl FromIterator<Move> for Alg {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl From<Vec<Move>> for Alg {
    fn from(moves: Vec<Move>) -> Self {
        Self(moves)
    }
}

impl FromStr for Alg {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        notation::read(text).map(Self)
    }
}

impl fmt::Display for Alg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (i, turn) in self.iter().enumerate() {
            write!(f, "{}{turn}", if i == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}
