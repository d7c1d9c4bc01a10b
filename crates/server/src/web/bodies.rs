//! Reads posts so that one which stalls holds only what it has sent, and holds up no other.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::http::StatusCode;
use futures_util::StreamExt;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};

use super::limits::{Held, Room, busy, queue};
use super::problem::{Answer, Problem};

/// Each body has this much whatever the others hold, which is most people's whole run.
const FREE_BYTES: usize = 32 * 1024;
/// A body that passes this waits for one of the few large places.
const ORDINARY_BYTES: usize = 256 * 1024;
const SHARED_BYTES: usize = 64 * 1024 * 1024;
const LARGE_AT_ONCE: usize = 2;
const TIME_TO_SEND: Duration = Duration::from_secs(30);
const LONGEST_SILENCE: Duration = Duration::from_secs(10);

pub(super) struct Bodies {
    limit: usize,
    shared_bytes: Arc<Semaphore>,
    large: Arc<Semaphore>,
}

impl Bodies {
    pub(super) fn new(limit: usize) -> Self {
        let [shared_bytes, large] =
            [SHARED_BYTES, LARGE_AT_ONCE].map(|n| Arc::new(Semaphore::new(n)));
        Self { limit, shared_bytes, large }
    }

    /// A body that says it is too large is not read at all.
    pub(super) async fn receive(&self, body: Body) -> Answer<Held> {
        let too_large = || {
            let advice = format!("A post may have up to {} bytes.", self.limit);
            Problem::new(StatusCode::PAYLOAD_TOO_LARGE, advice)
        };
        let size = body.size_hint().exact().map_or(Ok(self.limit), usize::try_from);
        let size = size.ok().filter(|&size| size <= self.limit).ok_or_else(too_large)?;
        let (mut bytes, mut chunks) = (Vec::new(), body.into_data_stream());
        let (mut room, mut deadline) = (self.share(0)?, Instant::now() + TIME_TO_SEND);
        loop {
            let next = timeout_at(deadline.min(Instant::now() + LONGEST_SILENCE), chunks.next());
            let chunk = match next.await {
                Ok(Some(Ok(chunk))) => chunk,
                Ok(None) => return Ok(Held { bytes, _room: Some(room) }),
                Ok(Some(Err(_))) => Err(Problem::malformed("The post broke off before its end."))?,
                Err(_) => {
                    Err(Problem::new(StatusCode::REQUEST_TIMEOUT, "The post came too slowly."))?
                }
            };
            let (before, after) = (bytes.len(), bytes.len() + chunk.len());
            if after > self.limit {
                return Err(too_large());
            }
            if before <= ORDINARY_BYTES {
                room.merge(self.share(after.saturating_sub(before.max(FREE_BYTES)))?);
                if after > ORDINARY_BYTES {
                    room = queue(&self.large).await?;
                    deadline = Instant::now() + TIME_TO_SEND;
                    bytes.reserve_exact(size - before);
                }
            }
            bytes.extend_from_slice(&chunk);
        }
    }

    fn share(&self, bytes: usize) -> Answer<Room> {
        Arc::clone(&self.shared_bytes).try_acquire_many_owned(bytes as u32).map_err(|_| busy())
    }
}
