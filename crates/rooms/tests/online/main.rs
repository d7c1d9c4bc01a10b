//! What the online room does with no network. The rest is tested in the real app.
#![cfg(test)]

mod sharing;
#[path = "../support/shell.rs"]
mod shell;

use community::account::Settings;
use community::api::{BoardQuery, SetupId};
use community::net::Reach;
use community::record::RecordRef;
use library::{ItemId, Kind};
use rooms::Link;
use rooms::cohesion::{Origin, RunSummary, ScenarioSummary};
use rooms::community::Community;
use serde_json::{Value, from_value, json, to_value};

use crate::shell::{open_store, shell};

const SCENARIO: &str = "at://did:plc:abc/app.turnery.cohesion.scenario/KeepsCase";

fn settings(built_site: Option<&str>, given: &[(&str, &str)]) -> Result<Settings, String> {
    let variable =
        |name: &str| given.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned());
    Settings::read([built_site, None], variable)
}

#[test]
fn online_links_open_their_pages() {
    let links = [
        ("leaderboards".to_owned(), json!({ "page": "leaderboards", "query": {} })),
        (
            "leaderboards?k=4&level=2".to_owned(),
            json!({ "page": "leaderboards", "query": { "k": 4, "level": 2 } }),
        ),
        ("watch/abc".to_owned(), json!({ "page": "watch", "id": "abc" })),
        ("play?setup=abc".to_owned(), json!({ "page": "play", "query": { "setup": "abc" } })),
        ("Run/ABC123/".to_owned(), json!({ "page": "run", "id": "abc123" })),
        (format!("scenario?uri={SCENARIO}"), json!({ "page": "scenario", "uri": SCENARIO })),
        (
            "player/did:web:A.example".to_owned(),
            json!({ "page": "player", "did": "did:web:A.example" }),
        ),
        ("player/did%3Aplc%3Aabc".to_owned(), json!({ "page": "player", "did": "did:plc:abc" })),
    ];
    for (link, page) in links {
        assert_eq!(to_value(format!("turnery://{link}").parse::<Link>().unwrap()).unwrap(), page);
    }
}

