//! Makes a library of 10,000 finished runs for the launch benchmark: `fill_library FOLDER`.

use std::error::Error;
use std::path::PathBuf;

use cohesion::coach::autoplay;
use cohesion::{Level, Setup, Size};
use library::Library;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder")?);
    let game = |seed| autoplay(Setup::empty(Size::DEFAULT), Level::FIRST, seed, 150).to_json();
    let files: Vec<_> = (0..10).map(game).collect();
    Ok(Library::open(&folder)?.atomically(|library| {
        let mut runs = files.iter().cycle().take(10_000);
        runs.try_for_each(|file| rooms::cohesion::import(library, file.as_bytes()).map(drop))
    })?)
}
