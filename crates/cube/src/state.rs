//! The state of a cube.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use ts_rs::TS;

use crate::pieces::Pieces;
use crate::{Alg, Colour, Face, Fault, Move, Place};

/// The colour at each [`Place`].
pub(crate) type Stickers = [Colour; 54];

/// A cube that can be solved. As text it is 54 letters: the faces U R F D L B, each row by row.
#[derive(Clone, Copy, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr, TS)]
#[ts(rename = "CubeState", type = "string")]
pub struct Cube(pub(crate) Stickers);

impl Cube {
    /// White on top and green in front.
    pub const SOLVED: Self = {
        let mut stickers = [Colour::White; 54];
        let mut i = 0;
        while i < 54 {
            stickers[i] = Colour::ALL[i / 9];
            i += 1;
        }
        Self(stickers)
    };

    pub fn turn(&mut self, turn: Move) {
        let before = self.0;
        for (colour, to) in before.into_iter().zip(turn.destinations()) {
            self.0[to.index()] = colour;
        }
    }

    pub fn after(mut self, moves: &[Move]) -> Self {
        moves.iter().for_each(|&turn| self.turn(turn));
        self
    }

    /// Turned so that the side at `face` is in front, with each row as a state lists it.
    pub fn facing(self, face: Face) -> Self {
        self.after(&Alg::known(["x'", "y", "", "x", "y'", "y2"][face as usize]))
    }

    pub fn colour(&self, place: Place) -> Colour {
        self.0[place.index()]
    }

    pub fn centre(&self, face: Face) -> Colour {
        self.colour(Place::centre(face))
    }

    /// Whether every face is of one colour, however the cube is held.
    pub fn is_solved(&self) -> bool {
        Place::all().all(|place| self.matches_centre(place))
    }

    pub(crate) fn matches_centre(&self, place: Place) -> bool {
        self.colour(place) == self.centre(place.face())
    }

    /// The 24 ways to hold a cube, the simplest first.
    pub(crate) fn holds() -> impl Iterator<Item = Alg> {
        ["", "y", "y'", "y2"].into_iter().flat_map(|spin| {
            ["", "x", "x'", "z", "z'", "z2"]
                .map(|tip| [&*Alg::known(tip), &Alg::known(spin)].concat().into())
        })
    }
}

impl Default for Cube {
    fn default() -> Self {
        Self::SOLVED
    }
}

impl FromStr for Cube {
    type Err = Fault;

    /// Either case will do, and white space between the letters is passed over.
    fn from_str(text: &str) -> Result<Self, Fault> {
        let letters = text.chars().filter(|c| !c.is_whitespace());
        let colours = letters.enumerate().map(|(i, letter)| {
            let face = Face::from_letter(letter.to_ascii_uppercase());
            face.map(Face::colour).ok_or(Fault::Letter { letter, position: i + 1 })
        });
        let colours = colours.collect::<Result<Vec<_>, _>>()?;
        let stickers = Stickers::try_from(colours).map_err(|all| Fault::Length(all.len()))?;
        Pieces::read(&stickers)?;
        Ok(Self(stickers))
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|colour| f.write_char(colour.home().letter()))
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cube({self})")
    }
}
