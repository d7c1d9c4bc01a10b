//! The table in docs/performance.md, from release builds.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use crate::package::{self, LARGEST_DEB};
use crate::shell::{Outcome, cargo, changed, npm, run, target_dir};
use crate::web::Build;

const HEADING: &str =
    "| what | Turnery | against | ratio | target | result |\n|---|---|---|---|---|---|\n";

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
    let site = Build::Release.make()?;

    let scratch = target_dir().join("bench");
    let (library, table) = (scratch.join("library"), scratch.join("table.md"));
    fs::create_dir_all(&scratch)?;
    fill(&library)?;
    fs::write(&table, HEADING)?;
    run(npm(&["run", "bench"])
        .env("TURNERY_BINARIES", target_dir().join("release"))
        .env("TURNERY_SITE_FILES", site)
        .env("TURNERY_BENCH_LIBRARY", &library)
        .env("TURNERY_BENCH_TABLE", &table))?;
    let rows = Stdio::from(fs::File::options().append(true).open(&table)?);
    run(cargo(&["bench", "--locked", "-p", "cohesion", "--bench", "rules"]).stdout(rows))?;

    let size = package::deb(&scratch)?.metadata()?.len();
    let verdict = if size <= LARGEST_DEB { "met" } else { "missed" };
    let [size, most] = [size, LARGEST_DEB].map(|bytes| bytes as f64 / 1e6);
    print!("\n{}", fs::read_to_string(table)?);
    println!("| The deb package | {size:.1} MB | | | ≤ {most} MB | {verdict} |");
    Ok(())
}

fn fill(library: &Path) -> Outcome {
    if library.exists() {
        fs::remove_dir_all(library)?;
    }
    run(cargo(&["run", "--locked", "-p", "rooms", "--example", "fill_library"]).arg(library))
}
