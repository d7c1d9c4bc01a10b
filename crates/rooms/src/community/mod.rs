//! Turnery online, as the app uses it: the account, what it has published, and leaderboards.

mod boards;
mod copies;
mod device;
mod guest;
mod publications;
mod publishing;
mod sharing;

use std::sync::Arc;

pub use boards::Sourced;
use community::net::{Fetch, HttpError};
use community::record::RecordError;
use community::session::{AccountView, Session};
use community::{AccountError, Site};
pub use guest::GuestRun;
pub use publications::Publication;
pub use publishing::Publishing;
use tokio::sync::RwLock;

use crate::{Problem, ProblemKind, Shell, Store};

/// A shell's way to the network. Nothing is sent until it is used.
#[derive(Debug, Clone)]
pub struct Online {
    /// The leaderboard server to use when the player has not chosen one.
    pub default_server: Option<Site>,
    /// Where this copy is, if it is in a browser.
    pub address: Option<Site>,
    pub http: Arc<dyn Fetch>,
    pub account: Arc<dyn Session>,
}

#[derive(Debug)]
pub struct Community {
    pub(crate) account: Arc<dyn Session>,
    default_server: Option<Site>,
    address: Option<Site>,
    http: Arc<dyn Fetch>,
    shell: Shell,
    store: Store,
    /// Held alone while the list of publications is read, or it could miss one made meanwhile.
    listing: RwLock<()>,
}

impl Community {
    pub fn open(shell: &Shell, store: Store) -> Self {
        let Online { default_server, address, http, account } = shell.online();
        Self {
            account,
            default_server,
            address,
            http,
            shell: shell.clone(),
            store,
            listing: RwLock::default(),
        }
    }

    pub(crate) async fn view(&self) -> Result<AccountView, Problem> {
        Ok(self.account.watch().borrow().clone())
    }

    pub(crate) async fn sign_in(&self, login: String) -> Result<(), Problem> {
        // A browser leaves the app to sign in, which would lose what cannot be saved.
        if self.address.is_some() {
            self.store.flush().await?;
        }
        let server = self.client().ok().map(|client| client.site().clone());
        let opened = self.shell.browse(self.account.clone().begin_sign_in(&login, server).await?);
        if opened.is_err() {
            self.account.cancel_sign_in().await?;
        }
        opened
    }

    pub(crate) async fn sign_out(&self) -> Result<bool, Problem> {
        Ok(self.account.sign_out().await?)
    }

    /// The chosen server's stream may not carry the account, and any server may have one of its
    /// runs as a guest's. One that is away finds out by itself, or is told later.
    pub(crate) async fn announce(&self) -> Result<(), Problem> {
        if let (Ok(client), Some(did)) = (self.client(), self.account.did())
            && let Err(error) = client.index(did).await
        {
            tracing::warn!(%error, "the leaderboard server was not told to read the account");
        }
        self.hand_over().await
    }
}

impl From<HttpError> for Problem {
    fn from(error: HttpError) -> Self {
        match error {
            HttpError::Refused { status, .. } if status == 404 => {
                Self::new(ProblemKind::NotFound, error)
            }
            _ => Self::new(ProblemKind::Network, error),
        }
    }
}

impl From<AccountError> for Problem {
    fn from(error: AccountError) -> Self {
        match error {
            AccountError::NotALogin => Self::input(error),
            AccountError::Lapsed => Self::new(ProblemKind::Lapsed, error),
            AccountError::Storage(_) => Self::new(ProblemKind::File, error),
            _ => Self::new(ProblemKind::Network, error),
        }
    }
}

impl From<RecordError> for Problem {
    fn from(error: RecordError) -> Self {
        Self::input(error)
    }
}
