use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Reads at most one byte past `limit`, which is enough for the file's own reader to refuse it.
pub(crate) fn read_past(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The same for a file, with no more memory than it needs.
pub(crate) fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let (file, most) = (File::open(path)?, limit as u64 + 1);
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Says on standard error what a file was taken for, and what had to be assumed.
pub(crate) fn summarise_import(program: &str, assumed: impl IntoIterator<Item = String>) {
    eprintln!("turnery-cli: Read as a file from {program}.");
    assumed.into_iter().for_each(|sentence| eprintln!("turnery-cli: {sentence}"));
}
