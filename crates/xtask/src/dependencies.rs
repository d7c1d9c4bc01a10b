//! Other people's packages that end up in Turnery's programs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use serde::Deserialize;

use crate::shell::{Outcome, cargo, read, root};

/// npm packages that state their licence in a file only.
const UNDECLARED: [(&str, &str); 1] = [("svelte-toolbelt", "MIT")];

/// As `cargo metadata` describes one.
#[derive(Debug, Default, Deserialize)]
pub(crate) struct Dependency {
    pub(crate) name: String,
    pub(crate) version: String,
    /// An SPDX expression.
    pub(crate) license: Option<String>,
    pub(crate) authors: Vec<String>,
    pub(crate) manifest_path: PathBuf,
    /// The workspace's own crates have none.
    pub(crate) source: Option<String>,
}

/// The crates in these programs, on these targets or with none on this one.
pub(crate) fn crates(programs: &[&str], targets: &[String]) -> Outcome<Vec<Dependency>> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Dependency>,
    }

    let mut tree = cargo(&["tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none"]);
    tree.args(programs.iter().map(|program| format!("--package={program}")));
    let tree = read(tree.args(targets.iter().map(|target| format!("--target={target}"))))?;
    let linked: BTreeSet<_> = (tree.lines().filter_map(|line| line.split_once(" v")))
        .filter_map(|(name, rest)| Some((name, rest.split(' ').next()?)))
        .collect();

    let metadata = read(&mut cargo(&["metadata", "--locked", "--format-version=1"]))?;
    let packages = serde_json::from_str::<Metadata>(&metadata)?.packages.into_iter();
    Ok(packages
        .filter(|package| package.source.is_some())
        .filter(|package| linked.contains(&(package.name.as_str(), package.version.as_str())))
        .collect())
}

/// The npm packages that the UI may bundle, its typeface among them.
pub(crate) fn ui_packages() -> Outcome<Vec<Dependency>> {
    #[derive(Deserialize)]
    struct Lock {
        packages: BTreeMap<String, Package>,
    }
    #[derive(Default, Deserialize)]
    #[serde(default, rename_all = "camelCase")]
    struct Package {
        version: String,
        license: Option<String>,
        dev: bool,
        dev_optional: bool,
    }

    let lock: Lock = serde_json::from_slice(&fs::read(root().join("package-lock.json"))?)?;
    let shipped = lock.packages.into_iter().filter(|(_, it)| !it.dev && !it.dev_optional);
    let describe = |(path, package): (String, Package)| {
        let (_, name) = path.rsplit_once("node_modules/")?;
        let stated = UNDECLARED.iter().find(|known| known.0 == name).map(|known| known.1.into());
        Some(Dependency {
            name: name.into(),
            version: package.version,
            license: package.license.or(stated),
            manifest_path: root().join(&path).join("package.json"),
            ..Dependency::default()
        })
    };
    Ok(shipped.filter_map(describe).collect())
}
