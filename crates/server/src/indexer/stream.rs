//! The Jetstream subscription.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use community::collection;
use futures_util::{FutureExt, StreamExt};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Bytes, Message};
use tokio_tungstenite::{Connector, connect_async_tls_with_config};
use url::Url;

use super::event::Event;
use super::{BackOff, IndexError, Indexer};
use crate::store::{StoreError, accounts, blocking, records};

/// Jetstream keeps 36 hours, and starts an older cursor from there without saying so.
const RETENTION_US: i64 = 35 * 60 * 60 * 1_000_000;
/// Events come a little out of order, so each subscription overlaps the last.
const OVERLAP_US: i64 = 10 * 1_000_000;
const MAX_MESSAGE_BYTES: usize = 4 * 1024 * 1024;
const BATCH_BYTES: usize = 256 * 1024;

impl Indexer {
    pub(super) async fn follow_stream(self: Arc<Self>) {
        let mut back_off = BackOff::default();
        loop {
            let Err(error) = self.subscribe(&mut back_off).await;
            self.connected.store(false, Ordering::Relaxed);
            tracing::warn!("reconnecting to Jetstream: {error}");
            back_off.wait().await;
        }
    }

    async fn subscribe(&self, back_off: &mut BackOff) -> Result<Infallible, IndexError> {
        let now_us = crate::now_ms() * 1000;
        let cursor = self.store.read(accounts::cursor).await?;
        let cursor = cursor.filter(|cursor| now_us - cursor < RETENTION_US);
        let url = self.subscription(cursor.unwrap_or(now_us) - OVERLAP_US);
        let limits = WebSocketConfig::default().max_message_size(Some(MAX_MESSAGE_BYTES));
        let tls = Connector::Rustls(community::net::tls().await?);
        let connecting =
            connect_async_tls_with_config(url.as_str(), Some(limits), false, Some(tls));
        let (mut socket, _) = timeout(self.sources.silence, connecting).await??;
        if cursor.is_none() {
            // Only now that the stream is flowing, so that nothing falls between the two.
            self.store.write(move |db| accounts::start_backfill(db, now_us)).await?;
        }
        self.connected.store(true, Ordering::Relaxed);
        loop {
            let mut next = Some(timeout(self.sources.silence, socket.next()).await?);
            let (mut batch, mut bytes, mut failure) = (Vec::new(), 0, None);
            // Whatever else has already arrived shares the transaction.
            while let Some(message) = next.take() {
                match message {
                    Some(Ok(message @ (Message::Text(_) | Message::Binary(_)))) => {
                        bytes += message.len().max(1);
                        batch.push(message.into_data());
                    }
                    Some(Ok(_)) => {}
                    Some(Err(error)) => failure = Some(error.into()),
                    None => failure = Some(IndexError::Closed),
                }
                if failure.is_none() && bytes < BATCH_BYTES {
                    next = socket.next().now_or_never();
                }
            }
            self.apply(batch).await?;
            match failure {
                Some(error) => return Err(error),
                None => *back_off = BackOff::default(),
            }
        }
    }

    fn subscription(&self, cursor_us: i64) -> Url {
        let mut url = self.sources.jetstream.clone();
        if url.path() == "/" {
            url.set_path("/subscribe");
        }
        url.query_pairs_mut()
            .extend_pairs(collection::ALL.map(|name| ("wantedCollections", name)))
            .append_pair("maxMessageSizeBytes", &MAX_MESSAGE_BYTES.to_string())
            .append_pair("cursor", &cursor_us.to_string());
        url
    }

    /// Applies the events and moves the cursor past them, in one transaction.
    async fn apply(&self, batch: Vec<Bytes>) -> Result<(), StoreError> {
        let events: Arc<[_]> =
            blocking(move || batch.iter().map(|message| Event::read(message)).collect()).await;
        let sighted = Arc::clone(&events);
        let sight = move |db: &_| sighted.iter().flatten().try_for_each(|event| event.sight(db));
        self.store
            .keep_then(sight, move |db| {
                events.iter().try_for_each(|event| match event {
                    Some(event) => event.apply(db),
                    None => records::count_skipped(db),
                })
            })
            .await
    }
}
