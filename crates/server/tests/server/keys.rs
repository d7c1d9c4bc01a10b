//! A guest's key: whose a row is, withdrawing it, and handing it to an account.

use cohesion::Daily;
use community::api::run_id;
use serde_json::json;

use crate::network::Network;
use crate::process::{Server, play, tiny};
use crate::stream::following;
use crate::{TINY_BOARD, column, eventually, folder};

const KEY: &str = "the key of the first Ada";
const OTHER_KEY: &str = "the key of the second Ada";

#[tokio::test]
async fn a_row_is_its_keys_whoever_else_uses_the_name() {
    let data = folder();
    let server = Server::start(data.path(), "");
    server.post_with_key("Ada", KEY, &tiny(1, 1, 0)).await;
    server.post_with_key("ada", OTHER_KEY, &tiny(2, 2, 0)).await;
    server.post("ADA", &tiny(3, 3, 0)).await;
    assert_eq!(server.rows().await, "ADA 6400, ada 3200, Ada 1600");
    let tags = column(&server.get(TINY_BOARD).await["runs"], "tag");
    assert!(tags[0].is_null() && tags[1].is_string() && tags[1] != tags[2], "{tags}");
    let label = format!("Guest {}", tags[2].as_str().unwrap());
    assert!(server.page("/standings?k=1").await.contains(&label));

    for name in ["Countess", "Lovelace"] {
        server.post_with_key(name, KEY, &tiny(4, 4, 0)).await;
        assert_eq!(server.rows().await, format!("{name} 11200, ADA 6400, ada 3200"));
    }
    for file in ["guests.sqlite", "guests.sqlite-wal"] {
        let bytes = std::fs::read(data.path().join(file)).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains(KEY));
    }
}

#[tokio::test]
async fn only_its_key_withdraws_a_run_and_it_stays_withdrawn() {
    let data = folder();
    let server = Server::start(data.path(), "");
    server.post_with_key("Ada", KEY, &tiny(1, 1, 0)).await;
    let keyless = server.post("Bo", &tiny(2, 2, 0)).await.1["id"].as_str().unwrap().to_owned();
    let best = server.post_with_key("Ada", KEY, &tiny(3, 3, 0)).await;
    let asks = [
        (&*best, OTHER_KEY, 403),
        (&keyless, KEY, 403),
        ("none", KEY, 404),
        (&best, KEY, 200),
        (&best, KEY, 200),
    ];
    for (id, key, status) in asks {
        let path = format!("/api/runs/{id}/withdraw");
        assert_eq!(server.send(&path, json!({ "key": key })).await.0, status);
    }
    assert_eq!(server.status(&format!("/api/runs/{best}")).await, 404);
    drop(server);
    for flags in ["", "--rebuild"] {
        assert_eq!(Server::start(data.path(), flags).rows().await, "Bo 3200, Ada 1600");
    }
    let server = Server::start(data.path(), "");
    assert_eq!(server.post_with_key("Ada", KEY, &tiny(3, 3, 0)).await, best);
    assert_eq!(server.rows().await, "Ada 6400, Bo 3200");
}

#[tokio::test]
async fn a_row_goes_to_the_account_once_that_has_published_the_run_in_either_order() {
    let network = Network::start().await;
    let (server, data) = following(&network, "").await;
    let [alice, bo] = ["alice", "bo"].map(|name| network.join(name));
    let [first, second] = [1, 2].map(|seed| play(Daily::setup(), seed, 20, 500));
    let hand_over = async |id: &str, key, did| {
        server.send(&format!("/api/runs/{id}/handover"), json!({ "key": key, "did": did })).await
    };

    let id = server.post_with_key("Ada", KEY, &first).await;
    let published = run_id(&network.put_run(&alice, "r", &first).parse().unwrap());
    let reason = async || server.get(&format!("/api/runs/{published}")).await["unranked"].clone();
    eventually(reason, json!("copy")).await;
    assert_eq!(hand_over(&id, OTHER_KEY, &alice).await.0, 403);
    assert_eq!(hand_over(&id, KEY, &alice).await.1["gone"], true);
    eventually(async || server.names("k=4").await, "alice.test".into()).await;
    assert_eq!(server.get(&format!("/api/runs/{id}")).await["id"], published);

    let id = server.post_with_key("Bo", OTHER_KEY, &second).await;
    assert_eq!(hand_over(&id, OTHER_KEY, &bo).await.1["gone"], false);
    assert_eq!(server.names("k=4").await, "Bo, alice.test");
    network.put_run(&bo, "r", &second);
    eventually(async || server.names("k=4").await, "alice.test, bo.test".into()).await;
    assert_eq!(server.post("Mallory", &play(Daily::setup(), 2, 19, 0)).await.1["copy"], true);

    drop(server);
    network.model().log.clear();
    let server = Server::start(data.path(), &(network.flags() + " --rebuild"));
    server.settles().await;
    assert_eq!(server.names("k=4").await, "alice.test, bo.test");
}
