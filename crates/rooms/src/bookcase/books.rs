//! The user's books as they lie on the row, and the part of their list that is on screen.

use std::cell::OnceCell;

use bookcase::books::{Book, BookId, Collection, Fit, MoveError, Revision};
use bookcase::{Row, UnitId};

use super::BooksInput;

#[derive(Debug)]
pub(super) struct Books {
    pub collection: Collection,
    pub fit: Fit,
    pub search: String,
    pub page: usize,
    /// The bookcases that `fit` is for.
    ids: Vec<UnitId>,
    /// Each book's title and author, folded once, at the first search.
    folded: OnceCell<Vec<String>>,
}

impl Books {
    pub(super) fn new(collection: Collection, row: &Row) -> Self {
        let (fit, ids) = (collection.fit(row), row.ids().into());
        Self { collection, fit, search: String::new(), page: 0, ids, folded: OnceCell::new() }
    }

    /// Which way a shelf points makes no difference to what it holds, so most edits cost nothing.
    /// Returns whether the books had to be stacked again.
    pub(super) fn follow(&mut self, row: &Row) -> bool {
        let has_other_shelves =
            self.ids != row.ids() || !self.fit.stacks.keys().copied().eq(row.spots());
        if has_other_shelves {
            (self.fit, self.ids) = (self.collection.fit(row), row.ids().into());
        }
        has_other_shelves
    }

    pub(super) fn revise(&mut self, revision: &mut Revision, row: &Row) {
        self.collection.revise(revision);
        self.fit = self.collection.fit(row);
    }

    pub(super) fn apply(&mut self, input: BooksInput, row: &Row) -> Result<(), MoveError> {
        match input {
            BooksInput::Browse { search, page } => {
                (self.search, self.page) = (search, page);
                return Ok(());
            }
            BooksInput::Filter { filter } => {
                (self.collection.choices.filter, self.page) = (filter, 0);
            }
            BooksInput::Tick { book, ticked } => self.collection.tick(book, ticked),
            BooksInput::TickAll { ticked } => {
                let found: Vec<_> = self.found().map(|(id, _)| id).collect();
                found.into_iter().for_each(|id| self.collection.tick(id, ticked));
            }
            BooksInput::Move { book, to: Some(spot) } => self.collection.pin(book, spot, row)?,
            BooksInput::Move { book, to: None } => self.collection.unpin(book),
            BooksInput::NameBinding { written, format } => {
                self.collection.name_binding(&written, format);
            }
            // These replace the whole list, which is the room's to do.
            BooksInput::Count { .. } | BooksInput::Clear => {}
        }
        self.fit = self.collection.fit(row);
        Ok(())
    }

    /// The books that the filter and the search let through.
    pub(super) fn found(&self) -> impl Iterator<Item = (BookId, &Book)> {
        let search = search::fold(self.search.trim());
        self.collection.books().filter(move |&(id, book)| {
            self.collection.choices.filter.matches(book)
                && (search.is_empty() || self.folded()[id.0].contains(&search))
        })
    }

    fn folded(&self) -> &[String] {
        let fold = |book: &Book| [&book.title, &book.author].map(|it| search::fold(it)).join("\n");
        self.folded.get_or_init(|| self.collection.list.books.iter().map(fold).collect())
    }
}
