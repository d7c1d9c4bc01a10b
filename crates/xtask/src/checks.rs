//! Every linter and test, quickest first.

use crate::cross;
use crate::shell::{Outcome, cargo, npm, run, target_dir};

/// The crates that must compile for a browser.
const PORTABLE: &[&str] =
    &["bookcase", "cohesion", "community", "cube", "library", "rooms", "search", "sound", "table"];

pub(crate) fn run_all() -> Outcome {
    run(&mut cargo(&["fmt", "--all", "--check"]))?;
    run(&mut npm(&["run", "lint"]))?;
    run(&mut npm(&["run", "check"]))?;
    run(&mut npm(&["run", "test:unit"]))?;
    // These two have no Rust tests, and naming them would build Tauri a second time.
    let test = ["test", "--locked", "--workspace", "--exclude", "turnery", "--exclude", "baseline"];
    run(&mut cargo(&test))?;
    let clippy = ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"];
    run(&mut cargo(&clippy))?;
    if !cfg!(target_os = "linux") {
        eprintln!("Skipping the browser check and the tests of the real app, which need Linux.");
        return Ok(());
    }
    browser_check()?;
    crate::online::install()?;
    run(&mut cargo(&["build", "--locked"]))?;
    run(npm(&["run", "test:app"]).env("TURNERY_BINARIES", target_dir().join("debug")))
}

pub(crate) fn browser_check() -> Outcome {
    let crates = PORTABLE.iter().map(|name| format!("--package={name}"));
    run(cross::cargo_check(cross::BROWSER)?.args(crates))
}
