//! What a player types to say who they are.

use std::str::FromStr;

use crate::IdentityError::{NoNameServer, NoResolver, UnknownHandle};
use crate::id::{Did, Handle};
use crate::identity::Directory;
use crate::net::HttpError;
use crate::{AccountError, Site};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Login {
    /// A handle or, failing that, a server: `bsky.social` could be either.
    Name(Handle),
    Did(Did),
    Server(Site),
}

/// Whom a sign-in is for.
#[derive(Clone, Debug)]
pub(crate) enum Whom {
    /// With the handle that was typed, if one was. It has been checked both ways.
    Account(Did, Option<Handle>),
    /// Whoever signs in at this server.
    AnyoneAt(Site),
}

impl Whom {
    pub(crate) fn did(self) -> Option<Did> {
        match self {
            Self::Account(did, _) => Some(did),
            Self::AnyoneAt(_) => None,
        }
    }
}

impl Login {
    /// Works out whom this names, and has `ask` start their sign-in.
    pub(crate) async fn authorize<T, F: Future<Output = Result<T, AccountError>>>(
        self,
        directory: &Directory,
        ask: impl FnOnce(Whom) -> F,
    ) -> Result<(T, Whom), AccountError> {
        let (whom, not_a_handle) = match self {
            Self::Server(server) => (Whom::AnyoneAt(server), None),
            Self::Did(did) => (Whom::Account(did, None), None),
            Self::Name(name) => match directory.owner_of(&name).await {
                Ok(did) => (Whom::Account(did, Some(name)), None),
                Err(unknown @ (UnknownHandle(_) | NoNameServer(_) | NoResolver(_))) => {
                    let server = name.parse().map_err(|_| unknown.clone())?;
                    (Whom::AnyoneAt(server), Some(unknown))
                }
                Err(error) => return Err(error.into()),
            },
        };
        let started = ask(whom.clone()).await.map_err(|error| match error {
            // There is a server of that name, and it is the one with the trouble.
            AccountError::Clock
            | AccountError::Http(HttpError::Busy { .. } | HttpError::Refused { .. }) => error,
            _ => not_a_handle.map_or(error, AccountError::from),
        })?;
        Ok((started, whom))
    }
}

impl FromStr for Login {
    type Err = AccountError;

    fn from_str(typed: &str) -> Result<Self, AccountError> {
        // Bluesky wraps the handles it shows in direction marks, which get copied with them.
        let is_noise = |c: char| c.is_whitespace() || ('\u{202a}'..='\u{202e}').contains(&c);
        let text = typed.replace(is_noise, "").to_ascii_lowercase();
        let text = text.trim_start_matches("at://").trim_start_matches('@');
        let server = || text.parse().ok().filter(|site: &Site| site.is_https());
        if let Ok(did) = text.parse() {
            Ok(Self::Did(did))
        } else if let Ok(handle) = text.parse() {
            Ok(Self::Name(handle))
        } else if text.contains('.') {
            server().map(Self::Server).ok_or(AccountError::NotALogin)
        } else {
            Err(AccountError::NotALogin)
        }
    }
}
