//! What `turnery-server` is asked and what it answers. Its `openapi.json` says the same in words.

use cohesion::{Daily, Level, Setup, Size};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use ts_rs::TS;

use crate::id::{Did, RecordUri};
use crate::record::RecordRef;
use crate::{GuestKey, digest};

/// Names a starting board: `k4` for an empty one, and otherwise a digest of its cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct SetupId(pub String);

impl SetupId {
    pub fn of(setup: &Setup) -> Self {
        let k = setup.size().get();
        let cells: Vec<u8> =
            setup.occupied().iter().flat_map(|cell| cell.0.to_be_bytes()).collect();
        Self(if cells.is_empty() { format!("k{k}") } else { digest(&[&[k], &cells]) })
    }

    /// The board, if it is an empty one. Any other has to be looked up.
    pub fn empty_setup(&self) -> Option<Setup> {
        Size::all().map(Setup::empty).find(|setup| Self::of(setup) == *self)
    }
}

/// Which standings: `daily`, or else `level` on a `scenario`, a `setup` or the empty board `k`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct BoardQuery {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub k: Option<Size>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<SetupId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scenario: Option<RecordUri>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
}

/// The starting board that a query picks.
#[derive(Debug)]
pub enum Chosen<'a> {
    Setup(SetupId),
    Scenario(&'a RecordUri),
}

impl BoardQuery {
    pub fn board(&self) -> Chosen<'_> {
        match self {
            Self { daily: Some(_), .. } => Chosen::Setup(SetupId::of(&Daily::setup())),
            Self { scenario: Some(uri), .. } => Chosen::Scenario(uri),
            Self { setup: Some(id), .. } => Chosen::Setup(id.clone()),
            Self { k, .. } => Chosen::Setup(SetupId::of(&Setup::empty(k.unwrap_or(Size::DEFAULT)))),
        }
    }

    pub fn starting_level(&self) -> Level {
        self.level.filter(|_| self.daily.is_none()).unwrap_or(Level::FIRST)
    }
}

/// A starting board, and the published scenario that gives it a name.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct BoardInfo {
    pub id: SetupId,
    #[serde(flatten)]
    pub setup: Setup,
    pub name: Option<String>,
    pub scenario: Option<RecordRef>,
}

impl BoardInfo {
    pub fn unnamed(setup: Setup) -> Self {
        Self { id: SetupId::of(&setup), setup, name: None, scenario: None }
    }
}

/// A run with the result that replaying it gave.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct RankedRun {
    pub id: String,
    /// A guest's name, or an account's handle, or its DID if it has no valid handle.
    pub name: String,
    pub did: Option<String>,
    pub guest: bool,
    /// Tells apart guests of one name. Only a guest with a key has one.
    pub tag: Option<String>,
    pub score: u64,
    pub ms: u64,
    pub faces: u32,
    pub pieces: u32,
    pub k: Size,
    pub setup: SetupId,
    /// The starting level.
    pub level: Level,
    pub seed: u32,
    /// Milliseconds since 1970.
    pub created: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct StandingsRow {
    pub rank: u64,
    /// On a daily challenge: only its record's own date says that it came in time.
    #[serde(default)]
    pub date_unproved: bool,
    #[serde(flatten)]
    pub run: RankedRun,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Standings {
    pub board: BoardInfo,
    pub level: Level,
    pub daily: Option<Daily>,
    pub runs: Vec<StandingsRow>,
    pub cursor: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct LevelPlayed {
    pub level: Level,
    pub players: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct BoardActivity {
    #[serde(flatten)]
    pub board: BoardInfo,
    pub levels: Vec<LevelPlayed>,
    /// When its newest run was made, in milliseconds since 1970.
    pub latest: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct BoardDirectory {
    pub boards: Vec<BoardActivity>,
    pub cursor: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct PublishedScenario {
    pub uri: RecordUri,
    pub cid: String,
    pub name: String,
    pub did: String,
    pub author: String,
    #[serde(flatten)]
    pub setup: Setup,
    pub created: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ScenarioList {
    pub scenarios: Vec<PublishedScenario>,
    pub cursor: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct PlayerProfile {
    pub did: String,
    pub name: String,
    pub scenarios: Vec<PublishedScenario>,
    pub runs: Vec<PlayedRun>,
    pub cursor: Option<String>,
}

/// A run on its player's page.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct PlayedRun {
    #[serde(flatten)]
    pub run: RankedRun,
    /// The name of a published scenario with its starting board.
    pub scenario_name: Option<String>,
    pub unranked: Option<Unranked>,
}

/// Why a run that obeys the rules has no row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Unranked {
    Empty,
    Copy,
    Planner,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct RunDetail {
    #[serde(flatten)]
    pub run: RankedRun,
    pub board: BoardInfo,
    pub unranked: Option<Unranked>,
    /// Says why it has no row, or is not in its daily challenge.
    pub notice: Option<String>,
}

/// A replay file, which is large, beside what is said about it.
#[derive(Debug, Serialize)]
pub struct WithReplay<'a, T> {
    #[serde(flatten)]
    pub about: T,
    pub replay: &'a cohesion::Replay,
}

/// The replay file in a body, left unread.
#[derive(Debug, Deserialize)]
pub struct ReplayField<'a> {
    #[serde(borrow)]
    pub replay: &'a RawValue,
}

/// A guest's post, apart from its replay.
#[derive(Debug, Serialize, Deserialize)]
pub struct GuestPost {
    pub name: String,
    pub key: Option<GuestKey>,
    pub scenario: Option<RecordUri>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct GuestReceipt {
    pub id: String,
    pub score: u64,
    /// Whether `unranked` is [`Unranked::Copy`].
    pub copy: bool,
    /// As in [`RankedRun`].
    pub tag: Option<String>,
    /// As in [`RunDetail`], like the next.
    pub unranked: Option<Unranked>,
    pub notice: Option<String>,
}

/// Takes a guest's run down.
#[derive(Debug, Serialize, Deserialize)]
pub struct Withdrawal {
    pub key: GuestKey,
}

/// Gives a guest's row to an account, as soon as that has published the same run.
#[derive(Debug, Serialize, Deserialize)]
pub struct Handover {
    pub key: GuestKey,
    pub did: Did,
}

/// What has become of a guest's run.
#[derive(Debug, Serialize, Deserialize)]
pub struct Departure {
    pub gone: bool,
}

/// Asks for an account's repository to be read.
#[derive(Debug, Serialize, Deserialize)]
pub struct IndexRequest {
    pub did: Did,
}

/// The id of the run in an account's record, which is the same on every server.
pub fn run_id(uri: &RecordUri) -> String {
    digest(&[uri.to_string().as_bytes()])
}
