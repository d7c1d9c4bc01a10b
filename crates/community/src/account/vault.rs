//! Where tokens and keys rest: the system's keychain, or else a file that only the user can read.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Stands in the file when the secret is in the keychain, so that the keychain, which may ask
/// for a password, is never opened for a player who has no account.
const IN_KEYCHAIN: &[u8] = b"\"keychain\"";

/// One secret, known by the path of its file.
#[derive(Clone, Debug)]
pub(super) struct Vault(PathBuf);

impl Vault {
    pub(super) fn new(path: PathBuf) -> Self {
        Self(path)
    }

    /// The secret, if there is one. One that is damaged counts as none: signing in replaces it.
    pub(super) async fn load<T: DeserializeOwned>(&self) -> io::Result<Option<T>> {
        let secret = self
            .blocking(|path| match std::fs::read(path) {
                Ok(marker) if marker == IN_KEYCHAIN => keychain::get(path),
                Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
                secret => secret,
            })
            .await?;
        Ok(serde_json::from_slice(&secret).ok())
    }

    pub(super) async fn store(&self, secret: &impl Serialize) -> io::Result<()> {
        let secret = serde_json::to_vec(secret)?;
        self.blocking(move |path| {
            let folder = path.parent().unwrap_or(path);
            std::fs::create_dir_all(folder)?;
            // A temporary file is private to the user from the moment it is made.
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(if keychain::set(path, &secret) { IN_KEYCHAIN } else { &secret })?;
            file.as_file().sync_all()?;
            file.persist(path)?;
            Ok(())
        })
        .await
    }

    pub(super) async fn clear(&self) -> io::Result<()> {
        self.blocking(|path| match std::fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            held => {
                if held.is_ok_and(|marker| marker == IN_KEYCHAIN) {
                    keychain::delete(path);
                }
                std::fs::remove_file(path)
            }
        })
        .await
    }

    async fn blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Path) -> io::Result<T> + Send + 'static,
    ) -> io::Result<T> {
        let path = self.0.clone();
        tokio::task::spawn_blocking(move || work(&path)).await?
    }
}

#[cfg(not(any(target_os = "android", target_os = "ios")))]
mod keychain {
    use std::io;
    use std::path::Path;

    use keyring::{Entry, Error};

    fn entry(path: &Path) -> keyring::Result<Entry> {
        Entry::new("Turnery", &path.to_string_lossy())
    }

    pub(super) fn get(path: &Path) -> io::Result<Vec<u8>> {
        match entry(path).and_then(|entry| entry.get_secret()) {
            Err(Error::NoEntry) => Ok(Vec::new()),
            secret => secret.map_err(|error| io::Error::other(error.to_string())),
        }
    }

    pub(super) fn set(path: &Path, secret: &[u8]) -> bool {
        entry(path).and_then(|entry| entry.set_secret(secret)).is_ok()
    }

    pub(super) fn delete(path: &Path) {
        if let Err(error) = entry(path).and_then(|entry| entry.delete_credential()) {
            tracing::warn!("the keychain kept a secret that is no longer used: {error}");
        }
    }
}

/// On a phone the file is in the app's sandbox, which no other app can read.
#[cfg(any(target_os = "android", target_os = "ios"))]
mod keychain {
    use std::io;
    use std::path::Path;

    pub(super) fn get(_: &Path) -> io::Result<Vec<u8>> {
        Ok(Vec::new())
    }

    pub(super) fn set(_: &Path, _: &[u8]) -> bool {
        false
    }

    pub(super) fn delete(_: &Path) {}
}
