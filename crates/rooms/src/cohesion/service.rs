//! What takes both the room and the library, and so cannot be a plain input.

use cohesion::{Replay, Scenario, Timeline};
use library::{ItemId, Name};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{CohesionRoom, Export, Launch, Lesson, Phase, Speaker, Tutorial, Viewer, items};
use crate::{Host, Problem, Store, Work};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub enum Launched {
    Opened,
    /// Nothing has changed: a timed run with moves would be lost.
    AskFirst,
}

/// A run to show in the viewer.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(export)]
pub enum Watch {
    /// The one on the table.
    Table,
    Run {
        id: ItemId,
    },
    /// A replay file's text.
    File {
        title: String,
        json: String,
    },
}

#[derive(Debug, Clone)]
pub struct Cohesion {
    pub host: Host<CohesionRoom>,
    pub viewer: Host<Viewer>,
    pub tutorial: Host<Tutorial>,
    pub(super) store: Store,
}

impl Cohesion {
    /// Starts the rooms' tasks, on the current tokio runtime.
    pub fn spawn(store: Store, speaker: Speaker) -> Self {
        let voice = speaker.clone();
        let open = move |store| CohesionRoom::open(store, voice.clone());
        Self {
            host: Host::keeping(&store, Work::Cohesion, open),
            viewer: Host::spawn(async { Viewer::default() }),
            tutorial: Host::spawn(async { Tutorial::new(Lesson::Place, speaker) }),
            store,
        }
    }

    /// # Errors
    /// If the run cannot be read, or breaks the rules.
    pub async fn watch(&self, watch: Watch) -> Result<(), Problem> {
        let refuse = |cause| Problem::input(format!("That run cannot be shown: {cause}."));
        let (title, replay) = match watch {
            Watch::Table => ("Your run".into(), self.run_on_table().await?),
            Watch::Run { id } => self.store.run(move |library| items::run(library, &id)).await?,
            Watch::File { title, json } => {
                (title, Replay::from_json(json.as_bytes()).map_err(refuse)?)
            }
        };
        let timeline = Timeline::new(replay).map_err(refuse)?;
        self.viewer.with(|viewer, _, events| viewer.show(title, timeline, events)).await
    }

    /// Replaces the game on the table, unless that would lose a run and is not `confirmed`.
    ///
    /// # Errors
    /// If the game cannot be opened. The old one then stays.
    pub async fn launch(&self, launch: Launch, confirmed: bool) -> Result<Launched, Problem> {
        let table = launch.prepare(self).await?;
        let replace = move |room: &mut CohesionRoom, now, events: &mut _| {
            let under_way = room.table.timed().filter(|timed| timed.phase != Phase::Over);
            if !confirmed && under_way.is_some_and(|timed| !timed.run.replay().moves.is_empty()) {
                return Launched::AskFirst;
            }
            room.put_on_table(table, now, events);
            Launched::Opened
        };
        self.host.with(replace).await
    }

    /// # Errors
    /// If the name is unfit, the run is over, or the library cannot be written.
    pub async fn save_game(&self, name: &str) -> Result<(), Problem> {
        let name = Name::new(name)?;
        let save = self.host.with(|room, _, _| {
            (room.table.phase() != Phase::Over).then(|| items::save(&room.table, name))
        });
        let over = || Problem::input("This run is over, and is kept under Finished runs.");
        self.store.run(save.await?.ok_or_else(over)?).await
    }

    /// Keeps the board as it stands.
    ///
    /// # Errors
    /// If the name is unfit, or the library cannot be written.
    pub async fn save_scenario(&self, name: String) -> Result<ItemId, Problem> {
        let setup = self.host.with(|room, _, _| room.table.occupancy().to_setup()).await?;
        self.store
            .run(move |library| items::keep_scenario(library, &Scenario { name, setup }))
            .await
    }

    /// The run on the table as a replay file. This works when the library does not.
    ///
    /// # Errors
    /// In free play.
    pub async fn export_run(&self) -> Result<Export, Problem> {
        let replay = self.run_on_table().await?;
        Ok(Export { name: format!("Cohesion {}", replay.seed), json: replay.to_json() })
    }

    async fn run_on_table(&self) -> Result<Replay, Problem> {
        let replay = self.host.with(|room, _, _| Some(room.table.timed()?.run.replay().clone()));
        replay.await?.ok_or_else(|| Problem::input("Free play has no replay."))
    }
}
