//! Adds the solves of a csTimer file that the library does not have yet.

use std::collections::HashMap;

use cube::timing::{PracticeSet, Solve};
use library::{ItemId, Library, Result, SetRow};
use serde::Serialize;
use ts_rs::TS;

use super::log;

/// How many solves go by between reports.
const STRIDE: usize = 1000;
const NAME_CHARACTERS: usize = 120;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export, rename = "CubeImportProgress")]
pub struct ImportProgress {
    pub done: usize,
    /// 0 while the file is still being read.
    pub total: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export, rename = "CubeImported")]
pub struct Imported {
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
}

/// What makes two solves the same: not the penalty or the comment, which get edited, nor the
/// thousandths and line breaks, which a CSV file can lose.
#[derive(PartialEq, Eq, Hash)]
struct Identity {
    started: Option<i64>,
    hundredths: u32,
    scramble: String,
}

impl Identity {
    fn new(started: Option<i64>, raw_ms: u32, scramble: &str) -> Self {
        Self { started, hundredths: raw_ms / 10, scramble: scramble.split_whitespace().collect() }
    }
}

/// The set of each solve in the library. Twins are listed twice, so a file's twins both count.
struct Known {
    sets: Vec<SetRow>,
    solves: HashMap<Identity, Vec<usize>>,
}

impl Known {
    fn read(library: &Library) -> Result<Self> {
        let sets: Vec<SetRow> = library.sets()?.into_iter().map(|(set, _)| set).collect();
        let mut solves: HashMap<_, Vec<_>> = HashMap::new();
        for (index, set) in sets.iter().enumerate() {
            for row in library.solves(&set.id, 0, usize::MAX)? {
                let identity = Identity::new(row.started, row.raw_ms, &row.scramble);
                solves.entry(identity).or_default().push(index);
            }
        }
        Ok(Self { sets, solves })
    }

    fn claim(&mut self, solve: &Solve) -> Option<&SetRow> {
        let identity = Identity::new(solve.started, solve.attempt.raw_ms, &solve.scramble);
        Some(&self.sets[self.solves.get_mut(&identity)?.pop()?])
    }
}

/// All or nothing. A set's new solves join the set that holds its old ones, whatever that is now
/// called; a set with none in common is a new set.
pub(super) fn merge(
    library: &Library,
    sets: Vec<PracticeSet>,
    report: impl Fn(ImportProgress),
) -> Result<Imported> {
    let total = sets.iter().map(|set| set.solves.len()).sum();
    library.atomically(|_| {
        let mut known = Known::read(library)?;
        let (mut imported, mut done) = (Imported::default(), 0);
        for mut set in sets.into_iter().filter(|set| !set.solves.is_empty()) {
            let (count, mut home) = (set.solves.len(), None);
            set.solves.retain(|solve| {
                known.claim(solve).map(|set| home.get_or_insert_with(|| set.clone())).is_none()
            });
            let home = home.unwrap_or_else(|| log::new_set(&tidy(&set.name), &set.puzzle));
            library.add_set(&home)?;

            let added = set.solves.len();
            let dnf = set.times().iter().filter(|time| time.millis().is_none()).count();
            done += count - added;
            for solve in set.solves {
                library.add_solve(&home.id, &log::to_row(ItemId::random(), solve))?;
                done += 1;
                if done % STRIDE == 0 {
                    report(ImportProgress { done, total });
                }
            }
            let (SetRow { id, name, .. }, puzzle) = (home, set.puzzle.label().into());
            imported.sets.push(ImportedSet { id, name, puzzle, added, dnf, known: count - added });
        }
        report(ImportProgress { done, total });
        Ok(imported)
    })
}

fn tidy(name: &str) -> String {
    name.replace(char::is_control, " ").trim().chars().take(NAME_CHARACTERS).collect()
}
