//! csTimer's full export.

use serde_json::{Map, Value, json};

use crate::timing::{PracticeSet, Puzzle, Solve, Summary};

/// Writes sets as a file that csTimer imports.
pub fn write(sets: &[PracticeSet]) -> String {
    let mut text = String::from("{");
    let mut details = Map::new();
    for (number, set) in (1..).zip(sets) {
        let solves: Vec<String> = set.solves.iter().map(write_solve).collect();
        text += &format!("\"session{number}\":[{}],", solves.join(","));
        details.insert(number.to_string(), write_details(number, set));
    }
    let properties =
        json!({ "sessionData": Value::from(details).to_string(), "sessionN": sets.len() });
    text + &format!("\"properties\":{properties}}}")
}

fn write_solve(solve: &Solve) -> String {
    let mut clock = vec![solve.attempt.penalty.code(), solve.attempt.raw_ms.into()];
    clock.extend(solve.splits.iter().copied().map(i64::from));
    let mut fields = vec![json!(clock), json!(solve.scramble), json!(solve.comment)];
    let extra: Option<Value> =
        solve.extra.as_deref().and_then(|raw| serde_json::from_str(raw).ok());
    if solve.started.is_some() || extra.is_some() {
        fields.push(json!(solve.started));
    }
    fields.extend(extra);
    Value::from(fields).to_string()
}

fn write_details(rank: usize, set: &PracticeSet) -> Value {
    let mut options = Map::new();
    if set.puzzle != Puzzle::default() {
        options.insert("scrType".into(), set.puzzle.code().into());
    }
    if let Some(last) = set.solves.last().filter(|last| !last.splits.is_empty()) {
        options.insert("phases".into(), (last.splits.len() + 1).into());
    }
    let Summary { solves, dnf, mean, .. } = Summary::of(&set.times());
    let mean = mean.and_then(|mean| mean.millis()).map_or(-1, i64::from);
    let dates = [set.solves.first(), set.solves.last()].map(|solve| solve?.started);
    json!({ "name": set.name, "opt": options, "rank": rank, "stat": [solves, dnf, mean], "date": dates })
}
