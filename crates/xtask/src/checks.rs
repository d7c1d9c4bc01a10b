//! Every linter and test, quickest first.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use crate::cross;
use crate::shell::{Outcome, cargo, npm, root, run, target_dir};

const TYPES: &str = "ui/src/bridge/types";

/// The crates that must compile for a browser.
const PORTABLE: &[&str] = &["bookcase", "cohesion", "cube", "library", "search", "sound", "table"];

pub(crate) fn run_all() -> Outcome {
    run(&mut cargo(&["fmt", "--all", "--check"]))?;
    run(&mut npm(&["run", "lint"]))?;
    run(&mut npm(&["run", "check"]))?;
    run(&mut npm(&["run", "test:unit"]))?;
    rust_tests()?;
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

/// They write the TypeScript types, so they also show whether the committed ones are stale.
fn rust_tests() -> Outcome {
    let fresh = target_dir().join("types");
    if fresh.exists() {
        fs::remove_dir_all(&fresh)?;
    }
    // These two have no Rust tests, and naming them would build Tauri a second time.
    let test = ["test", "--locked", "--workspace", "--exclude", "turnery", "--exclude", "baseline"];
    run(cargo(&test).env("TS_RS_EXPORT_DIR", &fresh))?;

    let (fresh, committed) = (files_in(&fresh)?, files_in(&root().join(TYPES))?);
    let stale =
        fresh.keys().chain(committed.keys()).find(|&name| fresh.get(name) != committed.get(name));
    stale.map_or(Ok(()), |name| {
        let cure = "cargo test --workspace --exclude turnery --exclude baseline export_";
        Err(format!("{TYPES}/{} is stale: delete that folder and run `{cure}`", name.display())
            .into())
    })
}

fn files_in(folder: &Path) -> Outcome<BTreeMap<OsString, String>> {
    let read = |file: fs::DirEntry| Ok((file.file_name(), fs::read_to_string(file.path())?));
    fs::read_dir(folder)?.map(|file| read(file?)).collect()
}
