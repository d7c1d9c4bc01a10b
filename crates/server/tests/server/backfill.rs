use serde_json::json;

use crate::network::{Network, PDS_STATUS, run};
use crate::process::{Server, tiny};
use crate::{eventually, folder};

#[tokio::test]
async fn a_gap_longer_than_the_stream_keeps_is_filled_from_the_repositories() {
    let (data, network) = (folder(), Network::start().await);
    let [alice, bo, cy] = ["alice", "bo", "cy"].map(|name| network.join(name));
    network.put_run(&alice, "first", &tiny(1, 1, 0));
    let best = network.put_run(&alice, "best", &tiny(2, 3, 0));
    network.put_run(&bo, "r", &tiny(3, 2, 0));
    let server = Server::start(data.path(), &network.flags());
    server.settles().await;
    server.comes_to("alice.test 6400, bo.test 3200").await;
    drop(server);

    network.delete(&best);
    network.rename(&alice, "alicia.test");
    network.set_active(&bo, false);
    network.put_run(&cy, "r", &tiny(4, 2, 0));
    network.model().log.clear();
    let index = rusqlite::Connection::open(data.path().join("index.sqlite")).unwrap();
    let two_days_earlier = "UPDATE progress SET cursor_us = cursor_us - 172800000000;
                            UPDATE statuses SET time_us = time_us - 172800000000";
    index.execute_batch(two_days_earlier).unwrap();

    Server::start(data.path(), &network.flags()).comes_to("cy.test 3200, alicia.test 1600").await;
}

#[tokio::test]
async fn a_repository_too_large_for_one_answer_is_read_in_smaller_pages() {
    let (data, network) = (folder(), Network::start().await);
    let alice = network.join("alice");
    for seed in 0..5 {
        let mut record = run(&tiny(seed, 1, 0));
        record["padding"] = json!("x".repeat(700_000));
        network.put(&alice, &format!("r{seed}"), record);
    }
    network.model().log.clear();
    let server = Server::start(data.path(), &network.flags());
    server.settles().await;
    let runs = server.walk(&format!("/api/players/{alice}?"), "runs").await;
    assert_eq!(runs.as_array().unwrap().len(), 5);
}

#[tokio::test]
async fn without_allow_local_a_pds_on_loopback_is_not_asked() {
    let (data, network) = (folder(), Network::start().await);
    let alice = network.join("alice");
    network.put_run(&alice, "r", &tiny(1, 1, 0));
    // With no handle to check, the PDS is the only address in the document.
    network.model().claims.insert(alice, String::new());
    network.model().log.clear();
    let server = Server::start(data.path(), &network.guarded_flags());
    let asked =
        |part: &str| network.model().asked.iter().filter(|path| path.starts_with(part)).count();
    eventually(async || asked("/did:plc:alice") >= 2, true).await;
    assert_eq!(asked(PDS_STATUS), 0);
    assert_eq!(server.get("/healthz").await["stream"]["unread_accounts"], 1);
}
