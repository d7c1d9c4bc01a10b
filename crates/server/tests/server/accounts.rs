//! What the index learns by asking, when the stream has not told it.

use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;
use serde_json::json;

use crate::network::{Network, PDS_STATUS, scenario};
use crate::process::{Server, tiny};
use crate::stream::following;
use crate::{eventually, folder};

fn databases(data: &Path) -> Connection {
    let db = Connection::open(data.join("index.sqlite")).unwrap();
    db.busy_timeout(Duration::from_secs(30)).unwrap();
    db.execute("ATTACH ? AS kept", [data.join("guests.sqlite").to_str()]).unwrap();
    db
}

fn count(data: &Path, rows: &str) -> i64 {
    databases(data)
        .query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0))
        .unwrap()
}

/// Makes the daily listing and every daily look-up fall due, and waits until each has been tried.
async fn a_day_passes(data: &Path) {
    let due = "UPDATE progress SET listed_ms = 1; UPDATE accounts SET due_ms = 0, failures = 0";
    databases(data).execute_batch(due).unwrap();
    eventually(async || count(data, "progress WHERE listed_ms = 1"), 0).await;
    eventually(async || count(data, "accounts WHERE busy OR due_ms = 0"), 0).await;
}

#[tokio::test]
async fn being_listed_revives_nobody_and_a_deleted_account_is_purged() {
    let network = Network::start().await;
    let (server, data) = following(&network, "").await;
    let names = ["kept", "banned", "resting", "told", "untold", "tombstoned"];
    let [_, banned, resting, told, untold, tombstoned] = names.map(|name| {
        let did = network.join(name);
        network.put_run(&did, "r", &tiny(1, 1, 0));
        network.put(&did, "s", scenario(name, &[name.len() as i64]));
        did
    });
    eventually(async || count(data.path(), "scenarios"), 6).await;
    network.model().relay_takedowns.insert(banned);
    network.set_active(&resting, false);
    network.delete_account(&told);
    network.quietly(|| network.delete_account(&untold));
    network.model().tombstones.insert(tombstoned);

    for _ in 0..2 {
        a_day_passes(data.path()).await;
        server.comes_to("kept.test 1600").await;
        for table in ["runs", "moves", "scenarios", "accounts", "sightings"] {
            eventually(async || count(data.path(), table), 3).await;
        }
    }
    network.model().relay_takedowns.clear();
    a_day_passes(data.path()).await;
    assert_eq!(server.names("k=1").await, "banned.test, kept.test");
}

#[tokio::test]
async fn a_missing_revision_a_stray_400_and_a_handles_outage_take_nothing_away() {
    let (data, network) = (folder(), Network::start().await);
    network.model().omits_rev = true;
    let alice = network.quietly(|| network.join("alice"));
    network.quietly(|| network.put_run(&alice, "first", &tiny(1, 1, 0)));
    let server = Server::start(data.path(), &network.flags());
    server.comes_to("alice.test 1600").await;
    network.put_run(&alice, "second", &tiny(2, 2, 0));
    server.comes_to("alice.test 3200").await;

    for fault in
        [(PDS_STATUS, (400, "InvalidRequest")), ("/.well-known/atproto-did", (503, "Away"))]
    {
        network.model().faults = [fault].into();
        a_day_passes(data.path()).await;
        assert_eq!(server.rows().await, "alice.test 3200");
    }
}

#[tokio::test]
async fn a_repository_is_read_again_when_its_revision_has_moved_and_only_then() {
    let network = Network::start().await;
    let (server, data) = following(&network, "").await;
    let alice = network.join("alice");
    let first = network.put_run(&alice, "first", &tiny(1, 3, 0));
    server.comes_to("alice.test 6400").await;
    a_day_passes(data.path()).await;
    network.model().asked.clear();
    a_day_passes(data.path()).await;
    assert!(!network.model().asked.iter().any(|path| path.ends_with("listRecords")));

    network.quietly(|| (network.delete(&first), network.put_run(&alice, "second", &tiny(2, 2, 0))));
    a_day_passes(data.path()).await;
    assert_eq!(server.rows().await, "alice.test 3200");
}

#[tokio::test]
async fn an_account_that_no_relay_crawls_is_read_on_request_and_an_empty_one_forgotten() {
    let network = Network::start().await;
    let (server, data) = following(&network, "").await;
    network.model().uncrawled.insert("did:plc:alice".into());
    let [alice, bo] = ["alice", "bo"].map(|name| network.join(name));
    let ask = async |did: &str| server.send("/api/index", json!({ "did": did })).await.0;
    assert_eq!([ask(&bo).await, ask("bo.test").await], [202, 400]);
    for (pieces, rows) in [(1, "alice.test 1600"), (2, "alice.test 3200")] {
        network.put_run(&alice, "r", &tiny(1, pieces, 0));
        assert_eq!(ask(&alice).await, 202);
        server.comes_to(rows).await;
    }
    eventually(async || count(data.path(), "accounts"), 1).await;
}

#[tokio::test]
async fn a_server_that_asks_for_a_pause_gets_it() {
    let network = Network::start().await;
    let (server, data) = following(&network, "").await;
    network.model().faults.insert(PDS_STATUS, (429, "RateLimitExceeded"));
    let in_half_an_hour = "accounts WHERE due_ms > (unixepoch() + 1800) * 1000 AND failures = 1";
    for (waiting, name) in (1..).zip(["alice", "bo"]) {
        network.put_run(&network.join(name), "r", &tiny(1, 1, 0));
        eventually(async || count(data.path(), in_half_an_hour), waiting).await;
    }
    assert_eq!(network.model().asked.iter().filter(|&path| path == PDS_STATUS).count(), 1);
    assert_eq!(server.get("/api/boards").await["boards"][0]["levels"][0]["players"], 2);
}

#[tokio::test]
async fn a_tombstone_purges_by_either_status_and_an_unknown_did_does_not() {
    let network = Network::start().await;
    let (server, data) = following(&network, "").await;
    let [alice, bo, cy] = ["alice", "bo", "cy"].map(|name| network.join(name));
    for (seed, did) in (1..).zip([&alice, &bo, &cy]) {
        network.put_run(did, "r", &tiny(seed, 3, 0));
    }
    eventually(async || server.names("k=1").await, "alice.test, bo.test, cy.test".into()).await;
    network.model().claims.remove(&cy);
    for (did, status, left) in [(alice, 404, "bo.test, cy.test"), (bo, 410, "cy.test")] {
        network.model().tombstone_status = Some(status);
        network.model().tombstones.insert(did);
        a_day_passes(data.path()).await;
        eventually(async || server.names("k=1").await, left.into()).await;
    }
    assert_eq!([count(data.path(), "sightings"), count(data.path(), "marks")], [1, 1]);
}
