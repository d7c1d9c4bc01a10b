//! Builds the UI when it is stale, so that plain `cargo build` and `cargo install` give a working app.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

const UI_SOURCES: [&str; 5] =
    ["ui/src", "ui/index.html", "ui/vite.config.ts", "icons/icon.svg", "package-lock.json"];

fn main() -> Result<(), Box<dyn Error>> {
    check_site()?;
    let root = Path::new("..");
    let built = root.join("ui/dist/index.html");
    let sources = UI_SOURCES.map(|source| root.join(source));
    for path in sources.iter().chain([&built, &root.join("capabilities")]) {
        println!("cargo::rerun-if-changed={}", path.display());
    }
    let last_edit = sources.iter().filter_map(|source| last_change(source)).max();
    if last_change(&built) < last_edit {
        if !root.join("node_modules").exists() {
            npm(root, &["ci", "--include=dev"])?;
        }
        npm(root, &["run", "build"])?;
        // Dated as its sources, or Cargo would take it for an edit and run this script again.
        let built = fs::File::options().write(true).open(&built)?;
        built.set_modified(last_edit.unwrap_or_else(SystemTime::now))?;
    }
    let attributes =
        tauri_build::Attributes::new().capabilities_path_pattern("../capabilities/**/*");
    Ok(tauri_build::try_build(attributes)?)
}

/// A phone can sign in only as a site's native client, so a release for one must name its site.
fn check_site() -> Result<(), &'static str> {
    let variable = |name| {
        println!("cargo::rerun-if-env-changed={name}");
        std::env::var(name).unwrap_or_default()
    };
    let is_phone = matches!(variable("CARGO_CFG_TARGET_OS").as_str(), "android" | "ios");
    match variable("TURNERY_SITE").as_str() {
        "" if is_phone && variable("GITHUB_REF_TYPE") == "tag" => {
            Err("a tagged release for a phone needs TURNERY_SITE, or it cannot sign in")
        }
        site if site.is_empty() || site.starts_with("https://") => Ok(()),
        _ => Err("TURNERY_SITE must start with https://"),
    }
}

fn last_change(path: &Path) -> Option<SystemTime> {
    let inside = fs::read_dir(path).into_iter().flatten().flatten();
    let own = path.metadata().and_then(|metadata| metadata.modified()).ok();
    inside.filter_map(|entry| last_change(&entry.path())).chain(own).max()
}

fn npm(folder: &Path, args: &[&str]) -> Result<(), String> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    match Command::new(program).args(args).current_dir(folder).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`npm {}` failed: {status}", args.join(" "))),
        Err(error) => Err(format!("building the UI needs Node 20.19 or later, with npm: {error}")),
    }
}
