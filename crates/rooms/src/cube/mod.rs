//! The Cube room: the cube on screen, the guides that move it, the timer and its log.

mod algorithms;
mod attempts;
mod guide;
mod import;
mod log;
mod player;
mod protocol;
mod room;
mod service;
mod timer;

pub(crate) use algorithms::check_item;
pub use algorithms::{Algorithm, Reading, read_algorithm};
pub use import::{ImportProgress, Imported};
pub use log::{Edit, Export, Format, Log};
pub use protocol::*;
pub use room::CubeRoom;
pub use service::Cube;
