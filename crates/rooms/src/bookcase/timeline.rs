//! One order for the changes made on all three tabs, so that Undo always takes back the latest.

use std::collections::VecDeque;

use bookcase::books::Revision;
use bookcase::{Draft, Progress};

use super::books::Books;

const UNDO_DEPTH: usize = 500;

/// The other side of a change. Swapping it with the room's own undoes the change, or redoes it.
#[derive(Debug)]
pub(super) enum Change {
    Design(Box<Draft>),
    List(Option<Box<Books>>),
    Choices(Revision),
    Build(Progress),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Way {
    Undo,
    Redo,
}

#[derive(Debug, Default)]
pub(super) struct Timeline {
    past: VecDeque<Change>,
    future: VecDeque<Change>,
}

impl Timeline {
    pub(super) fn record(&mut self, change: Change) {
        if self.past.len() == UNDO_DEPTH {
            self.past.pop_front();
        }
        self.past.push_back(change);
        self.future.clear();
    }

    pub(super) fn can(&self, way: Way) -> bool {
        match way {
            Way::Undo => !self.past.is_empty(),
            Way::Redo => !self.future.is_empty(),
        }
    }

    /// Moves past one change, and lends it to be swapped.
    pub(super) fn step(&mut self, way: Way) -> Option<&mut Change> {
        let (from, to) = match way {
            Way::Undo => (&mut self.past, &mut self.future),
            Way::Redo => (&mut self.future, &mut self.past),
        };
        to.push_back(from.pop_back()?);
        to.back_mut()
    }
}
