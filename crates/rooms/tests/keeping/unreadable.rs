use std::fs;

use library::Kind;
use serde_json::Value;
use tempfile::tempdir;

use crate::{Device, LIST};

#[tokio::test]
async fn a_book_list_with_an_unknown_binding_keeps_its_books_and_its_bytes() {
    let device = Device::with_books(LIST).await;
    device.store.close().await;
    let spoil = r#"UPDATE states SET document = replace(document, '"hardcover"', '"spiral"')
                   WHERE key = 'bookcase.list' RETURNING document"#;
    let spoiled: String = device.connect().query_row(spoil, [], |row| row.get(0)).unwrap();

    let device = device.again();
    assert_eq!(device.books().await, 2);
    assert!(device.notices().starts_with("Part of your book list could not be read"));
    let id = device.aside().await.remove(0).id;
    let original = device.store.run(move |library| library.get::<Value>(Kind::Aside, &id));
    assert_eq!(original.await.unwrap().1, spoiled);
}

#[tokio::test]
async fn a_library_cut_short_or_to_nothing_is_kept_recovered_and_told_of() {
    for (length, books, told) in [(None, 2, "was recovered"), (Some(0), 0, "it is empty")] {
        let device = Device::with_books(LIST).await;
        for _ in 0..60 {
            device.bookcase.save("Hall".into()).await.unwrap();
        }
        device.store.close().await;
        let mut bytes = fs::read(device.file()).unwrap();
        bytes.truncate(length.unwrap_or(bytes.len() - 5000));
        fs::write(device.file(), &bytes).unwrap();

        let device = device.again();
        assert_eq!(device.books().await, books);
        device.bookcase.save("After".into()).await.unwrap();
        let notice = device.notices();
        assert!(notice.contains(told), "{notice}");
        let kept_as = notice.rsplit(' ').next().unwrap().trim_end_matches('.');
        assert!(fs::read(device.folder.path().join(kept_as)).unwrap() == bytes);
    }
}

#[tokio::test]
async fn a_file_past_recognising_is_left_until_the_player_says_and_their_work_waits() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("library.sqlite");
    fs::write(&path, [0xaa; 8192]).unwrap();
    let device = Device::open(folder.into());
    device.bookcase.import(LIST.into()).await.unwrap();
    assert!(device.store.flush().await.unwrap_err().message.contains("is damaged"));
    assert!(device.store.back_up(Default::default()).await.is_err());
    assert_eq!(fs::read(&path).unwrap(), [0xaa; 8192]);

    device.store.start_afresh().await.unwrap();
    assert_eq!(device.again().books().await, 2);
}
