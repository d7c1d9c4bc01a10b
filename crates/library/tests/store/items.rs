use library::{Error, Kind, Name, Query};

use crate::practice::set_of;
use crate::{add, connect, fresh, holding, search};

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
    assert_eq!(library.entries("room").unwrap(), ["1"]);
    assert!(search(&library, "").is_empty());
}

#[test]
fn a_search_ignores_accents_and_the_shape_of_quotes_in_names_stored_before_it_did() {
    let folder = holding(include_bytes!("fixtures/format-2.sqlite"));
    let old = "INSERT INTO items VALUES ('a', 'run', 'Les Misérables', 'les misérables', 1, NULL, '7', '')";
    connect(&folder).execute_batch(old).unwrap();
    let library = library::Library::open(folder.path()).unwrap();
    add(&library, "Ender’s");
    library.rename(&add(&library, "Before"), &Name::new("Rob's café").unwrap()).unwrap();
    for (typed, name) in [
        ("miserables", "Les Misérables"),
        ("mise\u{301}rables", "Les Misérables"),
        ("ender's", "Ender’s"),
        ("rob’s CAFE", "Rob's café"),
    ] {
        assert_eq!(search(&library, typed), [name]);
    }
}

#[test]
fn an_item_that_cannot_be_read_hides_no_other() {
    let (_folder, library) = fresh();
    add(&library, "Sound");
    let name = Name::new("Odd").unwrap();
    library.add(Kind::Run, &library::ItemId::random(), &name, &"not a number", "").unwrap();
    assert_eq!(search(&library, ""), ["Sound"]);
    assert_eq!(library.take_unreadable(), [library::Unreadable::Item { name: "Odd".into() }]);
    assert_eq!(library.list_all::<u8>(Kind::Run).unwrap().len(), 1);
}

#[test]
fn what_was_deleted_this_week_is_listed_until_it_is_restored() {
    let (folder, library) = fresh();
    let (run, old) = (add(&library, "Run"), add(&library, "Old"));
    let ((_, solves), (set, hidden)) = (set_of(&library, &[9000]), set_of(&library, &[1, 2, 3]));
    [&run, &old].into_iter().for_each(|id| library.delete(id).unwrap());
    library.set_penalty(&solves[0].id, 2000).unwrap();
    library.mark_solve_deleted(&solves[0].id, true).unwrap();
    library.mark_solve_deleted(&hidden[0].id, true).unwrap();
    library.mark_set_deleted(&set, true).unwrap();
    connect(&folder).execute_batch("UPDATE items SET deleted_ms = 1 WHERE name = 'Old'").unwrap();

    let listed = || {
        let things = library.deleted(1).unwrap().things;
        let mut sorts: Vec<_> =
            things.iter().map(|it| serde_json::json!(it.what).to_string()).collect();
        sorts.sort();
        sorts
    };
    let rest = [r#"{"isDnf":false,"ms":11000,"type":"solve"}"#, r#"{"solves":2,"type":"set"}"#];
    assert_eq!(listed(), [rest[0], r#"{"kind":"run","type":"item"}"#, rest[1]]);
    library.restore(&run).unwrap();
    assert_eq!(listed(), rest);
}
