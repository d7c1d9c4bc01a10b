//! Publishing and withdrawing. Nothing in the library is changed by a failure, so any can be retried.

use cohesion::{Replay, Scenario};
use community::collection;
use community::id::{Did, RecordUri};
use community::record::{CheckedRun, RecordError, RecordRef, RunRecord, ScenarioRecord};
use library::{ItemId, Kind, Library};
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use super::Community;
use super::publications::{self, Publication};
use crate::cohesion::{Origin, RunSummary, scenario};
use crate::{Problem, ProblemKind};

/// Holds what was cut short by a lapsed grant, since the app may close during the sign-in.
const WAITING: &str = "publishing";

/// Something that the player has confirmed, with the name that the confirmation showed.
/// A run's scenario is published with it if that is named.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Publishing {
    Scenario { id: ItemId, name: String },
    Run { id: ItemId, scenario_name: Option<String> },
    Withdraw { uri: RecordUri },
}

/// A finished run, ready to be sent, and where its board came from.
pub(super) fn checked_run(library: &Library, id: &ItemId) -> Result<(CheckedRun, Origin), Problem> {
    let (item, body) = library.get::<RunSummary>(Kind::Run, id)?;
    item.summary.check_counts().map_err(Problem::input)?;
    let replay = Replay::from_json(body.as_bytes()).map_err(RecordError::from)?;
    Ok((CheckedRun::new(replay)?, item.summary.origin))
}

impl Community {
    /// Does `what` in the account that the confirmation named. If the grant has lapsed, it is
    /// kept for [`Self::resume`].
    ///
    /// # Errors
    /// If `did` is not signed in, the item cannot be published, or the PDS does not take it.
    pub async fn publish(&self, did: Did, what: Publishing) -> Result<(), Problem> {
        let _writing = self.listing.read().await;
        let outcome = match &what {
            Publishing::Scenario { id, name } => {
                let item = id.clone();
                let kept = self.store.run(move |library| scenario(library, &item)).await?;
                self.put_scenario(&did, id, Scenario { name: name.clone(), ..kept }).await.map(drop)
            }
            Publishing::Run { id, scenario_name } => {
                self.put_run(&did, id, scenario_name.clone()).await
            }
            Publishing::Withdraw { uri } => self.withdraw(uri).await,
        };
        if outcome.as_ref().is_err_and(|problem| problem.kind == ProblemKind::Lapsed) {
            self.store.run(move |library| library.set_state(WAITING, &(did, what))).await?;
        }
        outcome
    }

    /// The name that a scenario has now, if it could be published along with a run on it: it is
    /// still in the library, and still private.
    pub(crate) async fn private_scenario(&self, id: ItemId) -> Result<Option<String>, Problem> {
        if self.publications().await?.iter().any(|known| known.item.as_ref() == Some(&id)) {
            return Ok(None);
        }
        let read = move |library: &Library| {
            library.has(Kind::Scenario, &id)?.then(|| scenario(library, &id)).transpose()
        };
        Ok(self.store.run(read).await?.map(|scenario| scenario.name))
    }

    /// After a sign-in: learns what the account has published, if this device does not know,
    /// and finishes what was waiting for that account.
    pub(crate) async fn resume(&self) -> Result<Option<Publishing>, Problem> {
        let Some(did) = self.account.did() else { return Ok(None) };
        let owner = did.clone();
        let take = move |library: &Library| {
            let waiting: Option<(Did, Publishing)> = library.state(WAITING)?;
            library.forget(WAITING)?;
            Ok::<_, library::Error>((waiting, publications::load(library, &owner)?.is_some()))
        };
        let (waiting, is_known) = self.store.run(take).await?;
        if !is_known && let Err(problem) = self.refresh_publications().await {
            tracing::warn!(%problem, "the account's publications were not read");
        }
        let Some((_, what)) = waiting.filter(|waiting| waiting.0 == did) else { return Ok(None) };
        self.publish(did, what.clone()).await.map(|()| Some(what))
    }

    /// Gives up on signing in, and on whatever was waiting for that.
    pub(crate) async fn cancel_sign_in(&self) -> Result<(), Problem> {
        self.store.write(|library| library.forget(WAITING));
        Ok(self.account.cancel_sign_in().await?)
    }

    async fn put_scenario(
        &self,
        did: &Did,
        id: &ItemId,
        kept: Scenario,
    ) -> Result<RecordRef, Problem> {
        let uri = address(did, collection::SCENARIO, id)?;
        let record = self.account.put(&uri, json!(ScenarioRecord::write(&kept)?)).await?;
        self.note(uri, Some(Publication::of_scenario(record.clone(), kept)));
        Ok(record)
    }

    async fn put_run(
        &self,
        did: &Did,
        id: &ItemId,
        scenario_name: Option<String>,
    ) -> Result<(), Problem> {
        let (uri, id) = (address(did, collection::RUN, id)?, id.clone());
        let (run, origin) = self.store.run(move |library| checked_run(library, &id)).await?;
        let cited = match (origin, scenario_name) {
            (Origin::Published { record, .. }, _) => Some(*record),
            // The run has the board, so this works even if the scenario has just been deleted.
            (Origin::Scenario { id, .. }, Some(name)) => {
                let setup = run.replay.setup.clone();
                Some(self.put_scenario(did, &id, Scenario { name, setup }).await?)
            }
            (Origin::Scenario { id, .. }, None) => {
                let wanted = address(did, collection::SCENARIO, &id)?;
                let mut records = self.publications().await?.into_iter().map(|known| known.record);
                records.find(|record| record.uri == wanted)
            }
            _ => None,
        };
        let record = self.account.put(&uri, json!(RunRecord::write(&run, cited))).await?;
        self.note(uri, Some(Publication::of_run(record, &run)));
        Ok(())
    }

    async fn withdraw(&self, uri: &RecordUri) -> Result<(), Problem> {
        self.account.delete(uri).await?;
        self.note(uri.clone(), None);
        Ok(())
    }

    fn note(&self, uri: RecordUri, now: Option<Publication>) {
        self.store.write(move |library| publications::note(library, &uri, now.clone()));
    }
}

/// An item always goes to the same address, so publishing it again makes no second record.
fn address(did: &Did, collection: &str, id: &ItemId) -> Result<RecordUri, Problem> {
    let key =
        id.as_str().parse().map_err(|_| Problem::input("That item's id cannot be published."))?;
    Ok(RecordUri { did: did.clone(), collection: collection.to_owned(), key })
}
