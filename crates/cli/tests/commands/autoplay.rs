//! `turnery-cli cohesion autoplay`, as a user runs it.

use serde_json::{Value, json};

use crate::{assert_refused, cli, printed};

#[test]
fn it_prints_an_assisted_replay_that_verifies() {
    for (options, k, pieces) in [(&[][..], 4, 2000), (&["--k", "2", "--pieces", "30"], 2, 30)] {
        let file = printed("cohesion", &[&["autoplay", "--seed", "7"], options].concat());
        let replay: Value = serde_json::from_str(&file).unwrap();
        let header = ["k", "seed", "assisted"].map(|key| replay[key].clone());
        assert_eq!(header, [json!(k), json!(7), json!(true)]);

        let verified = cli("cohesion", &["verify", "-"]).write_stdin(file).assert().success();
        let outcome: Value = serde_json::from_slice(&verified.get_output().stdout).unwrap();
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
        let args: Vec<_> = ["autoplay"].into_iter().chain(options.split(' ')).collect();
        assert_refused("cohesion", &args, range);
    }
}
