//! First fit, heaviest first, in O(n log n).
//!
//! First fit gives the same stacks as filling one shelf at a time with the heaviest book that still
//! fits. Within a binding, weight and thickness both grow with the page count, so that book is one
//! lookup in each of three ordered sets.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Binding, Book, BookId, Bulk};

/// The books that are waiting for a shelf.
#[derive(Default)]
pub(super) struct Pile([BTreeSet<(u32, Reverse<BookId>)>; 3]);

impl Pile {
    pub(super) fn add(&mut self, id: BookId, book: &Book) {
        self.0[book.binding() as usize].insert((book.pages_or_assumed(), Reverse(id)));
    }

    /// Takes the heaviest book that a shelf can hold on top of `stack`; of equals, the first listed.
    pub(super) fn take(&mut self, stack: Bulk) -> Option<(BookId, Bulk)> {
        let candidates = Binding::ALL.into_iter().filter_map(|binding| {
            let longest = (binding.most_pages(stack)?, Reverse(BookId(0)));
            let &entry = self.0[binding as usize].range(..=longest).next_back()?;
            Some((binding.bulk(entry.0), binding, entry))
        });
        let (bulk, binding, entry) = candidates.max_by_key(|&(bulk, ..)| bulk)?;
        self.0[binding as usize].remove(&entry);
        Some((entry.1.0, bulk))
    }

    /// How many empty shelves the pile would fill.
    pub(super) fn shelves_needed(mut self) -> usize {
        let mut shelves = 0;
        while let Some((_, mut stack)) = self.take(Bulk::default()) {
            shelves += 1;
            while let Some((_, bulk)) = self.take(stack) {
                stack = stack + bulk;
            }
        }
        shelves
    }
}
