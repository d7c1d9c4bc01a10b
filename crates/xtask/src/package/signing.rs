//! Signing with the OpenPGP key in the environment, which never enters the user's own keyring.

use std::path::Path;
use std::process::Command;

use super::tree::Tree;
use crate::shell::{Outcome, command, on_path, read, run, variable};

/// Named as Tauri's bundler names them.
pub(super) const KEY: &str = "TAURI_SIGNING_RPM_KEY";
const PASSPHRASE: &str = "TAURI_SIGNING_RPM_KEY_PASSPHRASE";

pub(super) struct Key {
    /// A GnuPG home that only this user can read.
    home: Tree,
    fingerprint: String,
}

impl Key {
    pub(super) fn given() -> Outcome<Option<Self>> {
        let Some(armoured) = variable(KEY) else { return Ok(None) };
        let mut key = Self { home: Tree::new()?, fingerprint: String::new() };
        read(command("chmod", &["700"]).arg(key.home.path()))?;
        let passphrase = key.home.write("passphrase", variable(PASSPHRASE).unwrap_or_default())?;
        let settings =
            format!("batch\npinentry-mode loopback\npassphrase-file {}\n", passphrase.display());
        key.home.write("gpg.conf", settings)?;
        read(key.with("gpg", &["--import"]).arg(key.home.write("key", armoured)?))
            .map_err(|cause| format!("{KEY} is not an OpenPGP key: {cause}"))?;
        let listing = read(&mut key.with("gpg", &["--list-secret-keys", "--with-colons"]))?;
        let fingerprint = listing.lines().find_map(|line| line.strip_prefix("fpr:"));
        key.fingerprint =
            fingerprint.ok_or(format!("{KEY} holds no secret key"))?.trim_matches(':').into();
        Ok(Some(key))
    }

    /// Writes the signature beside the file, with `.asc` added to its name.
    pub(super) fn sign(&self, file: &Path) -> Outcome {
        run(self.with("gpg", &["--armor", "--detach-sign"]).arg(file))
    }

    pub(super) fn sign_rpm(&self, rpm: &Path) -> Outcome {
        // Debian's rpm looks for a gpg2, which Debian's GnuPG does not install.
        let gpg = on_path("gpg").ok_or("gpg is not installed")?;
        let mut sign = self.with("rpmsign", &["--addsign", "--key-id", &self.fingerprint]);
        run(sign.arg(format!("--define=__gpg {}", gpg.display())).arg(rpm))
    }

    fn with(&self, program: &str, args: &[&str]) -> Command {
        let mut command = command(program, args);
        command.env("GNUPGHOME", self.home.path());
        command
    }
}

impl Drop for Key {
    fn drop(&mut self) {
        // The agent that gpg started for this home still holds the key.
        drop(self.with("gpgconf", &["--kill", "gpg-agent"]).status());
    }
}
