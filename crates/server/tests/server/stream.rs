use cohesion::{Setup, Size};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::network::{Network, PDS_STATUS, run, scenario};
use crate::process::{Server, play, tiny};
use crate::{TINY_BOARD, column, eventually, folder};

/// A server that has finished its first backfill, so that all it learns next is from the stream.
pub(crate) async fn following(network: &Network, flags: &str) -> (Server, TempDir) {
    let data = folder();
    let server = Server::start(data.path(), &format!("{} {flags}", network.flags()));
    server.settles().await;
    (server, data)
}

async fn skipped(server: &Server) -> Value {
    server.get("/healthz").await["stream"]["skipped"].clone()
}

/// Twelve players write, rewrite and delete runs; some rename themselves, leave, or come back.
fn a_busy_day(network: &Network) {
    let players: Vec<_> = (0..12).map(|player| network.join(&format!("p{player}"))).collect();
    for turn in 0..240_usize {
        let did = &players[turn * 7 % 12];
        let replay = tiny(turn as u32, 1 + turn * 5 % 7, (turn % 3) as u32);
        let uri = network.put_run(did, &format!("r{}", turn % 5), &replay);
        match turn % 23 {
            0 | 5 | 9 | 14 => network.delete(&uri),
            3 => network.rename(did, &format!("renamed{turn}.test")),
            7 => network.set_active(did, false),
            8 | 16 | 20 => network.set_active(did, true),
            _ => {}
        }
    }
}

/// The standings that a new index comes to by backfill alone.
async fn clean_standings(network: &Network) -> Value {
    let log = std::mem::take(&mut network.model().log);
    let standings = following(network, "").await.0.get(TINY_BOARD).await;
    network.model().log = log;
    assert!((5..12).contains(&standings["runs"].as_array().unwrap().len()));
    standings
}

#[tokio::test]
async fn a_run_is_ranked_at_its_true_score_and_an_illegal_one_not_at_all() {
    let network = Network::start().await;
    let (server, _data) = following(&network, "").await;
    let [alice, mallory] = ["alice", "mallory"].map(|name| network.join(name));
    let mut illegal = run(&tiny(1, 9, 0));
    illegal["seed"] = json!(2);
    network.put(&mallory, "r", illegal);
    let mut boast = run(&tiny(1, 1, 0));
    boast["result"]["score"] = json!(1_000_000);
    network.put(&alice, "r", boast);
    server.comes_to("alice.test 1600").await;
    assert_eq!(skipped(&server).await, 1);
}

#[tokio::test]
async fn updates_deletes_handles_and_inactivity_take_effect() {
    let network = Network::start().await;
    let (server, _data) = following(&network, "").await;
    let alice = network.join("alice");
    network.put_run(&alice, "first", &tiny(1, 1, 0));
    let best = network.put_run(&alice, "best", &tiny(2, 2, 0));
    server.comes_to("alice.test 3200").await;
    network.put_run(&alice, "best", &tiny(2, 3, 0));
    server.comes_to("alice.test 6400").await;
    network.delete(&best);
    server.comes_to("alice.test 1600").await;

    network.rename(&alice, "alicia.test");
    server.comes_to("alicia.test 1600").await;
    let page = format!("/api/players/{alice}");
    assert_eq!(server.get(&page).await["name"], "alicia.test");
    network.set_active(&alice, false);
    server.comes_to("").await;
    assert_eq!(server.status(&page).await, 404);
    assert_eq!(server.get("/api/boards").await["boards"], json!([]));
    network.set_active(&alice, true);
    server.comes_to("alicia.test 1600").await;
}

#[tokio::test]
async fn a_handle_that_does_not_point_back_is_not_shown() {
    let network = Network::start().await;
    let (server, _data) = following(&network, "").await;
    let [_, mallory] = ["alice", "mallory"].map(|name| network.join(name));
    network.put_run(&mallory, "r", &tiny(1, 1, 0));
    server.comes_to("mallory.test 1600").await;
    let announcement = {
        let mut model = network.model();
        model.claims.insert(mallory, "alice.test".to_owned());
        model.log[1].clone()
    };
    network.model().log.push(announcement);
    server.comes_to("did:plc:mallory 1600").await;
}

