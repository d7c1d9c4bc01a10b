//! Why some stickers are not a cube that can be solved.

use crate::{Colour, Piece, Place};

/// What is wrong with a state. [`Fault::places`] points at the stickers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("A state has 54 letters, and this has {0}.")]
    Length(usize),
    #[error("Letter {position} is “{letter}”, and a state has only U, R, F, D, L and B.")]
    Letter { letter: char, position: usize },
    #[error("Each colour needs 9 stickers, and this cube has {}.", list(.counts))]
    Counts { counts: Vec<(Colour, usize)>, places: Vec<Place> },
    #[error(
        "The centres are not arranged as on a real cube: with white on top and green in front, \
         red is on the right, opposite orange, and yellow is underneath."
    )]
    Centres { places: Vec<Place> },
    #[error("No real cube has a piece coloured {}. Check its stickers.", join(.colours))]
    NoSuchPiece { colours: Vec<Colour>, places: Vec<Place> },
    #[error("The {piece} appears twice. Check both.")]
    Repeated { piece: Piece, places: Vec<Place> },
    #[error(
        "One corner is twisted, which no turns can undo. Check the corners' stickers; if they \
         are right, twist a corner by hand."
    )]
    TwistedCorner { places: Vec<Place> },
    #[error(
        "One edge is flipped, which no turns can undo. Check the edges' stickers; if they are \
         right, take an edge out and put it back the other way round."
    )]
    FlippedEdge { places: Vec<Place> },
    #[error(
        "Two pieces are swapped, which no turns can undo. Check the stickers; if they are \
         right, take two edges out and swap them."
    )]
    Swap { places: Vec<Place> },
}

impl Fault {
    /// The stickers at fault. On a mixed cube a twist, a flip or a swap could be in any piece, and
    /// then there are none.
    pub fn places(&self) -> &[Place] {
        match self {
            Self::Length(_) | Self::Letter { .. } => &[],
            Self::Counts { places, .. }
            | Self::Centres { places }
            | Self::NoSuchPiece { places, .. }
            | Self::Repeated { places, .. }
            | Self::TwistedCorner { places }
            | Self::FlippedEdge { places }
            | Self::Swap { places } => places,
        }
    }
}

fn list(counts: &[(Colour, usize)]) -> String {
    join(counts.iter().map(|(colour, count)| format!("{count} {colour}")))
}

/// "a, b and c".
pub(crate) fn join(items: impl IntoIterator<Item = impl ToString>) -> String {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match words.as_slice() {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => words.concat(),
    }
}
