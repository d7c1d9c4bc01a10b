//! A board with no deal and no clock, where only clearing applies and anything can be undone.

use crate::{Footprint, IllegalMove, Mosaic, Move, Occupancy, Played, Setup, Shape, Step};

/// A copy of the board is kept this often, so that undoing costs the same however long the history.
const CHANGES_PER_CHECKPOINT: usize = 256;

#[derive(Debug, Clone, Copy)]
enum Change {
    Place(Shape, Footprint),
    Clear,
}

#[derive(Debug, Clone)]
struct Position {
    occupancy: Occupancy,
    mosaic: Mosaic,
}

impl Position {
    fn new(setup: &Setup) -> Self {
        Self { occupancy: Occupancy::new(setup), mosaic: Mosaic::new(setup) }
    }

    fn place(&mut self, shape: Shape, cells: Footprint) -> Option<Step> {
        let cleared = self.occupancy.place(cells)?;
        Some(Step {
            made: Move::Place { cells, ms: 0 },
            tiles: self.mosaic.lay(shape, cells, &cleared),
            played: Played { shape, cleared, points: 0, reward: None },
            level_reached: None,
        })
    }

    fn repeat(&mut self, change: Change) {
        match change {
            Change::Place(shape, cells) => drop(self.place(shape, cells)),
            Change::Clear => *self = Self::new(&Setup::empty(self.occupancy.board().size())),
        }
    }
}

#[derive(Debug, Clone)]
pub struct FreePlay {
    setup: Setup,
    now: Position,
    changes: Vec<Change>,
    /// How many of the changes stand. The rest can be redone.
    done: usize,
    checkpoints: Vec<Position>,
}

impl FreePlay {
    pub fn new(setup: Setup) -> Self {
        let now = Position::new(&setup);
        Self { setup, checkpoints: vec![now.clone()], now, changes: Vec::new(), done: 0 }
    }

    /// # Errors
    /// If the cells are not that shape, or are not all free.
    pub fn place(&mut self, shape: Shape, cells: Footprint) -> Result<Step, IllegalMove> {
        if !self.setup.board().is_footprint(shape, cells) {
            return Err(IllegalMove::WrongShape(shape));
        }
        let step = self.now.place(shape, cells).ok_or(IllegalMove::Blocked)?;
        self.remember(Change::Place(shape, cells));
        Ok(step)
    }

    pub fn clear(&mut self) {
        self.now.repeat(Change::Clear);
        self.remember(Change::Clear);
    }

    pub fn undo(&mut self) {
        self.done = self.done.saturating_sub(1);
        let checkpoint = self.done / CHANGES_PER_CHECKPOINT;
        self.now = self.checkpoints[checkpoint].clone();
        for &change in &self.changes[checkpoint * CHANGES_PER_CHECKPOINT..self.done] {
            self.now.repeat(change);
        }
    }

    pub fn redo(&mut self) {
        if let Some(&change) = self.changes.get(self.done) {
            self.now.repeat(change);
            self.done += 1;
        }
    }

    fn remember(&mut self, change: Change) {
        self.changes.truncate(self.done);
        self.checkpoints.truncate(self.done / CHANGES_PER_CHECKPOINT + 1);
        self.changes.push(change);
        self.done += 1;
        if self.done.is_multiple_of(CHANGES_PER_CHECKPOINT) {
            self.checkpoints.push(self.now.clone());
        }
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.changes.len()
    }

    pub fn is_empty(&self) -> bool {
        let cells_per_face = self.setup.size().cells_per_face();
        crate::Face::all().all(|face| self.now.occupancy.gaps_in(face) == cells_per_face)
    }

    /// The board that play began from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn occupancy(&self) -> &Occupancy {
        &self.now.occupancy
    }

    pub fn mosaic(&self) -> &Mosaic {
        &self.now.mosaic
    }
}
