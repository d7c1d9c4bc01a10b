use serde_json::{Value, json};

use crate::{cli, outcome, printed};

const FILES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/files");

fn run<'a>(args: impl IntoIterator<Item = &'a str>) -> (Option<i32>, String, String) {
    let args = Vec::from_iter(args);
    outcome(cli(args[0], &args[1..]).current_dir(FILES))
}

/// Objects may have further fields, and numbers agree to 0.001.
fn agrees(found: &Value, expected: &Value) -> bool {
    match (found, expected) {
        (_, Value::Object(fields)) => fields.iter().all(|(name, it)| agrees(&found[name], it)),
        (Value::Array(found), Value::Array(items)) => {
            found.len() == items.len() && found.iter().zip(items).all(|(a, b)| agrees(a, b))
        }
        (Value::Number(a), Value::Number(b)) => {
            (a.as_f64().unwrap() - b.as_f64().unwrap()).abs() <= 0.001
        }
        _ => found == expected,
    }
}

#[test]
fn every_example_gives_its_result() {
    let cases: Vec<_> = include_str!("../fixtures/files/expected.jsonl").lines().collect();
    assert_eq!(cases.len(), 28);
    for case in cases {
        let case: Value = serde_json::from_str(case).unwrap();
        let (status, printed, errors) =
            run(case["command"].as_array().unwrap().iter().filter_map(Value::as_str));
        assert_eq!(status, Some(0), "{}: {errors}", case["case"]);
        let lines = || printed.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let found = match case["command"][1].as_str().unwrap() {
            "apply" => json!({ "stdout": printed.trim() }),
            "stats" => json!({ "lines": lines().collect::<Value>() }),
            _ => lines().next().unwrap(),
        };
        assert!(agrees(&found, &case["expect"]), "{}: {found}", case["case"]);
    }
}

#[test]
fn the_summary_names_the_program_and_what_was_assumed() {
    let (stats, fit) = (&["cube", "stats"][..], &["bookcase", "fit", "s-e2b062-FFFFFFFFF"][..]);
    for (command, file, program, assumed) in [
        (stats, "cstimer-null-time.txt", "csTimer", "counts as a DNF"),
        (stats, "cstimer-csv-encoding.csv", "csTimer", "taken as local time"),
        (stats, "cubetime-order.json", "CubeTime", ""),
        (stats, "cubetime-csv.csv", "CubeTime", "has no penalties"),
        (stats, "twisty-backup.txt", "Twisty Timer", ""),
        (stats, "twisty-text.txt", "Twisty Timer", "taken as 3×3"),
        (stats, "cubedesk.txt", "CubeDesk", ""),
        (stats, "nanotimer.csv", "Nano Timer", "taken as local time"),
        (stats, "sheet-penalty-column.csv", "a spreadsheet", "was added to the time"),
        (fit, "goodreads-rows-in-quotes.csv", "Goodreads", ""),
        (fit, "librarything-columns.tsv", "LibraryThing", ""),
        (fit, "libib.csv", "Libib", "5 books have no binding"),
        (fit, "calibre.csv", "Calibre", "1 book has no page count"),
        (fit, "openreads.csv", "Openreads", ""),
        (fit, "openlibrary-shelf.csv", "Open Library", "320 pages are assumed"),
    ] {
        let (_, _, summary) = run(command.iter().copied().chain([file]));
        let (first, rest) = summary.split_once('\n').unwrap();
        assert_eq!(first, format!("turnery-cli: Read as a file from {program}."));
        assert!(rest.contains(assumed) && rest.is_empty() == assumed.is_empty(), "{file}: {rest}");
    }
}

#[test]
fn an_address_applies_its_set_up_first() {
    let apply = |text| printed("cube", &["apply", text]);
    assert_eq!(apply("https://alpha.twizzle.net/edit/?alg=R+U%27&setup-alg=F2"), apply("F2 R U'"));
}
