//! The real binary under load, on loopback: `cargo bench -p turnery-server`.
//! With `-- posts`, only the part that times a post under other loads.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

#[path = "load/posts.rs"]
mod posts;
#[path = "../tests/server/process.rs"]
mod process;

use std::cell::Cell;
use std::path::Path;
use std::time::Instant;

use cohesion::{MAX_FILE_BYTES, MAX_MOVES};
use community::digest;
use community::record::CheckedRun;
use futures_util::future::{join, join_all};
use process::{Server, guest_body, tiny};
use turnery_server::store::Store;
use turnery_server::store::ranking::{self, Arrival, Entry, Sighting};

const FIRST_PAGE: &str = "/api/standings?k=1&level=1";
const SAMPLES: usize = 1000;
const AT_ONCE: usize = 64;

/// The worst case for depth: every run is on one board, and each is its player's best.
async fn fill(folder: &Path, runs: u32) {
    let store = Store::open(folder).unwrap();
    let fill = move |db: &rusqlite::Connection| {
        db.execute_batch("PRAGMA cache_size = -1000000")?;
        let mut run = CheckedRun::new(tiny(0, 1, 0)).unwrap();
        (0..runs).try_for_each(|number| {
            let id = digest(&[&number.to_be_bytes()]);
            run.replay.seed = number;
            run.outcome.score = u64::from(number.wrapping_mul(2_654_435_761) % 50_000) * 100;
            let entry = Entry {
                id: &id,
                player: &format!("did:plc:{id}"),
                guest: None,
                run: &run,
                content: &id,
                sighting: Sighting { arrival: Arrival::proved(1), unranked: None },
                scenario: None,
                created_ms: 1,
            };
            ranking::add_run(db, &entry)
        })
    };
    store.write(fill).await.unwrap();
}

/// The page that starts nine tenths of the way down.
async fn deep_page(server: &Server, runs: u32) -> String {
    let mut page = FIRST_PAGE.to_owned();
    for _ in 0..runs / 1000 * 9 {
        let answer = server.get(&format!("{page}&limit=100")).await;
        page = format!("{FIRST_PAGE}&cursor={}", answer["cursor"].as_str().unwrap());
    }
    assert_eq!(server.get(&page).await["runs"][0]["rank"], runs / 10 * 9 + 1);
    page
}

async fn time_ms(server: &Server, path: &str) -> f64 {
    let start = Instant::now();
    assert_eq!(server.ask(path, None).await.0, 200);
    start.elapsed().as_secs_f64() * 1000.0
}

/// The median and the 99th percentile.
fn spread(mut times: Vec<f64>) -> (f64, f64) {
    times.sort_by(f64::total_cmp);
    (times[times.len() / 2], times[times.len() * 99 / 100])
}

async fn compare(name: &str, pages: [(&Server, &str); 2]) {
    let mut times = [Vec::new(), Vec::new()];
    // In turns, so that whatever else the machine is doing falls on both alike.
    for _ in 0..SAMPLES {
        for (times, (server, path)) in times.iter_mut().zip(pages) {
            times.push(time_ms(server, path).await);
        }
    }
    let [small, large] = times.map(|times| spread(times).0);
    println!(
        "{name}: {small:.2} ms at 10,000 runs, {large:.2} ms at 1,000,000: {:.2}x",
        large / small
    );
}

async fn reads_while_checking(server: &Server) {
    let mut idle = Vec::new();
    for _ in 0..SAMPLES {
        idle.push(time_ms(server, FIRST_PAGE).await);
    }
    let bodies = (0..20).map(|seed| guest_body("Long", &tiny(seed, MAX_MOVES, 0)));
    let posts = join_all(bodies.map(|body| server.ask("/api/runs", Some(body))));
    let (is_done, mut busy) = (Cell::new(false), Vec::new());
    let posting = async {
        assert!(posts.await.iter().all(|answer| answer.0 == 201));
        is_done.set(true);
    };
    let reading = async {
        while !is_done.get() {
            busy.push(time_ms(server, FIRST_PAGE).await);
        }
    };
    join(posting, reading).await;
    let (idle, busy) = (spread(idle), spread(busy));
    println!(
        "reads while 20 longest runs are checked: median {:.2} ms, p99 {:.2} ms; \
         idle {:.2} ms, {:.2} ms: {:.2}x the median",
        busy.0,
        busy.1,
        idle.0,
        idle.1,
        busy.0 / idle.0
    );
}

async fn flood(server: &Server) {
    let post = |number: usize| {
        let run = || guest_body("Flood", &tiny(100 + number as u32, MAX_MOVES, 0));
        let empty_moves =
            || format!(r#"{{"name":"a","replay":{{"moves":[{}{{}}]}}}}"#, "{},".repeat(5_500_000));
        let long_name = || format!(r#"{{"name":"{}\n","replay":{{}}}}"#, "a".repeat(16_700_000));
        let long_k =
            || format!(r#"{{"name":"a","replay":{{"k":"{}"}}}}"#, "\x7f".repeat(16_700_000));
        let (mut body, status) = match number % 6 {
            0 => (empty_moves().into_bytes(), 400),
            1 => (long_name().into_bytes(), 400),
            2 => (long_k().into_bytes(), 400),
            _ => (run(), 201),
        };
        body.resize(MAX_FILE_BYTES, b' ');
        async move { assert_eq!(server.ask("/api/runs", Some(body)).await.0, status) }
    };
    join_all((0..AT_ONCE).map(post)).await;
    println!("peak memory after {AT_ONCE} bodies of 16 MiB at once: {}", peak_memory(server));

    let best = server.get(FIRST_PAGE).await;
    let longest = format!("/api/runs/{}", best["runs"][0]["id"].as_str().unwrap());
    join_all((0..AT_ONCE).map(|_| time_ms(server, &longest))).await;
    println!("and after sending {AT_ONCE} longest runs at once: {}", peak_memory(server));
}

fn peak_memory(server: &Server) -> String {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id()));
    let kibibytes = |status: String| {
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        line.trim_end_matches("kB").trim().parse::<u64>().ok()
    };
    let megabytes = |kibibytes| format!("{} MB", kibibytes * 1024 / 1_000_000);
    status.ok().and_then(kibibytes).map_or("known only on Linux".to_owned(), megabytes)
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    posts::under_each_load().await;
    if std::env::args().any(|argument| argument == "posts") {
        return;
    }
    let start = async |runs| {
        let folder = tempfile::tempdir().unwrap();
        fill(folder.path(), runs).await;
        let server = Server::start(folder.path(), "--posts-per-minute 0");
        let deep = deep_page(&server, runs).await;
        (server, deep, folder)
    };
    let (small, small_deep, _folder) = start(10_000).await;
    let (large, large_deep, _folder) = start(1_000_000).await;
    compare("first page", [(&small, FIRST_PAGE), (&large, FIRST_PAGE)]).await;
    compare("deep page", [(&small, &small_deep), (&large, &large_deep)]).await;
    reads_while_checking(&large).await;
    flood(&large).await;
}
