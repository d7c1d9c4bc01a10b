//! The server as its users meet it: the real binary, over loopback.
#![cfg(test)]

mod accounts;
mod backfill;
mod copies;
mod fairness;
mod guests;
mod keys;
mod limits;
mod network;
mod operating;
mod pages;
mod play;
mod process;
mod stream;
#[cfg(target_os = "linux")]
mod tls;
mod upgrade;

use std::time::{Duration, Instant};

use cohesion::{Move, Replay};
use process::{Server, guest_body};
use serde_json::{Value, json};
use tempfile::TempDir;

const TINY_BOARD: &str = "/api/standings?k=1&level=1";

fn folder() -> TempDir {
    tempfile::tempdir().unwrap()
}

/// One field of each item of a list.
fn column(list: &Value, field: &str) -> Value {
    list.as_array().into_iter().flatten().map(|item| item[field].clone()).collect()
}

/// The same placements, made in no time.
fn hurried(replay: &Replay) -> Replay {
    let hurry = |&step: &Move| match step {
        Move::Place { cells, .. } => Move::Place { cells, ms: 0 },
        other => other,
    };
    Replay { moves: replay.moves.iter().map(hurry).collect(), ..replay.clone() }
}

/// Waits for `actual` to give `expected`.
async fn eventually<T: PartialEq + std::fmt::Debug>(actual: impl AsyncFn() -> T, expected: T) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while actual().await != expected {
        assert!(Instant::now() < deadline, "{:?} never became {expected:?}", actual().await);
        tokio::time::sleep(Duration::from_millis(40)).await;
    }
}

impl Server {
    async fn post_bytes(&self, body: impl Into<Vec<u8>>) -> (u16, Value) {
        let (status, body) = self.ask("/api/runs", Some(body.into())).await;
        (status, serde_json::from_slice(&body).unwrap())
    }

    async fn post(&self, name: &str, replay: &Replay) -> (u16, Value) {
        self.post_bytes(guest_body(name, replay)).await
    }

    async fn send(&self, path: &str, body: Value) -> (u16, Value) {
        let (status, body) = self.ask(path, Some(body.to_string().into())).await;
        (status, serde_json::from_slice(&body).unwrap())
    }

    /// The id that a run gets.
    async fn post_with_key(&self, name: &str, key: &str, replay: &Replay) -> String {
        let body = json!({ "name": name, "key": key, "replay": replay });
        self.send("/api/runs", body).await.1["id"].as_str().unwrap().to_owned()
    }

    /// The names in some standings, in alphabetical order.
    async fn names(&self, query: &str) -> String {
        let runs = &self.get(&format!("/api/standings?{query}")).await["runs"];
        let mut names: Vec<String> = serde_json::from_value(column(runs, "name")).unwrap();
        names.sort();
        names.join(", ")
    }

    async fn page(&self, path: &str) -> String {
        String::from_utf8(self.ask(path, None).await.1).unwrap()
    }

    async fn status(&self, path: &str) -> u16 {
        self.ask(path, None).await.0
    }

    /// `name score` for each row of the k = 1 board.
    async fn rows(&self) -> String {
        let standings = self.get(TINY_BOARD).await;
        let row = |run: &Value| format!("{} {}", run["name"].as_str().unwrap(), run["score"]);
        standings["runs"].as_array().unwrap().iter().map(row).collect::<Vec<_>>().join(", ")
    }

    async fn comes_to(&self, rows: &str) {
        eventually(async || self.rows().await, rows.to_owned()).await;
    }

    /// Every item of a list, by following its cursor two at a time.
    async fn walk(&self, path: &str, list: &str) -> Value {
        let (mut items, mut cursor) = (Vec::new(), String::new());
        loop {
            let page = self.get(&format!("{path}&limit=2&cursor={cursor}")).await;
            items.extend_from_slice(page[list].as_array().unwrap());
            let Some(next) = page["cursor"].as_str() else { return items.into() };
            next.clone_into(&mut cursor);
        }
    }
}
