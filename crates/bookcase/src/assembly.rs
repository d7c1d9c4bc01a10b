//! Putting a design together: its parts, and the steps in order.

use serde::Serialize;
use ts_rs::TS;

use crate::{Direction, Row, Shelf, Size, Unit};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BookcasePart")]
pub struct Part {
    pub name: String,
    pub count: usize,
    pub direction: Option<Direction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "BookcaseTask")]
pub enum Task {
    Base,
    Column,
    Shelf { shelf: Shelf, direction: Direction },
    Anchor,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BookcaseStep")]
pub struct Step {
    pub unit: usize,
    pub task: Task,
    pub title: String,
}

/// The parts of the whole row, leaving out those that it has none of.
pub fn parts(row: &Row) -> Vec<Part> {
    let units = row.units();
    let bases = Part { name: "Base".into(), count: units.len(), direction: None };
    let columns = Size::ALL.map(|size| Part {
        name: format!("{} column", size.name()),
        count: units.iter().filter(|unit| unit.size() == size).count(),
        direction: None,
    });
    let shelves = Direction::ALL.map(|direction| Part {
        name: format!("Shelf pointing {}", direction.name()),
        count: units.iter().flat_map(Unit::directions).filter(|&&it| it == direction).count(),
        direction: Some(direction),
    });
    [bases].into_iter().chain(columns).chain(shelves).filter(|part| part.count > 0).collect()
}

/// A bookcase at a time, from the base up, since shelves slide down the column.
pub fn steps(row: &Row) -> Vec<Step> {
    let units = row.units().iter().enumerate();
    units
        .flat_map(|(unit, it)| tasks(it).map(move |task| Step { unit, task, title: task.title() }))
        .collect()
}

pub(crate) fn tasks(unit: &Unit) -> impl Iterator<Item = Task> {
    let shelves = unit.shelves().map(|(shelf, direction)| Task::Shelf { shelf, direction });
    [Task::Base, Task::Column].into_iter().chain(shelves).chain([Task::Anchor])
}

impl Task {
    pub(crate) fn title(self) -> String {
        match self {
            Self::Base => "Set the base on a level floor".into(),
            Self::Column => "Fix the column to the base".into(),
            Self::Shelf { shelf, direction } => {
                format!("Slide on shelf {shelf}, pointing {}", direction.name())
            }
            Self::Anchor => "Anchor it to the wall".into(),
        }
    }
}
