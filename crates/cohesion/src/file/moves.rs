//! Moves as they are written in a replay file.

use serde::de::Error;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::json::{Object, Whole, for_each};
use crate::{Cell, Footprint, IllegalMove, MAX_MOVES, Move, Shape};

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        match self {
            Self::Place { cells, .. } => map.serialize_entry("place", cells)?,
            Self::Miss => map.serialize_entry("miss", &true)?,
            Self::Use { shape, .. } => map.serialize_entry("use", shape)?,
        }
        if let Self::Place { ms, .. } | Self::Use { ms, .. } = self {
            map.serialize_entry("ms", ms)?;
        }
        map.end()
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Object(fields) = Object::<MoveFields>::deserialize(deserializer)?;
        fields.into_move().map_err(D::Error::custom)?.map_err(D::Error::custom)
    }
}

/// The moves up to the first that is legal in no game, and what is wrong with that one.
pub(super) struct MoveList {
    pub(super) readable: Vec<Move>,
    pub(super) fault: Option<IllegalMove>,
}

impl<'de> Deserialize<'de> for MoveList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut list = Self { readable: Vec::new(), fault: None };
        let mut count = 0;
        for_each(deserializer, |Checked(step)| {
            count += 1;
            match step {
                _ if count > MAX_MOVES => return Err("more than 100,000 moves"),
                _ if list.fault.is_some() => {}
                Ok(step) => list.readable.push(step),
                Err(fault) => list.fault = Some(fault),
            }
            Ok(())
        })?;
        Ok(list)
    }
}

/// A well-formed move, which may still be one that no game allows.
#[derive(Deserialize)]
#[serde(try_from = "Object<MoveFields>")]
struct Checked(Result<Move, IllegalMove>);

impl TryFrom<Object<MoveFields>> for Checked {
    type Error = &'static str;

    fn try_from(Object(fields): Object<MoveFields>) -> Result<Self, &'static str> {
        fields.into_move().map(Self)
    }
}

#[derive(Deserialize)]
struct MoveFields {
    #[serde(default, deserialize_with = "not_null")]
    place: Option<PlacedCells>,
    #[serde(default, deserialize_with = "not_null", rename = "use")]
    used: Option<String>,
    #[serde(default)]
    miss: bool,
    #[serde(default, deserialize_with = "not_null")]
    ms: Option<Whole>,
}

impl MoveFields {
    fn into_move(self) -> Result<Result<Move, IllegalMove>, &'static str> {
        let time = self.ms.ok_or("missing field `ms`").map(|Whole(ms)| match ms {
            ..0 => Err(IllegalMove::NegativeTime),
            _ => Ok(u32::try_from(ms).unwrap_or(u32::MAX)),
        });
        match (self.place, self.used, self.miss) {
            (Some(PlacedCells(cells)), None, false) => Ok(time?
                .and_then(|ms| Ok(Move::Place { cells: cells.ok_or(IllegalMove::NotCells)?, ms }))),
            (None, Some(name), false) => Ok(time?.and_then(|ms| {
                let shape = Shape::SAVED.into_iter().find(|shape| shape.name() == name);
                Ok(Move::Use { shape: shape.ok_or(IllegalMove::UnknownPiece)?, ms })
            })),
            (None, None, true) => Ok(Ok(Move::Miss)),
            _ => Err(r#"a move needs exactly one of "place", "use" and "miss": true"#),
        }
    }
}

pub(super) fn not_null<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

/// `None` if the numbers could be no piece's cells.
struct PlacedCells(Option<Footprint>);

impl<'de> Deserialize<'de> for PlacedCells {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut cells = [Cell(0); 4];
        let mut count = 0;
        let mut possible = true;
        for_each(deserializer, |Whole(id)| {
            match (cells.get_mut(count), u16::try_from(id)) {
                (Some(slot), Ok(id)) => *slot = Cell(id),
                _ => possible = false,
            }
            count += 1;
            Ok(())
        })?;
        Ok(Self(possible.then(|| Footprint::new(cells.into_iter().take(count))).flatten()))
    }
}
