//! Adds the solves of a timer's file that the library does not have yet, and takes that back.

use std::time::Duration;

use cube::files::Contents;
use cube::timing::{Penalty, PracticeSet, Puzzle, Solve};
use library::{
    Arrival, Arrived, Identifier, ItemId, Library, Merge, Name, Origin, Result, SetRow, now_ms,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::log;

/// How many solves are stored in a step.
const STRIDE: usize = 1000;
const KEY: &str = "cube.imports";
/// As long as anything deleted can be brought back.
const UNDO_WITHIN: Duration = Duration::from_hours(7 * 24);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CubeImportProgress")]
pub struct ImportProgress {
    pub done: usize,
    /// 0 while the file is still being read.
    pub total: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CubeImported")]
pub struct Imported {
    /// For [`super::Edit::UndoImport`], if anything was added.
    pub id: Option<ItemId>,
    /// What the file was taken for.
    pub program: String,
    pub assumed: Vec<String>,
    pub sets: Vec<ImportedSet>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CubeImportedSet")]
pub struct ImportedSet {
    pub id: ItemId,
    pub name: String,
    pub puzzle: String,
    pub added: usize,
    /// Of those added.
    pub dnf: usize,
    /// Solves that the library had already.
    pub known: usize,
    /// Solves that the player had deleted, and that stay so.
    pub deleted: usize,
}

/// An import that can still be undone.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CubePastImport")]
pub struct PastImport {
    pub id: ItemId,
    pub at_ms: i64,
    pub solves: usize,
}

/// An import under way. Each solve is moved out of `sets` as it is stored.
pub(super) struct Import {
    id: ItemId,
    contents: Contents,
    merge: Merge,
    done: usize,
    dnfs: Vec<usize>,
}

impl Import {
    pub(super) fn start(library: &Library, mut contents: Contents) -> Result<Self> {
        contents.sets.retain(|set| !set.solves.is_empty());
        let (id, sets) = (ItemId::random(), contents.sets.iter().enumerate());
        let arrivals: Vec<_> = sets.map(|(n, set)| arrival(id.part(n), set)).collect();
        let merge = library.start_merge(&arrivals, Origin::File)?;
        Ok(Self { id, contents, merge, done: 0, dnfs: vec![0; arrivals.len()] })
    }

    pub(super) fn progress(&self) -> ImportProgress {
        let total = self.contents.sets.iter().map(|set| set.solves.len()).sum();
        let left = self.merge.arrived.iter().map(|set| set.added).sum::<usize>() - self.done;
        ImportProgress { done: total - left, total }
    }

    /// Stores some more, and at the end says what came of it.
    pub(super) fn step(&mut self, library: &Library) -> Result<Option<Imported>> {
        let Self { id, contents: Contents { program, assumed, sets }, merge, done, dnfs } = self;
        let is_all = merge.advance(library, STRIDE, |set, solve| {
            let solve = std::mem::take(&mut sets[set].solves[solve]);
            dnfs[set] += usize::from(solve.attempt.penalty == Penalty::Dnf);
            *done += 1;
            Ok(log::to_row(id.part(sets.len() + *done), solve))
        })?;
        if !is_all {
            return Ok(None);
        }
        if *done > 0 {
            let mut imports = undoable(library)?;
            imports.push(PastImport { id: id.clone(), at_ms: now_ms(), solves: *done });
            library.set_state(KEY, &imports)?;
        }
        let sets = merge.arrived.iter().cloned().zip(dnfs.iter().copied()).map(summary).collect();
        let id = (*done > 0).then(|| id.clone());
        Ok(Some(Imported { id, program: program.clone(), assumed: assumed.clone(), sets }))
    }
}

fn arrival(id: ItemId, set: &PracticeSet) -> Arrival {
    let name = Name::cut(set.name.replace(char::is_control, " ").trim());
    let mut identifier = Identifier::default();
    let identify = |it: &Solve| identifier.next(it.started, it.attempt.raw_ms, &it.scramble);
    Arrival {
        set: SetRow { id, name, puzzle: set.puzzle.code().into() },
        solves: set.solves.iter().map(identify).collect(),
    }
}

fn summary((arrived, dnf): (Arrived, usize)) -> ImportedSet {
    let Arrived { home: SetRow { id, name, puzzle }, added, known, deleted, .. } = arrived;
    let puzzle = Puzzle::new(&puzzle).label().into();
    ImportedSet { id, name, puzzle, added, dnf, known, deleted }
}

/// Oldest first.
pub(super) fn undoable(library: &Library) -> Result<Vec<PastImport>> {
    let mut imports: Vec<PastImport> = library.state(KEY)?.unwrap_or_default();
    imports.retain(|import| now_ms() - import.at_ms < UNDO_WITHIN.as_millis() as i64);
    Ok(imports)
}

pub(super) fn undo(library: &Library, id: &ItemId) -> Result<()> {
    let mut imports = undoable(library)?;
    imports.retain(|import| import.id != *id);
    library.undo_import(id)?;
    library.set_state(KEY, &imports)
}
