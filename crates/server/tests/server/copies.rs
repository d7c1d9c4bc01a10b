//! Whose placements are whose, as runs are reordered, taken down and handed over.

use cohesion::{Daily, Move, Replay};
use community::api::run_id;
use serde_json::{Value, json};

use crate::fairness::{diverging, free_places, played};
use crate::network::Network;
use crate::process::{Server, play, tiny};
use crate::stream::following;
use crate::{column, eventually, folder, hurried};

const ADA: &str = "the key that Ada has";
const EVE: &str = "the key that Eve has";

impl Server {
    /// Why a run posted with `key` has no row, or null.
    async fn verdict(&self, name: &str, key: &str, replay: &Replay) -> Value {
        self.verdict_on(&self.post_with_key(name, key, replay).await).await
    }

    async fn verdict_on(&self, id: &str) -> Value {
        let path = format!("/api/runs/{id}");
        eventually(async || self.status(&path).await, 200).await;
        self.get(&path).await["unranked"].clone()
    }

    async fn act(&self, id: &str, action: &str, body: Value) {
        assert_eq!(self.send(&format!("/api/runs/{id}/{action}"), body).await.0, 200);
    }
}

fn publish(network: &Network, did: &str, key: &str, replay: &Replay) -> String {
    run_id(&network.put_run(did, key, replay).parse().unwrap())
}

#[tokio::test]
async fn a_run_that_is_taken_down_is_still_its_players() {
    let network = Network::start().await;
    let (server, data) = following(&network, "").await;
    let (run, copy) = (play(Daily::setup(), 1, 20, 900), |ms| play(Daily::setup(), 1, 19, ms));
    let id = server.post_with_key("Ada", ADA, &run).await;
    assert_eq!(server.verdict("Eve", EVE, &copy(0)).await, "copy");
    server.act(&id, "withdraw", json!({ "key": ADA })).await;
    let db = rusqlite::Connection::open(data.path().join("guests.sqlite")).unwrap();
    let names = db.query_row("SELECT group_concat(name) FROM guest_runs", [], |row| row.get(0));
    assert_eq!(names, Ok("Eve".to_owned()));
    assert_eq!(server.verdict("Eve", EVE, &copy(1)).await, "copy");
    assert_eq!(server.verdict("Ada", ADA, &run).await, Value::Null);

    server.act(&id, "withdraw", json!({ "key": ADA })).await;
    let alice = network.join("alice");
    let uri = network.put_run(&alice, "r", &run);
    let published = run_id(&uri.parse().unwrap());
    for (key, verdict) in [(EVE, json!("copy")), (ADA, Value::Null)] {
        server.act(&id, "handover", json!({ "key": key, "did": alice })).await;
        assert_eq!(server.verdict_on(&published).await, verdict);
    }

    network.delete(&uri);
    eventually(async || server.names("k=4").await, String::new()).await;
    assert_eq!(server.verdict("Eve", EVE, &copy(2)).await, "copy");
    assert_eq!(server.verdict_on(&publish(&network, &alice, "back", &run)).await, Value::Null);
}

#[tokio::test]
async fn an_exact_repeat_is_a_copy_from_anyone_but_its_key_or_account() {
    let network = Network::start().await;
    let (server, _data) = following(&network, "").await;
    let [alice, eve] = ["alice", "eve"].map(|name| network.join(name));
    let timed = |ms| tiny(50, 200, ms);
    let id = server.post_with_key("Ada", ADA, &timed(70)).await;
    assert_eq!(server.verdict_on(&publish(&network, &eve, "r", &timed(0))).await, "copy");
    assert_eq!(server.verdict("Ada", ADA, &timed(60)).await, Value::Null);

    let published = publish(&network, &alice, "r", &timed(70));
    assert_eq!(server.verdict_on(&published).await, "copy");
    server.act(&id, "handover", json!({ "key": ADA, "did": alice })).await;
    assert_eq!(server.verdict_on(&published).await, Value::Null);
    let faster = publish(&network, &alice, "faster", &timed(50));
    assert_eq!(server.verdict_on(&faster).await, Value::Null);
}

#[tokio::test]
async fn swapping_two_placements_hides_no_copy() {
    let data = folder();
    let server = Server::start(data.path(), "");
    let run = played(Daily::setup(), 7, 24, |game| {
        let places = free_places(game);
        Move::Place { cells: places[game.pieces() as usize * 397 % places.len()], ms: 900 }
    });
    server.post_with_key("Ada", ADA, &run).await;
    for others in [1..10, 10..20] {
        let swapped = |other| {
            let mut copy = hurried(&run);
            copy.moves.swap(0, other);
            copy.moves.pop();
            let mut game = copy.start();
            copy.moves.iter().all(|&step| game.play(step).is_ok()).then_some(copy)
        };
        let copy = others.into_iter().find_map(swapped).unwrap();
        assert_eq!(server.verdict("Eve", EVE, &copy).await, "copy");
    }
}

#[tokio::test]
async fn a_guest_keeps_an_opening_that_they_handed_over_and_gains_none_by_handing_over_a_copy() {
    let network = Network::start().await;
    let (server, _data) = following(&network, "").await;
    let (alice, run) = (network.join("alice"), diverging(7, 20, 0, 900));
    let id = server.post_with_key("Ada", ADA, &run).await;
    let published = publish(&network, &alice, "r", &run);
    server.verdict_on(&published).await;
    server.act(&id, "handover", json!({ "key": ADA, "did": alice })).await;
    let id = server.post_with_key("Eve", EVE, &run).await;
    server.act(&id, "handover", json!({ "key": EVE, "did": alice })).await;

    assert_eq!(server.verdict_on(&published).await, Value::Null);
    assert_eq!(server.verdict("Eve", EVE, &diverging(7, 15, 1, 0)).await, "copy");
    assert_eq!(server.verdict("Ada", ADA, &diverging(7, 15, 1, 900)).await, Value::Null);
    let next = publish(&network, &alice, "next", &diverging(7, 15, 2, 900));
    assert_eq!(server.verdict_on(&next).await, Value::Null);
}

#[tokio::test]
async fn a_key_that_opens_as_its_name_did_with_none_improves_that_names_row_and_cannot_take_it() {
    let network = Network::start().await;
    let (server, _data) = following(&network, "").await;
    let first = server.post("Ada", &play(Daily::setup(), 7, 15, 900)).await.1["id"].clone();
    let better = play(Daily::setup(), 7, 20, 100);
    let rows = async |field| column(&server.get("/api/standings?k=4").await["runs"], field);
    let id = server.post_with_key("Ada", ADA, &better).await;
    assert_eq!([rows("id").await, rows("tag").await], [json!([id]), json!([null])]);

    server.post_with_key("Eve", ADA, &better).await;
    let eve = network.join("eve");
    server.verdict_on(&publish(&network, &eve, "r", &better)).await;
    server.act(&id, "handover", json!({ "key": ADA, "did": eve })).await;
    assert_eq!(server.names("k=4").await, "Ada");
    server.act(&id, "withdraw", json!({ "key": ADA })).await;
    assert_eq!(server.verdict("Eve", ADA, &better).await, "copy");
    assert_eq!(rows("id").await, json!([first]));
}
