use data_encoding::BASE32_DNSSEC;
use sha2::{Digest, Sha256};

/// A name for some content: 100 bits of its SHA-256, as twenty letters and digits.
pub fn digest(parts: &[&[u8]]) -> String {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.len() as u64).to_be_bytes());
        hash.update(part);
    }
    BASE32_DNSSEC.encode(&hash.finalize())[..20].to_owned()
}
