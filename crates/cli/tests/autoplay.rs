//! `turnery-cli cohesion autoplay`, as a user runs it.
#![cfg(test)]

use assert_cmd::Command;
use serde_json::{Value, json};

fn cohesion(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_turnery-cli"));
    command.arg("cohesion").args(arguments.split(' '));
    command
}

fn printed(command: &mut Command) -> Value {
    serde_json::from_slice(&command.assert().success().get_output().stdout).unwrap()
}

#[test]
fn it_prints_an_assisted_replay_that_verifies() {
    for (options, k, pieces) in [("", 4, 2000), (" --k 2 --pieces 30", 2, 30)] {
        let replay = printed(&mut cohesion(&format!("autoplay --seed 7{options}")));
        let header = ["k", "seed", "assisted"].map(|key| replay[key].clone());
        assert_eq!(header, [json!(k), json!(7), json!(true)]);

        let outcome = printed(cohesion("verify -").write_stdin(replay.to_string()));
        assert_eq!([&outcome["pieces"], &outcome["end"]], [&json!(pieces), &Value::Null]);
    }
}

#[test]
fn a_number_out_of_range_is_refused_with_the_range() {
    for (options, range) in [
        ("--seed 1 --k 17", "from 1 to 16"),
        ("--seed 1 --k -1", "from 1 to 16"),
        ("--seed -1", "4294967295"),
        ("--seed 1 --pieces 100001", "100000"),
    ] {
        let run = cohesion(&format!("autoplay {options}")).assert().code(2).stdout("");
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(message.contains(range), "{message}");
    }
}
