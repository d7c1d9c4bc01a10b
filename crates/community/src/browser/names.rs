//! Handles, asked of servers that have DNS.

use serde::{Deserialize, Serialize};

use super::PageFetch;
use crate::id::{Did, Handle};
use crate::identity::Names;
use crate::net::{HttpError, SMALL, get_json};
use crate::{IdentityError, Site};

/// Each is asked in turn, until one says.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Resolvers {
    pub(super) leaderboards: Option<Site>,
    /// The server that the player named in place of a handle.
    pub(super) provider: Option<Site>,
}

#[derive(Debug)]
pub(super) struct RemoteNames(pub(super) PageFetch, pub(super) Resolvers);

#[derive(Deserialize)]
struct Resolved {
    did: Did,
}

#[async_trait::async_trait]
impl Names for RemoteNames {
    async fn did_of(&self, handle: &Handle) -> Result<Option<Did>, IdentityError> {
        let Self(http, Resolvers { leaderboards, provider }) = self;
        for server in leaderboards.iter().chain(provider) {
            let url = server.at(Site::RESOLVE_HANDLE, [("handle", handle)]);
            match get_json(http, &url, SMALL).await {
                Ok(Resolved { did }) => return Ok(Some(did)),
                Err(HttpError::Refused { status, .. }) if status == 400 => return Ok(None),
                Err(_) => {}
            }
        }
        Err(IdentityError::NoResolver(handle.to_string()))
    }
}