#[test]
fn a_bad_online_link_is_refused_and_none_can_name_a_server() {
    let links = [
        ("leaderboards?k=17", "k must be"),
        ("scenario", "at:// address"),
        ("player/alice.test", "a DID"),
        ("run/abc?server=https://elsewhere.example", "“server” is not a setting"),
    ];
    for (link, cause) in links {
        let refusal = format!("turnery://{link}").parse::<Link>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_environment_overrides_the_build() {
    let built = Some("https://built.example");
    let site = |given: &[_]| settings(built, given).unwrap().site.map(|site| site.to_string());
    assert_eq!(site(&[]).as_deref(), built);
    assert_eq!(
        site(&[("TURNERY_SITE", "given.example")]).as_deref(),
        Some("https://given.example")
    );
    assert_eq!(site(&[("TURNERY_SITE", "")]), None);
    let apart = Settings::read([built, Some("boards.example")], |_| None).unwrap();
    assert_eq!(apart.server.unwrap().to_string(), "https://boards.example");
    assert_eq!(settings(None, &[]).unwrap().network.reach, Reach::Secure);
    assert!(settings(None, &[("TURNERY_DNS", "nowhere")]).unwrap_err().contains("TURNERY_DNS"));
}

#[tokio::test]
async fn with_no_server_this_devices_own_unassisted_runs_are_ranked_board_by_board() {
    let folder = tempfile::tempdir().unwrap();
    let store = open_store(folder.path());
    // Seed, starting cells, level, misses, assisted.
    let runs = [
        (1, vec![], 1, 2, false),
        (20_240_229, vec![], 1, 1, false),
        (3, vec![], 1, 1, true),
        (4, vec![], 2, 1, false),
        (5, vec![7], 1, 1, false),
        (6, vec![8], 1, 1, false),
        (7, vec![], 1, 0, false),
    ];
    for (seed, occupied, level, misses, assisted) in runs {
        let file = json!({
            "format": 1, "k": 4, "seed": seed, "level": level, "occupied": occupied,
            "assisted": assisted, "moves": vec![json!({ "miss": true }); misses],
        });
        store
            .run(move |library| rooms::cohesion::import(library, file.to_string().as_bytes()))
            .await
            .unwrap();
    }
    // The imported runs are not the player's. A twin of each is.
    let adopt = |library: &library::Library| {
        library.list_all::<RunSummary>(Kind::Run)?.into_iter().try_for_each(|run| {
            let (_, replay) = library.get::<Value>(Kind::Run, &run.id)?;
            let own = RunSummary { origin: Origin::Plain, ..run.summary };
            library.add(Kind::Run, &ItemId::random(), &library::Name::new("Mine")?, &own, &replay)
        })
    };
    store.run(adopt).await.unwrap();
    let boards = Community::open(&shell(), store);
    let seeds = async |query: Value| {
        let query: BoardQuery = from_value(query).unwrap();
        let standings = boards.standings(query, None).await.unwrap();
        assert!(standings.local.unwrap().contains("No leaderboard server"));
        Vec::from_iter(standings.page.runs.iter().map(|row| row.run.seed))
    };
    assert_eq!(seeds(json!({ "k": 4 })).await, [20_240_229, 1]);
    assert_eq!(seeds(json!({ "daily": 20_240_229 })).await, [20_240_229]);
    assert_eq!(seeds(json!({ "k": 4, "level": 2 })).await, [4]);
    let walled = cohesion::Setup::new(cohesion::Size::DEFAULT, [7]).unwrap();
    assert_eq!(seeds(json!({ "setup": SetupId::of(&walled) })).await, [5]);
    assert_eq!(boards.directory(None).await.unwrap().page.boards.len(), 3);
}

#[tokio::test]
async fn a_copy_is_kept_once_and_remembers_its_source() {
    let folder = tempfile::tempdir().unwrap();
    let store = open_store(folder.path());
    let online = Community::open(&shell(), store.clone());
    let cid = "bafyreidfayvfuwqa7qlnopdjiqrxzs6blmoeu4rujcjtnci5beludirz2a";
    let source: RecordRef = from_value(json!({ "uri": SCENARIO, "cid": cid })).unwrap();
    let keep = async |cell| {
        let setup = cohesion::Setup::new(cohesion::Size::DEFAULT, [cell]).unwrap();
        online.keep_copy("Moat".into(), setup, Some(source.clone())).await.unwrap()
    };
    let sources = async || {
        let kept = store.run(|library| library.list_all::<ScenarioSummary>(Kind::Scenario)).await;
        Vec::from_iter(kept.unwrap().into_iter().map(|item| item.summary.source))
    };

    let id = keep(7).await;
    assert_eq!(keep(7).await, id);
    store.run(move |library| library.delete(&id)).await.unwrap();
    keep(7).await;
    assert_eq!(sources().await, [Some(source.clone())]);
    // Its author has since changed the board.
    keep(8).await;
    assert_eq!(sources().await.len(), 2);
}

#[tokio::test]
async fn a_blank_guest_name_is_refused_before_anything_is_sent() {
    let folder = tempfile::tempdir().unwrap();
    let store = open_store(folder.path());
    let online = Community::open(&shell(), store);
    let posted = online.post_as_guest(ItemId::random(), " ".into()).await;
    assert!(posted.unwrap_err().message.starts_with("A name must be"));
}

#[tokio::test]
async fn a_run_that_does_not_count_is_refused_before_anything_is_sent() {
    let folder = tempfile::tempdir().unwrap();
    let store = open_store(folder.path());
    let file = br#"{"format":1,"k":4,"seed":1,"level":1,"occupied":[],"moves":[{"miss":true}]}"#;
    store.run(|library| rooms::cohesion::import(library, file)).await.unwrap();
    let listed = store.run(|library| library.list_all::<RunSummary>(Kind::Run)).await;
    let imported = listed.unwrap().remove(0).summary;
    let own = RunSummary { origin: Origin::Plain, ..imported.clone() };
    let online = Community::open(&shell(), store.clone());
    for (summary, cause) in [
        (imported, "An imported run"),
        (RunSummary { assisted: true, ..own.clone() }, "An assisted run"),
        (RunSummary { ms: 0, ..own }, "A run with no moves"),
    ] {
        let (id, name) = (ItemId::random(), library::Name::new("Run").unwrap());
        let what = json!({ "type": "run", "id": id });
        store.write(move |library| library.add(Kind::Run, &id, &name, &summary, "{}"));
        let sent = online.publish("did:plc:abc".parse().unwrap(), from_value(what).unwrap()).await;
        assert!(sent.unwrap_err().message.starts_with(cause));
    }
}

#[test]
fn a_request_that_the_first_release_left_waiting_is_given_its_names() {
    let run = r#"{"origin":{"type":"scenario","id":"Moat","name":"Keep"}}"#;
    for (left, now) in [
        (r#"{"type":"scenario","id":"Moat"}"#, ("name", json!("Moat"))),
        (r#"{"type":"run","id":"a","withScenario":true}"#, ("scenarioName", json!("Keep"))),
        (r#"{"type":"run","id":"a","withScenario":false}"#, ("scenarioName", Value::Null)),
    ] {
        let items = [["Moat", "scenario", "{}", "{}"], ["a", "run", run, "{}"]];
        let folder =
            shell::released(&[("publishing", &format!(r#"["did:plc:abc",{left}]"#))], &items);
        let waiting = library::Library::open(folder.path()).unwrap().state("publishing");
        let (_, what): (String, rooms::community::Publishing) = waiting.unwrap().unwrap();
        assert_eq!(json!(what)[now.0], now.1);
    }
}
