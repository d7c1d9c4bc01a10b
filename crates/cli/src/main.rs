//! `turnery-cli`: the rules and the library, without a window.

mod bookcase;
mod cohesion;
mod cube;
mod exit;
mod input;
mod library;

use std::process::ExitCode;

use clap::Parser;

/// Turnery on the command line.
#[derive(Debug, Parser)]
#[command(version)]
enum Command {
    /// Check replays of Cohesion.
    #[command(subcommand)]
    Cohesion(cohesion::Command),
    /// Turn, scramble and solve a 3×3 cube, and sum up timers' files.
    #[command(subcommand)]
    Cube(cube::Command),
    /// Plan a spine bookcase.
    #[command(subcommand)]
    Bookcase(bookcase::Command),
    /// Read, back up and restore the library. TURNERY_DATA_DIR names another folder for it.
    #[command(subcommand)]
    Library(library::Command),
}

fn main() -> ExitCode {
    let out = &mut std::io::stdout().lock();
    exit::code(match Command::parse() {
        Command::Cohesion(command) => command.run(out),
        Command::Cube(command) => command.run(out),
        Command::Bookcase(command) => command.run(out),
        Command::Library(command) => command.run(out),
    })
}
