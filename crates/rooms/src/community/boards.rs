//! Leaderboards: a server's, or else this device's own.

use std::time::Duration;

use community::api::{
    BoardDirectory, BoardQuery, PlayerProfile, PublishedScenario, RunDetail, ScenarioList, SetupId,
    Standings,
};
use community::id::{Did, RecordUri};
use community::net::HttpError;
use community::{Client, Site};
use library::{ItemId, Kind, Library};
use serde::Serialize;
use ts_rs::TS;

use super::{Community, device};
use crate::Problem;
use crate::cohesion::setup_of;

const TIME_TO_CHECK: Duration = Duration::from_secs(10);

/// A page of a list, and where it came from.
#[derive(Debug, Serialize, TS)]
pub struct Sourced<T> {
    #[serde(flatten)]
    pub page: T,
    /// Why these are only this device's results, if they are.
    pub local: Option<String>,
}

/// Each fails if no server is set, or it cannot be reached or refuses. The directory and the
/// standings then come from the library, and fail if it cannot be read or lacks the board.
#[expect(clippy::missing_errors_doc, reason = "stated once, above")]
impl Community {
    pub async fn directory(
        &self,
        cursor: Option<String>,
    ) -> Result<Sourced<BoardDirectory>, Problem> {
        let cursor = cursor.as_deref();
        let remote = |client: Client| async move { client.boards(cursor).await };
        self.either(cursor, remote, device::directory).await
    }

    pub async fn standings(
        &self,
        query: BoardQuery,
        cursor: Option<String>,
    ) -> Result<Sourced<Standings>, Problem> {
        let (cursor, asked) = (cursor.as_deref(), query.clone());
        let remote = |client: Client| async move { client.standings(&asked, cursor).await };
        self.either(cursor, remote, move |library| device::standings(library, &query)).await
    }

    pub async fn directory_meanwhile(&self) -> Result<Sourced<BoardDirectory>, Problem> {
        self.meanwhile(device::directory).await
    }

    pub async fn standings_meanwhile(
        &self,
        query: BoardQuery,
    ) -> Result<Sourced<Standings>, Problem> {
        self.meanwhile(move |library| device::standings(library, &query)).await
    }

    pub async fn board_of(&self, kind: Kind, id: ItemId) -> Result<SetupId, Problem> {
        Ok(SetupId::of(&self.store.run(move |library| setup_of(library, kind, &id)).await?))
    }

    pub async fn scenarios(
        &self,
        search: String,
        cursor: Option<String>,
    ) -> Result<ScenarioList, Problem> {
        Ok(self.client()?.scenarios(&search, cursor.as_deref()).await?)
    }

    pub async fn scenario(&self, uri: RecordUri) -> Result<PublishedScenario, Problem> {
        Ok(self.client()?.scenario(&uri).await?)
    }

    pub async fn player(&self, did: Did, cursor: Option<String>) -> Result<PlayerProfile, Problem> {
        Ok(self.client()?.player(&did, cursor.as_deref()).await?)
    }

    pub async fn run(&self, id: String) -> Result<(RunDetail, String), Problem> {
        Ok(self.client()?.run(&id).await?)
    }

    pub async fn server_for(&self, chosen: String) -> Result<Option<String>, Problem> {
        Ok(self.server(&chosen)?.map(|server| server.to_string()))
    }

    pub async fn check_server(&self, chosen: String) -> Result<(), Problem> {
        let client = self.client_of(&chosen)?;
        let site = client.site();
        let cause = match self.shell.within(Some(TIME_TO_CHECK), client.health()).await {
            Some(Ok(_)) => return Ok(()),
            Some(Err(HttpError::Unreachable { .. })) | None => {
                format!("Nothing answers at {site}. Check the address and your connection.")
            }
            Some(Err(error)) if error.is_outage() => error.to_string(),
            Some(Err(_)) => format!("{site} is not a Turnery leaderboard server."),
        };
        Err(Problem::input(cause))
    }

    /// The server comes from the preferences alone, so no link or page can name another.
    pub(super) fn client(&self) -> Result<Client, Problem> {
        self.client_of(&self.shell.preferences().server)
    }

    pub(super) fn client_of(&self, chosen: &str) -> Result<Client, Problem> {
        let unset = || Problem::input("No leaderboard server is set. You can add one in Settings.");
        Ok(Client::new(self.http.clone(), self.server(chosen)?.ok_or_else(unset)?))
    }

    fn server(&self, chosen: &str) -> Result<Option<Site>, Problem> {
        match chosen.trim() {
            "" => Ok(self.default_server.clone()),
            address => address.parse().map(Some).map_err(Problem::input),
        }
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
