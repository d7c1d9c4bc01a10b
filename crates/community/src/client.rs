//! Asks a leaderboard server.

use std::sync::Arc;

use cohesion::{MAX_FILE_BYTES, Replay};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use url::form_urlencoded::byte_serialize;

use crate::api::{
    BoardDirectory, BoardQuery, Departure, GuestPost, GuestReceipt, Handover, IndexRequest,
    PlayerProfile, PublishedScenario, ReplayField, RunDetail, ScenarioList, Standings, WithReplay,
    Withdrawal,
};
use crate::id::{Did, RecordUri};
use crate::net::{Fetch, HttpError};
use crate::{GuestKey, Site};

/// The client of one server. Each method is one route of its API.
#[derive(Clone, Debug)]
pub struct Client {
    http: Arc<dyn Fetch>,
    site: Site,
}

#[derive(Debug, Deserialize)]
pub struct Health {
    #[serde(rename = "stream")]
    _stream: serde_json::Value,
    /// Whether the server has the browser build. An older one does not say.
    #[serde(default)]
    pub play: bool,
}

#[derive(Serialize)]
struct Paged<'a, Q> {
    #[serde(flatten)]
    query: Q,
    cursor: Option<&'a str>,
}

#[expect(
    clippy::missing_errors_doc,
    reason = "each fails as `Fetch` does, or on an answer of another shape"
)]
impl Client {
    pub fn new(http: Arc<dyn Fetch>, site: Site) -> Self {
        Self { http, site }
    }

    pub fn site(&self) -> &Site {
        &self.site
    }

    pub async fn standings(
        &self,
        query: &BoardQuery,
        cursor: Option<&str>,
    ) -> Result<Standings, HttpError> {
        self.get("/api/standings", Paged { query, cursor }).await
    }

    pub async fn boards(&self, cursor: Option<&str>) -> Result<BoardDirectory, HttpError> {
        self.get("/api/boards", [("cursor", cursor)]).await
    }

    pub async fn scenarios(
        &self,
        search: &str,
        cursor: Option<&str>,
    ) -> Result<ScenarioList, HttpError> {
        self.get("/api/scenarios", [("q", Some(search)), ("cursor", cursor)]).await
    }

    pub async fn scenario(&self, uri: &RecordUri) -> Result<PublishedScenario, HttpError> {
        self.get("/api/scenario", [("uri", uri)]).await
    }

    pub async fn player(
        &self,
        did: &Did,
        cursor: Option<&str>,
    ) -> Result<PlayerProfile, HttpError> {
        self.get(&format!("/api/players/{}", segment(did)), [("cursor", cursor)]).await
    }

    /// A run, and its replay file.
    pub async fn run(&self, id: &str) -> Result<(RunDetail, String), HttpError> {
        let url = self.site.at(&format!("/api/runs/{}", segment(id)), ());
        let body = self.http.fetch(&url, None, MAX_FILE_BYTES).await?;
        let read = || -> serde_json::Result<_> {
            let ReplayField { replay } = serde_json::from_slice(&body)?;
            Ok((serde_json::from_slice(&body)?, replay.get().to_owned()))
        };
        read().map_err(|cause| self.unreadable(&cause))
    }

    pub async fn post(&self, about: GuestPost, replay: &Replay) -> Result<GuestReceipt, HttpError> {
        self.send("/api/runs", WithReplay { about, replay }).await
    }

    pub async fn withdraw(&self, id: &str, key: GuestKey) -> Result<Departure, HttpError> {
        self.send(&format!("/api/runs/{}/withdraw", segment(id)), Withdrawal { key }).await
    }

    pub async fn hand_over(&self, id: &str, to: Handover) -> Result<Departure, HttpError> {
        self.send(&format!("/api/runs/{}/handover", segment(id)), to).await
    }

    pub async fn index(&self, did: Did) -> Result<(), HttpError> {
        self.send::<IgnoredAny>("/api/index", IndexRequest { did }).await.map(drop)
    }

    /// Succeeds only if the answer is a leaderboard server's.
    pub async fn health(&self) -> Result<Health, HttpError> {
        self.get("/healthz", ()).await
    }

    async fn send<T: DeserializeOwned>(
        &self,
        path: &str,
        body: impl Serialize,
    ) -> Result<T, HttpError> {
        let body = serde_json::to_vec(&body).map_err(|cause| self.unreadable(&cause))?;
        self.json(&self.site.at(path, ()), Some(body)).await
    }

    async fn get<T: DeserializeOwned>(
        &self,
        path: &str,
        query: impl Serialize,
    ) -> Result<T, HttpError> {
        self.json(&self.site.at(path, query), None).await
    }

    async fn json<T: DeserializeOwned>(
        &self,
        url: &str,
        body: Option<Vec<u8>>,
    ) -> Result<T, HttpError> {
        let answer = self.http.fetch(url, body, MAX_FILE_BYTES).await?;
        serde_json::from_slice(&answer).map_err(|cause| self.unreadable(&cause))
    }

    fn unreadable(&self, cause: &impl ToString) -> HttpError {
        HttpError::Unreadable { host: self.site.to_string(), cause: cause.to_string() }
    }
}

fn segment(text: &str) -> String {
    byte_serialize(text.as_bytes()).collect()
}
