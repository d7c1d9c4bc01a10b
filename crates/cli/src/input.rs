use std::io::{self, Read};

/// Reads at most one byte past `limit`, which is enough for the file's own reader to refuse it.
pub(crate) fn read_past(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
