//! Turnery online, as the app uses it: the account, what it has published, and leaderboards.

mod boards;
mod copies;
mod device;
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
    ///
    /// # Errors
    /// If TLS cannot be set up.
    pub fn open(store: Store, folder: &Path, settings: Settings) -> Result<Self, Problem> {
        let Settings { site, server, network } = settings;
        Ok(Self {
            account: Account::open(&folder.join("account"), site.clone(), &network)?,
            default_server: server.or(site),
            http: network.trusting()?,
            store,
            listing: RwLock::default(),
        })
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
