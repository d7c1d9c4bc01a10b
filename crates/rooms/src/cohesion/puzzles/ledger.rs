//! What the library holds of puzzles: a small document for each thing that happened. So two devices'
//! backups merge, and the rating is worked out afresh from them all.

use cohesion::puzzle::Tier;
use library::{Library, Result};
use serde::{Deserialize, Serialize};

use super::Source;
use super::protocol::Effort;
use super::rush::Tally;
use crate::Store;

const PREFIX: &str = "cohesion.puzzle/";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Deed {
    Tried {
        code: String,
        tier: Option<Tier>,
        source: Source,
        effort: Effort,
    },
    /// A review found this puzzle in one of the player's games.
    Found {
        code: String,
    },
    Rushed(Tally),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) id: String,
    pub(super) at_ms: i64,
    pub(super) deed: Deed,
}

impl Entry {
    /// Oldest first.
    pub(super) fn all(library: &Library) -> Result<Vec<Self>> {
        let keys = library.keys()?.into_iter().filter(|key| key.starts_with(PREFIX));
        let read = keys.filter_map(|key| library.state::<Self>(&key).transpose());
        let mut entries = read.collect::<Result<Vec<_>>>()?;
        entries.sort_by_key(|entry| entry.at_ms);
        Ok(entries)
    }

    /// In place of any with the same id.
    pub(super) fn keep(self, store: &Store) {
        store.write(move |library| library.set_state(&format!("{PREFIX}{}", self.id), &self));
    }
}
