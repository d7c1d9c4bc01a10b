//! The leaderboard server, as an archive with the browser build, its systemd unit and its manual.

use std::path::Path;

use super::release::{Release, VERSION};
use super::tree::Tree;
use crate::notices;
use crate::shell::Outcome;

const FILES: [&str; 4] =
    ["packaging/server/turnery-server.service", "docs/server.md", "LICENSE-MIT", "LICENSE-APACHE"];

pub(super) fn archive(release: &Release, folder: &Path) -> Outcome {
    let name = format!("turnery-server-{VERSION}-linux-{}", std::env::consts::ARCH);
    let tree = Tree::new()?;
    tree.add_program("turnery-server", &name)?;
    tree.add_site(&format!("{name}/web"))?;
    for file in FILES {
        tree.copy(file, &format!("{name}/{}", file.rsplit('/').next().unwrap_or(file)))?;
    }
    let licences = notices::for_programs(&["turnery-server"], &[])?;
    tree.write(&format!("{name}/{}", notices::FILE), licences)?;
    tree.archive(&name, release, folder)
}
