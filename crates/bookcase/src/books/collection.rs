//! A list with the user's choices about it, and where that puts each book.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::pack::Pile;
use super::{Book, BookId, Bulk, Choices, Format, List};
use crate::{Balance, Row, Shelf, Size, Spot};

#[derive(Clone, Debug, Default)]
pub struct Collection {
    pub list: List,
    pub choices: Choices,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(export, rename = "BookcaseFate")]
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
#[ts(export, rename = "BookcaseTally")]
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
        Self { list, choices: Choices::default() }
    }

    pub fn book(&self, id: BookId) -> &Book {
        &self.list.books[id.0]
    }

    pub fn books(&self) -> impl Iterator<Item = (BookId, &Book)> {
        (0..).map(BookId).zip(&self.list.books)
    }

    /// Books marked to-read start unticked, and all others ticked.
    pub fn is_ticked(&self, id: BookId) -> bool {
        self.book(id).is_to_read() == self.choices.toggled.contains(&id)
    }

    pub fn tick(&mut self, id: BookId, ticked: bool) {
        match self.list.books.get(id.0) {
            Some(book) if book.is_to_read() == ticked => self.choices.toggled.insert(id),
            _ => self.choices.toggled.remove(&id),
        };
        if !ticked {
            self.unpin(id);
        }
    }

    /// Puts a book on a shelf and keeps it there. The others are stacked around it.
    ///
    /// # Errors
    /// If the shelf cannot hold it along with the books already put there by hand.
    pub fn pin(&mut self, id: BookId, spot: Spot, row: &Row) -> Result<(), MoveError> {
        let book = row.direction(spot).and(self.list.books.get(id.0)).ok_or(MoveError::Gone)?;
        if !book.bulk().fits_a_shelf() {
            return Err(MoveError::TooBig(crate::excerpt(&book.title)));
        }
        let beside = self.choices.pins.iter().filter(|&(&other, &at)| other != id && at == spot);
        let beside = beside.filter_map(|(other, _)| self.list.books.get(other.0));
        if !beside.fold(book.bulk(), |stack, other| stack + other.bulk()).fits_a_shelf() {
            return Err(MoveError::ShelfFull(spot.shelf));
        }
        self.choices.pins.insert(id, spot);
        self.tick(id, true);
        Ok(())
    }

    pub fn unpin(&mut self, id: BookId) {
        self.choices.pins.remove(&id);
    }

    /// Stacks the books, heaviest low. A row fills evenly: every shelf 1, then every shelf 2.
    pub fn fit(&self, row: &Row) -> Fit {
        let mut stacks: BTreeMap<_, _> = row.spots().map(|spot| (spot, Stack::default())).collect();
        let mut waiting = Vec::new();
        let mut fates = Vec::with_capacity(self.list.books.len());
        for (id, book) in self.books() {
            let pin = self.choices.pins.get(&id).copied();
            fates.push(if book.format == Format::NotPhysical {
                Fate::NotPhysical
            } else if !self.is_ticked(id) || !self.choices.filter.matches(book) {
                Fate::Skipped
            } else if !book.bulk().fits_a_shelf() {
                Fate::TooBig
            } else if let Some(spot) = pin
                && let Some(stack) = stacks.get_mut(&spot)
            {
                stack.push(id, book.bulk());
                Fate::Placed { spot, pinned: true }
            } else {
                waiting.push((id, book.bulk()));
                Fate::NoRoom
            });
        }

        let mut pile = Pile::from_iter(waiting);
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
