//! A planner that sees only what a player sees, for hints, autoplay and the review of a run.
//!
//! Only a hook round one of the solid's twelve vertices can clear four faces at once. So the
//! planner keeps a few such *keyholes* empty, packs the faces round them, and waits for a hook.
//!
//! ```
//! use cohesion::coach::{self, Sight};
//! use cohesion::{Game, Level, Setup, Size};
//!
//! let mut game = Game::new(&Setup::empty(Size::DEFAULT), Level::FIRST, 1234);
//! while let Some(suggestion) = coach::suggest(&Sight::of(&game)).filter(|_| game.faces() == 0) {
//!     game.play(suggestion.to_move(0))?;
//! }
//! assert_eq!(game.score(), 1600);
//! # Ok::<(), cohesion::IllegalMove>(())
//! ```

mod autoplay;
mod chance;
mod face_set;
mod grid;
mod hint;
mod keyhole;
mod mistake;
mod obvious;
mod position;
mod review;
mod search;
mod sight;

pub use autoplay::autoplay;
pub(crate) use face_set::FaceSet;
pub use hint::{Hint, Reason, hint};
pub use mistake::{Fault, Mistake};
pub use obvious::obvious;
pub use review::{MOST_MISTAKES, Progress, Review};
pub use search::{Suggestion, suggest};
pub use sight::Sight;
