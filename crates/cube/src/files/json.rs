//! Reads a JSON export a piece at a time, since as one tree it would take many times its size.

use std::fmt;

use serde::Deserializer;
use serde::de::{self, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use table::{MAX_ROW_BYTES, Sheet};

use super::import::Import;
use super::{FileError, MAX_SETS, cstimer, cubedesk};

pub(super) const NOT_TEXT: &str = "this is not UTF-8 text. Save the file again as UTF-8.";

/// JSON inside a string has to be copied out. csTimer wrote it so when a browser gave it 5 MB.
pub(super) const MOST_WRAPPED_BYTES: usize = 32 << 20;

/// An object's entries in the file's order, with the values left for later.
pub(super) type Entries<'a> = Vec<(String, &'a RawValue)>;

/// The object that a file holds, past the code fence or comment of a copy from a chat.
pub(super) fn find(text: &str) -> Option<&str> {
    let mut text = text.trim_start();
    while text.starts_with("```") || text.starts_with("//") {
        text = text.split_once('\n')?.1.trim_start();
    }
    text.starts_with('{').then(|| text.trim_end().trim_end_matches('`'))
}

pub(super) fn read(
    json: &str,
    sheet: &Sheet<'_>,
    import: &mut Import<'_>,
) -> Result<&'static str, FileError> {
    let is_wanted = |key: &str| cstimer::is_wanted(key) || cubedesk::is_wanted(key);
    let entries = entries(json, &is_wanted).map_err(|it| FileError::Json(it.to_string()))?;
    if entries.len() > MAX_SETS + 1 {
        return Err(FileError::TooManySets);
    }
    match (get(&entries, "sessions"), get(&entries, "solves")) {
        (Some(sessions), Some(solves)) => cubedesk::read(sessions, solves, sheet, import),
        _ => cstimer::read(&entries, sheet, import),
    }
}

pub(super) fn fault(part: &str, cause: impl fmt::Display) -> FileError {
    FileError::Part { part: table::cell::excerpt(part), cause: cause.to_string() }
}

pub(super) fn get<'a>(entries: &Entries<'a>, key: &str) -> Option<&'a RawValue> {
    entries.iter().find(|(name, _)| name == key).map(|(_, value)| *value)
}

/// Stops keeping entries a little past [`MAX_SETS`].
pub(super) fn entries<'a>(
    json: &'a str,
    is_wanted: &dyn Fn(&str) -> bool,
) -> serde_json::Result<Entries<'a>> {
    struct Wanted<'f>(&'f dyn Fn(&str) -> bool);

    impl<'de> Visitor<'de> for Wanted<'_> {
        type Value = Entries<'de>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut entries = Vec::new();
            while let Some(key) = map.next_key::<String>()? {
                if self.0(&key) && entries.len() <= MAX_SETS + 1 {
                    entries.push((key, map.next_value()?));
                } else {
                    map.next_value::<IgnoredAny>()?;
                }
            }
            Ok(entries)
        }
    }

    let mut reader = serde_json::Deserializer::from_str(json);
    let entries = reader.deserialize_map(Wanted(is_wanted))?;
    reader.end().map(|()| entries)
}

/// Calls `visit` with each item of the list `part`, and with its number from 1. The list may be
/// JSON inside a string, as csTimer used to write it.
pub(super) fn each(
    part: &str,
    list: &RawValue,
    mut visit: impl FnMut(usize, &str) -> Result<(), FileError>,
) -> Result<(), FileError> {
    struct Each<'f>(&'f mut dyn FnMut(usize, &str) -> bool);

    impl<'de> Visitor<'de> for Each<'_> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_str<E: de::Error>(self, json: &str) -> Result<(), E> {
            serde_json::Deserializer::from_str(json).deserialize_seq(self).map_err(E::custom)
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
            let mut number = 0;
            while let Some(item) = list.next_element::<&RawValue>()? {
                number += 1;
                if !self.0(number, item.get()) {
                    return Err(de::Error::custom("stopped"));
                }
            }
            Ok(())
        }
    }

    if list.get().starts_with('"') && list.get().len() > MOST_WRAPPED_BYTES {
        return Err(fault(part, "this is text of more than 32 MiB, which is the limit."));
    }
    let mut outcome = Ok(());
    let read = serde_json::Deserializer::from_str(list.get()).deserialize_any(Each(
        &mut |number, item| {
            outcome = match item.len() {
                ..=MAX_ROW_BYTES => visit(number, item),
                _ => Err(fault(
                    part,
                    format!("item {number} is longer than 1 MiB, which is the limit."),
                )),
            };
            outcome.is_ok()
        },
    ));
    outcome?;
    read.map_err(|_| fault(part, "this is not a list."))
}

/// Converters from other timers write `12340.000000000002` and `"12340"`.
pub(super) fn number(value: &RawValue) -> Option<f64> {
    value.get().trim_matches('"').trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// Text, or a number that stands for it. Nothing is empty text.
pub(super) fn text(value: Option<&RawValue>) -> Option<String> {
    match value.map_or("null", RawValue::get) {
        "null" => Some(String::new()),
        json if json.starts_with('"') => serde_json::from_str(json).ok(),
        json => json.parse::<f64>().is_ok().then(|| json.to_owned()),
    }
}

pub(super) fn present(value: Option<&RawValue>) -> Option<&RawValue> {
    value.filter(|value| value.get() != "null")
}
