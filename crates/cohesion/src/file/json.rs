//! Strict JSON values that stay small however large the input is.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, Error, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::{FileError, MAX_FILE_BYTES};
use crate::Size;

pub(super) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(bytes).map_err(|error| {
        if !error.is_data() {
            return FileError::Json(format!("bad JSON: {error}"));
        }
        // Tracking the path is slow, so only a file that has failed pays for it.
        let mut again = serde_json::Deserializer::from_slice(bytes);
        let located = serde_path_to_error::deserialize::<_, T>(&mut again).err();
        FileError::Json(located.map_or_else(|| error.to_string(), |error| error.to_string()))
    })
}

pub(super) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("files have only string keys")
}

/// A struct that must be written as an object; serde alone would take an array too.
pub(super) struct Object<T>(pub(super) T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Fields<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> Visitor<'de> for Fields<T> {
            type Value = T;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
                T::deserialize(MapAccessDeserializer::new(map))
            }
        }
        deserializer.deserialize_map(Fields(PhantomData)).map(Object)
    }
}

/// Any whole number. One past 64 bits saturates, so it is out of range rather than ill-typed.
#[derive(Clone, Copy)]
pub(super) struct Whole(pub(super) i64);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Number;
        impl Visitor<'_> for Number {
            type Value = i64;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a whole number")
            }

            fn visit_i64<E: Error>(self, value: i64) -> Result<i64, E> {
                Ok(value)
            }

            fn visit_u64<E: Error>(self, value: u64) -> Result<i64, E> {
                Ok(value.try_into().unwrap_or(i64::MAX))
            }

            fn visit_f64<E: Error>(self, value: f64) -> Result<i64, E> {
                if value.fract() == 0.0 {
                    Ok(value as i64)
                } else {
                    Err(E::invalid_type(Unexpected::Float(value), &self))
                }
            }
        }
        deserializer.deserialize_i64(Number).map(Whole)
    }
}

/// Reads an array one element at a time, keeping none.
pub(super) fn for_each<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
    take: impl FnMut(T) -> Result<(), &'static str>,
) -> Result<(), D::Error> {
    struct Elements<T, F>(F, PhantomData<T>);
    impl<'de, T, F> Visitor<'de> for Elements<T, F>
    where
        T: Deserialize<'de>,
        F: FnMut(T) -> Result<(), &'static str>,
    {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an array")
        }

        fn visit_seq<A: SeqAccess<'de>>(mut self, mut seq: A) -> Result<(), A::Error> {
            while let Some(element) = seq.next_element()? {
                self.0(element).map_err(A::Error::custom)?;
            }
            Ok(())
        }
    }
    deserializer.deserialize_seq(Elements(take, PhantomData))
}

/// Cell ids, no more of them than the largest board has.
pub(super) struct CellList(pub(super) Vec<i64>);

impl<'de> Deserialize<'de> for CellList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut cells = Vec::new();
        for_each(deserializer, |Whole(cell)| {
            if cells.len() == Size::MAX.cell_count() {
                return Err("more cells than any board has");
            }
            cells.push(cell);
            Ok(())
        })?;
        Ok(Self(cells))
    }
}
