//! A list with the user's choices about it, and where that puts each book.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Add;

use serde::Serialize;
use ts_rs::TS;

use super::choices::Pin;
use super::pack::Pile;
use super::{Absent, Book, BookId, Bulk, Choices, Format, List, Revision};
use crate::{Balance, Row, Shelf, Size, Spot};

#[derive(Clone, Debug, Default)]
pub struct Collection {
    pub list: List,
    pub choices: Choices,
    pub absent: Absent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "BookcaseFate")]
pub enum Fate {
    Placed {
        spot: Spot,
        pinned: bool,
    },
    NoRoom,
    /// Too thick or too heavy for any shelf.
    TooBig,
    NotPhysical,
    Skipped,
}

/// Every book is in exactly one of these counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BookcaseTally")]
pub struct Tally {
    pub placed: usize,
    pub left_over: usize,
    pub not_physical: usize,
    pub skipped: usize,
}

/// The books on one shelf, from the bottom of the stack.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stack {
    pub books: Vec<BookId>,
    pub bulk: Bulk,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fit {
    /// In the order of the list.
    pub fates: Vec<Fate>,
    /// One for every shelf of the row.
    pub stacks: BTreeMap<Spot, Stack>,
    extra_shelves: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("That book or shelf is no longer there.")]
    Gone,
    #[error("“{0}” is too thick or too heavy for any shelf.")]
    TooBig(String),
    #[error("Shelf {0} cannot take that on top of the books you have already moved there.")]
    ShelfFull(Shelf),
}

impl Collection {
    pub fn new(list: List) -> Self {
        Self { list, ..Self::default() }
    }

    /// From its parts, as they were stored.
    pub fn with(list: List, choices: Choices, absent: Absent) -> Self {
        let mut collection = Self { list, choices, absent };
        collection.bind();
        collection
    }

    /// Brings other choices back, and leaves the way back to these in the revision's place.
    pub fn revise(&mut self, revision: &mut Revision) {
        self.choices.revise(revision);
        self.bind();
    }

    pub fn book(&self, id: BookId) -> &Book {
        &self.list.books[id.0]
    }

    pub fn books(&self) -> impl Iterator<Item = (BookId, &Book)> {
        (0..).map(BookId).zip(&self.list.books)
    }

    /// Books marked to-read start unticked, and all others ticked.
    pub fn is_ticked(&self, id: BookId) -> bool {
        self.book(id).starts_unticked() == self.choices.toggled.contains(&id)
    }

    /// A moved book that is unticked goes back to its shelf when it is ticked again.
    pub fn tick(&mut self, id: BookId, ticked: bool) {
        match self.list.books.get(id.0) {
            Some(book) if book.starts_unticked() == ticked => self.choices.toggled.insert(id),
            _ => self.choices.toggled.remove(&id),
        };
    }

    /// Puts a book on a shelf and keeps it there. The others are stacked around it.
    ///
    /// # Errors
    /// If the shelf cannot hold it along with the moved books that are on it.
    pub fn pin(&mut self, id: BookId, spot: Spot, row: &Row) -> Result<(), MoveError> {
        let book = row.direction(spot).and(self.list.books.get(id.0)).ok_or(MoveError::Gone)?;
        if !book.bulk().fits_a_shelf() {
            return Err(MoveError::TooBig(crate::excerpt(&book.title)));
        }
        let beside = self.moved(row).remove(&spot).unwrap_or_default().books.into_iter();
        let beside = beside.filter(|&other| other != id).map(|other| self.book(other).bulk());
        if !beside.fold(book.bulk(), Bulk::add).fits_a_shelf() {
            return Err(MoveError::ShelfFull(spot.shelf));
        }
        let order = self.choices.pins.values().map(|pin| pin.order + 1).max().unwrap_or(0);
        self.choices.pins.insert(id, Pin { unit: row.ids()[spot.unit], shelf: spot.shelf, order });
        self.tick(id, true);
        Ok(())
    }

    pub fn unpin(&mut self, id: BookId) {
        self.choices.pins.remove(&id);
    }

