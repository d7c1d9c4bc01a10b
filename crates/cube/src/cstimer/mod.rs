//! Writes csTimer's two exports: every set as JSON, or one set as CSV. [`crate::files`] reads them.

mod csv;
mod json;

pub(crate) use self::csv::unguarded;
pub use self::csv::write as write_csv;
pub use self::json::write as write_json;
