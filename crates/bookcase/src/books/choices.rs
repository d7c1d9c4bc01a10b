//! What the user has decided about a list: its filter, ticks, moved books and bindings.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Book, BookId, Format};
use crate::{Row, Shelf, Spot, UnitId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub filter: Filter,
    /// The books whose tick is not the one that they started with.
    pub(super) toggled: BTreeSet<BookId>,
    /// The books that were put on a shelf by hand.
    pub(super) pins: BTreeMap<BookId, Pin>,
    /// What the bindings that we do not know are, by their folded names.
    pub(super) bindings: BTreeMap<String, Format>,
}

/// Where a book was put by hand. It waits while its bookcase or shelf is not in the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pin {
    pub unit: UnitId,
    pub shelf: Shelf,
    /// Later moves have higher numbers.
    #[serde(default)]
    pub order: u64,
}

impl Pin {
    pub(super) fn spot(self, row: &Row) -> Option<Spot> {
        let spot = Spot { unit: row.place_of(self.unit)?, shelf: self.shelf };
        row.direction(spot).map(|_| spot)
    }
}

/// What it takes to bring other [`Choices`] back. It holds only the ticks that differ, so a long
/// history of a long list stays small.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Revision(Choices);

impl Revision {
    /// How many ticks and moves it holds.
    pub fn size(&self) -> usize {
        self.0.toggled.len() + self.0.pins.len()
    }
}

impl Choices {
    /// The way from these choices to `other`.
    pub fn revision_to(&self, other: Self) -> Revision {
        Revision(Self { toggled: &self.toggled ^ &other.toggled, ..other })
    }

    pub(super) fn revise(&mut self, Revision(other): &mut Revision) {
        self.toggled = &self.toggled ^ &other.toggled;
        mem::swap(&mut self.filter, &mut other.filter);
        mem::swap(&mut self.pins, &mut other.pins);
        mem::swap(&mut self.bindings, &mut other.bindings);
    }

    pub(super) fn format_of(&self, binding: &str) -> Format {
        self.bindings.get(&search::fold(binding)).copied().unwrap_or_default()
    }
}

/// Books that don't match are skipped.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "BookcaseFilter")]
pub struct Filter {
    pub status: Option<String>,
    pub tag: Option<String>,
}

impl Filter {
    pub fn matches(&self, book: &Book) -> bool {
        (self.status.is_none() || self.status == book.status)
            && self.tag.as_ref().is_none_or(|tag| book.tags.contains(tag))
    }
}
