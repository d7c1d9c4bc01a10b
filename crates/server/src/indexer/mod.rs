//! Follows the network: the stream for what is new, the relay and each PDS for what it missed.

mod event;
mod lookup;
mod relay;
mod status;
mod stream;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use community::IdentityError;
use community::identity::Directory;
use community::net::{Http, HttpError, Network};
use tokio_tungstenite::tungstenite;
use url::Url;

use crate::store::{Store, StoreError, accounts};

/// How many accounts are looked up at once.
const LOOKUPS: usize = 4;
/// How often an idle task looks in the database for work.
const IDLE: Duration = Duration::from_millis(500);

#[derive(Debug, thiserror::Error)]
pub enum IndexError {
    #[error("the stream failed: {0}")]
    Socket(#[from] tungstenite::Error),
    #[error("the stream was closed")]
    Closed,
    #[error("nothing came in time")]
    Silent(#[from] tokio::time::error::Elapsed),
    #[error(transparent)]
    Http(#[from] HttpError),
    #[error(transparent)]
    Identity(#[from] IdentityError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

#[derive(Clone, Debug)]
pub struct Sources {
    pub jetstream: Url,
    pub relay: Url,
    pub network: Network,
    /// How long the stream may say nothing before it is taken for dead.
    pub silence: Duration,
}

#[derive(Debug)]
pub struct Indexer {
    store: Arc<Store>,
    sources: Sources,
    pub(crate) directory: Directory,
    /// For the relay, whose address the operator gave.
    trusting: Http,
    /// For each account's PDS.
    guarded: Http,
    pub(crate) connected: AtomicBool,
}

impl Indexer {
    /// Starts the tasks that keep the index up to date for as long as the runtime lives.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn start(store: Arc<Store>, sources: Sources) -> Result<Arc<Self>, IndexError> {
        store.write(accounts::release_lookups).await?;
        let indexer = Arc::new(Self {
            store,
            directory: sources.network.directory(),
            trusting: sources.network.trusting(),
            guarded: sources.network.guarded(),
            sources,
            connected: AtomicBool::new(false),
        });
        tokio::spawn(Arc::clone(&indexer).follow_stream());
        tokio::spawn(Arc::clone(&indexer).follow_relay());
        for _ in 0..LOOKUPS {
            tokio::spawn(Arc::clone(&indexer).look_up_accounts());
        }
        Ok(indexer)
    }

    /// A time for what is learnt outside the stream: later than every event applied so far.
    async fn stream_time(&self) -> Result<i64, StoreError> {
        Ok(self.store.read(accounts::cursor).await?.unwrap_or(0) + 1)
    }
}

/// Waits that double from a quarter of a second to about a minute.
#[derive(Default)]
struct BackOff(u32);

impl BackOff {
    async fn wait(&mut self) {
        tokio::time::sleep(Duration::from_millis(250 << self.0)).await;
        self.0 = (self.0 + 1).min(8);
    }
}
