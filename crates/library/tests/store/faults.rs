use std::fs;
use std::path::Path;

use library::{Error, Library};

use crate::{add, connect, fresh};

fn refusal_leaving_the_file_alone(folder: &Path) -> Error {
    let path = folder.join("library.sqlite");
    let before = fs::read(&path).unwrap();
    let error = Library::open(folder).and_then(|library| library.check()).unwrap_err();
    assert!(fs::read(&path).unwrap() == before);
    error
}

#[test]
fn a_newer_store_is_refused() {
    let (folder, library) = fresh();
    drop(library);
    connect(&folder).pragma_update(None, "user_version", 999).unwrap();
    let error = refusal_leaving_the_file_alone(folder.path());
    assert!(matches!(error, Error::Newer { found: 999, .. }));
}

#[test]
fn another_programs_database_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    connect(&folder).execute_batch("CREATE TABLE recipes (name)").unwrap();
    assert_eq!(refusal_leaving_the_file_alone(folder.path()), Error::Foreign);
}

#[test]
fn damage_is_found_in_the_header_or_deep_inside() {
    for from_end in [false, true] {
        let (folder, library) = fresh();
        (0..300).for_each(|number| drop(add(&library, &format!("Run {number}"))));
        drop(library);
        let path = folder.path().join("library.sqlite");
        let mut bytes = fs::read(&path).unwrap();
        let start = if from_end { bytes.len() - 4096 } else { 0 };
        bytes[start..start + 4096].fill(0xaa);
        fs::write(&path, bytes).unwrap();
        assert!(matches!(refusal_leaving_the_file_alone(folder.path()), Error::Damaged(_)));
    }
}

#[test]
fn a_locked_store_says_so() {
    let (folder, library) = fresh();
    let other = connect(&folder);
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(library.set_state("room", &1), Err(Error::Locked));
}
