use std::fs;
use std::path::Path;

use library::{Library, Owner};
use tempfile::{TempDir, tempdir};

use crate::{cli, outcome};

fn run(data: &TempDir, command: &str, file: &Path) -> (Option<i32>, String) {
    let (status, out, errors) =
        outcome(cli("library", &[command]).arg(file).env("TURNERY_DATA_DIR", data.path()));
    (status, out + &errors)
}

/// A folder with four items, a game in progress and a setting, and its backup.
fn backed_up() -> (TempDir, std::path::PathBuf) {
    let data = tempdir().unwrap();
    let fixture = "../library/tests/store/fixtures/format-1.sqlite";
    fs::copy(fixture, data.path().join("library.sqlite")).unwrap();
    fs::write(data.path().join("preferences.json"), r#"{"theme":"dark"}"#).unwrap();
    let file = data.path().join("all.turnery");
    assert_eq!(run(&data, "backup", &file), (Some(0), String::new()));
    (data, file)
}

#[test]
fn a_backup_restores_items_work_and_settings_once() {
    let ((_from, file), to) = (backed_up(), tempdir().unwrap());
    for line in [
        r#"{"added":4,"restored":["cohesion"],"set_aside":[],"settings":true}"#,
        r#"{"added":0,"restored":[],"set_aside":[],"settings":false}"#,
    ] {
        assert_eq!(run(&to, "import", &file), (Some(0), format!("{line}\n")));
    }
    assert!(fs::read_to_string(to.path().join("preferences.json")).unwrap().contains("dark"));
}

#[test]
fn beside_the_app_it_adds_items_and_leaves_the_rooms_alone() {
    let ((_from, file), to) = (backed_up(), tempdir().unwrap());
    let (_app, library) = (Owner::claim(to.path()), Library::open(to.path()).unwrap());
    let (status, said) = run(&to, "import", &file);
    assert!(said.starts_with(r#"{"added":4,"restored":[],"set_aside":["cohesion"]"#), "{said}");
    assert_eq!((status, library.keys()), (Some(0), Ok(vec![])));
    assert_eq!(run(&to, "backup", &file).0, Some(0));
}

#[test]
fn a_good_backup_is_not_replaced_by_one_of_a_missing_or_emptied_library() {
    let ((_from, file), empty) = (backed_up(), tempdir().unwrap());
    let good = fs::read(&file).unwrap();
    for cause in ["there is no library", "it is empty"] {
        let (status, said) = run(&empty, "backup", &file);
        assert!(status == Some(2) && said.contains(cause), "{said}");
        fs::write(empty.path().join("library.sqlite"), "").unwrap();
    }
    assert!(fs::read(&file).unwrap() == good);
}
