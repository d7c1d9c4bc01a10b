//! The table in docs/performance.md, from release builds.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use crate::shell::{Outcome, cargo, changed, npm, run, target_dir};

const HEADING: &str =
    "| what | Turnery | against | ratio | target | result |\n|---|---|---|---|---|---|\n";
const MOST_DEB_MB: f64 = 15.0;

pub(crate) fn run_all() -> Outcome {
    if !cfg!(target_os = "linux") {
        return Err("the benchmarks need Linux, for Xvfb and WebKitWebDriver".into());
    }
    // A page that is built again is linked again, which takes minutes.
    let sources = changed("bench/baseline/scene.js").max(changed("package-lock.json"));
    if changed("bench/baseline/page/dist/scene.js") < sources {
        run(&mut npm(&["run", "build:baseline"]))?;
    }
    // Named together, they share their compiled dependencies with `cargo xtask build`.
    let programs = ["-p", "turnery", "-p", "turnery-cli", "-p", "turnery-server", "-p", "baseline"];
    run(cargo(&["build", "--locked", "--release"]).args(programs))?;

    let scratch = target_dir().join("bench");
    let (library, table) = (scratch.join("library"), scratch.join("table.md"));
    fs::create_dir_all(&scratch)?;
    fill(&library)?;
    fs::write(&table, HEADING)?;
    run(npm(&["run", "bench"])
        .env("TURNERY_BINARIES", target_dir().join("release"))
        .env("TURNERY_BENCH_LIBRARY", &library)
        .env("TURNERY_BENCH_TABLE", &table))?;
    let rows = Stdio::from(fs::File::options().append(true).open(&table)?);
    run(cargo(&["bench", "--locked", "-p", "cohesion", "--bench", "rules"]).stdout(rows))?;

    let megabytes = crate::package::deb()?.metadata()?.len() as f64 / 1e6;
    let verdict = if megabytes <= MOST_DEB_MB { "met" } else { "missed" };
    print!("\n{}", fs::read_to_string(table)?);
    println!("| The deb package | {megabytes:.1} MB | | | ≤ {MOST_DEB_MB} MB | {verdict} |");
    Ok(())
}

fn fill(library: &Path) -> Outcome {
    if library.exists() {
        fs::remove_dir_all(library)?;
    }
    run(cargo(&["run", "--locked", "-p", "rooms", "--example", "fill_library"]).arg(library))
}
