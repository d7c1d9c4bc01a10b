//! Reads as much as it can of a JSON document that does not read whole.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

/// Each mends one fault wherever it recurs, and reads the document again.
const MOST_REPAIRS: usize = 100;

/// A `T` of what is sound in `json`, with the JSON that gives it. A bad value is left out, and so
/// in turn is whatever cannot do without it.
pub fn recover<T: DeserializeOwned>(json: &str) -> Option<(T, Value)> {
    let mut document = serde_json::from_str(json).ok().or_else(|| sound_start(json))?;
    for _ in 0..MOST_REPAIRS {
        let path: Vec<Segment> = match serde_path_to_error::deserialize(&document) {
            Ok(value) => return Some((value, document)),
            Err(error) => error.path().iter().cloned().collect(),
        };
        let (depth, bad) = follow(&document, &path);
        if depth == 0 {
            return None;
        }
        let bad = bad.clone();
        leave_out(&mut document, &path[..depth], &bad);
    }
    None
}

/// How much of the path the document has, and what is there.
fn follow<'a>(document: &'a Value, path: &[Segment]) -> (usize, &'a Value) {
    let mut reached = (0, document);
    for segment in path {
        let inner = match segment {
            Segment::Seq { index } => reached.1.get(index),
            Segment::Map { key } | Segment::Enum { variant: key } => reached.1.get(key),
            Segment::Unknown => None,
        };
        let Some(inner) = inner else { break };
        reached = (reached.0 + 1, inner);
    }
    reached
}

/// Takes `bad` out at the end of `path`, in every entry of each list on the way.
fn leave_out(value: &mut Value, path: &[Segment], bad: &Value) {
    match (value, path) {
        (Value::Array(entries), [_]) => entries.retain(|entry| entry != bad),
        (Value::Array(entries), [_, rest @ ..]) => {
            entries.iter_mut().for_each(|entry| leave_out(entry, rest, bad));
        }
        (
            Value::Object(fields),
            [Segment::Map { key } | Segment::Enum { variant: key }, rest @ ..],
        ) => match fields.get_mut(key) {
            Some(field) if !rest.is_empty() => leave_out(field, rest, bad),
            Some(field) if field == bad => drop(fields.remove(key)),
            _ => {}
        },
        _ => {}
    }
}

/// The document up to its last whole value before it stops being JSON, with its brackets closed.
fn sound_start(json: &str) -> Option<Value> {
    let error = serde_json::from_str::<serde::de::IgnoredAny>(json).err()?;
    let lines_before = json.split_inclusive('\n').take(error.line().saturating_sub(1));
    let end = lines_before.map(str::len).sum::<usize>() + error.column();

    let (mut open, mut sound) = (String::new(), None);
    let (mut in_text, mut is_escaped) = (false, false);
    for (at, byte) in json.bytes().enumerate().take(end) {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = in_text,
            b'"' => in_text = !in_text,
            _ if in_text => {}
            b'{' => open.insert(0, '}'),
            b'[' => open.insert(0, ']'),
            b'}' | b']' => drop(open.drain(..open.len().min(1))),
            b',' => sound = Some((at, open.clone())),
            _ => {}
        }
    }
    let (length, closing) = sound?;
    serde_json::from_str(&(json[..length].to_owned() + &closing)).ok()
}
