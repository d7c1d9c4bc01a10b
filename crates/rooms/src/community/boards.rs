//! Leaderboards: a server's, or else this device's own.

use std::time::Duration;

use community::api::{BoardDirectory, BoardQuery, Standings};
use community::net::{Http, HttpError};
use community::{Client, Site};
use library::Library;
use serde::Serialize;
use ts_rs::TS;

use super::device;
use crate::{Problem, Store};

const TIME_TO_CHECK: Duration = Duration::from_secs(10);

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

    /// This device's own directory, to show until the server has answered.
    ///
    /// # Errors
    /// If the library cannot be read.
    pub async fn directory_meanwhile(&self) -> Result<Sourced<BoardDirectory>, Problem> {
        self.meanwhile(device::directory).await
    }

    /// # Errors
    /// As [`Self::directory_meanwhile`], and if this device does not know the board.
    pub async fn standings_meanwhile(
        &self,
        query: BoardQuery,
    ) -> Result<Sourced<Standings>, Problem> {
        self.meanwhile(move |library| device::standings(library, &query)).await
    }

    /// Makes sure that a leaderboard server answers at the address.
    ///
    /// # Errors
    /// If none does.
    pub async fn check(&self) -> Result<(), Problem> {
        let client = self.client()?;
        let site = client.site();
        let cause = match tokio::time::timeout(TIME_TO_CHECK, client.health()).await {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(HttpError::Unreachable { .. })) | Err(_) => {
                format!("Nothing answers at {site}. Check the address and your connection.")
            }
            Ok(Err(error)) if error.is_outage() => error.to_string(),
            Ok(Err(_)) => format!("{site} is not a Turnery leaderboard server."),
        };
        Err(Problem::input(cause))
    }

    async fn meanwhile<T: Send + 'static>(
        &self,
        local: impl FnOnce(&Library) -> Result<T, Problem> + Send + 'static,
    ) -> Result<Sourced<T>, Problem> {
        let why = format!("Waiting for {}.", self.client()?.site());
        Ok(Sourced { page: self.store.run(local).await?, local: Some(why) })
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
