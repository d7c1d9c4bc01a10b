//! Adds another library's sets and solves to this one's.

use crate::{Library, Result};

const SOLVES_AT_ONCE: usize = 10_000;

impl Library {
    /// Returns how many sets and solves were added.
    pub(crate) fn merge_practice(&self, from: &Self) -> Result<usize> {
        let before = self.db.total_changes();
        for (set, count) in from.sets()? {
            self.add_set(&set)?;
            for skip in (0..count).step_by(SOLVES_AT_ONCE) {
                for solve in from.solves(&set.id, skip, SOLVES_AT_ONCE)? {
                    self.add_solve(&set.id, &solve)?;
                }
            }
        }
        Ok((self.db.total_changes() - before) as usize)
    }
}