    /// Why a book goes on no shelf at all, if that is so.
    fn left_out(&self, id: BookId) -> Option<Fate> {
        let book = self.book(id);
        if book.format == Format::NotPhysical {
            Some(Fate::NotPhysical)
        } else if !self.is_ticked(id) || !self.choices.filter.matches(book) {
            Some(Fate::Skipped)
        } else {
            (!book.bulk().fits_a_shelf()).then_some(Fate::TooBig)
        }
    }

    /// Every shelf with only the books that were moved there. More may have been than it can hold,
    /// while some were skipped or lighter, and then the latest moves come first.
    fn moved(&self, row: &Row) -> BTreeMap<Spot, Stack> {
        let mut stacks: BTreeMap<_, _> = row.spots().map(|spot| (spot, Stack::default())).collect();
        let mut pins: Vec<_> = self.choices.pins.range(..BookId(self.list.books.len())).collect();
        pins.sort_by_key(|(_, pin)| Reverse(pin.order));
        for (&id, pin) in pins.into_iter().filter(|&(&id, _)| self.left_out(id).is_none()) {
            let bulk = self.book(id).bulk();
            if let Some(stack) = pin.spot(row).and_then(|spot| stacks.get_mut(&spot))
                && (stack.bulk + bulk).fits_a_shelf()
            {
                stack.push(id, bulk);
            }
        }
        stacks
    }

    /// Stacks the books, heaviest low. A row fills evenly: every shelf 1, then every shelf 2.
    pub fn fit(&self, row: &Row) -> Fit {
        let mut stacks = self.moved(row);
        let fate = |(id, _)| self.left_out(id).unwrap_or(Fate::NoRoom);
        let mut fates: Vec<_> = self.books().map(fate).collect();
        for (&spot, stack) in &stacks {
            stack.books.iter().for_each(|id| fates[id.0] = Fate::Placed { spot, pinned: true });
        }
        let waiting = self.books().filter(|(id, _)| fates[id.0] == Fate::NoRoom);
        let mut pile: Pile = waiting.map(|(id, book)| (id, book.bulk())).collect();

        let mut lowest_first: Vec<_> = stacks.iter_mut().collect();
        lowest_first.sort_by_key(|(spot, _)| spot.shelf);
        for (&spot, stack) in lowest_first {
            while let Some((id, bulk)) = pile.take(stack.bulk) {
                stack.push(id, bulk);
                fates[id.0] = Fate::Placed { spot, pinned: false };
            }
            stack.books.sort_by_key(|&id| Reverse(self.book(id).bulk()));
        }
        Fit { fates, stacks, extra_shelves: pile.shelves_needed() }
    }
}

impl Stack {
    fn push(&mut self, id: BookId, bulk: Bulk) {
        self.books.push(id);
        self.bulk = self.bulk + bulk;
    }
}

impl Fit {
    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        for fate in &self.fates {
            *match fate {
                Fate::Placed { .. } => &mut tally.placed,
                Fate::NoRoom | Fate::TooBig => &mut tally.left_over,
                Fate::NotPhysical => &mut tally.not_physical,
                Fate::Skipped => &mut tally.skipped,
            } += 1;
        }
        tally
    }

    /// The books that no shelf can take.
    pub fn too_big(&self) -> impl Iterator<Item = BookId> {
        (0..).map(BookId).zip(&self.fates).filter(|(_, fate)| **fate == Fate::TooBig).map(|it| it.0)
    }

    /// How many more bookcases of this size would take the books that found no room.
    pub fn more_bookcases(&self, size: Size) -> usize {
        self.extra_shelves.div_ceil(size.shelves())
    }

    /// One bookcase's balance under its books.
    pub fn balance(&self, row: &Row, unit: usize) -> Balance {
        let stacks = self.stacks.iter().filter(|(spot, _)| spot.unit == unit);
        Balance::under(&row.units()[unit], stacks.map(|(_, stack)| stack.bulk.pounds()))
    }
}
