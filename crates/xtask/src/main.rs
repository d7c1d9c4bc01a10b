//! `cargo xtask`: sets up, runs, tests and builds Turnery. It links no system library itself.

mod checks;
mod online;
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
        /// Also start a PDS with a test account, and a leaderboard server, all on loopback.
        #[arg(long)]
        online: bool,
    },
    /// Install what is missing, then run every linter and test.
    Test,
    /// Install what is missing, then make the release binaries.
    Build,
    /// Print the Tauri configuration that registers a site's sign-in link with the system.
    LinkConfig { site: String },
}

impl Task {
    fn perform(self) -> Outcome {
        match self {
            Self::Run { link, online } => {
                setup::install(Purpose::Building)?;
                run(cargo(&["build"]).arg("--locked"))?;
                if online { online::run_app(link) } else { run(shell::built("turnery").args(link)) }
            }
            Self::Test => {
                setup::install(Purpose::Testing)?;
                checks::run_all()
            }
            Self::LinkConfig { site } => online::link_config(&site).map(|json| println!("{json}")),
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
