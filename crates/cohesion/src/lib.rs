//! The rules of Cohesion. No I/O and no clock: time is passed in.
//!
//! A [`Move`] takes a [`Game`] to its next state, so a [`Replay`] is just a start and its moves.
//! A [`Run`] adds what a live player has, an [`Aim`] and a clock, and writes its own replay.
//!
//! ```
//! use cohesion::Replay;
//!
//! let file = br#"{"format": 1, "k": 4, "seed": 1234, "level": 1, "occupied": [],
//!                 "moves": [{"miss": true}]}"#;
//! let outcome = Replay::from_json(file)?.verify()?;
//! assert_eq!((outcome.strikes, outcome.ms), (1, 10_000));
//! # Ok::<(), cohesion::ReplayError>(())
//! ```

pub mod coach;
pub mod puzzle;

mod aim;
mod board;
mod code;
mod daily;
mod deal;
mod file;
mod footprint;
mod free_play;
mod gallery;
mod game;
mod heading;
mod limit;
mod mosaic;
mod moves;
mod occupancy;
mod replay;
mod run;
mod saved;
mod setup;
mod shape;
mod solid;
mod step;
mod timeline;

pub use aim::{Aim, Orientation, SurfacePoint, Target};
pub use board::{Board, Cell, Size};
pub use code::{CodeError, MAX_CODE_LENGTH};
pub use daily::Daily;
pub use file::{CohesionFile, FileError, MAX_FILE_BYTES};
pub use footprint::Footprint;
pub use free_play::FreePlay;
pub use gallery::showpiece;
pub use game::{End, Game, MAX_MOVES, MAX_STRIKES, Outcome, Piece, Played};
pub use limit::{Limit, Mode};
pub use mosaic::{Mosaic, Tile};
pub use moves::{IllegalMove, Move};
pub use occupancy::Occupancy;
pub use replay::{Milestone, Replay, ReplayError};
pub use run::{Bookmark, Run};
pub use saved::Saved;
pub use setup::{FACES_PER_LEVEL, Level, Scenario, Setup, SetupError};
pub use shape::Shape;
pub use solid::Face;
pub use step::Step;
pub use timeline::Timeline;
