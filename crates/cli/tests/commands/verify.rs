use library::Library;

use crate::{cli, outcome};

const START: &str = r#"{"format":1,"k":1,"seed":7,"level":1,"occupied":[],"moves":"#;

fn run(args: &[&str], input: &str, data: &std::path::Path) -> (Option<i32>, String, String) {
    let mut command = cli(args[0], &args[1..]);
    outcome(command.current_dir(data).env("TURNERY_DATA_DIR", data).write_stdin(input))
}

#[test]
fn verify_tries_every_file_and_exits_with_the_highest_status() {
    let folder = tempfile::tempdir().unwrap();
    let legal = format!(r#"{START}[{{"miss":true}}]}}"#);
    let illegal = format!(r#"{START}[{{"place":[0],"ms":0}}]}}"#);
    std::fs::write(folder.path().join("illegal"), illegal).unwrap();
    std::fs::write(folder.path().join("broken"), START).unwrap();
    let verify =
        |files: &[&str]| run(&[&["cohesion", "verify"], files].concat(), &legal, folder.path());

    let result = r#"{"score":0,"level":1,"faces":0,"pieces":0,"strikes":1,"ms":10000,"saved":{"triamond":0,"diamond":0,"moniamond":0},"end":null,"occupied":[]}"#;
    assert_eq!(verify(&["-"]), (Some(0), format!("{result}\n"), String::new()));

    let (status, out, _) = verify(&["illegal", "-"]);
    assert_eq!((status, out.lines().nth(1)), (Some(1), Some(result)));
    assert!(out.starts_with(r#"{"illegal_move":0,"reason":"the cells are not a "#), "{out}");

    let (status, out, errors) = verify(&["broken", "absent", "illegal"]);
    assert_eq!((status, out.lines().count()), (Some(2), 1));
    assert!(
        errors.contains("broken: not a replay: bad JSON") && errors.contains("absent: "),
        "{errors}"
    );
}

#[test]
fn library_runs_prints_replays_with_their_scores_and_creates_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let runs = || run(&["library", "runs"], "", folder.path());
    assert_eq!(runs(), (Some(0), String::new(), String::new()));
    assert!(!Library::exists_in(folder.path()));

    let file = folder.path().join("library.sqlite");
    std::fs::copy("../library/tests/store/fixtures/format-1.sqlite", &file).unwrap();
    let (_, line, _) = runs();
    assert!(line.starts_with(START) && line.ends_with(",\"score\":1700}\n"), "{line}");
    assert!(
        run(&["cohesion", "verify", "-"], &line, folder.path()).1.starts_with(r#"{"score":1700,"#)
    );

    std::fs::write(file, [b'x'; 4096]).unwrap();
    let (status, _, errors) = runs();
    assert!(status == Some(2) && errors.contains("damaged"), "{errors}");
}
