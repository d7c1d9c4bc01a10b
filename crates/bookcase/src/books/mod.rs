//! The user's own books: reading a list, estimating each book, and stacking them on the shelves.

mod bindings;
mod book;
mod cells;
mod choices;
mod collection;
mod columns;
mod hints;
mod list;
mod pack;
mod reader;
mod succession;
mod unknown;

pub use book::{Binding, Book, BookId, Bulk, Format};
pub use choices::{Choices, Filter, Revision};
pub use collection::{Collection, Fate, Fit, MoveError, Stack, Tally};
pub use list::{List, ListError, MOST_BYTES, MOST_ROWS};
pub use succession::Absent;
pub use unknown::UnknownBinding;
