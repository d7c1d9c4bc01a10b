//! The Bookcase room: the design being edited, the user's books and the build's progress.

mod books;
mod books_view;
mod protocol;
mod room;
mod service;
mod timeline;
mod view;

pub use protocol::{BooksInput, Event, Input, Tab, View};
pub use room::BookcaseRoom;
pub use service::Bookcase;
pub(crate) use service::check_item;
