//! How far along the build is.

use std::collections::BTreeMap;
use std::iter;

use serde::{Deserialize, Serialize};

use crate::assembly::tasks;
use crate::{Row, Unit};

/// How many steps are done of each bookcase that has been started.
///
/// A bookcase is known by its shelves alone, since its finish and its neighbours change none of its
/// steps. Twins in a row are told apart by their order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<String, usize>")]
pub struct Progress(BTreeMap<String, usize>);

impl Progress {
    /// How many of the row's steps are done.
    pub fn done(&self, row: &Row) -> usize {
        self.counts(row).iter().sum()
    }

    /// Whether each of the row's [`steps`](crate::steps) is done.
    pub fn ticks(&self, row: &Row) -> Vec<bool> {
        let units = row.units().iter().zip(self.counts(row));
        units.flat_map(|(unit, count)| (0..length(unit)).map(move |step| step < count)).collect()
    }

    /// Ticks a bookcase's next step, or unticks a done one along with the rest of that bookcase's.
    /// Steps are taken in order, so a tick further ahead does nothing.
    pub fn tick(&mut self, row: &Row, step: usize, done: bool) {
        let places = row.units().iter().enumerate();
        let mut places = places.flat_map(|(at, unit)| iter::repeat(at).zip(0..length(unit)));
        let Some((unit, step)) = places.nth(step) else { return };
        let mut counts = self.counts(row);
        counts[unit] = match done {
            true => counts[unit] + usize::from(step == counts[unit]),
            false => counts[unit].min(step),
        };
        self.set(row, counts);
    }

    pub fn start_over(&mut self, row: &Row) {
        self.set(row, iter::repeat(0));
    }

    /// Keeps the build going when an edit turns one shelf that is not on yet.
    pub fn follow(&mut self, before: &Row, after: &Row) {
        let sizes = |row: &Row| row.units().iter().map(Unit::size).collect::<Vec<_>>();
        if sizes(before) != sizes(after) {
            return;
        }
        let steps = crate::steps(before).into_iter().zip(crate::steps(after));
        let changed: Vec<_> = steps.zip(self.ticks(before)).filter(|((a, b), _)| a != b).collect();
        let counts = self.counts(before);
        if let [((step, _), false)] = &changed[..]
            && counts[step.unit] > self.counts(after)[step.unit]
        {
            self.start_over(before);
            self.set(after, counts);
        }
    }

    fn counts(&self, row: &Row) -> Vec<usize> {
        keys(row).map(|key| self.0.get(&key).copied().unwrap_or(0)).collect()
    }

    fn set(&mut self, row: &Row, counts: impl IntoIterator<Item = usize>) {
        self.0.extend(keys(row).zip(counts));
        self.0.retain(|_, count| *count > 0);
    }
}

/// A library may also hold a count for a whole design code, which runs on through its row.
impl From<BTreeMap<String, usize>> for Progress {
    fn from(stored: BTreeMap<String, usize>) -> Self {
        let mut progress = Self::default();
        for (key, count) in stored {
            match key.parse::<Row>() {
                Ok(row) => {
                    (0..count.min(crate::steps(&row).len()))
                        .for_each(|step| progress.tick(&row, step, true));
                }
                Err(_) => drop(progress.0.insert(key, count)),
            }
        }
        progress
    }
}

fn length(unit: &Unit) -> usize {
    tasks(unit).count()
}

fn keys(row: &Row) -> impl Iterator<Item = String> {
    row.units().iter().enumerate().map(|(at, unit)| {
        let twins = row.units()[..=at].iter().filter(|it| it.directions() == unit.directions());
        format!("{}/{}", unit.letters(), twins.count())
    })
}
