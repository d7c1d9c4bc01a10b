use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use cohesion::Replay;
use library::{Kind, Library, Owner, Unreadable};
use rooms::cohesion::RunSummary;
use rooms::{Preferences, Work};
use serde::Serialize;

use crate::exit::{Ending, Status, complain};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    /// Print each finished run, newest first: its replay file plus its score, on one line.
    Runs,
    /// Save the whole library and the settings as one file, as the app's Back up does.
    Backup { file: PathBuf },
    /// Add what a backup has and the library lacks, and print what that was.
    Import { file: PathBuf },
}

impl Command {
    pub(crate) fn run(self, out: &mut impl Write) -> Ending {
        let folder = library::data_dir().ok_or("there is no home folder; set TURNERY_DATA_DIR")?;
        let exists = Library::exists_in(&folder);
        match self {
            Self::Runs if exists => print_runs(&read(&folder)?, out),
            Self::Runs => Ok(Status::Done),
            Self::Backup { file } if exists => back_up(&folder, &file),
            Self::Backup { .. } => {
                Err(format!("there is no library in {}", folder.display()).into())
            }
            Self::Import { file } => import(&folder, &file, out),
        }
    }
}

/// A library that cannot be written can still be read.
fn read(folder: &Path) -> Result<Library, Box<dyn Error>> {
    let opened = Library::open(folder).or_else(|error| match error.may_pass() {
        true => Library::read_only_copy(folder).or(Err(error)),
        false => Err(error),
    });
    opened.map_err(with_cure)
}

fn with_cure(error: library::Error) -> Box<dyn Error> {
    match error {
        library::Error::Damaged(_) => format!("{error} Open the app to recover it.").into(),
        _ => error.into(),
    }
}

fn back_up(folder: &Path, file: &Path) -> Ending {
    let backup = rooms::back_up(&read(folder)?, preferences(folder).as_ref()).map_err(with_cure)?;
    library::replace_file(file, folder, backup)
        .map_err(|error| format!("{} was not written: {error}", file.display()))?;
    Ok(Status::Done)
}

fn import(folder: &Path, file: &Path, out: &mut impl Write) -> Ending {
    #[derive(Default, Serialize)]
    struct Line {
        added: usize,
        restored: Vec<Work>,
        set_aside: Vec<Work>,
        settings: bool,
    }
    let mut backup = File::open(file).map_err(|error| format!("{}: {error}", file.display()))?;
    // While the app is open, its rooms and settings are its own to change.
    let owner = Owner::claim(folder);
    let library = Library::open(folder).map_err(with_cure)?;
    let merged = rooms::merge_backup(&library, &mut backup)?;

    let mut line = Line { added: merged.added, ..Line::default() };
    for mut arrived in merged.work {
        if owner.is_some() {
            arrived.fill_blank_room(&library)?;
        }
        let list = if arrived.aside.is_some() { &mut line.set_aside } else { &mut line.restored };
        list.push(arrived.work);
    }
    let own = preferences(folder).unwrap_or_default();
    if let Some(completed) = merged.preferences.and_then(|theirs| own.completed_by(&theirs)) {
        if owner.is_some() {
            let json = serde_json::to_vec_pretty(&completed)?;
            library::replace_file(&folder.join(Preferences::FILE), folder, &json[..])?;
            line.settings = true;
        } else {
            eprintln!("turnery-cli: the app is open, so the backup's settings were not imported");
        }
    }
    writeln!(out, "{}", serde_json::to_string(&line)?)?;
    Ok(Status::Done)
}

fn preferences(folder: &Path) -> Option<Preferences> {
    Some(library::recover(&fs::read_to_string(folder.join(Preferences::FILE)).ok()?)?.0)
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
    for found in library.take_unreadable() {
        if let Unreadable::Item { name } = found {
            status = complain(format!("{name}: its summary cannot be read"));
        }
    }
    Ok(status)
}
