use library::{Kind, Library, Unreadable, recover};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::fresh;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Cover {
    #[default]
    Unknown,
    Print(bool),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Book {
    title: String,
    #[serde(default)]
    cover: Cover,
}

fn recovered(json: &str) -> Option<Value> {
    recover::<Vec<Book>>(json).map(|(books, _)| json!(books))
}

fn originals(library: &Library) -> Vec<String> {
    let items = library.list_all::<()>(Kind::Aside).unwrap();
    items.iter().map(|item| library.get::<()>(Kind::Aside, &item.id).unwrap().1).collect()
}

#[test]
fn a_bad_field_costs_itself_and_an_entry_goes_only_if_it_cannot_do_without() {
    let books = json!([
        { "title": "A", "cover": { "print": "spiral" } },
        { "title": 7 },
        { "title": "C", "cover": { "print": true } },
    ]);
    let expected = json!([{ "title": "A", "cover": "unknown" }, books[2]]);
    assert_eq!(recovered(&books.to_string()), Some(expected));
}

#[test]
fn one_fault_in_thousands_of_entries_is_one_repair() {
    let book = |number| json!({ "title": format!("{number}"), "cover": { "print": "spiral" } });
    let books = Value::from_iter((0..2000).map(book)).to_string();
    assert_eq!(recovered(&books).unwrap().as_array().unwrap().len(), 2000);
}

#[test]
fn a_document_cut_anywhere_keeps_the_entries_before_the_cut() {
    let books =
        [r#"a "[, \ é"#, "{b}", "c"].map(|title| json!({ "title": title, "cover": "unknown" }));
    let whole = serde_json::to_string_pretty(&books).unwrap();
    let mut most = 0;
    for (cut, _) in whole.char_indices() {
        let kept = recovered(&whole[..cut]).map_or(Vec::new(), |it| it.as_array().unwrap().clone());
        assert!(kept.len() >= most && books.starts_with(&kept), "cut at {cut}");
        most = kept.len();
    }
    assert_eq!(most, 2);
}

#[test]
fn an_unreadable_document_is_kept_and_told_of_once() {
    let (_folder, library) = fresh();
    library.set_state("list", &json!([1, "two", 3])).unwrap();
    library.set_state("number", &"seven").unwrap();
    for _ in 0..2 {
        assert_eq!(library.state("list"), Ok(Some(vec![1, 3])));
        assert_eq!(library.state::<u8>("number"), Ok(None));
    }
    let told = [true, false]
        .map(|is_partly_read| Unreadable::Document { what: "document", is_partly_read });
    assert_eq!(library.take_unreadable(), told);
    let mut kept = originals(&library);
    kept.sort();
    assert_eq!(kept, [r#""seven""#, r#"[1,"two",3]"#]);
}
