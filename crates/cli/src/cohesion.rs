use std::io::{self, Write};
use std::path::{Path, PathBuf};

use cohesion::coach::autoplay;
use cohesion::puzzle::{Puzzle, Tier};
use cohesion::{Level, MAX_FILE_BYTES, MAX_MOVES, Replay, ReplayError, Setup, Size};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use rooms::File;
use rooms::Link;
use rooms::cohesion::{puzzle_link, run_link};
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
        /// Replay files, or links that hold a run; - is standard input.
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print a link that holds the whole of a replay.
    Link {
        /// A replay file; - is standard input.
        file: PathBuf,
    },
    /// Make puzzles, and print each as a line of JSON with its link and a solution.
    #[command(allow_negative_numbers = true)]
    Puzzles {
        /// From 1 to 10.
        #[arg(long)]
        tier: u8,
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(0..=1_000_000))]
        count: u32,
        /// From 0 to 4294967295. The same seed gives the same puzzles; without one, they are new.
        #[arg(long)]
        seed: Option<u32>,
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
            Self::Link { file } => {
                match load(&file).map(|run| run.and_then(|run| run.verify().map(|_| run))) {
                    Ok(Ok(replay)) => {
                        writeln!(out, "turnery://{}", run_link(&replay)?)?;
                        Ok(Status::Done)
                    }
                    Ok(Err(error @ ReplayError::Illegal { .. })) => {
                        complain(format!("{}: {error}", file.display()));
                        Ok(Status::Illegal)
                    }
                    Ok(Err(error)) => Ok(complain(format!("{}: {error}", file.display()))),
                    Err(cause) => Ok(complain(cause)),
                }
            }
            Self::Puzzles { tier, count, seed } => puzzles(Tier::try_from(tier)?, count, seed, out),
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

fn puzzles(tier: Tier, count: u32, seed: Option<u32>, out: &mut impl Write) -> Ending {
    let mut seeds = Pcg32::new(seed.unwrap_or_else(rand::random).into(), 0);
    for _ in 0..count {
        let puzzle = Puzzle::generate(tier, seeds.next_u32());
        let (target, solution) = (puzzle.target(), puzzle.solution());
        let link = format!("turnery://{}", puzzle_link(&puzzle));
        writeln!(
            out,
            "{}",
            json!({ "tier": tier, "target": target, "link": link, "solution": solution })
        )?;
    }
    Ok(Status::Done)
}

/// The outer error says why there was nothing to read as a replay.
fn load(path: &Path) -> Result<Result<Replay, ReplayError>, String> {
    let Some(link) = path.to_str().filter(|text| text.contains("://")) else {
        let bytes = read(path).map_err(|error| format!("{}: {error}", path.display()))?;
        return Ok(Replay::from_json(&bytes));
    };
    match link.parse().map_err(|cause| format!("that link cannot be read: {cause}"))? {
        Link::Challenge { code } => Replay::from_code(&code).map(Ok).map_err(|it| it.to_string()),
        _ => Err("that link holds no run".into()),
    }
}

fn verify(path: &Path, out: &mut impl Write) -> Ending {
    let replay = match load(path) {
        Ok(replay) => replay,
        Err(cause) => return Ok(complain(cause)),
    };
    match replay.and_then(|replay| replay.verify()) {
        Ok(outcome) => {
            writeln!(out, "{}", serde_json::to_string(&outcome)?)?;
            Ok(Status::Done)
        }
        Err(ReplayError::Illegal { index, reason }) => {
            writeln!(out, "{}", json!({ "illegal_move": index, "reason": reason.to_string() }))?;
            Ok(Status::Illegal)
        }
        Err(error) => Ok(complain(format!("{}: {error}", path.display()))),
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = if path == Path::new("-") { File::reading(io::stdin()) } else { open(path)? };
    file.read_up_to(MAX_FILE_BYTES)
}
