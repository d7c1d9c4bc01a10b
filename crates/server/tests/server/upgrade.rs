//! `tests/format-1` is a data folder as the last server of that format left it. Alice's account
//! has a run, which Thief shortened and hurried. Echo repeated Ada's run, Robot posted the
//! planner's, Late played the daily of 2020-01-01 years after, and Rude is hidden.

use std::path::Path;

use cohesion::Daily;
use cohesion::{Level, Replay, coach};
use tempfile::TempDir;

use crate::folder;
use crate::network::Network;
use crate::operating::command;
use crate::process::Server;

fn old(files: &[&str]) -> TempDir {
    let (data, fixture) = (folder(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1"));
    for file in files {
        std::fs::copy(fixture.join(file), data.path().join(file)).unwrap();
    }
    data
}

fn as_posted(seed: u32, pieces: u32) -> Replay {
    Replay { assisted: false, ..coach::autoplay(Daily::setup(), Level::FIRST, seed, pieces) }
}

#[tokio::test]
async fn a_folder_of_format_1_opens_whole_and_is_judged_by_todays_rules() {
    let (data, network) = (old(&["guests.sqlite", "index.sqlite"]), Network::start().await);
    let ids: Vec<String> = {
        let db = rusqlite::Connection::open(data.path().join("guests.sqlite")).unwrap();
        let mut ids = db.prepare("SELECT id FROM guest_runs ORDER BY seq").unwrap();
        ids.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    };
    let server = Server::start(data.path(), "");
    let mut found = Vec::new();
    for id in &ids[..5] {
        let run = server.get(&format!("/api/runs/{id}")).await;
        found.push(
            format!("{} {} {}", run["name"], run["pieces"], run["unranked"]).replace('"', ""),
        );
    }
    assert_eq!(
        found.join(", "),
        "Thief 23 copy, Ada 25 null, Echo 25 copy, Robot 60 planner, Late 12 null"
    );
    assert_eq!(command(data.path(), &["hidden"]).0.trim(), ids[5]);
    assert_eq!(server.names("daily=20200101").await, "");

    let replay =
        |run: serde_json::Value| Replay::from_json(run["replay"].to_string().as_bytes()).unwrap();
    let (status, receipt) =
        server.post("ada", &replay(server.get(&format!("/api/runs/{}", ids[1])).await)).await;
    assert_eq!((status, receipt["id"].as_str()), (200, Some(ids[1].as_str())));
    drop(server);

    network.put_run(&network.join("alice"), "r", &as_posted(5, 24));
    let server = Server::start(data.path(), &network.flags());
    server.settles().await;
    assert_eq!(server.names("k=4").await, "Ada, Late, alice.test");
}

#[tokio::test]
async fn a_backup_of_format_1_restores_and_no_chore_upgrades_it_under_a_running_server() {
    let data = old(&["guests.sqlite"]);
    let claim = turnery_server::store::claim(data.path(), false).unwrap();
    assert!(command(data.path(), &["hidden"]).0.contains("Another turnery-server"));
    claim.unlock().unwrap();
    assert_eq!(Server::start(data.path(), "").names("k=4").await, "Ada, Late, Thief");
}

#[tokio::test]
async fn names_of_format_1_are_judged_by_todays_rules() {
    let data = old(&["guests.sqlite"]);
    let [ada, late] = ["gi9t96m16f9rnmc6780l", "jsf9l7f2l348i0s7nmfs"];
    let db = rusqlite::Connection::open(data.path().join("guests.sqlite")).unwrap();
    for renamed in [["Straße", ada], ["\u{2800}", late]] {
        db.execute("UPDATE guest_runs SET name = ? WHERE id = ?", renamed).unwrap();
    }
    drop(db);
    let server = Server::start(data.path(), "");
    assert_eq!(server.names("k=4").await, "Straße, Thief");
    assert!(server.page(&format!("/runs/{late}")).await.contains("looks blank"));

    let replay = &server.get(&format!("/api/runs/{ada}")).await["replay"];
    let again = serde_json::json!({ "name": "STRASSE", "replay": replay });
    let (status, receipt) = server.send("/api/runs", again).await;
    assert_eq!((status, receipt["id"].as_str()), (200, Some(ada)));
}
