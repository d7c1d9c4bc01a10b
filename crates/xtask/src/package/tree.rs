//! A package's files, laid out in a temporary folder.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::release::Release;
use crate::shell::{Outcome, command, read, root, run, target_dir};

pub(super) struct Tree(TempDir);

impl Tree {
    pub(super) fn new() -> Outcome<Self> {
        Ok(Self(tempfile::tempdir()?))
    }

    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(super) fn write(&self, place: &str, content: impl AsRef<[u8]>) -> Outcome<PathBuf> {
        let path = self.path().join(place);
        fs::create_dir_all(path.parent().unwrap_or(self.path()))?;
        fs::write(&path, content)?;
        Ok(path)
    }

    /// Copies a file of the repository.
    pub(super) fn copy(&self, source: &str, place: &str) -> Outcome {
        self.write(place, fs::read(root().join(source))?).map(drop)
    }

    /// Copies a release binary into `folder`.
    pub(super) fn add_program(&self, name: &str, folder: &str) -> Outcome {
        let source = target_dir().join("release").join(name);
        let program = fs::read(&source)
            .map_err(|error| format!("{}: {error}; run `cargo xtask build`", source.display()))?;
        let path = self.write(&format!("{folder}/{name}"), program)?;
        read(command("chmod", &["u+x"]).arg(path)).map(drop)
    }

    /// Copies the browser build to `place`, whose folder must be there.
    pub(super) fn add_site(&self, place: &str) -> Outcome {
        let source = target_dir().join("web");
        let copied = read(command("cp", &["-R"]).arg(source).arg(self.path().join(place)));
        Ok(copied.map(drop).map_err(|error| format!("{error}; run `cargo xtask build`"))?)
    }

    /// Packs the tree's folder `name` into `folder`, the same way each time.
    pub(super) fn archive(&self, name: &str, release: &Release, folder: &Path) -> Outcome {
        self.set_modes()?;
        let mut tar =
            command("tar", &["--create", "--gzip", "--sort=name", "--owner=0", "--group=0"]);
        tar.arg(format!("--mtime=@{}", release.time)).current_dir(self.path());
        run(tar.arg("--file").arg(folder.join(format!("{name}.tar.gz"))).arg(name))
    }

    /// Gives the files their usual modes, whatever the packager's umask.
    pub(super) fn set_modes(&self) -> Outcome {
        read(command("chmod", &["-R", "u=rwX,go=rX"]).arg(self.path())).map(drop)
    }
}
