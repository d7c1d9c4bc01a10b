#![cfg(test)]

mod autoplay;
mod bookcase;
mod cube;
mod files;
mod library;
mod verify;

use assert_cmd::{Command, cargo::cargo_bin_cmd};

fn cli(group: &str, args: &[&str]) -> Command {
    let mut command = cargo_bin_cmd!("turnery-cli");
    command.arg(group).args(args);
    command
}

/// Its exit status, standard output and standard error.
fn outcome(command: &mut Command) -> (Option<i32>, String, String) {
    let (output, text) = (command.output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
    (output.status.code(), text(output.stdout), text(output.stderr))
}

fn printed(group: &str, args: &[&str]) -> String {
    let (status, out, errors) = outcome(&mut cli(group, args));
    assert_eq!(status, Some(0), "{args:?}: {errors}");
    out
}

fn assert_refused(group: &str, args: &[&str], cause: &str) {
    let (status, out, errors) = outcome(&mut cli(group, args));
    assert!(status == Some(2) && out.is_empty() && errors.contains(cause), "{args:?}: {errors}");
}
