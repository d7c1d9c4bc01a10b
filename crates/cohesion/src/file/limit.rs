//! A limit as it is written in a replay file.

use serde::Deserialize;

use super::json::{Object, Whole};
use super::moves::not_null;
use crate::Limit;

#[derive(Deserialize)]
#[serde(try_from = "Object<Fields>")]
pub(super) struct CheckedLimit(pub(super) Limit);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    #[serde(default, deserialize_with = "not_null")]
    faces: Option<Whole>,
    #[serde(default, deserialize_with = "not_null")]
    pieces: Option<Whole>,
    #[serde(default, deserialize_with = "not_null")]
    ms: Option<Whole>,
}

impl TryFrom<Object<Fields>> for CheckedLimit {
    type Error = String;

    fn try_from(Object(fields): Object<Fields>) -> Result<Self, String> {
        let (limit, Whole(n)): (fn(u32) -> Limit, _) = match fields {
            Fields { faces: Some(n), pieces: None, ms: None } => (Limit::Faces, n),
            Fields { faces: None, pieces: Some(n), ms: None } => (Limit::Pieces, n),
            Fields { faces: None, pieces: None, ms: Some(n) } => (Limit::Ms, n),
            _ => return Err(r#"a limit needs exactly one of "faces", "pieces" and "ms""#.into()),
        };
        let checked = u32::try_from(n).ok().filter(|n| (1..=Limit::MAX).contains(n));
        let refusal = || format!("a limit must be from 1 to {}, not {n}", Limit::MAX);
        checked.map(limit).map(Self).ok_or_else(refusal)
    }
}
