//! How long a post takes while other visitors fetch pictures or stall, against none.

use std::sync::Arc;
use std::time::{Duration, Instant};

use cohesion::Daily;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::process::{Server, guest_body, play};
use crate::spread;

const ROUNDS: usize = 5;
const POSTS_A_ROUND: usize = 40;
const FETCHERS: usize = 16;
const STALLERS: usize = 64;

#[derive(Clone, Copy, Debug)]
enum Load {
    OnePicture,
    NewPictures,
    UnfinishedHeaders,
    StalledBodies,
}

/// The addresses of the pictures of the runs posted so far, oldest first.
type Pictures = Vec<String>;

async fn time_posts(server: &Server, pictures: &mut Pictures) -> Vec<f64> {
    let mut times = Vec::new();
    for _ in 0..POSTS_A_ROUND {
        let body = guest_body("Timed", &play(Daily::setup(), pictures.len() as u32, 40, 900));
        // Spread out, so that they meet the load in all its phases.
        sleep(Duration::from_millis(10)).await;
        let start = Instant::now();
        let (status, receipt) = server.ask("/api/runs", Some(body)).await;
        times.push(start.elapsed().as_secs_f64() * 1000.0);
        assert_eq!(status, 201);
        let receipt: serde_json::Value = serde_json::from_slice(&receipt).unwrap();
        pictures.push(format!("/runs/{}/picture.png", receipt["id"].as_str().unwrap()));
    }
    times
}

/// The load goes on until the set is dropped.
async fn apply(load: Load, server: &Arc<Server>, pictures: &Pictures) -> JoinSet<()> {
    let mut visitors = JoinSet::new();
    let head = "POST /api/runs HTTP/1.1\r\nHost: bench\r\n";
    let (paths, sent) = match load {
        Load::OnePicture => (vec![pictures[0].clone(); FETCHERS], String::new()),
        Load::NewPictures => (pictures.iter().rev().cloned().collect(), String::new()),
        Load::UnfinishedHeaders => (Vec::new(), head.to_owned()),
        Load::StalledBodies => (Vec::new(), format!("{head}Content-Length: 5000\r\n\r\n{{")),
    };
    for first in 0..FETCHERS.min(paths.len()) {
        let (server, paths) = (Arc::clone(server), paths.clone());
        visitors.spawn(async move {
            for path in paths.iter().skip(first).step_by(FETCHERS).cycle() {
                assert_eq!(server.ask(path, None).await.0, 200);
            }
        });
    }
    for _ in (0..STALLERS).filter(|_| !sent.is_empty()) {
        let mut socket =
            TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap();
        socket.write_all(sent.as_bytes()).await.unwrap();
        visitors.spawn(async move {
            let _open = socket;
            std::future::pending::<()>().await;
        });
    }
    sleep(Duration::from_millis(100)).await;
    visitors
}

pub(crate) async fn under_each_load() {
    let folder = tempfile::tempdir().unwrap();
    let server = Arc::new(Server::start(folder.path(), "--posts-per-minute 0"));
    let mut pictures = Pictures::new();
    for load in [Load::OnePicture, Load::NewPictures, Load::UnfinishedHeaders, Load::StalledBodies]
    {
        let (mut idle, mut loaded) = (Vec::new(), Vec::new());
        // In turns, so that whatever else the machine is doing falls on both alike.
        for _ in 0..ROUNDS {
            idle.extend(time_posts(&server, &mut pictures).await);
            let mut visitors = apply(load, &server, &pictures).await;
            loaded.extend(time_posts(&server, &mut pictures).await);
            assert!(visitors.try_join_next().is_none(), "a visitor was refused");
            visitors.shutdown().await;
            sleep(Duration::from_millis(300)).await;
        }
        let (idle, loaded) = (spread(idle), spread(loaded));
        println!(
            "a post under {load:?}: median {:.2} ms, p99 {:.2} ms; idle {:.2} ms, {:.2} ms: {:.2}x the median",
            loaded.0,
            loaded.1,
            idle.0,
            idle.1,
            loaded.0 / idle.0
        );
    }
}
