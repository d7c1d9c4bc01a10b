//! What the library holds of puzzles: a small document for each thing that happened. So two devices'
//! backups merge, and the rating is worked out afresh from them all.

use std::collections::BTreeSet;

use cohesion::puzzle::Tier;
use library::{Library, Result};
use serde::{Deserialize, Serialize};

use super::Source;
use super::protocol::Effort;
use super::rush::Tally;
use crate::Store;

const PREFIX: &str = "cohesion.puzzle/";
/// A backup adds only the keys that are missing, so how something ended has a key of its own.
const SETTLED: &str = "/settled";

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
        let keys: BTreeSet<_> = library.keys()?.into_iter().collect();
        let is_latest = |key: &&String| !keys.contains(&format!("{key}{SETTLED}"));
        let keys = keys.iter().filter(|key| key.starts_with(PREFIX)).filter(is_latest);
        let read = keys.filter_map(|key| library.state::<Self>(key).transpose());
        let mut entries = read.collect::<Result<Vec<_>>>()?;
        entries.sort_by_key(|entry| entry.at_ms);
        Ok(entries)
    }

    /// In place of any with the same id.
    pub(super) fn keep(self, store: &Store) {
        let is_settled = match self.deed {
            Deed::Tried { effort, .. } => effort.is_settled(),
            Deed::Found { .. } => false,
            Deed::Rushed(tally) => tally.is_over(),
        };
        let open = format!("{PREFIX}{}", self.id);
        let settled = format!("{open}{SETTLED}");
        let (key, other) = if is_settled { (settled, open) } else { (open, settled) };
        store.write(move |library| {
            library.forget(&other).and_then(|()| library.set_state(&key, &self))
        });
    }
}
