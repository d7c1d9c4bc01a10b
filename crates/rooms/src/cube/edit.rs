//! What can be done to the timer's sets and solves.

use cube::timing::{Penalty, Puzzle};
use library::{ItemId, Library, Name, Result, SetRow};
use serde::Deserialize;
use ts_rs::TS;

use super::import;
use super::log::{first_set, new_set};

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "CubeEdit")]
pub enum Edit {
    Choose { set: ItemId },
    NewSet { name: String },
    RenameSet { name: String },
    DeleteSet,
    RestoreSet { set: ItemId },
    Penalty { solve: ItemId, penalty: Penalty },
    Comment { solve: ItemId, comment: String },
    Delete { solve: ItemId },
    Restore { solve: ItemId },
    UndoImport { import: ItemId },
}

impl Edit {
    /// Makes the change, and returns the set that is current after it.
    pub(super) fn apply(&self, library: &Library, current: SetRow) -> Result<SetRow> {
        let find = |id: &ItemId| {
            let found = library.sets()?.into_iter().find(|(set, _)| set.id == *id);
            found.map(|(set, _)| set).ok_or(library::Error::NotFound)
        };
        match self {
            Self::Choose { set } if *set == current.id => {}
            Self::Choose { set } => return find(set),
            Self::NewSet { name } => {
                let set = new_set(Name::new(name)?.as_str(), &Puzzle::default());
                return library.add_set(&set).map(|()| set);
            }
            Self::RenameSet { name } => {
                let name = Name::new(name)?;
                library.add_set(&current)?;
                library.rename_set(&current.id, &name)?;
                return find(&current.id);
            }
            Self::DeleteSet => {
                library.add_set(&current)?;
                library.mark_set_deleted(&current.id, true)?;
                return Ok(library.set_like(&current)?.unwrap_or_else(first_set));
            }
            Self::UndoImport { import } => {
                import::undo(library, import)?;
                return Ok(library.set_like(&current)?.unwrap_or_else(first_set));
            }
            Self::RestoreSet { set } => {
                library.mark_set_deleted(set, false)?;
                return find(set);
            }
            Self::Penalty { solve, penalty } => library.set_penalty(solve, penalty.code())?,
            Self::Comment { solve, comment } => library.set_comment(solve, comment)?,
            Self::Delete { solve } => library.mark_solve_deleted(solve, true)?,
            Self::Restore { solve } => library.mark_solve_deleted(solve, false)?,
        }
        Ok(current)
    }
}
