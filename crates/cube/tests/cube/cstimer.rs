use cube::export::{CsvFile, JsonFile};
use cube::timing::Time::Millis;
use cube::timing::{Attempt, Penalty, PracticeSet, Summary};
use serde_json::Value;

use crate::files::{self, ZONE, assert_refused};

const JSON: &str = include_str!("../data/export.txt");
const CSV: &str = include_str!("../data/export.csv");

fn read(text: &str) -> Vec<PracticeSet> {
    files::read(text).sets
}

fn write_json(sets: &[PracticeSet]) -> String {
    let mut file = JsonFile::default();
    for set in sets {
        set.solves.iter().for_each(|solve| file.add(solve));
        file.end_set(&set.name, &set.puzzle);
    }
    file.finish()
}

#[test]
fn sets_come_in_the_files_order_with_their_labels() {
    let sets = read(JSON);
    let seen: Vec<_> = sets.iter().map(|s| (&*s.name, s.puzzle.label(), s.solves.len())).collect();
    assert_eq!(seen, [("Main", "3×3", 5), ("Minx", "Megaminx", 1), ("1", "3×3", 0)]);
}

#[test]
fn a_plus_two_counts_once_in_json_and_csv_alike() {
    let (json, csv) = (read(JSON).remove(0), read(CSV).remove(0));
    for set in [&json, &csv] {
        assert_eq!(set.solves[1].attempt, Attempt { raw_ms: 12_340, penalty: Penalty::PlusTwo });
        assert_eq!(set.solves[1].started, Some(1_774_184_173));
        assert_eq!(Summary::of(&set.times()).ao5, Some(Millis(12_560)));
    }
    assert_eq!(json.times(), csv.times());
}

#[test]
fn everything_survives_export_and_import() {
    let mut sets = read(JSON);
    assert_eq!(read(&write_json(&sets)), sets);

    let mut csv = CsvFile::new(3, |at| ZONE.to_offset(at));
    sets[0].solves.iter().for_each(|solve| csv.add(solve));
    let csv = csv.finish();
    assert!(csv.contains("\n4;11.00;'=1+1;U2 R';2026-03-22 13:57:28;2.50;5.50;3.00\n"), "{csv}");
    sets[0].solves[4].extra = None;
    assert_eq!(read(&csv)[0], sets[0]);
}

#[test]
fn older_and_converted_json_is_read() {
    let old = r#"{"session1":"[[[0,12340.000000002],\"R\",\"\"]]","properties":"{}"}"#;
    let sets = read(old);
    assert_eq!((sets[0].solves[0].attempt.raw_ms, sets[0].solves[0].started), (12_340, None));
    assert_eq!(read(&write_json(&sets)), sets);
}

#[test]
fn a_csv_reads_the_same_after_a_spreadsheet() {
    let separated = |by: &str| CSV.replace(';', by).replace(&format!("lucky{by}"), "lucky;");
    let dated = |day: &str| CSV.replace("2026-03-22", day);
    let mut rows: Vec<&str> = CSV.lines().collect();
    rows[1..].reverse();
    for variant in [
        separated(","),
        separated("\t"),
        format!("\u{feff}sep=;\r\nMy times\r\n\r\n{};;;;;\r\n", CSV.replace('\n', "\r\n\r\n")),
        CSV.replace("No.;Time;Comment", " NO ; time ;COMMENT"),
        CSV.replace(".34", ",34"),
        dated("22.03.2026"),
        dated("22/03/2026"),
        dated("3/22/26"),
        dated("2026/3/22"),
        dated("22 Mar 2026"),
        dated("March 22, 2026"),
        CSV.replace("2026-03-22 13:55:34", "3/22/2026 1:55:34 PM"),
        CSV.replace("2026-03-22 13:55:34", "46103.5802546296"),
        rows.join("\n"),
    ] {
        assert_eq!(read(&variant), read(CSV), "{variant}");
    }
}

#[test]
fn a_bad_file_says_where_it_is_bad() {
    for (text, start) in [
        (" \n".to_owned(), "The file is empty."),
        ("a,b\n1,2".to_owned(), "This is not an export of"),
        (r#"{"a":1}"#.to_owned(), "This is not an export of"),
        (
            JSON[..60].to_owned(),
            "The JSON is damaged: EOF while parsing a list at line 1 column 60",
        ),
        (JSON.replace("[2000,", "[7,"), "In session2, solve 2: the penalty is not"),
        (JSON.replace("95120", "-5"), "In session10, solve 1: the time is not"),
        (JSON.replace("1774262893", "1774262893000"), "In session10, solve 1: the date is not"),
        (JSON.replace("session10", "session2"), "In session2: the file has this session twice"),
        (
            CSV.replace("4;11.00", "4;fast").replace('\n', "\r\n\r\n"),
            "Line 9: “fast” is not a time",
        ),
        (CSV.replace("très bien", "a;b"), "Line 5: this row has 7 cells, but the header names 6"),
        (CSV.replace("03-22 13:58", "13-22 13:58"), "Line 6: “2026-13-22 13:58:09” is not a date"),
        (
            CSV.replace("2026-03-22", "01/02/2026"),
            "Line 2: “01/02/2026 13:55:34” could have its day",
        ),
    ] {
        assert_refused(&text, start);
    }
}

#[test]
fn a_real_export_has_cstimers_own_counts_and_survives_a_round_trip() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/samples/cstimer-export.txt");
    let Ok(text) = std::fs::read_to_string(path) else {
        eprintln!("skipped: there is no {path}");
        return;
    };
    let file: Value = serde_json::from_str(&text).unwrap();
    let details: Value =
        serde_json::from_str(file["properties"]["sessionData"].as_str().unwrap()).unwrap();
    let sets = read(&text);
    assert_eq!(sets.len(), 5);
    for (number, set) in (1..).zip(&sets) {
        let (ours, theirs) = (Summary::of(&set.times()), &details[format!("{number}")]["stat"]);
        assert!(theirs[0] == ours.solves && theirs[1] == ours.dnf, "{theirs}");
        let mean = f64::from(ours.mean.unwrap().millis().unwrap());
        assert!((mean - theirs[2].as_f64().unwrap()).abs() <= 10.0, "{mean} {theirs}");
    }
    let again: Value = serde_json::from_str(&write_json(&sets)).unwrap();
    assert!((1..=5).map(|n| format!("session{n}")).all(|key| again[&key] == file[&key]));
    assert_eq!(read(&again.to_string()), sets);
}
