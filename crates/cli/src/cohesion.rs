use std::io::{self, Write};
use std::path::{Path, PathBuf};

use cohesion::coach::autoplay;
use cohesion::{Level, MAX_FILE_BYTES, MAX_MOVES, Replay, ReplayError, Setup, Size};
use rooms::File;
use serde_json::json;

use crate::exit::{Ending, Status, complain};
use crate::input::open;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Replay each file and print its result as a line of JSON.
    ///
    /// Exits with the highest status among the files: 0 if legal, 1 for an illegal move,
    /// 2 if it is not a replay.
    Verify {
        /// Replay files; - is standard input.
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Let the planner play, and print its game as a replay.
    #[command(allow_negative_numbers = true)]
    Autoplay {
        /// The deal, from 0 to 4294967295.
        #[arg(long)]
        seed: u32,
        /// The parts that each edge is cut into, from 1 to 16.
        #[arg(long, default_value_t = Size::DEFAULT.get().into())]
        k: i64,
        /// Placements to make, saved pieces included, unless the run ends first.
        #[arg(long, default_value_t = 2000, value_parser = piece_count())]
        pieces: u32,
    },
}

impl Command {
    pub(crate) fn run(self, out: &mut impl Write) -> Ending {
        match self {
            Self::Verify { files } => {
                files.iter().try_fold(Status::Done, |worst, file| Ok(worst.max(verify(file, out)?)))
            }
            Self::Autoplay { seed, k, pieces } => {
                let replay = autoplay(Setup::empty(Size::try_from(k)?), Level::FIRST, seed, pieces);
                writeln!(out, "{}", replay.to_json())?;
                Ok(Status::Done)
            }
        }
    }
}

fn piece_count() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(0..=MAX_MOVES as i64)
}

fn verify(path: &Path, out: &mut impl Write) -> Ending {
    let refuse = |cause: &dyn std::error::Error| complain(format!("{}: {cause}", path.display()));
    let bytes = match read(path) {
        Ok(bytes) => bytes,
        Err(error) => return Ok(refuse(&error)),
    };
    match Replay::from_json(&bytes).and_then(|replay| replay.verify()) {
        Ok(outcome) => {
            writeln!(out, "{}", serde_json::to_string(&outcome)?)?;
            Ok(Status::Done)
        }
        Err(ReplayError::Illegal { index, reason }) => {
            writeln!(out, "{}", json!({ "illegal_move": index, "reason": reason.to_string() }))?;
            Ok(Status::Illegal)
        }
        Err(error) => Ok(refuse(&error)),
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = if path == Path::new("-") { File::reading(io::stdin()) } else { open(path)? };
    file.read_up_to(MAX_FILE_BYTES)
}
