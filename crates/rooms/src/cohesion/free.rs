//! Free play on the table: any shape, no clock, and a history.

use cohesion::{Aim, Cell, Footprint, FreePlay, IllegalMove, Shape};
use serde::{Deserialize, Serialize};

use super::{Event, Input, Play};

/// What the player did, undoing included, so that a list of these restores the history too.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Edit {
    Place(Shape, Vec<Cell>),
    Clear,
    Undo,
    Redo,
}

#[derive(Debug)]
pub(super) struct Free {
    pub(super) board: FreePlay,
    pub(super) edits: Vec<Edit>,
    pub(super) aim: Aim,
    pub(super) shape: Shape,
    /// How many of the edits had been made when the board was last saved.
    pub(super) saved_edits: usize,
}

impl Free {
    pub(super) fn new(setup: cohesion::Setup) -> Self {
        let board = FreePlay::new(setup);
        Self { board, edits: Vec::new(), aim: Aim::default(), shape: Shape::Ribbon, saved_edits: 0 }
    }

    /// Whether there is work on the board that is nowhere else.
    pub(super) fn is_unsaved(&self) -> bool {
        self.edits.len() != self.saved_edits
            && !self.board.is_empty()
            && self.board.occupancy().to_setup() != *self.board.setup()
    }

    pub(super) fn apply(&mut self, input: &Input, events: &mut Vec<Event>) {
        let edit = match *input {
            Input::Take { shape } => return self.shape = shape,
            Input::Place { .. } => {
                let target = self.aim.target(self.board.occupancy().board(), self.shape);
                Edit::Place(self.shape, target.footprint.cells().to_vec())
            }
            Input::ClearBoard if !self.board.is_empty() => Edit::Clear,
            Input::Undo if self.board.can_undo() => Edit::Undo,
            Input::Redo if self.board.can_redo() => Edit::Redo,
            _ => return,
        };
        events.push(match self.edit(edit) {
            Ok(Some(placed)) => placed,
            Ok(None) => Event::Tiles { tiles: self.board.mosaic().tiles().to_vec() },
            Err(reason) => Event::refused(&reason),
        });
    }

    /// Returns the event for a placement.
    pub(super) fn edit(&mut self, edit: Edit) -> Result<Option<Event>, IllegalMove> {
        let mut placed = None;
        match edit {
            Edit::Place(shape, ref cells) => {
                let cells = Footprint::new(cells.iter().copied()).ok_or(IllegalMove::NotCells)?;
                placed = Event::of_step(self.board.place(shape, cells)?, 0);
            }
            Edit::Clear => self.board.clear(),
            Edit::Undo => self.board.undo(),
            Edit::Redo => self.board.redo(),
        }
        self.edits.push(edit);
        Ok(placed)
    }

    pub(super) fn status(&self) -> Play {
        Play::Free {
            can_undo: self.board.can_undo(),
            can_redo: self.board.can_redo(),
            is_empty: self.board.is_empty(),
        }
    }
}
