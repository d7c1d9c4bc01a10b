use std::fmt;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use ts_rs::TS;

use crate::measure::{BASE_WIDTH, FIRST_SHELF, SHELF_REACH, SHELF_SPACING};
use crate::{Colour, Direction, Pattern, Size};

/// A shelf's place on its column. It is stored from 0 and shown from 1, the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(rename = "BookcaseShelf")]
pub struct Shelf(pub usize);

impl Shelf {
    /// From the floor to its top face.
    pub fn height(self) -> f64 {
        FIRST_SHELF + SHELF_SPACING * self.0 as f64
    }
}

impl fmt::Display for Shelf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.saturating_add(1).fmt(f)
    }
}

/// One bookcase. It always has as many shelves as its size calls for.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Unit {
    size: Size,
    pub colour: Colour,
    directions: Vec<Direction>,
}

impl Unit {
    /// Takes directions from the bottom up. Any shelf that they don't reach faces the front.
    pub fn new(
        size: Size,
        colour: Colour,
        directions: impl IntoIterator<Item = Direction>,
    ) -> Self {
        let directions = directions.into_iter().chain(Pattern::Front.directions());
        Self { size, colour, directions: directions.take(size.shelves()).collect() }
    }

    /// The same bookcase with other shelves.
    pub fn arranged(&self, directions: impl IntoIterator<Item = Direction>) -> Self {
        Self::new(self.size, self.colour, directions)
    }

    /// Keeps the shelves that both sizes have. New ones continue the nearest pattern.
    pub(crate) fn resized(&self, size: Size) -> Self {
        let above = Pattern::nearest(&self.directions).directions().skip(self.directions.len());
        Self::new(size, self.colour, self.directions.iter().copied().chain(above))
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn directions(&self) -> &[Direction] {
        &self.directions
    }

    pub fn shelves(&self) -> impl Iterator<Item = (Shelf, Direction)> {
        (0..).map(Shelf).zip(self.directions.iter().copied())
    }

    /// One letter a shelf, from the bottom.
    pub fn letters(&self) -> String {
        self.directions.iter().map(|direction| direction.letter()).collect()
    }

    pub fn pattern(&self) -> Option<Pattern> {
        Pattern::ALL.into_iter().find(|pattern| pattern.distance(&self.directions) == 0)
    }

    /// Whether the two have the same shelves, whatever their finish.
    pub(crate) fn is_twin_of(&self, other: &Self) -> bool {
        self.directions == other.directions
    }

    /// Whether they differ in only a few shelves. No two named patterns are as close as that.
    pub(crate) fn is_variant_of(&self, other: &Self) -> bool {
        let turned = self.directions.iter().zip(&other.directions).filter(|(a, b)| a != b);
        self.size == other.size && turned.count() <= 3
    }

    pub(crate) fn direction_mut(&mut self, shelf: Shelf) -> Option<&mut Direction> {
        self.directions.get_mut(shelf.0)
    }

    /// How far it extends from its axis: to the base's edge, or past it if a shelf points that way.
    pub(crate) fn reach(&self, direction: Direction) -> f64 {
        if self.directions.contains(&direction) { SHELF_REACH } else { BASE_WIDTH / 2.0 }
    }
}
