use cohesion::Level;
use rooms::Link;
use rooms::cohesion::{Daily, Launch};
use serde_json::json;

use crate::{size, timed};

#[test]
fn links_read_however_they_are_typed() {
    let daily = Launch::Daily { date: Daily::parse("20261225") };
    let random = Launch::Timed { k: size(9), level: Level::FIRST, seed: None, practice: false };
    for (text, launch) in [
        ("turnery://cohesion?seed=1234&k=4&level=1", Some(timed(4, 1234))),
        (" TURNERY://Cohesion/?Seed=%201234& ", Some(timed(4, 1234))),
        ("turnery:cohesion?mode=timed&k=9", Some(random)),
        ("turnery://cohesion?mode=Free", Some(Launch::BackToFree { k: size(4) })),
        ("turnery://cohesion?mode=free&k=2", Some(Launch::Free { k: size(2) })),
        ("turnery://cohesion?daily=20261225", Some(daily.clone())),
        ("turnery://cohesion?daily=2026-12-25", Some(daily)),
        ("https://example.org/play/?from=chat#/cohesion?seed=1234", Some(timed(4, 1234))),
        ("turnery://cohesion", None),
    ] {
        assert_eq!(text.parse(), Ok(Link::Cohesion { launch }), "{text}");
    }
    let runs: Link = "turnery://library?tab=runs".parse().unwrap();
    assert_eq!(json!(runs), json!({"page": "library", "tab": "runs"}));
    for hash in ["#", "%23"] {
        let code = "t-e2b062-FBFBFBFBFBF";
        let link = format!("http://127.0.0.1:8876/#/bookcase{hash}{code}").parse();
        assert_eq!(link, Ok(Link::Bookcase { code: Some(code.into()) }));
    }
}

#[test]
fn a_malformed_link_names_its_fault() {
    for (text, cause) in [
        ("", "does not start with turnery://"),
        ("https://cohesion", "does not start with turnery://"),
        ("turnery://co hesion", "not a well-formed"),
        ("turnery://chess", "no page called “chess”"),
        ("turnery://cohesion?k=17", "k must be from 1 to 16, not 17"),
        ("turnery://cohesion?k=four", "k must be a whole number, not “four”"),
        ("turnery://cohesion?level=0", "level must be from 1 to 20, not 0"),
        ("turnery://cohesion?seed=-1", "seed must be from 0 to 4294967295, not -1"),
        ("turnery://cohesion?seed=1&seed=2", "“seed” is given twice"),
        ("turnery://cohesion?sead=1", "“sead” is not a setting"),
        ("turnery://cohesion?mode=zen", "mode must be timed, free, sprint"),
        ("turnery://cohesion?daily=20260230", "daily must be a date"),
        ("turnery://cohesion?daily=20261225&k=5", "“k” is not a setting"),
        ("turnery://library?tab=books", "tab must be"),
    ] {
        let error = text.parse::<Link>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
