#![cfg(test)]

use bookcase::books::BookId;
use bookcase::{Edit, Pattern, Size};
use library::{ItemId, Kind, Name};
use rooms::bookcase::{Bookcase, BooksInput, Event, Input, Tab, Topic, View};
use rooms::{Batch, Link, Room, Store, merge_backup};
use tempfile::TempDir;

const LIST: &[u8] = b"Title,Pages,Status\nEmma,474,read\nKim,366,to-read\n";

struct Visit {
    room: Bookcase,
    store: Store,
}

impl Visit {
    fn to(folder: &TempDir) -> Self {
        let store = Store::open(folder.path().into());
        Self { room: Bookcase::spawn(store.clone()), store }
    }

    async fn send(&self, inputs: Vec<Input>) -> Vec<Event> {
        let host = &self.room.host;
        let start = host.send(Batch { number: 0, seen: None, inputs: Vec::new() }).await.unwrap();
        host.send(Batch { number: 1, seen: Some(start.revision), inputs }).await.unwrap().events
    }

    async fn view(&self) -> View {
        self.room.host.with(|room, _, _| room.snapshot()).await.unwrap()
    }
}

fn edit(edit: Edit) -> Input {
    Input::Edit { edit }
}

fn books(input: BooksInput) -> Input {
    Input::Books { input }
}

#[tokio::test]
async fn the_design_its_books_and_its_build_survive_a_restart() {
    let folder = TempDir::new().unwrap();
    let first = Visit::to(&folder);
    first.room.import(LIST.into()).await.unwrap();
    let tick = books(BooksInput::Tick { book: BookId(1), ticked: true });
    let rule = edit(Edit::NoRepeat { on: true });
    first.send(vec![rule, edit(Edit::Roll), tick, Input::Step { step: 0, done: true }]).await;
    let mut left = first.view().await;
    assert_eq!((left.build.done, left.shelving.as_ref().unwrap().tally.placed), (1, 2));
    first.store.flush().await.unwrap();

    left.style.can_undo = false;
    assert_eq!(Visit::to(&folder).view().await, left);
}

#[tokio::test]
async fn undo_and_redo_retrace_all_three_tabs_in_order() {
    let folder = TempDir::new().unwrap();
    let visit = Visit::to(&folder);
    let changes = [
        (Tab::Books, books(BooksInput::Count { count: 80 })),
        (Tab::Build, Input::Step { step: 0, done: true }),
        (Tab::Books, books(BooksInput::TickAll { ticked: false })),
        (Tab::Style, edit(Edit::AddUnit)),
        (Tab::Books, books(BooksInput::Tick { book: BookId(3), ticked: true })),
        (Tab::Build, Input::StartOver),
        (Tab::Books, books(BooksInput::Clear)),
    ];
    let contents = |view: View| (view.style.code, view.build, view.shelving, view.listing);
    let mut views = vec![contents(visit.view().await)];
    for (_, input) in &changes {
        visit.send(vec![input.clone()]).await;
        views.push(contents(visit.view().await));
    }
    let undone = changes.iter().zip(&views).rev().map(|it| (Input::Undo, it));
    let redone = changes.iter().zip(&views[1..]).map(|it| (Input::Redo, it));
    for (way, (&(tab, _), view)) in undone.chain(redone) {
        assert_eq!(visit.send(vec![way]).await.last(), Some(&Event::Retraced { tab }));
        assert_eq!(&contents(visit.view().await), view);
    }
    assert!(!visit.view().await.style.can_redo);

    visit.send(vec![Input::Undo; 2]).await;
    visit.store.flush().await.unwrap();
    assert_eq!(contents(Visit::to(&folder).view().await), views[5]);
}

#[tokio::test]
async fn a_bad_code_or_list_changes_nothing() {
    let folder = TempDir::new().unwrap();
    let visit = Visit::to(&folder);
    visit.room.import(LIST.into()).await.unwrap();
    let before = visit.view().await;

    let events = visit.send(vec![edit(Edit::Code { text: "s-red-FFFFFFFFF".into() })]).await;
    assert!(matches!(&events[..], [Event::Refused { topic: Topic::Code, .. }]));
    let problem = visit.room.import(b"Name\nEmma".into()).await.unwrap_err();
    assert!(problem.message.contains("no Title column"));
    assert_eq!(visit.view().await, before);
}

