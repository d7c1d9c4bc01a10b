use std::sync::{Arc, Mutex};

use community::net::{Fetch, HttpError};
use rooms::Shell;
use rooms::community::{Community, Online};

use crate::shell::{TestShell, open_store, shell};

const WITH_PLAY: &str = r#"{"status":"ok","stream":null,"play":true}"#;
const RELEASED: &str = r#"{"status":"ok","stream":null}"#;
const SERVER: &str = "https://boards.example/t";

/// A server's health, or none while it is away.
#[derive(Debug)]
struct Server(Mutex<Option<&'static str>>);

#[async_trait::async_trait]
impl Fetch for Server {
    async fn fetch(&self, url: &str, _: Option<Vec<u8>>, _: usize) -> Result<Vec<u8>, HttpError> {
        assert!(url.ends_with("/healthz"), "{url}");
        let away = HttpError::Unreachable { host: url.into(), cause: String::new() };
        self.0.lock().unwrap().map(Vec::from).ok_or(away)
    }
}

fn open(folder: &tempfile::TempDir, own: &str, server: &str, http: Arc<Server>) -> Community {
    let (address, default_server) = (own.parse().ok(), server.parse().ok());
    let online = Some(Online { address, default_server, http, ..shell().online() });
    let shell: Shell = Arc::new(TestShell { online, ..TestShell::default() });
    Community::open(&shell, open_store(folder.path()))
}

#[tokio::test]
async fn a_link_is_shared_by_the_best_address_that_is_known() {
    let (own, local) = ("https://me.example/turnery/", "http://127.0.0.1:9");
    let cases = [
        ("", "", WITH_PLAY, "cube?alg=R", "turnery://cube?alg=R"),
        ("", SERVER, RELEASED, "cube?alg=R", "turnery://cube?alg=R"),
        ("", SERVER, WITH_PLAY, "cube?alg=R", "https://boards.example/t/play/#/cube?alg=R"),
        (own, SERVER, WITH_PLAY, "bookcase", "https://me.example/turnery/#/bookcase"),
        (local, SERVER, WITH_PLAY, "cohesion", "https://boards.example/t/play/#/cohesion"),
        (local, SERVER, RELEASED, "cohesion", "http://127.0.0.1:9/#/cohesion"),
        (own, SERVER, RELEASED, "run/abc", "https://boards.example/t/runs/abc"),
        ("", SERVER, RELEASED, "leaderboards?k=2", "https://boards.example/t/standings?k=2"),
        ("", SERVER, RELEASED, "player/did:plc:a", "https://boards.example/t/players/did:plc:a"),
    ];
    for (own, server, health, link, expected) in cases {
        let folder = tempfile::tempdir().unwrap();
        let online = open(&folder, own, server, Arc::new(Server(Mutex::new(Some(health)))));
        assert_eq!(online.share_link(link.into()).await.unwrap(), expected);
        assert!(online.share_link("chess".into()).await.is_err());
    }
}

#[tokio::test]
async fn a_server_that_is_away_is_taken_at_its_last_word() {
    let folder = tempfile::tempdir().unwrap();
    let server = Arc::new(Server(Mutex::default()));
    let online = open(&folder, "", SERVER, server.clone());
    for (health, is_https) in
        [(None, false), (Some(WITH_PLAY), true), (None, true), (Some(RELEASED), false)]
    {
        *server.0.lock().unwrap() = health;
        assert_eq!(online.share_link("cube".into()).await.unwrap().starts_with("https"), is_https);
    }
}
