//! How the filled cells look: which shape each came from, and which still hang together.
//! This is decoration; [`crate::Occupancy`] alone is the game.

use serde::Serialize;
use ts_rs::TS;

use crate::{Board, Cell, Face, Footprint, Setup, Shape};

/// Bits 0–2: 0 for empty, 1–6 for a shape in the order of [`Shape::ALL`], 7 for a starting cell.
/// Bits 3–5: edges 0–2, set where the cell beyond is part of the same piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Tile(u8);

impl Tile {
    const EMPTY: Self = Self(0);
    const STARTING: Self = Self(7);

    fn joint(edge: u8) -> u8 {
        8 << edge
    }
}

#[derive(Debug, Clone)]
pub struct Mosaic {
    board: &'static Board,
    tiles: Vec<Tile>,
}

impl Mosaic {
    pub fn new(setup: &Setup) -> Self {
        let mut tiles = vec![Tile::EMPTY; setup.size().cell_count()];
        setup.occupied().iter().for_each(|cell| tiles[cell.index()] = Tile::STARTING);
        Self { board: setup.board(), tiles }
    }

    /// By cell id.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Lays a piece, then lifts the faces that it cleared. Returns the tiles that remain changed.
    pub fn lay(&mut self, shape: Shape, piece: Footprint, cleared: &[Face]) -> Vec<(Cell, Tile)> {
        let board = self.board;
        let mut changed = piece.cells().to_vec();
        for &cell in piece.cells() {
            let joined =
                (0..3).filter(|&edge| piece.cells().contains(&board.across(cell, edge).cell));
            self.tiles[cell.index()] = Tile(shape as u8 + 1 + joined.map(Tile::joint).sum::<u8>());
        }
        for cell in cleared.iter().flat_map(|&face| board.cells_of(face)) {
            let Tile(lifted) = std::mem::replace(&mut self.tiles[cell.index()], Tile::EMPTY);
            for edge in (0..3).filter(|&edge| lifted & Tile::joint(edge) != 0) {
                let beyond = board.across(cell, edge);
                self.tiles[beyond.cell.index()].0 &= !Tile::joint(beyond.edge);
                changed.push(beyond.cell);
            }
        }
        changed.retain(|&cell| !cleared.contains(&board.face_of(cell)));
        changed.into_iter().map(|cell| (cell, self.tiles[cell.index()])).collect()
    }
}
