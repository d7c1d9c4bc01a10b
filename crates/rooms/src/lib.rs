//! The live rooms: typed inputs and updates, the clock, recovery and links. Nothing here knows Tauri.

pub mod bookcase;
pub mod cohesion;
pub mod community;
pub mod cube;

mod aside;
mod backup;
mod documents;
mod host;
mod link;
mod moment;
mod preferences;
mod problem;
mod store;

pub use aside::AsideSummary;
pub use backup::{Arrived, Merged, back_up, merge_backup};
pub use documents::Work;
pub use host::{Batch, Host, Room, Update};
pub use link::{Link, LinkError};
pub use moment::Moment;
pub use preferences::{Preferences, Startup};
pub use problem::{Problem, ProblemKind};
pub use store::Store;
