//! `cargo xtask`: sets up, runs, tests and builds Turnery. It links no system library itself.

mod checks;
mod setup;
mod shell;

use std::process::ExitCode;

use clap::Parser;

use crate::setup::Purpose;
use crate::shell::{Outcome, cargo, run};

/// Sets up, runs, tests and builds Turnery.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install what is missing, then open the app.
    Run {
        /// A link to open, such as "turnery://cohesion?seed=1234&k=4&level=1".
        link: Option<String>,
    },
    /// Install what is missing, then run every linter and test.
    Test,
    /// Install what is missing, then make the release binaries.
    Build,
}

impl Task {
    fn perform(self) -> Outcome {
        match self {
            Self::Run { link } => {
                setup::install(Purpose::Building)?;
                run(cargo(&["build"]).arg("--locked"))?;
                run(shell::built("turnery").args(link))
            }
            Self::Test => {
                setup::install(Purpose::Testing)?;
                checks::run_all()
            }
            Self::Build => {
                setup::install(Purpose::Building)?;
                run(&mut cargo(&["build", "--locked", "--release"]))?;
                eprintln!("The binaries are in {}", shell::target_dir().join("release").display());
                Ok(())
            }
        }
    }
}

fn main() -> ExitCode {
    match Task::parse().perform() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error}");
            ExitCode::FAILURE
        }
    }
}
