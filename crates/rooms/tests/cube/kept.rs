//! What the room stores, and how much of it.

use cube::Cube;
use library::{Kind, Library};
use rooms::cube::{Algorithm, Input};
use serde_json::{Value, from_value, json};

use super::{Bench, after, alg, turns_in};
use crate::shell::released;

/// After R U and an undo.
const RELEASED: &str = r#"{"history":{"cube":"UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB","done":["R"],"undone":["U"],"count":1},"scramble":null,"lesson":null,"timer":{"onScreen":true,"inspection":true},"set":{"id":"mine","name":"Mine","puzzle":"333"}}"#;

async fn stored(bench: &Bench) -> Value {
    json!(bench.store.run(|library| library.documents(|_| true)).await.unwrap())
}

#[tokio::test]
async fn what_the_first_release_stored_opens_whole() {
    let mut bench = Bench::in_folder(released(&[("cube", RELEASED)], &[])).await;
    let view = bench.view();
    assert_eq!((view.state, view.moves, view.timer.options.inspection), (after("R"), 1, true));
    assert_eq!(turns_in(&bench.send(Input::Redo)), alg("U"));
    bench.restart().await;
    (0..2).for_each(|_| drop(bench.send(Input::Undo)));
    assert_eq!(bench.view().state, Cube::SOLVED);
    assert!(bench.store.notices().borrow().is_empty());
}

#[tokio::test]
async fn an_input_adds_one_short_row_however_long_the_history() {
    let mut bench = Bench::new().await;
    bench.turn(&alg("(R U)1500"));
    let algorithm = Algorithm { setup: String::new(), alg: "(F D)500".into() };
    bench.send(Input::Load { algorithm, from_solved: false });
    bench.send(Input::Seek { to: 900 });
    for input in [Input::Next, Input::Back, Input::Turn { turn: alg("L")[0] }, Input::Undo] {
        let before = stored(&bench).await;
        bench.send(input);
        let mut now = stored(&bench).await;
        let row = now["journals"]["cube.history"].as_array_mut().unwrap().pop().unwrap();
        assert!(now == before && row.as_str().unwrap().len() < 150, "{row}");
    }
    let left = bench.view();
    bench.restart().await;
    assert_eq!((bench.view().state, bench.view().moves), (left.state, 3900));

    bench.send(Input::Reset);
    assert_eq!(stored(&bench).await["journals"], json!({}));
}

#[tokio::test]
async fn a_bad_row_is_set_aside_and_the_cube_stays_as_it_was() {
    let mut bench = Bench::new().await;
    bench.turn(&alg("R U F D"));
    let mut spoiled = stored(&bench).await;
    spoiled["journals"]["cube.history"][1] = "{]".into();
    let put = move |library: &Library| library.put_documents(&from_value(spoiled.clone())?);
    bench.store.write(put);
    for _ in 0..2 {
        bench.restart().await;
        assert_eq!((bench.view().state, bench.view().moves), (after("R U F D"), 4));
    }
    let aside = bench.store.run(|library| library.list_all::<Value>(Kind::Aside)).await;
    assert_eq!(aside.unwrap().len(), 1);
}

#[tokio::test]
async fn a_cube_that_was_set_aside_in_that_shape_is_taken_up_whole() {
    let body = json!({ "states": { "cube": RELEASED }, "journals": {} }).to_string();
    let items =
        [["a", "aside", r#"{"work":"cube","holds":[]}"#, &body], ["b", "aside", "null", "{]"]];
    let mut bench = Bench::in_folder(released(&[], &items)).await;
    bench.store.take_up("a".to_owned().into()).await.unwrap();
    bench.restart().await;
    assert_eq!((bench.view().state, bench.view().can_redo), (after("R"), true));
}
