//! Tables as programs export them and people save them. It knows nothing of what they hold, and has
//! no I/O.
//!
//! ```
//! let sheets = table::open(b"My books\n\nPAGES;Title\n474;Emma\n")?;
//! let books = sheets[0].table(|header| header.count(&["title", "pages"])).expect("a header");
//! let title = books.header().find("title");
//! for row in books.rows() {
//!     assert_eq!(row?.cell(title)?, "Emma");
//! }
//! # Ok::<(), table::Error>(())
//! ```

pub mod cell;

mod error;
mod header;
mod rows;
mod sheet;
mod split;
mod unzipped;
mod workbook;

pub use error::{Error, Place, Tally};
pub use header::Header;
pub use rows::{Row, Table};
pub use sheet::{Sheet, open};
pub use split::Quirk;

/// The largest file, which a phone can hold along with all that is read from it.
pub const MAX_BYTES: usize = 160 << 20;
/// The longest row.
pub const MAX_ROW_BYTES: usize = 1 << 20;
