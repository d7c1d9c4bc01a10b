//! Taking an import back. All that it adds has an id that begins with the import's own.

use crate::{ItemId, Library, Result};

impl ItemId {
    /// The id of the `number`th set or solve that this import adds.
    pub fn part(&self, number: usize) -> Self {
        // Padded, so that each goes at the end of the index.
        Self(format!("{}/{number:07}", self.0))
    }
}

impl Library {
    /// Removes the solves that an import added, and its sets unless they now hold others. They
    /// leave no trace, so the file can be imported again.
    pub fn undo_import(&self, import: &ItemId) -> Result<()> {
        // '0' is the character after '/'.
        let parts = "id > ?1 || '/' AND id < ?1 || '0'";
        self.atomically(|_| {
            let run = |sql: String| self.db.execute(&sql, [import.as_str()]);
            run(format!("DELETE FROM solves WHERE {parts}"))?;
            let is_empty = "id NOT IN (SELECT set_id FROM solves)";
            run(format!("DELETE FROM practice_sets WHERE {parts} AND {is_empty}"))?;
            Ok(())
        })
    }
}
