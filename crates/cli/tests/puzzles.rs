//! Puzzles and links on the command line.
#![cfg(test)]

use assert_cmd::Command;
use serde_json::Value;

fn run(args: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_turnery-cli"));
    let output = command.arg("cohesion").args(args).write_stdin(input).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), out, error)
}

#[test]
fn a_puzzles_solution_verifies_as_a_file_and_as_a_link() {
    let args = ["puzzles", "--tier", "9", "--count", "3", "--seed", "1"];
    let (_, lines, _) = run(&args, "");
    assert_eq!((lines.lines().count(), &run(&args, "").1), (3, &lines));
    for line in lines.lines() {
        let puzzle: Value = serde_json::from_str(line).unwrap();
        assert!(puzzle["link"].as_str().unwrap().starts_with("turnery://cohesion?puzzle="));
        let solution = puzzle["solution"].to_string();
        let verified = run(&["verify", "-"], &solution);
        assert_eq!(serde_json::from_str::<Value>(&verified.1).unwrap()["score"], puzzle["target"]);

        let link = run(&["link", "-"], &solution).1;
        assert_eq!(run(&["verify", link.trim()], ""), verified);
        let (status, _, error) = run(&["verify", &link[..link.len() - 9]], "");
        assert!(status == 2 && error.contains("cut short"), "{error}");
    }
    let (status, _, error) = run(&["puzzles", "--tier", "11"], "");
    assert!(status == 2 && error.contains("from 1 to 10"), "{error}");
}
