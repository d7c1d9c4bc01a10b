//! Running other programs from the repository's root.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

pub(crate) type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// What `cargo run` tells this program about itself. Passed on, it would make Cargo rebuild
/// every dependency whose build script reads one of these.
const OWN_VARIABLES: [&str; 3] = ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"];

pub(crate) fn root() -> PathBuf {
    let manifest = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    Path::new(&manifest).ancestors().nth(2).unwrap_or(Path::new(".")).into()
}

/// When a file of the repository last changed, if it is there.
pub(crate) fn changed(path: &str) -> Option<SystemTime> {
    root().join(path).metadata().and_then(|file| file.modified()).ok()
}

/// Cargo put this program in `<target>/debug`, wherever that is configured to be.
pub(crate) fn target_dir() -> PathBuf {
    let own = std::env::current_exe().unwrap_or_default();
    own.ancestors().nth(2).map_or_else(|| root().join("target"), Path::to_path_buf)
}

/// For what is slow to make and outlives a checkout.
pub(crate) fn cache_dir() -> Outcome<PathBuf> {
    let usual = std::env::home_dir().map(|home| home.join(".cache"));
    let cache = variable("XDG_CACHE_HOME").map(PathBuf::from).or(usual);
    Ok(cache.ok_or("there is no home folder")?.join("turnery"))
}

/// An empty variable counts as unset, since that is how a workflow passes a missing secret.
pub(crate) fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

pub(crate) fn on_path(program: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH")?;
    std::env::split_paths(&path).map(|folder| folder.join(program)).find(|file| file.exists())
}

pub(crate) fn command(program: impl AsRef<OsStr>, args: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(args).current_dir(root());
    for (name, _) in std::env::vars_os() {
        if OWN_VARIABLES.iter().any(|own| name.to_string_lossy().starts_with(own)) {
            command.env_remove(name);
        }
    }
    command
}

pub(crate) fn cargo(args: &[&str]) -> Command {
    command(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()), args)
}

pub(crate) fn npm(args: &[&str]) -> Command {
    command(if cfg!(windows) { "npm.cmd" } else { "npm" }, args)
}

/// `env` with these arguments, as root.
pub(crate) fn superuser(args: &[&str]) -> Command {
    let is_root = output(&mut command("id", &["-u"])).as_deref() == Some("0");
    if is_root { command("env", args) } else { command("sudo", &[&["env"], args].concat()) }
}

/// One of the workspace's own programs, from a debug build.
pub(crate) fn built(name: &str) -> Command {
    command(target_dir().join("debug").join(name), &[])
}

/// Says what it runs, and fails if that does.
pub(crate) fn run(command: &mut Command) -> Outcome {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words = [program].into_iter().chain(command.get_args()).map(OsStr::to_string_lossy);
    let line = words.collect::<Vec<_>>().join(" ");
    eprintln!("$ {line}");
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`{line}` failed ({status})").into()),
        Err(error) => Err(format!("`{line}` could not be started: {error}").into()),
    }
}

/// What a command prints, if it runs and succeeds.
pub(crate) fn output(command: &mut Command) -> Option<String> {
    read(command).ok()
}

/// What a command prints, or its own words for why it failed.
pub(crate) fn read(command: &mut Command) -> Outcome<String> {
    let program = command.get_program().display().to_string();
    let output =
        command.output().map_err(|error| format!("`{program}` could not be started: {error}"))?;
    if !output.status.success() {
        let cause = String::from_utf8_lossy(&output.stderr);
        return Err(format!("`{program}` failed: {}", cause.trim()).into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).trim().into())
}
