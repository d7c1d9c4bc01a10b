//! Replay and scenario files, format 1.

mod json;
mod limit;
mod moves;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize, Serializer};

use self::json::{CellList, Object, Whole, parse};
use self::limit::CheckedLimit;
use self::moves::{MoveList, not_null};
use crate::{Cell, Level, Limit, Move, Replay, ReplayError, Scenario, Setup, SetupError, Size};

pub const MAX_FILE_BYTES: usize = 16 * 1024 * 1024;
const FORMAT: u8 = 1;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("the file is larger than 16 MiB")]
    TooLarge,
    #[error("{0}")]
    Json(String),
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// Checked as it is read, so that a later format is named as the cause before its fields are.
#[derive(Deserialize)]
#[serde(try_from = "Whole")]
struct Format;

impl TryFrom<Whole> for Format {
    type Error = String;

    fn try_from(Whole(format): Whole) -> Result<Self, String> {
        if format == i64::from(FORMAT) {
            Ok(Self)
        } else {
            Err(format!("this version of Turnery reads format {FORMAT}, not {format}"))
        }
    }
}

#[derive(Deserialize)]
struct ReplayFields {
    #[serde(rename = "format")]
    _format: Format,
    k: Whole,
    seed: Whole,
    level: Whole,
    occupied: CellList,
    moves: MoveList,
    #[serde(default)]
    assisted: bool,
    #[serde(default, deserialize_with = "not_null")]
    limit: Option<CheckedLimit>,
}

#[derive(Deserialize)]
struct ScenarioFields {
    #[serde(rename = "format")]
    _format: Format,
    name: String,
    k: Whole,
    occupied: CellList,
}

fn setup(Whole(k): Whole, CellList(cells): CellList) -> Result<Setup, SetupError> {
    Setup::new(Size::try_from(k)?, cells)
}

impl Replay {
    /// Reads a replay file. [`Replay::verify`] then checks its moves.
    ///
    /// # Errors
    /// [`ReplayError::Malformed`] if it is not a replay. A move that is legal in no game, such as one
    /// with a negative time, has no [`Move`]; the file's first illegal move is then reported here.
    pub fn from_json(bytes: &[u8]) -> Result<Self, ReplayError> {
        let Object(fields): Object<ReplayFields> = parse(bytes)?;
        let start = || -> Result<Self, SetupError> {
            let Whole(seed) = fields.seed;
            Ok(Self::new(
                setup(fields.k, fields.occupied)?,
                Level::try_from(fields.level.0)?,
                u32::try_from(seed).map_err(|_| SetupError::Seed(seed))?,
            ))
        };
        let start = start().map_err(FileError::from)?;
        let limit = fields.limit.map(|CheckedLimit(limit)| limit);
        let replay =
            Self { assisted: fields.assisted, limit, moves: fields.moves.readable, ..start };
        match fields.moves.fault {
            None => Ok(replay),
            Some(reason) => {
                replay.verify()?;
                Err(ReplayError::Illegal { index: replay.moves.len(), reason })
            }
        }
    }

    /// The replay file, on one line.
    pub fn to_json(&self) -> String {
        json::write(self)
    }
}

impl Serialize for Replay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            format: u8,
            k: Size,
            seed: u32,
            level: Level,
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            assisted: bool,
            #[serde(skip_serializing_if = "Option::is_none")]
            limit: Option<Limit>,
            occupied: &'a [Cell],
            moves: &'a [Move],
        }
        let Self { ref setup, seed, level, assisted, limit, ref moves } = *self;
        let (k, occupied) = (setup.size(), setup.occupied());
        Fields { format: FORMAT, k, seed, level, assisted, limit, occupied, moves }
            .serialize(serializer)
    }
}

impl Scenario {
    /// # Errors
    /// If it is not a scenario file.
    pub fn from_json(bytes: &[u8]) -> Result<Self, FileError> {
        let Object(fields): Object<ScenarioFields> = parse(bytes)?;
        Ok(Self { name: fields.name, setup: setup(fields.k, fields.occupied)? })
    }

    /// The scenario file, on one line.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Fields<'a> {
            format: u8,
            name: &'a str,
            #[serde(flatten)]
            setup: &'a Setup,
        }
        json::write(&Fields { format: FORMAT, name: &self.name, setup: &self.setup })
    }
}

/// Which of the two kinds of file some bytes mean to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CohesionFile {
    Replay,
    Scenario,
}

impl CohesionFile {
    /// # Errors
    /// If the bytes are too many, or not a JSON object.
    pub fn kind_of(bytes: &[u8]) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct Telltales {
            seed: Option<IgnoredAny>,
            moves: Option<IgnoredAny>,
        }
        let Object(Telltales { seed, moves }) = parse(bytes)?;
        Ok(if seed.or(moves).is_some() { Self::Replay } else { Self::Scenario })
    }
}
