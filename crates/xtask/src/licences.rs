//! Every dependency has a licence that deny.toml allows, and is used.

use std::fs;
use std::path::PathBuf;

use crate::shell::{Outcome, command, npm, on_path, root, run};
use crate::{dependencies, setup};

const KNIP: &str = "knip@6.56.0";

pub(crate) fn check() -> Outcome {
    setup::npm_packages()?;
    check_ui()?;
    run(&mut command(tool("cargo-deny")?, &["--locked", "check", "licenses", "bans", "sources"]))?;
    // If it sees CARGO, it takes the first folder for its own name.
    run(command(tool("cargo-machete")?, &["bench", "crates", "src-tauri"]).env_remove("CARGO"))?;
    run(&mut npm(&["exec", "--yes", "--", KNIP, "--dependencies"]))
}

fn tool(name: &str) -> Outcome<PathBuf> {
    if let Some(program) = on_path(name) {
        return Ok(program);
    }
    let programs = setup::from_conda(name, &[name.into()]).map_err(|cause| {
        format!("run `cargo install --locked {name}`, or install micromamba ({cause})")
    })?;
    Ok(programs.join(name))
}

fn check_ui() -> Outcome {
    let policy = fs::read_to_string(root().join("deny.toml"))?;
    let list = policy.split_once("\nallow = [").and_then(|(_, rest)| rest.split_once(']'));
    let (list, _) = list.ok_or("deny.toml has no list of allowed licences")?;
    let allowed: Vec<_> = list.split('"').skip(1).step_by(2).collect();
    let packages = dependencies::ui_packages()?;
    for package in &packages {
        let licence = package.license.as_deref().unwrap_or("no licence");
        if !is_allowed(licence, &allowed) {
            let name = &package.name;
            return Err(format!("{name} has {licence}, which deny.toml does not allow").into());
        }
    }
    eprintln!("The UI's {} npm packages have allowed licences.", packages.len());
    Ok(())
}

/// Brackets inside an expression are not worked out: every licence in it must then be allowed.
fn is_allowed(expression: &str, allowed: &[&str]) -> bool {
    let bare = expression.trim_matches(['(', ')']);
    let is_met = |choice: &str| {
        choice.split(" AND ").all(|name| allowed.contains(&name.trim_matches(['(', ')'])))
    };
    let mut choices = bare.split(" OR ");
    if bare.contains(['(', ')']) { choices.all(is_met) } else { choices.any(is_met) }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_choice_needs_one_allowed_licence_and_a_conjunction_all() {
        let is_allowed = |expression| super::is_allowed(expression, &["MIT", "ISC"]);
        for fine in ["MIT", "(GPL-3.0 OR MIT)", "MIT AND ISC", "(MIT OR ISC) AND ISC"] {
            assert!(is_allowed(fine), "{fine}");
        }
        for bad in ["", "MIT-0", "MIT AND GPL-3.0", "(MIT OR ISC) AND GPL-3.0"] {
            assert!(!is_allowed(bad), "{bad}");
        }
    }

    #[test]
    fn the_uis_packages_have_allowed_licences() {
        super::check_ui().unwrap();
    }
}
