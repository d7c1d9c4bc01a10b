use library::{Error, Kind, Name, Query};

use crate::{add, fresh, search};

#[test]
fn names_stay_text_and_are_searched_literally_in_any_case() {
    let (_folder, library) = fresh();
    let names =
        ["100% _done_", "<img src=x> 🧊", "Robert'); DROP TABLE items;--", "ÉCLAIR", "שלום"];
    names.iter().for_each(|name| drop(add(&library, name)));
    assert_eq!(search(&library, ""), names);
    for (text, name) in ["%", "🧊", "');", " éclair ", "לו"].into_iter().zip(names) {
        assert_eq!(search(&library, text), [name]);
    }
}

#[test]
fn a_name_is_one_line_of_limited_length() {
    assert_eq!(Name::new(" two\nlines\0").unwrap().as_str(), "two lines");
    assert_eq!(Name::new(" \t"), Err(Error::EmptyName));
    assert!(Name::new(&"🧊".repeat(120)).is_ok());
    assert_eq!(Name::new(&"x".repeat(121)), Err(Error::LongName(120)));
}

#[test]
fn pages_hold_each_item_once_newest_first() {
    let (_folder, library) = fresh();
    (0..120).for_each(|number| drop(add(&library, &number.to_string())));
    let (mut query, mut paged) = (Query::default(), Vec::new());
    for length in [50, 50, 20] {
        let page = library.list::<u8>(Kind::Run, &query).unwrap();
        assert_eq!((page.items.len(), page.next.is_some()), (length, length == 50));
        paged.extend(page.items);
        query.after = page.next;
    }
    assert_eq!(paged, library.list_all(Kind::Run).unwrap());
    assert!(paged.is_sorted_by_key(|item| -item.created_ms));
}

#[test]
fn rename_and_undoable_delete() {
    let (_folder, library) = fresh();
    let id = add(&library, "Before");
    library.rename(&id, &Name::new("After").unwrap()).unwrap();
    library.delete(&id).unwrap();
    assert_eq!(library.get::<u8>(Kind::Run, &id), Err(Error::NotFound));
    assert!(search(&library, "").is_empty());
    library.restore(&id).unwrap();
    assert_eq!(search(&library, "aft"), ["After"]);
}

#[test]
fn failed_work_leaves_nothing_behind() {
    let (_folder, library) = fresh();
    library.append("room", &1).unwrap();
    let failed = library.atomically(|library| {
        library.forget("room")?;
        add(library, "Half");
        Err::<(), _>(Error::Full)
    });
    assert_eq!(failed, Err(Error::Full));
    assert_eq!(library.journal::<u8>("room").unwrap(), [1]);
    assert!(search(&library, "").is_empty());
}
