//! Adds the sets and solves of a timer's file or a backup. They are known by what they are, since
//! the same solve has another id on each device that imported it.

mod holdings;
mod identity;
mod matching;

use std::collections::BTreeMap;

use rusqlite::params;

use self::holdings::Holdings;
pub use self::identity::{Identifier, Identity};
use crate::{ItemId, Library, Result, SetRow, SolveRow};

/// A set to be merged. Its solves are fetched one at a time, and only if they are needed.
#[derive(Debug)]
pub struct Arrival {
    /// What it becomes if the library has no such set.
    pub set: SetRow,
    pub solves: Vec<Identity>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// Another timer still has the solves that were deleted here, and they stay deleted.
    File,
    /// A backup is for getting things back, so they return to their places.
    Backup,
}

/// What became of an [`Arrival`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Arrived {
    pub home: SetRow,
    /// The home is new, or was deleted and is back.
    pub is_new: bool,
    pub added: usize,
    pub known: usize,
    /// Solves that stay deleted.
    pub deleted: usize,
}

/// A solve to add, and the held one that it goes before.
struct Addition {
    before: u32,
    arrival: u32,
    solve: u32,
}

impl Library {
    /// Adds the sets and solves of a backup that this library lacks, and counts them.
    ///
    /// # Errors
    /// If either library cannot be read, or this one written. Nothing is then added.
    pub fn merge_practice(&self, from: &Library) -> Result<usize> {
        let (mut arrivals, mut positions) = (Vec::new(), Vec::new());
        let theirs = Holdings::read(from)?;
        for set in theirs.sets.into_iter().filter(|set| !set.is_deleted) {
            let kept = theirs.solves[set.solves].iter().filter(|solve| !solve.is_deleted);
            let (solves, places): (_, Vec<_>) = kept.map(|it| (it.identity, it.position)).unzip();
            arrivals.push(Arrival { set: set.row, solves });
            positions.push(places);
        }
        drop(theirs.solves);
        let fetch = |set: usize, solve: usize| from.solve_at(positions[set][solve]);
        let arrived = self.merge_sets(&arrivals, Origin::Backup, fetch)?;
        Ok(arrived.iter().map(|set| usize::from(set.is_new) + set.added).sum())
    }

    /// Adds what this library lacks of `arrivals`, each solve in its place. `fetch` is given the
    /// index of an arrival and of one of its solves, and is asked for none twice.
    ///
    /// # Errors
    /// If `fetch` fails, or the library cannot be read or written. Nothing is then added.
    pub fn merge_sets(
        &self,
        arrivals: &[Arrival],
        origin: Origin,
        mut fetch: impl FnMut(usize, usize) -> Result<SolveRow>,
    ) -> Result<Vec<Arrived>> {
        self.atomically(|_| {
            let held = Holdings::read(self)?;
            let matches = matching::find(&held, arrivals, origin);
            let mut outcomes = Vec::new();
            let mut additions: BTreeMap<usize, Vec<Addition>> = BTreeMap::new();

            for (number, (arrival, found)) in arrivals.iter().zip(matches).enumerate() {
                let home = found.home.map(|home| &held.sets[home]);
                let is_new = home.is_none_or(|home| home.is_deleted);
                let home = home.map_or(&arrival.set, |home| &home.row).clone();
                if is_new {
                    self.put_set(&home)?;
                }
                let places = found.places(arrival, &held);
                let mut outcome =
                    Arrived { home, is_new, added: places.len(), known: 0, deleted: 0 };
                for (solve, twin) in found.twins.iter().enumerate() {
                    match twin.map(|at| &held.solves[at as usize]) {
                        Some(twin) if !twin.is_deleted => outcome.known += 1,
                        Some(_) if origin == Origin::File => outcome.deleted += 1,
                        Some(twin) => {
                            self.revive(twin.position, &fetch(number, solve)?)?;
                            outcome.added += 1;
                        }
                        None => {}
                    }
                }
                for (solve, before) in places {
                    let Some(home) = found.home else {
                        self.append_solve(&outcome.home.id, fetch(number, solve)?)?;
                        continue;
                    };
                    let [before, arrival, solve] = [before, number, solve].map(|n| n as u32);
                    additions.entry(home).or_default().push(Addition { before, arrival, solve });
                }
                outcomes.push(outcome);
            }
            for (home, additions) in additions {
                self.weave(&held, home, additions, &mut fetch)?;
            }
            Ok(outcomes)
        })
    }

    /// Positions leave no gaps to insert in, so from the first addition on, the set is laid out
    /// again at the end of the table.
    fn weave(
        &self,
        held: &Holdings,
        home: usize,
        mut additions: Vec<Addition>,
        fetch: &mut impl FnMut(usize, usize) -> Result<SolveRow>,
    ) -> Result<()> {
        let home = &held.sets[home];
        let mut to_end = self.db.prepare(
            "UPDATE solves SET position = (SELECT max(position) + 1 FROM solves) WHERE position = ?",
        )?;
        additions.sort_by_key(|addition| addition.before);
        for (i, &Addition { before, arrival, solve }) in additions.iter().enumerate() {
            self.append_solve(&home.row.id, fetch(arrival as usize, solve as usize)?)?;
            let until = additions.get(i + 1).map_or(home.solves.end, |next| next.before as usize);
            for later in &held.solves[before as usize..until] {
                to_end.execute([later.position])?;
            }
        }
        Ok(())
    }

    fn put_set(&self, set: &SetRow) -> Result<()> {
        let sql = "INSERT INTO practice_sets (id, name, puzzle) VALUES (?, ?, ?)
                   ON CONFLICT DO UPDATE SET deleted_ms = NULL";
        self.db.prepare_cached(sql)?.execute([set.id.as_str(), &set.name, &set.puzzle])?;
        Ok(())
    }

    /// Its id can be in use, by its own twin in a deleted set.
    fn append_solve(&self, set: &ItemId, solve: SolveRow) -> Result<()> {
        self.add_solve(set, &solve)?;
        if self.db.changes() == 0 {
            self.add_solve(set, &SolveRow { id: ItemId::random(), ..solve })?;
        }
        Ok(())
    }

    /// What a week's deletion has erased is taken from `from`.
    fn revive(&self, position: i64, from: &SolveRow) -> Result<()> {
        let sql = "UPDATE solves SET deleted_ms = NULL, comment = iif(comment = '', ?, comment),
                       splits = iif(splits = '', ?, splits), extra = coalesce(extra, ?)
                   WHERE position = ?";
        let values = params![from.comment, from.splits, from.extra, position];
        self.db.prepare_cached(sql)?.execute(values)?;
        Ok(())
    }
}
