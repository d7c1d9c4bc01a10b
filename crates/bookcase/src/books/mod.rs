//! The user's own books: reading a list, estimating each book, and stacking them on the shelves.

mod book;
mod cells;
mod collection;
mod list;
mod pack;
mod table;

pub use book::{Binding, Book, BookId, Bulk, Format};
pub use collection::{Choices, Collection, Fate, Filter, Fit, MoveError, Stack, Tally};
pub use list::{List, ListError, MOST_BYTES, MOST_ROWS};
