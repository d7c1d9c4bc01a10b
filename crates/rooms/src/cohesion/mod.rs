//! The Cohesion room: the game on the table, its recovery, and what it keeps in the library.

mod daily;
mod free;
mod geometry;
mod items;
mod launch;
mod protocol;
mod record;
mod recovery;
mod room;
mod service;
mod table;
mod timed;

pub use daily::Daily;
pub use geometry::geometry;
pub(crate) use items::check_item;
pub use items::{Export, Origin, RunSummary, SavedSummary, ScenarioSummary, export, import};
pub use launch::Launch;
pub use protocol::{Event, Ghost, Input, Phase, Play, Status, TimedStatus, View};
pub use room::{CohesionRoom, Cue};
pub use service::{Cohesion, Launched};