#[tokio::test]
async fn a_run_may_come_before_its_scenario_and_lists_page_and_search() {
    let network = Network::start().await;
    let (server, _data) = following(&network, "").await;
    let alice = network.join("alice");
    network.put_run(&alice, "r", &play(Setup::new(Size::DEFAULT, [300]).unwrap(), 1, 1, 0));
    let mut uris = Vec::new();
    for (day, name) in (1..).zip(["École", "100% full", "Moat", "Old école", "King’s ring"]) {
        let mut record = scenario(name, &[299 + day]);
        record["createdAt"] = json!(format!("2020-01-0{day}T00:00:00Z"));
        uris.push(network.put(&alice, &format!("s{day}"), record));
    }
    let names = async |path: &str| column(&server.walk(path, "scenarios").await, "name");
    let newest_first = json!(["King’s ring", "Old école", "Moat", "100% full", "École"]);
    eventually(async || names("/api/scenarios?").await, newest_first.clone()).await;
    eventually(async || server.names(&format!("scenario={}", uris[0])).await, "alice.test".into())
        .await;
    assert_eq!(names("/api/scenarios?q=%C3%89COLE").await, json!(["Old école", "École"]));
    assert_eq!(names("/api/scenarios?q=old+ecole").await, json!(["Old école"]));
    assert_eq!(names("/api/scenarios?q=king%27s").await, json!(["King’s ring"]));
    assert_eq!(names("/api/scenarios?q=%25").await, json!(["100% full"]));

    let standings = server.get(&format!("/api/standings?scenario={}", uris[0])).await;
    assert_eq!(standings["board"]["name"], "École");
    assert_eq!(column(&standings["runs"], "did"), json!([alice]));
    server.post(&alice, &tiny(1, 1, 0)).await;
    let page = format!("/api/players/{alice}?");
    assert_eq!(names(&page).await, newest_first);
    let runs = server.walk(&page, "runs").await;
    assert_eq!(column(&runs, "guest"), json!([false]));
    assert_eq!(column(&runs, "scenario_name"), json!(["École"]));
}

#[tokio::test]
async fn repeated_reordered_and_malformed_events_leave_the_standings_of_a_clean_index() {
    let network = Network::start().await;
    let (server, _data) = following(&network, "").await;
    network.model().silenced = usize::MAX;
    a_busy_day(&network);
    let clean = clean_standings(&network).await;

    let malformed =
        ["", "{", "[]", r#"{"did":"x"}"#, r#"{"did":"did:a:b","time_us":1,"kind":"commit"}"#];
    {
        let mut model = network.model();
        let log = model.log.clone();
        // Each event twice, scattered by a step that is prime to their number.
        model.log = (0..2 * log.len()).map(|i| log[i * 7919 % log.len()].clone()).collect();
        model.log.insert(100, (i64::MAX, malformed[0].to_owned()));
        model.log.extend(malformed[1..].iter().map(|&message| (i64::MAX, message.to_owned())));
        model.silenced = 0;
    }
    eventually(async || skipped(&server).await, json!(malformed.len())).await;
    eventually(async || server.get(TINY_BOARD).await, clean).await;
}

#[tokio::test]
async fn a_kill_in_mid_stream_loses_nothing() {
    let network = Network::start().await;
    let (mut server, data) = following(&network, "").await;
    network.model().silenced = usize::MAX;
    a_busy_day(&network);
    let clean = clean_standings(&network).await;
    let log = std::mem::take(&mut network.model().log);
    network.model().silenced = 0;
    // Reading the repositories would make up for anything that was lost.
    network.model().faults.insert(PDS_STATUS, (503, "Away"));
    network.model().faults.insert("/relay/xrpc/com.atproto.sync.getRepoStatus", (503, "Away"));
    for part in log.chunks(log.len() / 3) {
        let before = server.rows().await;
        network.model().log.extend_from_slice(part);
        if part.len() > 10 {
            eventually(async || server.rows().await != before, true).await;
        }
        drop(server);
        server = Server::start(data.path(), &network.flags());
    }
    eventually(async || server.get(TINY_BOARD).await, clean).await;
}

#[tokio::test]
async fn a_silent_socket_is_left_for_a_new_one() {
    let network = Network::start().await;
    let (server, _data) = following(&network, "--silence-seconds 1").await;
    {
        let mut model = network.model();
        model.silenced = model.sockets;
    }
    network.put_run(&network.join("alice"), "r", &tiny(1, 1, 0));
    server.comes_to("alice.test 1600").await;
}
