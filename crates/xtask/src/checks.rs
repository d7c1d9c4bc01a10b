//! Every linter and test, quickest first.

use crate::shell::{Outcome, cargo, npm, run, target_dir};
use crate::web::{self, Build};

pub(crate) fn run_all() -> Outcome {
    run(&mut cargo(&["fmt", "--all", "--check"]))?;
    run(&mut npm(&["run", "lint"]))?;
    run(&mut npm(&["run", "check"]))?;
    run(&mut npm(&["run", "test:unit"]))?;
    // These have no Rust tests, and naming the first two would build Tauri a second time.
    let untested = ["turnery", "baseline", "bindgen"].map(|name| format!("--exclude={name}"));
    run(cargo(&["test", "--locked", "--workspace"]).args(untested))?;
    let clippy = ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"];
    run(&mut cargo(&clippy))?;
    if !cfg!(target_os = "linux") {
        eprintln!("Skipping the browser build and the tests of the real app, which need Linux.");
        return Ok(());
    }
    web::lint()?;
    Build::Debug.make()?;
    crate::online::install()?;
    run(&mut cargo(&["build", "--locked"]))?;
    let test =
        |shell| run(npm(&["run", shell]).env("TURNERY_BINARIES", target_dir().join("debug")));
    test("test:web")?;
    test("test:app")
}
