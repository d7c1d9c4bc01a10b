use cube::timing::{Event, Time};
use rooms::Room;
use rooms::cube::{Cube, Edit, Format, Input, TimerInput, TimerOptions, TimerView};

use crate::log::{EXPORT, import, open, sets, time};
use crate::shell::{self, batch, open_store, shell};

async fn timer(room: &Cube) -> TimerView {
    room.host.with(|room, _, _| room.snapshot().timer).await.unwrap()
}

async fn send(room: &Cube, input: TimerInput) {
    room.host.send(batch(None, vec![Input::Timer { input }])).await.unwrap();
}

async fn choose(room: &Cube, event: Option<Event>) {
    room.edit(Edit::ChooseEvent { event }).await.unwrap();
}

#[tokio::test]
async fn an_imported_set_takes_solves_from_scrambles_made_ahead() {
    let (room, _, _folder) = open();
    import(&room, EXPORT).await;
    assert!(!timer(&room).await.deal.is_short);
    choose(&room, Some(Event::Megaminx)).await;
    assert_eq!(timer(&room).await.deal.moves, None);
    while timer(&room).await.deal.is_short {
        room.stock_scramble().await.unwrap();
    }
    for _ in 0..4 {
        let scramble = timer(&room).await.deal.moves.unwrap();
        assert!(scramble.starts_with("minx "));
        time(&room, "1:30.00").await;
        assert_eq!(room.log().await.unwrap().solves[0].solve.scramble, scramble);
    }
    assert_eq!(sets(&room).await, ["Main 3×3 5", "Minx Megaminx 5"]);
}

#[tokio::test]
async fn a_solve_with_no_scramble_to_hand_is_timed_without_one() {
    let (room, _, _folder) = open();
    for event in [None, Some(Event::SquareOne)] {
        choose(&room, event).await;
        room.stock_scramble().await.unwrap();
        let deal = timer(&room).await.deal;
        let fault = event.map(|_| "No scramble could be made: no memory.".into());
        assert_eq!((deal.moves, deal.fault, deal.is_short), (None, fault, false));
        time(&room, "20.00").await;
        assert_eq!(room.log().await.unwrap().solves[0].solve.scramble, "");
    }
    assert!(timer(&room).await.deal.is_short, "it tries again");
    assert_eq!(sets(&room).await, ["Practice Other 1", "Practice Square-1 1"]);
}

#[tokio::test]
async fn each_event_has_its_format_and_is_exported_under_cstimers_name() {
    let (room, _, _folder) = open();
    let options = TimerOptions { on_screen: true, inspection: true, ..TimerOptions::default() };
    send(&room, TimerInput::Options { options }).await;
    choose(&room, Some(Event::ThreeBlind)).await;
    let allowed = timer(&room).await.options;
    assert_eq!((allowed.on_screen, allowed.inspection), (false, false));
    time(&room, "1:30.00").await;

    choose(&room, Some(Event::FewestMoves)).await;
    for count in ["24", "81", "12.5", "0", "25", "25"] {
        time(&room, count).await;
    }
    let log = room.log().await.unwrap();
    assert_eq!((log.current.solves, log.solves[0].average), (3, Some(Time::Millis(24_670))));

    room.edit(Edit::ChangeSet { name: "One".into(), event: Some(Event::OneHanded) }).await.unwrap();
    assert_eq!(timer(&room).await.options, options);
    let file = shell::text(room.export(Format::Json).await.unwrap());
    let read = cube::files::read(file.as_bytes(), "", &jiff::tz::TimeZone::UTC).unwrap();
    let codes: Vec<_> = read.sets.iter().map(|set| set.puzzle.code()).collect();
    assert_eq!(codes, ["333ni", "333oh"]);
}

