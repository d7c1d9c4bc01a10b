use std::{collections::VecDeque, mem};

/// How many steps can be undone.
pub const UNDO_DEPTH: usize = 500;

/// A value with the states before and after it.
#[derive(Clone, Debug)]
pub(crate) struct History<T> {
    past: VecDeque<T>,
    pub(crate) present: T,
    future: Vec<T>,
    /// How many values have ever been pushed.
    pub(crate) pushes: u64,
}

impl<T> History<T> {
    pub(crate) fn new(present: T) -> Self {
        Self { past: VecDeque::new(), present, future: Vec::new(), pushes: 0 }
    }

    pub(crate) fn push(&mut self, next: T) {
        if self.past.len() == UNDO_DEPTH {
            self.past.pop_front();
        }
        self.past.push_back(mem::replace(&mut self.present, next));
        self.future.clear();
        self.pushes += 1;
    }

    pub(crate) fn undo(&mut self) {
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(mem::replace(&mut self.present, earlier));
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push_back(mem::replace(&mut self.present, later));
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
