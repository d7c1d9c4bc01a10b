//! The two records, as `lexicons/` describes them. A PDS checks neither, so reading one does.

use cohesion::{Level, Outcome, Replay, ReplayError, Scenario, Setup};
use data_encoding::BASE64_NOPAD;
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::collection;
use crate::id::{Cid, RecordUri, epoch_ms};
use crate::packed::{self, PackError};

const FORMAT: u32 = 1;
const MAX_NAME_BYTES: usize = 800;

/// Why something cannot be published, or what was published cannot be ranked.
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("The record does not follow its lexicon: {0}.")]
    Lexicon(String),
    #[error("The record is in format {0}, and this version of Turnery reads format {FORMAT}.")]
    Format(u32),
    #[error("A scenario's name must not be blank or longer than {MAX_NAME_BYTES} bytes.")]
    Name,
    #[error("An assisted run cannot go on a leaderboard.")]
    Assisted,
    #[error("A run with a limit has no leaderboard.")]
    Limited,
    #[error("The moves cannot be read: {0}.")]
    Packed(#[from] PackError),
    #[error("In this run, {0}.")]
    Illegal(#[from] ReplayError),
}

/// One version of a record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RecordRef {
    pub uri: RecordUri,
    #[ts(type = "string")]
    pub cid: Cid,
}

/// What every record has, around what is its own.
#[derive(Debug, Serialize, Deserialize)]
struct Header {
    #[serde(rename = "$type")]
    collection: String,
    format: u32,
    #[serde(rename = "createdAt")]
    created: String,
}

impl Header {
    fn now(collection: &str) -> Self {
        let created = format!("{:.3}", Timestamp::now());
        Self { collection: collection.to_owned(), format: FORMAT, created }
    }
}

/// The fields of a record and its time. The header goes first, so a later format is named as such.
fn read<T: DeserializeOwned>(collection: &str, json: &str) -> Result<(T, i64), RecordError> {
    fn unfit(cause: impl ToString) -> RecordError {
        RecordError::Lexicon(cause.to_string())
    }
    let header: Header = serde_json::from_str(json).map_err(unfit)?;
    if header.collection != collection {
        return Err(unfit("its $type is not its collection"));
    }
    if header.format != FORMAT {
        return Err(RecordError::Format(header.format));
    }
    let created = epoch_ms(&header.created).map_err(|_| unfit("createdAt is not a datetime"))?;
    Ok((serde_json::from_str(json).map_err(unfit)?, created))
}

/// A record that is ready to be written.
#[derive(Debug, Serialize)]
struct Record<T> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    fields: T,
}

/// A scenario, as read from its record.
#[derive(Debug)]
pub struct ScenarioRecord {
    pub scenario: Scenario,
    pub created_ms: i64,
}

impl ScenarioRecord {
    /// # Errors
    /// If the name is blank or too long.
    pub fn write(scenario: &Scenario) -> Result<impl Serialize + use<>, RecordError> {
        #[derive(Serialize)]
        struct Fields {
            name: String,
            #[serde(flatten)]
            setup: Setup,
        }
        let fields = Fields { name: checked_name(&scenario.name)?, setup: scenario.setup.clone() };
        Ok(Record { header: Header::now(collection::SCENARIO), fields })
    }

    /// # Errors
    /// If `json` is not a valid scenario record.
    pub fn read(json: &str) -> Result<Self, RecordError> {
        #[derive(Deserialize)]
        struct Named {
            name: String,
        }
        let (Named { name }, created_ms) = read(collection::SCENARIO, json)?;
        let (setup, _) = read(collection::SCENARIO, json)?;
        Ok(Self { scenario: Scenario { name: checked_name(&name)?, setup }, created_ms })
    }
}

fn checked_name(name: &str) -> Result<String, RecordError> {
    let is_valid = name.len() <= MAX_NAME_BYTES && !name.trim().is_empty();
    is_valid.then(|| name.trim().to_owned()).ok_or(RecordError::Name)
}

/// A run that has been replayed from its first move to its last.
#[derive(Debug)]
pub struct CheckedRun {
    pub replay: Replay,
    pub outcome: Outcome,
    pub packed: Vec<u8>,
}

impl CheckedRun {
    /// # Errors
    /// If the run breaks the rules, was assisted or has a limit.
    pub fn new(replay: Replay) -> Result<Self, RecordError> {
        let outcome = replay.verify()?;
        if replay.assisted {
            return Err(RecordError::Assisted);
        }
        if replay.limit.is_some() {
            return Err(RecordError::Limited);
        }
        let packed = packed::pack(replay.setup.board(), &replay.moves)?;
        Ok(Self { replay, outcome, packed })
    }
}

/// A run, as read from its record. The result that it claimed is not kept.
#[derive(Debug)]
pub struct RunRecord {
    pub run: CheckedRun,
    pub scenario: Option<RecordUri>,
    pub created_ms: i64,
}

#[derive(Serialize, Deserialize)]
struct RunFields {
    setup: Setup,
    #[serde(skip_serializing_if = "Option::is_none")]
    scenario: Option<RecordRef>,
    level: Level,
    seed: u32,
    moves: Bytes,
    #[serde(default, skip_serializing)]
    assisted: bool,
    result: Claim,
}

#[derive(Serialize, Deserialize)]
struct Bytes {
    #[serde(rename = "$bytes")]
    base64: String,
}

#[derive(Serialize, Deserialize)]
struct Claim {
    score: u64,
    faces: u32,
    pieces: u32,
    ms: u64,
}

impl RunRecord {
    pub fn write(run: &CheckedRun, scenario: Option<RecordRef>) -> impl Serialize + use<> {
        let Outcome { score, faces, pieces, ms, .. } = run.outcome;
        let fields = RunFields {
            setup: run.replay.setup.clone(),
            scenario,
            level: run.replay.level,
            seed: run.replay.seed,
            moves: Bytes { base64: BASE64_NOPAD.encode(&run.packed) },
            assisted: false,
            result: Claim { score, faces, pieces, ms },
        };
        Record { header: Header::now(collection::RUN), fields }
    }

    /// # Errors
    /// If `json` is not a valid run record, or its run breaks the rules or was assisted.
    pub fn read(json: &str) -> Result<Self, RecordError> {
        let (fields, created_ms): (RunFields, _) = read(collection::RUN, json)?;
        let RunFields { setup, level, seed, assisted, .. } = fields;
        // Padding is optional in the protocol's JSON.
        let bytes = BASE64_NOPAD.decode(fields.moves.base64.trim_end_matches('=').as_bytes());
        let bytes = bytes.map_err(|_| RecordError::Lexicon("moves are not base64".to_owned()))?;
        let moves = packed::unpack(setup.board(), &bytes)?;
        let run = CheckedRun::new(Replay { setup, seed, level, assisted, limit: None, moves })?;
        Ok(Self { run, scenario: fields.scenario.map(|scenario| scenario.uri), created_ms })
    }
}
