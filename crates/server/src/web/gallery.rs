//! Keeps the pictures that have been drawn, and paces the rest, so that posts never wait for them.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use moka::future::Cache;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep};

use super::limits::queue;
use super::problem::{Answer, Problem};

const KEPT_BYTES: u64 = 16 * 1024 * 1024;
/// Between one request for a picture and the next, from all visitors together.
const SPACING: Duration = Duration::from_millis(4);

pub(super) struct Gallery {
    drawn: Cache<String, Bytes>,
    door: Arc<Semaphore>,
    easel: Arc<Semaphore>,
}

impl Gallery {
    pub(super) fn new() -> Self {
        let by_size = Cache::builder().weigher(|_, png: &Bytes| png.len() as u32);
        let [door, easel] = [1, 1].map(|places| Arc::new(Semaphore::new(places)));
        Self { drawn: by_size.max_capacity(KEPT_BYTES).build(), door, easel }
    }

    /// Waits for a request's turn.
    pub(super) async fn enter(&self) -> Answer<()> {
        let _door = queue(&self.door).await?;
        sleep(SPACING).await;
        Ok(())
    }

    /// The picture of `subject`. One is drawn at a time, with as long a rest after it.
    pub(super) async fn picture(
        &self,
        subject: String,
        draw: impl Future<Output = Answer<Bytes>> + Send + 'static,
    ) -> Answer<Bytes> {
        if let Some(png) = self.drawn.get(&subject).await {
            return Ok(png);
        }
        let easel = queue(&self.easel).await?;
        if let Some(png) = self.drawn.get(&subject).await {
            return Ok(png);
        }
        let (drawn, (send, answer)) = (self.drawn.clone(), tokio::sync::oneshot::channel());
        // A task of its own, so that a visitor who leaves does not free the easel early.
        tokio::spawn(async move {
            let began = Instant::now();
            let png = draw.await;
            if let Ok(png) = &png {
                drawn.insert(subject, png.clone()).await;
            }
            drop(send.send(png));
            sleep(began.elapsed()).await;
            drop(easel);
        });
        answer.await.map_err(Problem::internal)?
    }
}
