//! Random patterns, uniform over all that obey the user's rules.

use std::collections::BTreeSet;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::{Direction, Shelf, Unit};

/// The shelves that a roll leaves alone, even where they point a way that is not allowed.
pub type Locks = BTreeSet<Shelf>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    blocked: [bool; 4],
    pub(crate) no_repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RollError {
    #[error("At least one direction must stay allowed.")]
    NoDirection,
    #[error("There is no shelf {0} on this bookcase.")]
    NoSuchShelf(Shelf),
    #[error("Every shelf is locked. Unlock one to roll.")]
    AllLocked,
    #[error(
        "Shelves {0} and {1} are locked pointing the same way, but no two neighbours may be alike. \
         Unlock or turn one of them."
    )]
    LockedAlike(Shelf, Shelf),
    #[error(
        "Two directions must alternate, and that cannot join locked shelves {0} and {1}. \
         Unlock one of them, or allow another direction."
    )]
    CannotAlternate(Shelf, Shelf),
    #[error(
        "This is the only pattern that obeys the rules. Allow another direction or unlock a shelf."
    )]
    OnlyPattern,
}

impl Rules {
    /// # Errors
    /// [`RollError::NoDirection`] if `allowed` is empty.
    pub fn new(allowed: &[Direction], no_repeat: bool) -> Result<Self, RollError> {
        if allowed.is_empty() {
            return Err(RollError::NoDirection);
        }
        Ok(Self { blocked: Direction::ALL.map(|it| !allowed.contains(&it)), no_repeat })
    }

    pub fn allowed(self) -> Vec<Direction> {
        Direction::ALL.into_iter().filter(|&it| !self.blocked[it as usize]).collect()
    }

    /// Whether neighbours must differ. With one direction they cannot, so the rule is off.
    pub fn no_repeat(self) -> bool {
        self.no_repeat && self.allowed().len() > 1
    }

    /// One for each blocked direction, and one for the neighbours rule.
    pub fn active(self) -> usize {
        Direction::ALL.len() - self.allowed().len() + usize::from(self.no_repeat())
    }

    pub(crate) fn allowing(self, direction: Direction, allowed: bool) -> Result<Self, RollError> {
        let mut rules = self;
        rules.blocked[direction as usize] = !allowed;
        if rules.allowed().is_empty() { Err(RollError::NoDirection) } else { Ok(rules) }
    }

    /// Another pattern for `unit`, each one that obeys the rules being equally likely.
    ///
    /// # Errors
    /// Says why, if no other pattern does.
    pub fn roll(self, unit: &Unit, locks: &Locks, rng: &mut impl Rng) -> Result<Unit, RollError> {
        let shelves = unit.size().shelves();
        if let Some(&shelf) = locks.last().filter(|shelf| shelf.0 >= shelves) {
            return Err(RollError::NoSuchShelf(shelf));
        }
        if locks.len() == shelves {
            return Err(RollError::AllLocked);
        }
        let patterns = Patterns::new(self, unit, locks)?;
        if patterns.count() == 1 && patterns.nth(0) == unit.directions() {
            return Err(RollError::OnlyPattern);
        }
        // At most half of the draws repeat the current pattern.
        loop {
            let drawn = patterns.draw(rng);
            if drawn != unit.directions() {
                return Ok(unit.arranged(drawn));
            }
        }
    }
}

/// The patterns that obey some rules, numbered without being listed.
pub(crate) struct Patterns {
    no_repeat: bool,
    /// For each shelf and direction, the ways to fill that shelf and all those above it.
    ways: Vec<[u32; 4]>,
}

impl Patterns {
    pub(crate) fn new(rules: Rules, unit: &Unit, locks: &Locks) -> Result<Self, RollError> {
        let mut patterns =
            Self { no_repeat: rules.no_repeat(), ways: vec![[0; 4]; unit.size().shelves()] };
        for (index, &current) in unit.directions().iter().enumerate().rev() {
            let shelf = Shelf(index);
            let choices = if locks.contains(&shelf) { vec![current] } else { rules.allowed() };
            for choice in choices {
                patterns.ways[index][choice as usize] = patterns.ways_from(index + 1, Some(choice));
            }
            // A free shelf always has a choice left, so only two locks can be at odds.
            if patterns.ways_from(index, None) == 0 {
                let next = Shelf(index + 1);
                return Err(match locks.range(next..).next() {
                    Some(&above) if above != next => RollError::CannotAlternate(shelf, above),
                    Some(_) => RollError::LockedAlike(shelf, next),
                    None => RollError::NoDirection,
                });
            }
        }
        Ok(patterns)
    }

    pub(crate) fn draw(&self, rng: &mut impl Rng) -> Vec<Direction> {
        self.nth(rng.random_range(0..self.count()))
    }

    fn count(&self) -> u32 {
        self.ways_from(0, None)
    }

    fn may_follow(&self, below: Option<Direction>) -> impl Iterator<Item = Direction> + use<> {
        let barred = below.filter(|_| self.no_repeat);
        Direction::ALL.into_iter().filter(move |&direction| Some(direction) != barred)
    }

    fn ways_from(&self, shelf: usize, below: Option<Direction>) -> u32 {
        let Some(ways) = self.ways.get(shelf) else { return 1 };
        self.may_follow(below).map(|direction| ways[direction as usize]).sum()
    }

    fn nth(&self, mut rank: u32) -> Vec<Direction> {
        let mut pattern = Vec::new();
        for ways in &self.ways {
            for direction in self.may_follow(pattern.last().copied()) {
                match rank.checked_sub(ways[direction as usize]) {
                    Some(rest) => rank = rest,
                    None => {
                        pattern.push(direction);
                        break;
                    }
                }
            }
        }
        pattern
    }
}
