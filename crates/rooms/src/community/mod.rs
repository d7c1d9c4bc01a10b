//! Turnery online, as the app uses it: the account, what it has published, and leaderboards.

mod boards;
mod copies;
mod device;
mod guest;
mod publications;
mod publishing;
mod settings;

use std::path::Path;
use std::sync::Arc;

pub use boards::{Boards, Sourced};
use community::Site;
use community::account::{Account, AccountError};
use community::net::{Http, HttpError};
use community::record::RecordError;
pub use guest::GuestRun;
pub use publications::Publication;
pub use publishing::Publishing;
pub use settings::Settings;
use tokio::sync::RwLock;

use crate::{Problem, ProblemKind, Store};

#[derive(Debug)]
pub struct Community {
    pub account: Arc<Account>,
    /// The server to use when the player has not chosen one.
    default_server: Option<Site>,
    http: Http,
    store: Store,
    /// Held alone while the list of publications is read, or it could miss one made meanwhile.
    listing: RwLock<()>,
}

impl Community {
    /// Picks up the account kept in `folder`, on the current tokio runtime. It makes no request.
    pub fn open(store: Store, folder: &Path, settings: Settings) -> Self {
        let Settings { site, server, network } = settings;
        Self {
            account: Account::open(&folder.join("account"), site.clone(), &network),
            default_server: server.or(site),
            http: network.trusting(),
            store,
            listing: RwLock::default(),
        }
    }

    /// The leaderboards at the server that the player has `chosen`; if that is blank, the default.
    ///
    /// # Errors
    /// If `chosen` is not a server's address.
    pub fn boards(&self, chosen: &str) -> Result<Boards, Problem> {
        let server = match chosen.trim() {
            "" => self.default_server.clone(),
            address => Some(address.parse().map_err(Problem::input)?),
        };
        Ok(Boards { server, http: self.http.clone(), store: self.store.clone() })
    }

    /// Tells servers what the account has published: the `chosen` one, whose stream may not carry
    /// it, and any that has one of its runs as a guest's.
    ///
    /// # Errors
    /// If the library cannot be read. A server that is away finds out by itself, or is told later.
    pub async fn announce(&self, chosen: &str) -> Result<(), Problem> {
        let client = self.boards(chosen).and_then(|boards| boards.client());
        if let (Ok(client), Some(did)) = (client, self.account.did())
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
