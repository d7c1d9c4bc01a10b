//! Stored text, in which a flipped bit costs a letter and not the row.

use rusqlite::Row;
use rusqlite::types::{FromSql, FromSqlResult, ValueRef};

pub(crate) struct Text(pub(crate) String);

impl FromSql for Text {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Ok(Self(String::from_utf8_lossy(value.as_bytes()?).into()))
    }
}

pub(crate) fn text(row: &Row<'_>, column: usize) -> rusqlite::Result<String> {
    row.get(column).map(|Text(text)| text)
}

/// A row's values from column `first` on, to be stored again byte for byte.
pub(crate) fn as_stored<'a>(row: &'a Row<'_>, first: usize) -> impl Iterator<Item = ValueRef<'a>> {
    (first..).map_while(|column| row.get_ref(column).ok())
}
