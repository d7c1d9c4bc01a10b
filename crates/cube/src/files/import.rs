//! Gathers a file's solves into sets, within the limits.

use std::cmp::Ordering;
use std::collections::HashMap;

use jiff::tz::TimeZone;
use table::{Tally, cell};

use super::{Contents, FileError, MAX_BYTES, MAX_SETS, MAX_SOLVES};
use crate::timing::{PracticeSet, Puzzle, Solve};

const NAME_CHARACTERS: usize = 120;

pub(super) struct Import<'a> {
    /// For a set that has none.
    pub(super) name: &'a str,
    pub(super) zone: &'a TimeZone,
    pub(super) sets: Vec<PracticeSet>,
    solves: usize,
    /// What the solves hold beyond their fixed size.
    bytes: usize,
    assumed: Vec<String>,
    /// The rows that are left out for having no time.
    pub(super) untimed: Tally,
}

impl<'a> Import<'a> {
    pub(super) fn new(name: &'a str, zone: &'a TimeZone) -> Self {
        let (sets, assumed) = (Vec::new(), Vec::new());
        Self { name, zone, sets, solves: 0, bytes: 0, assumed, untimed: Tally::default() }
    }

    /// Starts a set, and gives its place in `sets`.
    pub(super) fn start_set(&mut self, name: &str, puzzle: Puzzle) -> Result<usize, FileError> {
        if self.sets.len() == MAX_SETS {
            return Err(FileError::TooManySets);
        }
        let name = short(if name.trim().is_empty() { self.name } else { name });
        self.sets.push(PracticeSet { name, puzzle, solves: Vec::new() });
        Ok(self.sets.len() - 1)
    }

    pub(super) fn add(&mut self, set: usize, solve: Solve) -> Result<(), FileError> {
        if self.solves == MAX_SOLVES {
            return Err(FileError::TooManySolves);
        }
        let texts = [&solve.scramble, &solve.comment].into_iter().chain(&solve.extra);
        self.bytes += texts.map(String::len).sum::<usize>() + size_of_val(&solve.splits[..]);
        if self.bytes > MAX_BYTES {
            return Err(table::Error::TooLarge.into());
        }
        self.solves += 1;
        self.sets[set].solves.push(solve);
        Ok(())
    }

    pub(super) fn assume(&mut self, sentence: impl Into<String>) {
        let sentence = sentence.into();
        if !self.assumed.contains(&sentence) {
            self.assumed.push(sentence);
        }
    }

    pub(super) fn assume_all(&mut self, sentences: impl IntoIterator<Item = impl Into<String>>) {
        sentences.into_iter().for_each(|sentence| self.assume(sentence));
    }

    pub(super) fn finish(mut self, program: &'static str) -> Contents {
        self.assumed.extend(self.untimed.sentence("Left out for having no time"));
        Contents { program: program.into(), assumed: self.assumed, sets: self.sets }
    }
}

/// The sets of a file in which each solve names its own: one for each name and puzzle.
pub(super) struct Groups {
    /// Where its sets start among the import's.
    first: usize,
    /// By the puzzle as it was written, which saves working that out for every solve.
    written: HashMap<(String, String), usize>,
    understood: HashMap<(String, String), usize>,
}

impl Groups {
    pub(super) fn new(import: &Import<'_>) -> Self {
        Self { first: import.sets.len(), written: HashMap::new(), understood: HashMap::new() }
    }

    pub(super) fn set(
        &mut self,
        import: &mut Import<'_>,
        name: &str,
        puzzle: &str,
    ) -> Result<usize, FileError> {
        let written = (short(name), short(puzzle));
        if let Some(&set) = self.written.get(&written) {
            return Ok(set);
        }
        let (name, puzzle) = (cell::line(&written.0), Puzzle::named(&written.1));
        let understood = (search::fold(name.trim_end_matches('.')), search::fold(puzzle.code()));
        let set = match self.understood.get(&understood) {
            Some(&set) => set,
            None => import.start_set(&name, puzzle)?,
        };
        self.understood.insert(understood, set);
        if self.written.len() < MAX_SETS {
            self.written.insert(written, set);
        }
        Ok(set)
    }

    /// Its sets, each named apart from the others.
    pub(super) fn finish<'s>(self, import: &'s mut Import<'_>) -> &'s mut [PracticeSet] {
        let sets = &mut import.sets[self.first..];
        name_apart(sets);
        sets
    }
}

pub(super) fn short(name: &str) -> String {
    name.chars().take(NAME_CHARACTERS).collect()
}

/// Adds the puzzle to any name that several sets have.
pub(super) fn name_apart(sets: &mut [PracticeSet]) {
    let mut uses = HashMap::<String, usize>::new();
    for set in &*sets {
        *uses.entry(search::fold(&set.name)).or_default() += 1;
    }
    for set in sets.iter_mut().filter(|set| uses[&search::fold(&set.name)] > 1) {
        set.name = format!("{} ({})", set.name, set.puzzle.label());
    }
}

/// How a set's first date compares with its last.
pub(super) fn direction(set: &PracticeSet) -> Ordering {
    let mut dates = set.solves.iter().filter_map(|solve| solve.started);
    dates.next().zip(dates.next_back()).map_or(Ordering::Equal, |(first, last)| first.cmp(&last))
}

/// Solves of one date keep the direction that the file runs in, and one with no date stays after
/// the solve before it.
pub(super) fn order_by_date(set: &mut PracticeSet) {
    if direction(set).is_gt() {
        set.solves.reverse();
    }
    let dates = set.solves.iter().scan(None, |last, solve| {
        *last = solve.started.or(*last);
        Some(*last)
    });
    let dates = dates.collect();
    order_by(set, dates);
}

/// A stable sort by one key for each solve, which makes no copy of the solves.
pub(super) fn order_by<K: Ord>(set: &mut PracticeSet, keys: Vec<K>) {
    let mut sources: Vec<usize> = (0..keys.len()).collect();
    sources.sort_by_key(|&at| &keys[at]);
    // Each cycle of the permutation is followed once, and marked as in place.
    for start in 0..sources.len() {
        let mut at = start;
        loop {
            let source = std::mem::replace(&mut sources[at], at);
            if source == start {
                break;
            }
            set.solves.swap(at, source);
            at = source;
        }
    }
}
