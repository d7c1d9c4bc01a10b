//! The colours and looks on offer.

use serde::Serialize;
use ts_rs::TS;

use crate::{Colour, Pattern};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BookcaseSwatch")]
pub struct Swatch {
    pub name: &'static str,
    pub colour: Colour,
}

/// A finish, a pattern and a room that go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BookcaseLook")]
pub struct Look {
    pub name: &'static str,
    pub finish: Swatch,
    pub pattern: Pattern,
    pub wall: Swatch,
    pub floor: Swatch,
}

const fn swatch(name: &'static str, rgb: u32) -> Swatch {
    Swatch { name, colour: Colour(rgb) }
}

const WHITE: Swatch = swatch("White", 0xe4e8e7);
const SESAME: Swatch = swatch("Sesame", 0xa8967e);
const SAFFRON: Swatch = swatch("Saffron", 0xe2b062);
const SPRUCE: Swatch = swatch("Spruce", 0x8e9284);
const BORDEAUX: Swatch = swatch("Bordeaux", 0x6e4c42);
const COAL: Swatch = swatch("Coal", 0x3c3c42);
pub const FINISHES: [Swatch; 6] = [WHITE, SESAME, SAFFRON, SPRUCE, BORDEAUX, COAL];

const CHALK: Swatch = swatch("Chalk", 0xf1eee8);
const LINEN: Swatch = swatch("Linen", 0xe3d8c6);
const BLUSH: Swatch = swatch("Blush", 0xe2c2b3);
const CLAY: Swatch = swatch("Clay", 0xb4694c);
const MIST: Swatch = swatch("Mist", 0xc3d0d2);
const FOREST: Swatch = swatch("Forest", 0x3f574c);
const INK: Swatch = swatch("Ink", 0x323f54);
pub const WALLS: [Swatch; 7] = [CHALK, LINEN, BLUSH, CLAY, MIST, FOREST, INK];

const BIRCH: Swatch = swatch("Birch", 0xe0cfb2);
const OAK: Swatch = swatch("Oak", 0xc4a078);
const CHERRY: Swatch = swatch("Cherry", 0xa06a47);
const WALNUT: Swatch = swatch("Walnut", 0x6b4c38);
const DRIFTWOOD: Swatch = swatch("Driftwood", 0xa59d92);
const LIMEWASH: Swatch = swatch("Limewash", 0xe4e0d8);
const EBONY: Swatch = swatch("Ebony", 0x3a3431);
pub const FLOORS: [Swatch; 7] = [BIRCH, OAK, CHERRY, WALNUT, DRIFTWOOD, LIMEWASH, EBONY];

const fn look(
    name: &'static str,
    finish: Swatch,
    pattern: Pattern,
    wall: Swatch,
    floor: Swatch,
) -> Look {
    Look { name, finish, pattern, wall, floor }
}

/// The first is what a new design starts from.
pub const LOOKS: [Look; 8] = [
    look("Reading room", SAFFRON, Pattern::Spiral, FOREST, OAK),
    look("Gallery", COAL, Pattern::Front, CHALK, DRIFTWOOD),
    look("Courtyard", WHITE, Pattern::Sides, CLAY, BIRCH),
    look("Sunday paper", BORDEAUX, Pattern::Pairs, BLUSH, LIMEWASH),
    look("Boathouse", SPRUCE, Pattern::Corner, LINEN, CHERRY),
    look("Late edition", SESAME, Pattern::Alternate, INK, WALNUT),
    look("Sea fret", BORDEAUX, Pattern::Spiral, MIST, BIRCH),
    look("Nocturne", WHITE, Pattern::Pairs, INK, EBONY),
];

/// A finish's name, or its hex digits if it is not one of the six.
pub(crate) fn finish_name(colour: Colour) -> String {
    let known = FINISHES.iter().find(|swatch| swatch.colour == colour);
    known.map_or_else(|| format!("#{colour}"), |swatch| swatch.name.to_owned())
}
