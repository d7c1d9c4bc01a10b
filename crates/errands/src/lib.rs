//! Work that takes a lot of code and nothing of the app's state. A browser has it as a module of
//! its own, which a first visit does not wait for.

use bookcase::books::List;
use cube::files::{self, Contents};
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub enum Errand {
    ReadSolves,
    ReadBooks,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Outcome {
    Solves(Contents),
    Books(List),
    /// With a sentence for the player.
    Refused(String),
}

impl Errand {
    pub fn run(self, file: &[u8]) -> Outcome {
        match self {
            Self::ReadSolves => files::read(file, "Imported solves", &TimeZone::system())
                .map_or_else(|cause| Outcome::Refused(cause.to_string()), Outcome::Solves),
            Self::ReadBooks => List::read(file)
                .map_or_else(|cause| Outcome::Refused(cause.to_string()), Outcome::Books),
        }
    }
}

impl Outcome {
    /// Why it is not what was asked for.
    pub fn refusal(self) -> String {
        match self {
            Self::Refused(cause) => cause,
            _ => "That is the outcome of some other errand.".into(),
        }
    }
}
