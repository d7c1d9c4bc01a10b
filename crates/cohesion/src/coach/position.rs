//! A board as the planner imagines it, and what it is worth.

use std::collections::BinaryHeap;

use super::Sight;
use super::face_set::FaceSet;
use super::grid::{Grid, Mark, PIECE};
use super::keyhole::{self, Keyhole};
use crate::{Face, Footprint, Shape};

/// The planner's own measure, in which one side of a cell on the shoreline costs 100.
pub(super) type Value = i64;

/// For each side of a cell on the open space's boundary.
const SHORE: Value = 100;
/// For each cell that no dealt piece will be able to fill.
const WASTE: Value = 1000;
/// For spending a saved piece: less than the waste that it mends.
const SAVED_PIECE: Value = 400;
/// For each keyhole that is still empty.
const KEYHOLE: Value = 3000;
/// For each filled cell round a keyhole, times the share of those four faces that is filled.
/// That makes it best to finish one group before starting another.
const PROGRESS: Value = 100;
/// For each cell emptied by a clear: more than the progress that goes with it.
const RELIEF: Value = 200;
/// For each cell of a face, and each 100 base points that the face earns below what it might.
const PATIENCE: Value = 200;
/// Patience runs out as the board fills, and is gone at this percentage.
const CROWDED: Value = 58;

#[derive(Debug, Clone)]
pub(super) struct Position {
    grid: Grid,
    filled: [usize; Face::COUNT],
    keyholes: Vec<Keyhole>,
    patience: Value,
    /// From the clears made and the saved pieces spent on the way here.
    earned: Value,
}

impl Position {
    pub(super) fn new(sight: &Sight) -> Self {
        let mut grid = Grid::new(&sight.occupancy);
        let keyholes = keyhole::choose(sight, &mut grid);
        for keyhole in &keyholes {
            grid.set(keyhole.footprint.cells(), Mark::Kept);
        }
        let size = grid.board().size();
        let mut filled = [size.cells_per_face(); Face::COUNT];
        Face::all().for_each(|face| filled[face.index()] -= sight.occupancy.gaps_in(face));

        let percent = (100 * filled.iter().sum::<usize>() / size.cell_count()) as Value;
        let patience = (PATIENCE - PATIENCE * percent.pow(2) / CROWDED.pow(2)).max(0);
        Self { grid, filled, keyholes, patience, earned: 0 }
    }

    pub(super) fn has_same_board(&self, other: &Self) -> bool {
        self.grid == other.grid
    }

    pub(super) fn value(&mut self) -> Value {
        let progress = |keyhole| PROGRESS * self.filled_round(keyhole).pow(2) / self.group_room();
        let groups: Value = self.keyholes.iter().map(|keyhole| KEYHOLE + progress(keyhole)).sum();
        let waste = self.grid.waste_at(self.grid.board().cells());
        self.earned + groups - SHORE * self.grid.shoreline() as Value - WASTE * waste as Value
    }

    /// The position after a piece is placed on empty cells.
    pub(super) fn after(&self, footprint: Footprint) -> Self {
        let board = self.grid.board();
        let cleared = self.cleared_by(footprint);
        let mut next = self.clone();
        next.earned += self.worth_of_clearing(cleared);
        if footprint.cells().len() < PIECE {
            next.earned -= SAVED_PIECE;
        }
        next.grid.set(footprint.cells(), Mark::Filled);
        for &cell in footprint.cells() {
            next.filled[board.face_of(cell).index()] += 1;
        }
        for face in cleared.iter() {
            board.cells_of(face).for_each(|cell| next.grid.set(&[cell], Mark::Open));
            next.filled[face.index()] = 0;
        }
        next.keyholes.retain(|keyhole| {
            let cells = keyhole.footprint.cells().iter().copied();
            let empty: Vec<_> = cells.filter(|&c| next.grid.mark(c) != Mark::Filled).collect();
            let whole = empty.len() == PIECE;
            next.grid.set(&empty, if whole { Mark::Kept } else { Mark::Open });
            whole
        });
        next
    }

