//! The real binary on a port of its own, and runs to give it. The benchmark uses these too.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use cohesion::{Level, Move, Replay, Setup, Size};
use community::net::{Http, Reach};
use serde_json::{Value, json};

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_turnery-server");

/// Dropping it is a kill -9.
pub(crate) struct Server {
    pub(crate) child: Child,
    pub(crate) url: String,
    pub(crate) http: Http,
}

impl Server {
    pub(crate) fn start(data: &Path, flags: &str) -> Self {
        Self::start_with(Command::new(BINARY), data, flags)
    }

    pub(crate) fn start_with(mut command: Command, data: &Path, flags: &str) -> Self {
        command
            .args(["--listen", "127.0.0.1:0", "--data"])
            .arg(data)
            .args(flags.split_whitespace());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let url = line.trim().strip_prefix("listening on ").expect("the server starts").to_owned();
        Self { child, url, http: Http::new(Reach::Anywhere, None) }
    }

    /// The status and the body of a GET, or of a POST if there is a `body`.
    pub(crate) async fn ask(&self, path: &str, body: Option<Vec<u8>>) -> (u16, Vec<u8>) {
        let method = if body.is_some() { "POST" } else { "GET" };
        let request = axum::http::Request::builder().method(method).uri(self.url.clone() + path);
        let response = self.http.send(request.body(body.unwrap_or_default()).unwrap(), usize::MAX);
        let response = response.await.unwrap();
        (response.status().as_u16(), response.into_body())
    }

    pub(crate) async fn get(&self, path: &str) -> Value {
        serde_json::from_slice(&self.ask(path, None).await.1).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// A legal run that lays each piece in the first place that is free, taking `ms` over it.
pub(crate) fn play(setup: Setup, seed: u32, pieces: usize, ms: u32) -> Replay {
    let mut replay = Replay::new(setup, Level::FIRST, seed);
    let mut game = replay.start();
    for _ in 0..pieces {
        let mut footprints = replay.setup.board().footprints(game.hand().shape).iter();
        let cells = *footprints.find(|&&cells| game.occupancy().is_free(cells)).unwrap();
        let step = Move::Place { cells, ms };
        game.play(step).unwrap();
        replay.moves.push(step);
    }
    replay
}

/// At k = 1 each piece clears four faces: the first two score 1,600 each, and later ones more.
pub(crate) fn tiny(seed: u32, pieces: usize, ms: u32) -> Replay {
    play(Setup::empty(Size::MIN), seed, pieces, ms)
}

pub(crate) fn guest_body(name: &str, replay: &Replay) -> Vec<u8> {
    format!(r#"{{"name":{},"replay":{}}}"#, json!(name), replay.to_json()).into_bytes()
}
