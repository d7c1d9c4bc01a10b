//! All that the planner is told.

use crate::{Game, Occupancy, Saved, Shape};

/// What a player can see of a game. It holds no seed and no deal, so nothing can look further.
#[derive(Debug, Clone)]
pub struct Sight {
    pub occupancy: Occupancy,
    pub hand: Shape,
    /// The dealt piece that waits while a saved one is in hand.
    pub aside: Option<Shape>,
    pub upcoming: [Shape; 2],
    pub saved: Saved,
}

impl Sight {
    pub fn of(game: &Game) -> Self {
        Self {
            occupancy: game.occupancy().clone(),
            hand: game.hand().shape,
            aside: game.aside().map(|piece| piece.shape),
            upcoming: game.upcoming(),
            saved: game.saved(),
        }
    }

    /// The pieces in view, in the order in which they come.
    pub(crate) fn queue(&self) -> impl Iterator<Item = Shape> {
        [self.hand].into_iter().chain(self.aside).chain(self.upcoming)
    }

    /// How many of a saved shape there are, counting one in hand.
    pub(super) fn stock(&self, shape: Shape) -> usize {
        self.saved.count(shape) as usize + usize::from(self.hand == shape)
    }
}