#[tokio::test]
async fn a_saved_design_opens_as_a_step_that_can_be_undone() {
    let folder = TempDir::new().unwrap();
    let visit = Visit::to(&folder);
    visit.send(vec![edit(Edit::Look { index: 2 })]).await;
    let (id, saved) = (visit.room.save("Hall").await.unwrap(), visit.view().await.style.setting);
    assert!(visit.room.save("  ").await.is_err());
    visit.send(vec![edit(Edit::Reset)]).await;

    visit.room.load(id).await.unwrap();
    assert_eq!(visit.view().await.style.setting, saved);
    visit.send(vec![Input::Undo]).await;
    assert_eq!(visit.view().await.style.pattern_name, "Spiral");
    let listed = visit.store.run(|it| it.list_all::<bookcase::Design>(Kind::Design)).await.unwrap();
    assert_eq!(listed.iter().map(|item| &item.name).collect::<Vec<_>>(), ["Hall"]);
}

#[tokio::test]
async fn a_backup_carries_designs_unless_one_is_damaged() {
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let [from, to] = folders.each_ref().map(Visit::to);
    let copy = async || {
        let mut backup = from.store.run(|library| library.start_backup()?.finish()).await.unwrap();
        to.store.run(move |library| merge_backup(library, &mut backup)).await
    };
    let id = from.room.save("Hall").await.unwrap();
    copy().await.unwrap();
    to.room.load(id).await.unwrap();

    let design = serde_json::json!({ "code": "s-red-F", "wall": "ffffff", "floor": "ffffff" });
    let (id, name) = (ItemId::random(), Name::new("Damaged").unwrap());
    from.store.write(move |it| it.add(Kind::Design, &id, &name, &design, &design.to_string()));
    assert!(copy().await.unwrap_err().message.contains("six hex digits"));
}

#[tokio::test]
async fn books_are_stacked_again_only_when_the_shelves_change_in_number() {
    let folder = TempDir::new().unwrap();
    let visit = Visit::to(&folder);
    visit.send(vec![books(BooksInput::Count { count: 70 })]).await;
    let placed = |events: Vec<Event>| {
        events.into_iter().find_map(|event| match event {
            Event::Shelving { shelving } => shelving.map(|it| it.tally.placed),
            _ => None,
        })
    };
    let turned = visit.send(vec![edit(Edit::Arrange { pattern: Pattern::Sides })]).await;
    assert_eq!(placed(turned), None);
    assert_eq!(placed(visit.send(vec![edit(Edit::Resize { size: Size::Tall })]).await), Some(70));
}

#[tokio::test]
async fn the_list_is_shown_a_page_at_a_time() {
    let folder = TempDir::new().unwrap();
    let visit = Visit::to(&folder);
    let browse = books(BooksInput::Browse { search: " BOOK 19".into(), page: 99 });
    let untick = books(BooksInput::TickAll { ticked: false });
    visit.send(vec![books(BooksInput::Count { count: 2000 }), browse, untick]).await;
    let View { listing, shelving, .. } = visit.view().await;
    let listing = listing.unwrap();
    assert_eq!((listing.found, listing.page, listing.entries.len()), (111, 4, 11));
    assert_eq!(shelving.unwrap().tally.skipped, 111);
}

#[test]
fn a_link_carries_a_design_code() {
    let link = |text: &str| text.parse::<Link>().map_err(|error| error.to_string());
    let code = Some("t-e2b062-FBFBFBFBFBF".into());
    assert_eq!(link("turnery://bookcase#T-E2B062-fbfbfbfbfbf"), Ok(Link::Bookcase { code }));
    assert_eq!(link("turnery://bookcase"), Ok(Link::Bookcase { code: None }));
    assert!(link("turnery://library?tab=designs").is_ok());
    assert!(link("turnery://bookcase#x-e2b062-F").unwrap_err().contains("size must be s or t"));
}
