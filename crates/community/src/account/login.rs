//! What a player types to say who they are.

use std::str::FromStr;

use super::AccountError;
use crate::Site;
use crate::id::{Did, Handle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Login {
    /// A handle or, failing that, a server: `bsky.social` could be either.
    Name(Handle),
    Did(Did),
    Server(Site),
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
