use std::path::Path;
use std::str::FromStr;

use atrium_api::types::string as atrium;
use community::id::{AtUri, Did, Handle, RecordKey, RecordUri, Tid, epoch_ms};
use proptest::prelude::*;

fn parses<T: FromStr>(text: &str) -> bool {
    text.parse::<T>().is_ok()
}

#[test]
fn syntax_agrees_with_the_protocols_own_examples() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/samples/atproto");
    if !folder.exists() {
        return eprintln!("skipped: the atproto interop samples are not beside this checkout");
    }
    let check = |kind: &str, accepts: fn(&str) -> bool| {
        for (verdict, expected) in [("valid", true), ("invalid", false)] {
            let file = folder.join(format!("{kind}_syntax_{verdict}.txt"));
            let text = std::fs::read_to_string(file).unwrap();
            let examples: Vec<_> =
                text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
            assert!(!examples.is_empty());
            for example in examples {
                assert_eq!(accepts(example), expected, "{kind} {example:?}");
            }
        }
    };
    check("did", parses::<Did>);
    check("handle", parses::<Handle>);
    check("recordkey", parses::<RecordKey>);
    check("tid", parses::<Tid>);
    check("aturi", parses::<AtUri>);
    check("datetime", |text| epoch_ms(text).is_ok());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Sign-in hands identifiers to atrium, and takes them from it.
    #[test]
    fn syntax_agrees_with_atriums(text in "(did:[aA]?:)?([aZ7.]|[-:%_~é]|b{62}){0,7}") {
        prop_assert_eq!(parses::<Did>(&text), parses::<atrium::Did>(&text));
        prop_assert_eq!(parses::<Handle>(&text), parses::<atrium::Handle>(&text));
        prop_assert_eq!(parses::<RecordKey>(&text), parses::<atrium::RecordKey>(&text));
        prop_assert_eq!(parses::<AtUri>(&format!("at://a.b/{text}")), parses::<atrium::Nsid>(&text));
    }
}

#[test]
fn a_records_address_is_whole_and_names_a_did() {
    let whole = "at://did:plc:abc/app.turnery.cohesion.run/one";
    assert_eq!(whole.parse::<RecordUri>().unwrap().to_string(), whole);
    for partial in
        ["at://did:plc:abc/a.b.c", "at://alice.test/a.b.c/one", "at://did:plc:abc/a.b.c/1/2"]
    {
        assert!(!parses::<RecordUri>(partial), "{partial}");
    }
}

#[test]
fn every_real_time_zone_is_understood() {
    let noon = epoch_ms("2026-12-25T12:00:00Z").unwrap();
    for local in ["02:00:00-10:00", "02:30:00-09:30", "05:00:00-07:00", "17:45:00+05:45"] {
        assert_eq!(epoch_ms(&format!("2026-12-25T{local}")), Ok(noon));
    }
    assert!(epoch_ms("2026-12-25T12:00:00-00:00").is_err());
}
