use std::io::Read;

use library::{Error, Library};

use crate::{add, fresh, search};

fn backup_of(library: &Library) -> Vec<u8> {
    let mut bytes = Vec::new();
    library.backup().unwrap().read_to_end(&mut bytes).unwrap();
    bytes
}

fn merge(library: &Library, mut bytes: &[u8]) -> Result<usize, Error> {
    library.merge_backup(&mut bytes, |_, _, _| Ok(())).map(|merged| merged.added)
}

#[test]
fn a_backup_merges_by_id() {
    let ((_a, phone), (_b, desktop)) = (fresh(), fresh());
    let shared = add(&phone, "From the phone");
    phone.delete(&add(&phone, "Deleted secret")).unwrap();
    add(&desktop, "From the desktop");
    let backup = backup_of(&phone);
    assert!(!backup.windows(6).any(|bytes| bytes == b"secret"));
    assert_eq!(merge(&desktop, &backup), Ok(1));
    assert_eq!(merge(&desktop, &backup), Ok(0));
    desktop.delete(&shared).unwrap();
    assert_eq!(merge(&desktop, &backup), Ok(1));
    assert_eq!(search(&desktop, ""), ["From the desktop", "From the phone"]);
}

#[test]
fn a_bad_backup_imports_nothing() {
    let ((_a, source), (_b, library)) = (fresh(), fresh());
    (0..200).for_each(|number| drop(add(&source, &format!("Run {number}"))));
    let backup = backup_of(&source);
    assert_eq!(merge(&library, b""), Err(Error::Foreign));
    assert!(matches!(merge(&library, &[b'x'; 4096]), Err(Error::Damaged(_))));
    assert!(matches!(merge(&library, &backup[..backup.len() - 4096]), Err(Error::Damaged(_))));
    let seen = std::cell::Cell::new(0);
    let refused = library.merge_backup(&mut &backup[..], |_, _, _| {
        seen.set(seen.get() + 1);
        if seen.get() < 200 { Ok(()) } else { Err("it is bad".into()) }
    });
    assert!(matches!(refused, Err(Error::BadItem { .. })));
    assert!(search(&library, "").is_empty());
}
