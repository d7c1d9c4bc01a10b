//! What keeps one visitor, or many at once, from taking the server's memory or its processors.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZero;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::body::{Body, HttpBody};
use axum::http::{HeaderMap, StatusCode};
use futures_util::StreamExt;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::problem::{Answer, Problem};
use crate::store::blocking;

/// Larger runs and bodies queue apart, so they hold up no ordinary one.
const ORDINARY_MOVES: u32 = 5000;
const ORDINARY_BYTES: usize = 256 * 1024;
const ORDINARY_AT_ONCE: usize = 64;
const LARGE_AT_ONCE: usize = 2;
const LONG_RUNS_AT_ONCE: usize = 4;
const TIME_TO_QUEUE: Duration = Duration::from_secs(60);
const TIME_TO_SEND: Duration = Duration::from_secs(30);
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
    ordinary: Arc<Semaphore>,
    large: Arc<Semaphore>,
    long_runs: Arc<Semaphore>,
    processors: Arc<Semaphore>,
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
            ordinary: Arc::new(Semaphore::new(ORDINARY_AT_ONCE)),
            large: Arc::new(Semaphore::new(LARGE_AT_ONCE)),
            long_runs: Arc::new(Semaphore::new(LONG_RUNS_AT_ONCE)),
            processors: Arc::new(Semaphore::new((processors - 1).clamp(1, 4))),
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
            let advice = "Too many runs were posted from your address. Try again in a minute.";
            return Err(Problem::new(StatusCode::TOO_MANY_REQUESTS, advice));
        }
        *posts += 1;
        Ok(())
    }

    /// Reads `body` once there is room for it. One that says it is too large is not read at all.
    pub(super) async fn receive(&self, body: Body) -> Answer<Held> {
        let limit = self.limits.max_body_bytes;
        let too_large = || {
            Problem::new(
                StatusCode::PAYLOAD_TOO_LARGE,
                format!("A post may have up to {limit} bytes."),
            )
        };
        let size = body.size_hint().exact().map_or(Ok(limit), usize::try_from);
        let size = size.ok().filter(|&size| size <= limit).ok_or_else(too_large)?;
        let lane = if size <= ORDINARY_BYTES { &self.ordinary } else { &self.large };
        let room = queue(lane).await?;
        let cut_short = |_| Problem::malformed("The post broke off before its end.");
        let reading = async {
            let (mut bytes, mut chunks) = (Vec::with_capacity(size), body.into_data_stream());
            while let Some(chunk) = chunks.next().await.transpose().map_err(cut_short)? {
                if bytes.len() + chunk.len() > limit {
                    return Err(too_large());
                }
                bytes.extend_from_slice(&chunk);
            }
            Ok(Held { bytes, _room: Some(room) })
        };
        let too_slow = |_| Problem::new(StatusCode::REQUEST_TIMEOUT, "The post came too slowly.");
        timeout(TIME_TO_SEND, reading).await.map_err(too_slow)?
    }

    /// Runs `work` when a processor is free for it.
    pub(super) async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        let turn = Arc::clone(&self.processors).acquire_owned().await;
        blocking(move || (work(), turn).0).await
    }

    /// Room for a long run while it is sent or drawn. An ordinary one needs none.
    pub(super) async fn room_for(&self, pieces: u32) -> Answer<Option<Room>> {
        if pieces <= ORDINARY_MOVES {
            return Ok(None);
        }
        queue(&self.long_runs).await.map(Some)
    }
}

async fn queue(lane: &Arc<Semaphore>) -> Answer<Room> {
    let room = timeout(TIME_TO_QUEUE, Arc::clone(lane).acquire_owned()).await;
    let advice = "The server is busy. Try again in a minute.";
    room.ok()
        .and_then(Result::ok)
        .ok_or_else(|| Problem::new(StatusCode::TOO_MANY_REQUESTS, advice))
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
