use std::fs;
use std::io::{self, Read};
use std::path::Path;

use library::{Error, Library, Owner, replace_file};

use crate::{add, fresh, holding, search};

fn names(folder: &Path) -> Vec<String> {
    let name = |entry: io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().map(name).collect();
    names.sort();
    names
}

struct FullDisk;

impl Read for FullDisk {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::StorageFull.into())
    }
}

#[test]
fn a_save_that_fails_halfway_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, file) = (folder.path(), folder.path().join("backup"));
    replace_file(&file, folder, &b"good"[..]).unwrap();
    replace_file(&file, folder, b"half".chain(FullDisk)).unwrap_err();
    assert_eq!((fs::read(&file).unwrap(), names(folder)), (b"good".into(), vec!["backup".into()]));
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_keeps_the_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&file, &link).unwrap();
    replace_file(&link, folder.path(), &b"new"[..]).unwrap();
    assert_eq!(fs::read(&file).unwrap(), b"new");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn nothing_is_saved_over_the_library_itself() {
    let (folder, library) = fresh();
    add(&library, "Kept");
    let file = folder.path().join(".").join("library.sqlite");
    assert!(replace_file(&file, folder.path(), io::empty()).is_err());
    drop(library);
    assert_eq!(search(&Library::open(folder.path()).unwrap(), ""), ["Kept"]);
}

#[test]
fn a_folder_has_one_owner_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let first = Owner::claim(folder.path()).unwrap();
    assert!(Owner::claim(folder.path()).is_none());
    drop(first);
    assert!(Owner::claim(folder.path()).is_some());
}

#[test]
fn what_a_killed_import_left_is_swept_up_and_nothing_else() {
    let (folder, library) = fresh();
    let folder = folder.path();
    let in_use = library.start_backup().unwrap();
    let before = names(folder);
    let killed = folder.join("library.scratch-killed");
    fs::create_dir(&killed).unwrap();
    let copy = include_bytes!("fixtures/format-2.sqlite");
    for file in [killed.join("lock"), killed.join("library.sqlite")] {
        fs::write(file, copy).unwrap();
    }
    fs::write(folder.join(".tmpTheirs"), "another program's").unwrap();

    drop(Owner::claim(folder));
    let new: Vec<_> = names(folder).into_iter().filter(|name| !before.contains(name)).collect();
    assert_eq!(new, [".tmpTheirs", "owner.lock"]);
    in_use.finish().unwrap();
}

#[test]
fn a_read_only_copy_of_an_older_library_changes_nothing_on_the_disk() {
    let old = include_bytes!("fixtures/format-1.sqlite");
    let folder = holding(old);
    let copy = Library::read_only_copy(folder.path()).unwrap();
    assert_eq!(copy.list_all::<serde_json::Value>(library::Kind::Run).unwrap().len(), 1);
    assert_eq!(copy.set_state("room", &1), Err(Error::ReadOnly));
    assert!(fs::read(folder.path().join("library.sqlite")).unwrap() == old);
    assert_eq!(names(folder.path()).len(), 1);
}