    /// The placements worth a closer look: all that clear, and the `quiet` best of the others.
    pub(super) fn shortlist(&mut self, shape: Shape, quiet: usize) -> Vec<Footprint> {
        let board = self.grid.board();
        let appeal = self.appeal_of_cells();
        let nearly_full = self.filled.iter().any(|filled| filled + PIECE >= self.face_room());
        let (mut shortlist, mut hopes) = (Vec::new(), Vec::new());
        for &footprint in board.footprints(shape) {
            let cells = footprint.cells();
            let hope: Option<Value> = cells.iter().map(|cell| appeal[cell.index()]).sum();
            match hope {
                None => {}
                Some(_) if nearly_full && !self.cleared_by(footprint).is_empty() => {
                    shortlist.push(footprint);
                }
                // A small piece may mend waste, which a dealt one can only add to.
                Some(hope) if cells.len() < PIECE => {
                    hopes.push((hope - self.cost_of_waste(footprint), true, footprint));
                }
                Some(hope) => hopes.push((hope, false, footprint)),
            }
        }

        // Waste is slow to measure, so it is charged only to a placement that reaches the top.
        let mut hopes = BinaryHeap::from(hopes);
        let wanted = shortlist.len() + quiet;
        while let Some((hope, charged, footprint)) =
            hopes.pop().filter(|_| shortlist.len() < wanted)
        {
            if charged {
                shortlist.push(footprint);
            } else {
                hopes.push((hope - self.cost_of_waste(footprint), true, footprint));
            }
        }
        shortlist
    }

    /// Roughly what filling each cell adds to the value, waste aside. `None` if it is filled.
    fn appeal_of_cells(&self) -> Vec<Option<Value>> {
        let mut pull = [0; Face::COUNT];
        for keyhole in &self.keyholes {
            let slope = 2 * PROGRESS * (self.filled_round(keyhole) + 2) / self.group_room();
            keyhole.faces.iter().for_each(|face| pull[face.index()] = slope);
        }
        let board = self.grid.board();
        let snugness = |cell| 2 * SHORE * self.grid.walls(cell) as Value;
        let appeal = |cell| match self.grid.mark(cell) {
            Mark::Filled => None,
            Mark::Kept => Some(-KEYHOLE),
            _ => Some(pull[board.face_of(cell).index()] + snugness(cell)),
        };
        board.cells().map(appeal).collect()
    }

    fn cost_of_waste(&mut self, footprint: Footprint) -> Value {
        let cells = footprint.cells();
        if !cells.iter().all(|&cell| self.grid.is_open(cell)) {
            // It spoils a keyhole, which costs more than any waste.
            return 0;
        }
        let before = self.grid.waste_at([cells[0]]);
        let after = self.grid.with(cells, |grid| grid.waste_at(grid.around(cells)));
        WASTE * (after as Value - before as Value)
    }

    fn cleared_by(&self, footprint: Footprint) -> FaceSet {
        let board = self.grid.board();
        let faces = || footprint.cells().iter().map(|&cell| board.face_of(cell));
        let covered = |face| faces().filter(|&other| other == face).count();
        let short = |face: Face| self.face_room() - self.filled[face.index()];
        faces().filter(|&face| short(face) <= PIECE && short(face) == covered(face)).collect()
    }

    /// A face round a keyhole might earn 400 base points, and any other 100.
    fn worth_of_clearing(&self, cleared: FaceSet) -> Value {
        let faces = cleared.len() as Value;
        let keyed: usize = self.keyholes.iter().map(|k| k.faces.intersection(cleared).len()).sum();
        let hoped_for = faces + 3 * keyed as Value;
        self.face_room() as Value * (RELIEF * faces + self.patience * (faces * faces - hoped_for))
    }

    fn filled_round(&self, keyhole: &Keyhole) -> Value {
        keyhole.faces.iter().map(|face| self.filled[face.index()] as Value).sum()
    }

    fn face_room(&self) -> usize {
        self.grid.board().size().cells_per_face()
    }

    fn group_room(&self) -> Value {
        4 * self.face_room() as Value
    }
}
