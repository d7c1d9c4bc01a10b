//! A cube seen as eight corners and twelve edges, which is how to tell whether it can be solved.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::fault::join;
use crate::place::{CORNERS, EDGES};
use crate::state::Stickers;
use crate::{Colour, Cube, Face, Fault, Place};

/// A centre, edge or corner, known by its colours wherever it is: bit `i` is `Colour::ALL[i]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece(u8);

impl Piece {
    pub(crate) fn with(colours: impl IntoIterator<Item = Colour>) -> Self {
        Self(colours.into_iter().fold(0, |bits, colour| bits | 1 << colour as u8))
    }

    pub fn has(self, colour: Colour) -> bool {
        self.0 & 1 << colour as u8 != 0
    }

    pub(crate) fn colours(self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().filter(move |&colour| self.has(colour))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.0.count_ones() {
            1 => "centre",
            2 => "edge",
            _ => "corner",
        };
        write!(f, "{} {kind}", join(self.colours()))
    }
}

/// What a slot holds: the piece that belongs in slot `home`, turned `twist` places clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Occupant {
    pub(crate) home: usize,
    pub(crate) twist: usize,
}

/// Each slot's occupant, with "home" judged by the centres.
#[derive(Clone, Debug)]
pub(crate) struct Pieces {
    pub(crate) corners: Vec<Occupant>,
    pub(crate) edges: Vec<Occupant>,
}

impl Pieces {
    pub(crate) fn of(cube: &Cube) -> Self {
        Self::read(&cube.0).expect("a cube is checked when it is made")
    }

    pub(crate) fn read(stickers: &Stickers) -> Result<Self, Fault> {
        let pieces = check_centres(stickers).and_then(|()| {
            Ok(Self { corners: identify(stickers, &CORNERS)?, edges: identify(stickers, &EDGES)? })
        });
        // A miscount is the plainest thing to say, and the odd piece shows where it comes from.
        let pieces = pieces.map_err(|fault| miscount(stickers, fault.places()).unwrap_or(fault))?;

        if !total_twist(&pieces.corners).is_multiple_of(3) {
            return Err(Fault::TwistedCorner { places: lone_twist(&pieces.corners, &CORNERS) });
        }
        if !total_twist(&pieces.edges).is_multiple_of(2) {
            return Err(Fault::FlippedEdge { places: lone_twist(&pieces.edges, &EDGES) });
        }
        if is_odd(&pieces.corners) != is_odd(&pieces.edges) {
            let mut strays = out_of_place(&pieces.corners, &CORNERS);
            strays.extend(out_of_place(&pieces.edges, &EDGES));
            let places = if strays.len() == 2 { strays.concat() } else { Vec::new() };
            return Err(Fault::Swap { places });
        }
        Ok(pieces)
    }

    /// The cube with these pieces and its centres at home.
    pub(crate) fn to_cube(&self) -> Cube {
        let mut cube = Cube::SOLVED;
        paint(&mut cube.0, &self.corners, &CORNERS);
        paint(&mut cube.0, &self.edges, &EDGES);
        cube
    }
}

pub(crate) fn total_twist(occupants: &[Occupant]) -> usize {
    occupants.iter().map(|occupant| occupant.twist).sum()
}

/// Whether it takes an odd number of swaps to send the pieces home.
pub(crate) fn is_odd(occupants: &[Occupant]) -> bool {
    let inversions = |(i, a): (usize, &Occupant)| {
        occupants[..i].iter().filter(|earlier| earlier.home > a.home).count()
    };
    occupants.iter().enumerate().map(inversions).sum::<usize>() % 2 == 1
}

fn paint<const N: usize>(stickers: &mut Stickers, occupants: &[Occupant], slots: &[[Place; N]]) {
    for (slot, occupant) in slots.iter().zip(occupants) {
        for (i, place) in slots[occupant.home].iter().enumerate() {
            stickers[slot[(i + occupant.twist) % N].index()] = place.face().colour();
        }
    }
}

fn centres(stickers: &Stickers) -> [Colour; 6] {
    Face::ALL.map(|face| stickers[Place::centre(face).index()])
}

fn check_centres(stickers: &Stickers) -> Result<(), Fault> {
    static POSSIBLE: LazyLock<Vec<[Colour; 6]>> =
        LazyLock::new(|| Cube::holds().map(|hold| centres(&Cube::SOLVED.after(&hold).0)).collect());
    if POSSIBLE.contains(&centres(stickers)) {
        Ok(())
    } else {
        Err(Fault::Centres { places: Face::ALL.map(Place::centre).to_vec() })
    }
}

fn identify<const N: usize>(
    stickers: &Stickers,
    slots: &[[Place; N]],
) -> Result<Vec<Occupant>, Fault> {
    let centres = centres(stickers);
    let colours = |slot: &[Place; N]| slot.map(|place| stickers[place.index()]);
    let occupant = |slot: &[Place; N]| {
        let seen = colours(slot);
        let candidates =
            (0..slots.len()).flat_map(|home| (0..N).map(move |twist| Occupant { home, twist }));
        candidates.into_iter().find(|Occupant { home, twist }| {
            (0..N).all(|i| seen[(i + twist) % N] == centres[slots[*home][i].face() as usize])
        })
    };

    let unreal: Vec<_> = slots.iter().copied().filter(|slot| occupant(slot).is_none()).collect();
    if let Some(first) = unreal.first() {
        return Err(Fault::NoSuchPiece { colours: colours(first).into(), places: unreal.concat() });
    }
    let occupants: Vec<Occupant> = slots.iter().filter_map(occupant).collect();
    for (i, one) in occupants.iter().enumerate() {
        if let Some(twin) = occupants[..i].iter().position(|other| other.home == one.home) {
            let piece = Piece::with(colours(&slots[i]));
            return Err(Fault::Repeated { piece, places: [slots[twin], slots[i]].concat() });
        }
    }
    Ok(occupants)
}

fn miscount(stickers: &Stickers, suspects: &[Place]) -> Option<Fault> {
    let count = |colour| stickers.iter().filter(|&&sticker| sticker == colour).count();
    let counts = Colour::ALL.map(|colour| (colour, count(colour)));
    let counts: Vec<_> = counts.into_iter().filter(|&(_, count)| count != 9).collect();
    let surplus = suspects.iter().copied().filter(|place| count(stickers[place.index()]) > 9);
    (!counts.is_empty()).then(|| Fault::Counts { counts, places: surplus.collect() })
}

/// The one twisted piece, if it is at home and no other is twisted.
fn lone_twist<const N: usize>(occupants: &[Occupant], slots: &[[Place; N]]) -> Vec<Place> {
    let mut twisted = occupants.iter().enumerate().filter(|(_, occupant)| occupant.twist != 0);
    match (twisted.next(), twisted.next()) {
        (Some((slot, occupant)), None) if occupant.home == slot => slots[slot].to_vec(),
        _ => Vec::new(),
    }
}

fn out_of_place<const N: usize>(occupants: &[Occupant], slots: &[[Place; N]]) -> Vec<Vec<Place>> {
    let strays = occupants.iter().enumerate().filter(|(slot, occupant)| occupant.home != *slot);
    strays.map(|(slot, _)| slots[slot].to_vec()).collect()
}
