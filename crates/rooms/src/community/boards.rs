//! Leaderboards: a server's, or else this device's own.

use community::api::{BoardDirectory, BoardQuery, GuestPost, GuestReceipt, Standings};
use community::net::{Http, HttpError};
use community::{Client, GuestName, Site};
use library::{ItemId, Library};
use serde::Serialize;
use ts_rs::TS;

use super::{device, publishing};
use crate::cohesion::Origin;
use crate::{Problem, Store};

/// A page of a list, and where it came from.
#[derive(Debug, Serialize, TS)]
#[ts(export)]
pub struct Sourced<T> {
    #[serde(flatten)]
    pub page: T,
    /// Why these are only this device's results, if they are.
    pub local: Option<String>,
}

#[derive(Debug)]
pub struct Boards {
    pub server: Option<Site>,
    pub(super) http: Http,
    pub(super) store: Store,
}

impl Boards {
    /// # Errors
    /// If no server is set.
    pub fn client(&self) -> Result<Client, Problem> {
        let unset = || Problem::input("No leaderboard server is set. You can add one in Settings.");
        Ok(Client::new(self.http.clone(), self.server.clone().ok_or_else(unset)?))
    }

    /// # Errors
    /// If the server refuses, or with none to ask, the library cannot be read.
    pub async fn directory(
        &self,
        cursor: Option<&str>,
    ) -> Result<Sourced<BoardDirectory>, Problem> {
        let remote = |client: Client| async move { client.boards(cursor).await };
        self.either(cursor, remote, device::directory).await
    }

    /// # Errors
    /// As [`Self::directory`], and if the board is not known.
    pub async fn standings(
        &self,
        query: &BoardQuery,
        cursor: Option<&str>,
    ) -> Result<Sourced<Standings>, Problem> {
        let remote = |client: Client| async move { client.standings(query, cursor).await };
        let query = query.clone();
        self.either(cursor, remote, move |library| device::standings(library, &query)).await
    }

    /// # Errors
    /// If the name is unfit, the run cannot be ranked, or the server cannot be reached or refuses it.
    pub async fn post_as_guest(&self, id: ItemId, name: String) -> Result<GuestReceipt, Problem> {
        let name = name.parse::<GuestName>().map_err(Problem::input)?.as_str().to_owned();
        let (run, origin) =
            self.store.run(move |library| publishing::checked_run(library, &id)).await?;
        let scenario = match origin {
            Origin::Published { record, .. } => Some(record.uri),
            _ => None,
        };
        Ok(self.client()?.post(GuestPost { name, scenario }, &run.replay).await?)
    }

    /// Only a first page falls back: a later one would be joined to the server's rows.
    async fn either<T: Send + 'static, F: Future<Output = Result<T, HttpError>>>(
        &self,
        cursor: Option<&str>,
        remote: impl FnOnce(Client) -> F,
        local: impl FnOnce(&Library) -> Result<T, Problem> + Send + 'static,
    ) -> Result<Sourced<T>, Problem> {
        let why = match self.client() {
            Err(unset) => unset.message,
            Ok(client) => match remote(client).await {
                Err(error) if error.is_outage() && cursor.is_none() => error.to_string(),
                answer => return Ok(Sourced { page: answer?, local: None }),
            },
        };
        Ok(Sourced { page: self.store.run(local).await?, local: Some(why) })
    }
}