#[tokio::test]
async fn looking_through_the_events_leaves_no_empty_sets() {
    let (room, _, _folder) = open();
    choose(&room, Some(Event::Two)).await;
    time(&room, "3.00").await;
    let solve = room.log().await.unwrap().solves.remove(0).solve.id;
    room.edit(Edit::Delete { solve: solve.clone() }).await.unwrap();
    room.edit(Edit::NewSet { name: "Mine".into(), event: Some(Event::Skewb) }).await.unwrap();
    for event in Event::all() {
        choose(&room, Some(event)).await;
    }
    room.edit(Edit::Restore { solve }).await.unwrap();
    let left = ["Practice 2×2 1", "Mine Skewb 0", "Practice 5×5 blindfolded 0"];
    assert_eq!(sets(&room).await, left);
}

#[tokio::test]
async fn an_events_first_set_joins_its_like_from_another_device() {
    let [(here, store, _a), (there, their_store, folder)] = [open(), open()];
    for (room, result) in [(&here, "3.00"), (&there, "4.00")] {
        choose(room, Some(Event::Two)).await;
        time(room, result).await;
    }
    their_store.close().await;
    let theirs = library::Library::open(folder.path()).unwrap();
    store.run(move |library| library.merge_practice(&theirs)).await.unwrap();
    assert_eq!(sets(&here).await, ["Practice 2×2 2"]);
}

#[tokio::test]
async fn sets_without_an_event_have_their_own_rules_and_scrambles() {
    let (room, _, _folder) = open();
    let kinds =
        r#"{\"1\":{\"opt\":{\"scrType\":\"r3ni\"}},\"2\":{\"opt\":{\"scrType\":\"ftoso\"}}}"#;
    let solves = r#""session1":[[[0,600000],"R","",1]],"session2":[[[0,50000],"BR","",2]]"#;
    import(&room, &format!(r#"{{{solves},"properties":{{"sessionData":"{kinds}"}}}}"#)).await;
    let rules = timer(&room).await.rules;
    assert!(rules.is_blindfolded && !rules.has_inspection);

    send(&room, TimerInput::Retry { scramble: "R".into() }).await;
    let set = room.log().await.unwrap().sets.remove(1).id;
    room.edit(Edit::Choose { set }).await.unwrap();
    let timer = timer(&room).await;
    assert_eq!((timer.rules.has_inspection, timer.deal.moves), (true, None));
}

#[tokio::test]
async fn a_released_library_opens_on_its_set_with_that_sets_event() {
    let mark = r#"{"timer":{"onScreen":false,"inspection":true},
        "set":{"id":"m","name":"Minx","puzzle":"mgmp"}}"#;
    let folder = shell::released(&[("cube", mark)], &[]);
    let db = rusqlite::Connection::open(folder.path().join("library.sqlite")).unwrap();
    db.execute_batch(
        "INSERT INTO practice_sets (id, name, puzzle) VALUES ('m', 'Minx', 'mgmp'), ('z', 'ZB', 'zbll');
         INSERT INTO solves VALUES (NULL, 's', 'm', 95120, 0, 1774184289, NULL, '', 'R++', '', NULL)",
    )
    .unwrap();
    drop(db);

    let room = Cube::spawn(&shell(), open_store(folder.path()));
    let timer = timer(&room).await;
    assert_eq!(timer.options, TimerOptions { inspection: true, ..TimerOptions::default() });
    assert_eq!(timer.deal.event, Some(Event::Megaminx));
    time(&room, "1:30.00").await;
    let seen: Vec<_> =
        room.log().await.unwrap().sets.iter().map(|it| (it.event, it.solves)).collect();
    assert_eq!(seen, [(Some(Event::Three), 2), (Some(Event::Megaminx), 2), (None, 0)]);
}

#[tokio::test]
async fn typed_results_are_dated_in_the_order_that_they_were_typed() {
    let (room, _, _folder) = open();
    choose(&room, Some(Event::FewestMoves)).await;
    for count in ["20", "80", "21"] {
        time(&room, count).await;
    }
    let solves = room.log().await.unwrap().solves;
    let dates: Vec<_> = solves.iter().rev().map(|listed| listed.solve.started.unwrap()).collect();
    assert!(dates.len() == 3 && dates.is_sorted(), "{dates:?}");
}
