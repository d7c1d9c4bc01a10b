//! The whole application: an [`App`] that a shell gives a [`Platform`], and requests.

pub mod bookcase;
pub mod cohesion;
pub mod community;
pub mod cube;

mod api;
mod app;
mod aside;
mod backup;
mod common;
mod documents;
mod files;
mod host;
mod hosted;
mod kept;
mod library;
mod link;
mod moment;
mod notice;
mod platform;
mod preferences;
mod problem;
mod store;

pub use api::{Encoded, Reply, Request};
pub use app::App;
pub use aside::AsideSummary;
pub use backup::{Arrived, Merged, back_up, merge_backup};
pub use documents::Work;
pub use files::{File, FileId, FileKind, Files};
pub use host::Host;
pub use hosted::{Batch, Gesture, Room, Update};
pub use link::{Link, LinkError};
pub use moment::Moment;
pub use notice::{Dropped, Notice};
pub use platform::{Platform, Shell, Task};
pub use preferences::{Preferences, Startup};
pub use problem::{Problem, ProblemKind};
pub use store::Store;
