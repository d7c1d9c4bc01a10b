use std::path::Path;
use std::{fs, io};

pub(crate) fn open(path: &Path) -> io::Result<rooms::File> {
    fs::File::open(path).map(rooms::File::on_disk)
}

/// Says on standard error what a file was taken for, and what had to be assumed.
pub(crate) fn summarise_import(program: &str, assumed: impl IntoIterator<Item = String>) {
    eprintln!("turnery-cli: Read as a file from {program}.");
    assumed.into_iter().for_each(|sentence| eprintln!("turnery-cli: {sentence}"));
}
