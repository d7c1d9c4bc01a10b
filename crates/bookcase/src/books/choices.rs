//! What the user has decided about a list: its filter, its ticks and the books moved by hand.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Book, BookId};
use crate::Spot;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub filter: Filter,
    /// The books whose tick is not the one that they started with.
    pub(super) toggled: BTreeSet<BookId>,
    /// The books that were put on a shelf by hand.
    pub(super) pins: BTreeMap<BookId, Spot>,
}

/// What it takes to bring other [`Choices`] back. It holds only the ticks that differ, so a long
/// history of a long list stays small.
#[derive(Clone, Debug)]
pub struct Revision(Choices);

impl Choices {
    /// The way from these choices to `other`.
    pub fn revision_to(&self, other: Self) -> Revision {
        Revision(Self { toggled: &self.toggled ^ &other.toggled, ..other })
    }

    /// Takes that way, and leaves the way back in its place.
    pub fn revise(&mut self, Revision(other): &mut Revision) {
        self.toggled = &self.toggled ^ &other.toggled;
        mem::swap(&mut self.filter, &mut other.filter);
        mem::swap(&mut self.pins, &mut other.pins);
    }
}

/// Books that don't match are skipped.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, rename = "BookcaseFilter")]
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
