use std::io::Write;

use cohesion::Replay;
use library::{Kind, Library};
use rooms::cohesion::RunSummary;
use serde::Serialize;

use crate::exit::{Ending, Status, complain};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Print each finished run, newest first: its replay file plus its score, on one line.
    Runs,
}

impl Command {
    pub(crate) fn run(self, out: &mut impl Write) -> Ending {
        let folder = library::data_dir().ok_or("there is no home folder; set TURNERY_DATA_DIR")?;
        if !Library::exists_in(&folder) {
            return Ok(Status::Done);
        }
        let library = Library::open(&folder)?;
        match self {
            Self::Runs => print_runs(&library, out),
        }
    }
}

fn print_runs(library: &Library, out: &mut impl Write) -> Ending {
    #[derive(Serialize)]
    struct Line {
        #[serde(flatten)]
        replay: Replay,
        score: u64,
    }
    let mut status = Status::Done;
    for run in library.list_all::<RunSummary>(Kind::Run)? {
        let (run, body) = library.get::<RunSummary>(Kind::Run, &run.id)?;
        match Replay::from_json(body.as_bytes()) {
            Ok(replay) => {
                let line = serde_json::to_string(&Line { replay, score: run.summary.score })?;
                writeln!(out, "{line}")?;
            }
            Err(error) => status = complain(format!("{}: {error}", run.name)),
        }
    }
    Ok(status)
}
