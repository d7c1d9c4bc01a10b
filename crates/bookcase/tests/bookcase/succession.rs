//! Importing a list again.

use bookcase::books::{BookId, Collection, Fate, Filter, List};
use bookcase::{Shelf, Spot};

use crate::standard;

fn list(rows: &str) -> List {
    List::read(format!("Title,Author,Pages,Binding,Status,Tags\n{rows}").as_bytes()).unwrap()
}

/// With each book moved to a shelf of its own, counting from 1.
fn all_moved(rows: &str) -> Collection {
    let mut books = Collection::new(list(rows));
    for at in 0..books.list.books.len() {
        books.pin(BookId(at), Spot { unit: 0, shelf: Shelf(at) }, &standard()).unwrap();
    }
    books
}

/// The shelf that each book was moved to, or 0.
fn moves(books: &Collection) -> Vec<usize> {
    let shelf = |fate| match fate {
        Fate::Placed { spot, pinned: true } => spot.shelf.0 + 1,
        _ => 0,
    };
    books.fit(&standard()).fates.into_iter().map(shelf).collect()
}

#[test]
fn moves_go_with_their_books() {
    for (before, after, expected) in [
        ("Emma\nKim\nDune", "New\nDune\nEmma", &[0, 3, 1][..]),
        ("Emma,,100\nEmma,,200", "Emma,,200\nEmma,,100", &[2, 1]),
        ("Emma\nEmma", "Emma\nEmma\nEmma", &[1, 2, 0]),
        ("Emma,,100,Hardcover", "Emma,,100,Kindle\nEmma,,100,Hardcover", &[0, 1]),
        ("Poems,Keats\nPoems,Yeats", "Poems,Blake\nPoems,Yeats", &[0, 2]),
        ("Kit’s Café,Jane Austen,100", "KIT'S CAFE,\"Austen, Jane\",120", &[1]),
        ("Emma\nKim,Kipling", "Kim\nEmma,Austen", &[2, 1]),
    ] {
        assert_eq!(moves(&all_moved(before).succeeded_by(list(after))), expected, "{after}");
    }
}

#[test]
fn a_book_that_leaves_the_list_finds_its_shelf_when_it_is_back() {
    let books = all_moved("Emma\nKim").succeeded_by(list("Kim")).succeeded_by(list("Dune"));
    assert_eq!(moves(&books.succeeded_by(list("Kim\nEmma"))), [2, 1]);
}

#[test]
fn moved_books_that_have_grown_do_not_overload_their_shelf() {
    let mut books = all_moved("Emma,,100\nKim,,100");
    books.pin(BookId(0), Spot { unit: 0, shelf: Shelf(1) }, &standard()).unwrap();
    assert_eq!(moves(&books.succeeded_by(list("Emma,,1500\nKim,,1500"))), [2, 0]);
}

#[test]
fn a_tick_that_was_chosen_stays_and_the_others_follow_the_new_status() {
    let mut books = Collection::new(list("A,,,,to-read\nB,,,,to-read\nC,,,,read\nD,,,,to-read"));
    [(0, true), (2, false), (3, true)].into_iter().for_each(|(at, is)| books.tick(BookId(at), is));
    let next = books.succeeded_by(list("D,,,,to-read\nC,,,,read\nB,,,,read\nA,,,,read"));
    assert_eq!([0, 1, 2, 3].map(|at| next.is_ticked(BookId(at))), [true, false, true, true]);
}

#[test]
fn the_filter_stays_as_far_as_it_lets_a_book_through() {
    let filter = |status: Option<&str>, tag: Option<&str>| Filter {
        status: status.map(Into::into),
        tag: tag.map(Into::into),
    };
    let mut books = Collection::new(list("A,,,,read,poetry"));
    books.choices.filter = filter(Some("read"), Some("poetry"));
    for (rows, expected) in [
        ("B,,,,read,poetry", books.choices.filter.clone()),
        ("B,,,,read,prose", filter(Some("read"), None)),
        ("B,,,,,poetry", filter(None, Some("poetry"))),
        ("B", Filter::default()),
    ] {
        assert_eq!(books.succeeded_by(list(rows)).choices.filter, expected);
    }
}
