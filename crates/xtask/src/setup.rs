//! Installs what is missing on Debian and Ubuntu, and names it elsewhere.

use std::path::Path;

use crate::shell::{Outcome, command, npm, output, root, run};

const OLDEST_NODE: [u32; 2] = [20, 19];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Purpose {
    Building,
    Testing,
}

/// How to tell that something is there on any distribution.
enum Sign {
    Program(&'static str),
    Library(&'static str),
    /// Distributions package it too differently to tell.
    None,
}

/// A Debian package, and what it is first needed for.
struct Need(&'static str, Sign, Purpose);

const NEEDS: &[Need] = &[
    Need("pkg-config", Sign::Program("pkg-config"), Purpose::Building),
    Need("libwebkit2gtk-4.1-dev", Sign::Library("webkit2gtk-4.1"), Purpose::Building),
    Need("libasound2-dev", Sign::Library("alsa"), Purpose::Building),
    Need("libdbus-1-dev", Sign::Library("dbus-1"), Purpose::Building),
    Need("librsvg2-dev", Sign::Library("librsvg-2.0"), Purpose::Building),
    Need("libgl1-mesa-dri", Sign::None, Purpose::Building),
    Need("webkit2gtk-driver", Sign::Program("WebKitWebDriver"), Purpose::Testing),
    Need("xvfb", Sign::Program("Xvfb"), Purpose::Testing),
    Need("xdotool", Sign::Program("xdotool"), Purpose::Testing),
    Need("chromium", Sign::Program("chromium"), Purpose::Testing),
    Need("gnome-keyring", Sign::Program("gnome-keyring-daemon"), Purpose::Testing),
    // These three build the PDS's SQLite.
    Need("g++", Sign::Program("g++"), Purpose::Testing),
    Need("make", Sign::Program("make"), Purpose::Testing),
    Need("python3", Sign::Program("python3"), Purpose::Testing),
    Need("dbus-x11", Sign::Program("dbus-daemon"), Purpose::Testing),
];

pub(crate) fn install(purpose: Purpose) -> Outcome {
    check_node()?;
    if cfg!(target_os = "linux") {
        system_packages(purpose)?;
    }
    npm_packages()
}

fn check_node() -> Outcome {
    let version = output(&mut command("node", &["--version"])).unwrap_or_else(|| "none".into());
    let numbers =
        version.trim_start_matches('v').split('.').map_while(|part| part.parse::<u32>().ok());
    if numbers.ge(OLDEST_NODE) {
        return Ok(());
    }
    Err(format!("Turnery needs Node 20.19 or later, with npm; found {version}").into())
}

fn system_packages(purpose: Purpose) -> Outcome {
    let is_debian = Path::new("/etc/debian_version").exists();
    let missing: Vec<_> = (NEEDS.iter())
        .filter(|need| need.2 <= purpose && !need.is_met(is_debian))
        .map(|need| need.0)
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    let names = missing.join(" ");
    if !is_debian {
        return Err(
            format!("install your system's equivalents of these Debian packages: {names}").into()
        );
    }
    eprintln!("Installing system packages that are missing: {names}");
    apt(&["update", "--quiet"])?;
    apt(&[&["install", "--yes", "--quiet", "--no-install-recommends"], &missing[..]].concat())
}

impl Need {
    fn is_met(&self, is_debian: bool) -> bool {
        let status = ["--show", "--showformat=${db:Status-Status}", self.0];
        match self.1 {
            Sign::Program(name) => {
                let path = std::env::var_os("PATH").unwrap_or_default();
                std::env::split_paths(&path).any(|folder| folder.join(name).exists())
            }
            Sign::Library(name) => {
                output(&mut command("pkg-config", &["--exists", name])).is_some()
            }
            Sign::None if is_debian => output(&mut command("dpkg-query", &status))
                .is_some_and(|status| status.starts_with("installed")),
            Sign::None => true,
        }
    }
}

fn apt(args: &[&str]) -> Outcome {
    let is_root = output(&mut command("id", &["-u"])).as_deref() == Some("0");
    let mut apt = if is_root { command("env", &[]) } else { command("sudo", &["env"]) };
    run(apt.args(["DEBIAN_FRONTEND=noninteractive", "apt-get"]).args(args))
}

fn npm_packages() -> Outcome {
    let changed = |path| root().join(path).metadata().and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") >= changed("package-lock.json") {
        return Ok(());
    }
    eprintln!("Installing npm packages into node_modules");
    run(&mut npm(&["ci", "--include=dev"]))
}
