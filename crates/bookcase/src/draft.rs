//! A design, and a design while it is being worked on.

use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::catalogue::{LOOKS, Look};
use crate::roll::Patterns;
use crate::{Colour, Direction, Locks, RollError, Row, Rules, Shelf, Size, Spot, Unit};

/// What is saved under a name: the bookcases and their room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, rename = "BookcaseDesign")]
pub struct Design {
    #[serde(rename = "code")]
    #[ts(type = "string")]
    pub row: Row,
    pub wall: Colour,
    pub floor: Colour,
}

impl Default for Design {
    fn default() -> Self {
        let Look { finish, pattern, wall, floor, .. } = LOOKS[0];
        let unit = Unit::new(Size::Standard, finish.colour, pattern.directions());
        Self { row: unit.into(), wall: wall.colour, floor: floor.colour }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export, rename = "BookcaseSurface")]
pub enum Surface {
    Finish,
    Wall,
    Floor,
}

/// Everything that undo covers. Methods that take a `unit` expect one that is in the row.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    design: Design,
    pub(crate) rules: Rules,
    notes: [Notes; Row::MOST_UNITS],
}

/// What is known of a bookcase beyond its code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Notes {
    locks: Locks,
    rolled: bool,
    /// Edited shelves that came off with a change to Standard, to go back on with Tall.
    set_aside: Vec<Direction>,
}

impl Draft {
    pub fn design(&self) -> &Design {
        &self.design
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn locks(&self, unit: usize) -> &Locks {
        &self.notes[unit].locks
    }

    /// The pattern's name if the shelves match one, or else how they came about.
    pub fn pattern_name(&self, unit: usize) -> &'static str {
        match self.unit(unit).pattern() {
            Some(pattern) => pattern.name(),
            None if self.notes[unit].rolled => "Random roll",
            None => "Custom",
        }
    }

    fn unit(&self, unit: usize) -> &Unit {
        &self.design.row.0[unit]
    }

    pub(crate) fn open(&mut self, design: Design) {
        if design.row != self.design.row {
            self.notes = Default::default();
        }
        self.design = design;
    }

    pub(crate) fn paint(&mut self, unit: usize, surface: Surface, colour: Colour) {
        match surface {
            Surface::Finish => self.design.row.0[unit].colour = colour,
            Surface::Wall => self.design.wall = colour,
            Surface::Floor => self.design.floor = colour,
        }
    }

    pub(crate) fn arrange(&mut self, unit: usize, directions: impl IntoIterator<Item = Direction>) {
        self.design.row.0[unit] = self.unit(unit).arranged(directions);
        self.notes[unit].rolled = false;
        self.notes[unit].set_aside.clear();
    }

    pub(crate) fn wear(&mut self, unit: usize, look: &Look) {
        self.arrange(unit, look.pattern.directions());
        self.paint(unit, Surface::Finish, look.finish.colour);
        self.design.wall = look.wall.colour;
        self.design.floor = look.floor.colour;
    }

    pub(crate) fn turn(&mut self, spot: Spot, turn: impl FnOnce(Direction) -> Direction) {
        let Some(direction) = self.design.row.0[spot.unit].direction_mut(spot.shelf) else {
            return;
        };
        let turned = turn(*direction);
        if turned != *direction {
            *direction = turned;
            self.notes[spot.unit].rolled = false;
        }
    }

    pub(crate) fn lock(&mut self, spot: Spot, locked: bool) {
        let locks = &mut self.notes[spot.unit].locks;
        if locked && self.design.row.direction(spot).is_some() {
            locks.insert(spot.shelf);
        } else {
            locks.remove(&spot.shelf);
        }
    }

    pub(crate) fn roll(&mut self, unit: usize, rng: &mut impl Rng) -> Result<(), RollError> {
        let rolled = self.rules.roll(self.unit(unit), self.locks(unit), rng)?;
        self.arrange(unit, rolled.directions().iter().copied());
        self.notes[unit].rolled = true;
        Ok(())
    }

    pub(crate) fn resize(&mut self, unit: usize, size: Size, rng: &mut impl Rng) {
        let (before, notes) = (&self.design.row.0[unit], &mut self.notes[unit]);
        let mut after = before.resized(size);
        let kept = before.directions().iter().copied();
        if size.shelves() < before.size().shelves() {
            if notes.rolled || after.resized(before.size()) != *before {
                notes.set_aside = kept.skip(size.shelves()).collect();
            }
            notes.locks.retain(|shelf| shelf.0 < size.shelves());
        } else if size == before.size() {
            return;
        } else if !notes.set_aside.is_empty() {
            after = after.arranged(kept.chain(notes.set_aside.drain(..)));
        } else if notes.rolled && before.pattern().is_none() {
            // A roll goes on as a roll, so that the new shelves obey the rules too.
            let old_shelves = (0..kept.len()).map(Shelf).collect();
            if let Ok(patterns) = Patterns::new(self.rules, &after, &old_shelves) {
                after = after.arranged(patterns.draw(rng));
            }
        }
        self.design.row.0[unit] = after;
    }

    /// Stands a copy of a bookcase to its right. The row must have room.
    pub(crate) fn duplicate(&mut self, unit: usize) {
        let copy = self.unit(unit).clone();
        self.design.row.0.insert(unit + 1, copy);
        self.notes[unit + 1..].rotate_right(1);
        self.notes[unit + 1] = self.notes[unit].clone();
    }

    /// The row must have another.
    pub(crate) fn remove(&mut self, unit: usize) {
        self.design.row.0.remove(unit);
        self.notes[unit] = Notes::default();
        self.notes[unit..].rotate_left(1);
    }
}
