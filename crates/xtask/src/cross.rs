//! Type-checks the platforms that cannot be built here. No C is compiled and nothing is linked.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::setup;
use crate::shell::{Outcome, cache_dir, cargo, command, output, run};

pub(crate) const TARGETS: [&str; 4] = [
    "aarch64-linux-android",
    "aarch64-apple-ios",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
];

/// conda-forge's last Rust with a standard library for Android.
const CONDA_RUST: &str = "1.93.1";

/// Passes for a C compiler, an archiver and Windows' resource compiler.
const STAND_IN: &str = r#"#!/bin/sh
for word; do
  case $word in
    -out:*) : >"${word#-out:}" ;;
    '/?') echo 'Resource Converter' ;;
  esac
done
"#;

/// Checks the `chosen` targets, or with none, all.
pub(crate) fn check(chosen: &[String]) -> Outcome {
    if !cfg!(target_os = "linux") {
        return Err("the stand-ins for the platforms' compilers work on Linux only".into());
    }
    setup::npm_packages()?;
    let folder = cache_dir()?.join("cross-check");
    let (stand_in, sdk) = (folder.join("stand-in"), folder.join("sdk"));
    fs::create_dir_all(&sdk)?;
    fs::write(&stand_in, STAND_IN)?;
    run(command("chmod", &["+x"]).arg(&stand_in))?;

    let is_chosen = |target: &&str| chosen.is_empty() || chosen.iter().any(|name| name == target);
    for target in TARGETS.into_iter().filter(is_chosen) {
        let mut check = cargo_check(target)?;
        check.args(["--locked", "--target", target]);
        if target.ends_with("android") || target.ends_with("ios") {
            // This is no release, so even on a tag it needs no site.
            check.args(["--package", "turnery"]).env_remove("GITHUB_REF_TYPE");
        }
        for tool in ["CC", "CXX", "AR", "RC"] {
            check.env(format!("{tool}_{}", target.replace('-', "_")), &stand_in);
        }
        check.env("CARGO_TARGET_DIR", &folder).env("CARGO_BUILD_BUILD_DIR", &folder);
        run(check.env("SDKROOT", &sdk))?;
    }
    Ok(())
}

/// With the user's own Rust if it has the target, and otherwise with conda-forge's.
fn cargo_check(target: &str) -> Outcome<Command> {
    let library = output(&mut command("rustc", &["--print", "target-libdir", "--target", target]));
    if library.is_some_and(|folder| Path::new(&folder).exists()) {
        return Ok(cargo(&["check"]));
    }
    let mut packages = vec![format!("rust={CONDA_RUST}")];
    packages.extend(TARGETS.map(|target| format!("rust-std-{target}")));
    let packages: Vec<_> = packages.iter().map(String::as_str).collect();
    let programs =
        setup::from_conda(&format!("rust-{CONDA_RUST}"), &packages).map_err(|cause| {
            format!("run `rustup target add {target}`, or install micromamba ({cause})")
        })?;
    eprintln!("Your Rust lacks {target}, so this uses Rust {CONDA_RUST} from conda-forge.");
    // The dialog and file plugins declare 1.94, but use nothing that 1.93 lacks.
    let mut check = command(programs.join("cargo"), &["check", "--ignore-rust-version"]);
    check.env("RUSTC", programs.join("rustc"));
    Ok(check)
}
