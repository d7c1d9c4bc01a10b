//! A move together with all that a view needs to show it.

use crate::{Cell, Game, IllegalMove, Mosaic, Move, Played, Tile};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub made: Move,
    pub played: Played,
    /// The tiles that changed outside the cleared faces.
    pub tiles: Vec<(Cell, Tile)>,
    /// The new level, if this move reached one.
    pub level_reached: Option<u32>,
}

impl Step {
    pub(crate) fn take(
        made: Move,
        game: &mut Game,
        mosaic: &mut Mosaic,
    ) -> Result<Self, IllegalMove> {
        let level = game.level();
        let played = game.play(made)?;
        let tiles = match made {
            Move::Place { cells, .. } => mosaic.lay(played.shape, cells, &played.cleared),
            Move::Miss | Move::Use { .. } => Vec::new(),
        };
        Ok(Self {
            made,
            played,
            tiles,
            level_reached: Some(game.level()).filter(|&now| now > level),
        })
    }
}
