//! What keeps one visitor, or many at once, from taking the server's memory or its processors.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZero;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::http::{HeaderMap, StatusCode};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::bodies::Bodies;
use super::problem::{Answer, Problem};
use crate::store::blocking;

/// Longer runs queue apart, so they hold up no ordinary one.
const ORDINARY_MOVES: u32 = 5000;
const LONG_RUNS_AT_ONCE: usize = 4;
const TIME_TO_QUEUE: Duration = Duration::from_secs(60);
const MINUTE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Limits {
    /// The largest post accepted
    #[arg(long, value_name = "N", default_value_t = cohesion::MAX_FILE_BYTES)]
    max_body_bytes: usize,
    /// How many posts one address may make in a minute; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 30)]
    posts_per_minute: u32,
    /// Take a visitor's address from the end of X-Forwarded-For
    #[arg(long)]
    behind_proxy: bool,
}

pub(super) struct Gates {
    limits: Limits,
    /// When this minute began, and the posts from each address since.
    posts: Mutex<(Instant, HashMap<IpAddr, u32>)>,
    pub(super) bodies: Bodies,
    long_runs: Arc<Semaphore>,
    /// For checking posts, and nothing else.
    pub(super) checking: Lane,
    pub(super) sending: Lane,
}

/// Processors that one kind of work takes turns on.
pub(super) struct Lane(Arc<Semaphore>);

impl Lane {
    fn new(processors: usize) -> Self {
        Self(Arc::new(Semaphore::new(processors)))
    }

    pub(super) async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        let turn = Arc::clone(&self.0).acquire_owned().await;
        blocking(move || (work(), turn).0).await
    }
}

/// A share of the server's memory, given back when it is dropped.
pub(super) type Room = OwnedSemaphorePermit;

/// A body in memory, with the room that it takes.
pub(super) struct Held {
    pub(super) bytes: Vec<u8>,
    pub(super) _room: Option<Room>,
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Gates {
    pub(super) fn new(limits: Limits) -> Self {
        // One processor is left for reads.
        let processors = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            limits,
            posts: Mutex::new((Instant::now(), HashMap::new())),
            bodies: Bodies::new(limits.max_body_bytes),
            long_runs: Arc::new(Semaphore::new(LONG_RUNS_AT_ONCE)),
            checking: Lane::new((processors - 1).clamp(1, 4)),
            sending: Lane::new(1),
        }
    }

    pub(super) fn count_post(&self, peer: IpAddr, headers: &HeaderMap) -> Answer<()> {
        if self.limits.posts_per_minute == 0 {
            return Ok(());
        }
        let visitor = forwarded_for(headers).filter(|_| self.limits.behind_proxy).unwrap_or(peer);
        let mut minute = self.posts.lock().unwrap_or_else(PoisonError::into_inner);
        if minute.0.elapsed() >= MINUTE {
            *minute = (Instant::now(), HashMap::new());
        }
        let posts = minute.1.entry(household(visitor)).or_default();
        if *posts == self.limits.posts_per_minute {
            let advice = "Too many posts came from your address. Try again in a minute.";
            return Err(Problem::new(StatusCode::TOO_MANY_REQUESTS, advice));
        }
        *posts += 1;
        Ok(())
    }

    /// Room for a long run while it is sent. An ordinary one needs none.
    pub(super) async fn room_for(&self, pieces: u32) -> Answer<Option<Room>> {
        if pieces <= ORDINARY_MOVES {
            return Ok(None);
        }
        queue(&self.long_runs).await.map(Some)
    }
}

pub(super) async fn queue(lane: &Arc<Semaphore>) -> Answer<Room> {
    let room = timeout(TIME_TO_QUEUE, Arc::clone(lane).acquire_owned()).await;
    room.ok().and_then(Result::ok).ok_or_else(busy)
}

pub(super) fn busy() -> Problem {
    Problem::new(StatusCode::TOO_MANY_REQUESTS, "The server is busy. Try again in a minute.")
}

/// The last address is the one that our own proxy added; a visitor can write the others.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}

/// One subscriber has a whole IPv6 /64.
fn household(ip: IpAddr) -> IpAddr {
    match ip.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}
