use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use cube::timing::{PracticeSet, Summary};
use cube::{Alg, Cube, cstimer, lesson};
use jiff::tz::TimeZone;
use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde::Serialize;

use crate::exit::{Ending, Status};
use crate::input::read_past;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Print the state that an algorithm leads to from solved.
    ///
    /// A state is 54 letters: the faces U R F D L B, each row by row.
    Apply {
        /// Such as "R U R' U'" or "[R, U]3".
        alg: String,
    },
    /// Print scrambles that lead to uniformly random states, one a line.
    Scramble {
        #[arg(long, default_value_t = 1, value_name = "N")]
        count: u64,
        /// The same seed gives the same scrambles.
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Print a line of at most 21 face turns for each state. If any is impossible, print none.
    Solve {
        /// Print the moves of the layer-by-layer lesson instead.
        #[arg(long)]
        teach: bool,
        #[arg(required = true, value_name = "STATE")]
        states: Vec<String>,
    },
    /// Print a line of JSON for each set in a csTimer export, with times in milliseconds.
    Stats {
        /// JSON or CSV.
        file: PathBuf,
    },
}

#[derive(Serialize)]
struct StatsLine<'a> {
    name: &'a str,
    puzzle: &'a str,
    #[serde(flatten)]
    summary: Summary,
}

impl Command {
    pub(crate) fn run(self, out: &mut impl Write) -> Ending {
        match self {
            Self::Apply { alg } => writeln!(out, "{}", Cube::SOLVED.after(&alg.parse::<Alg>()?))?,
            Self::Scramble { count, seed } => {
                let mut rng = Pcg64::seed_from_u64(seed.unwrap_or_else(rand::random));
                (0..count).try_for_each(|_| writeln!(out, "{}", cube::scramble(&mut rng)))?;
            }
            Self::Solve { teach, states } => {
                let read = |(number, state): (usize, &String)| {
                    state.parse::<Cube>().map_err(|fault| format!("state {number}: {fault}"))
                };
                for cube in (1..).zip(&states).map(read).collect::<Result<Vec<_>, _>>()? {
                    let moves = if teach {
                        lesson::moves(&lesson::plan(&cube))
                    } else {
                        cube::solve(&cube)
                    };
                    writeln!(out, "{moves}")?;
                }
            }
            Self::Stats { file } => {
                for set in
                    read_sets(&file).map_err(|error| format!("{}: {error}", file.display()))?
                {
                    let (name, puzzle) = (&set.name, set.puzzle.label());
                    let line = StatsLine { name, puzzle, summary: Summary::of(&set.times()) };
                    writeln!(out, "{}", serde_json::to_string(&line)?)?;
                }
            }
        }
        Ok(Status::Done)
    }
}

fn read_sets(path: &Path) -> Result<Vec<PracticeSet>, Box<dyn std::error::Error>> {
    let bytes = read_past(File::open(path)?, cstimer::MAX_BYTES)?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok(cstimer::read(&bytes, &name, &TimeZone::system())?)
}
