use bookcase::{Pattern, Row};
use proptest::prelude::*;

use crate::{any_row, row, seeded, unit};

const CODE: &str = "t-e2b062-FBFBFBFBFBF";

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn every_code_survives_writing_and_reading(row in any_row()) {
        let code = row.to_string();
        for written in [code.clone(), code.to_uppercase(), format!(" #{}\n", code.to_lowercase())] {
            prop_assert_eq!(&written.parse::<Row>()?, &row);
        }
    }

    #[test]
    fn a_damaged_code_is_refused_or_read_as_written(at in 0..CODE.len(), typo in any::<char>()) {
        let damaged = format!("{}{typo}{}", &CODE[..at], &CODE[at + 1..]);
        if let Ok(row) = damaged.parse::<Row>() {
            prop_assert!(row.to_string().eq_ignore_ascii_case(&damaged));
        }
    }
}

#[test]
fn a_code_is_read_from_the_end_of_an_address() {
    for address in ["turnery://bookcase#", "https://example.org/a_b/c-d?e=f#", "www.example.org#"] {
        assert_eq!(row(&format!("{address}{CODE}")).to_string(), CODE);
    }
}

#[test]
fn a_refusal_names_the_part_at_fault() {
    let nine = [CODE; 9].join("_");
    for (code, part) in [
        ("  ", "is empty"),
        ("#", "is empty"),
        ("https://example.org/", "address has no design code"),
        ("x-e2b062-FFFFFFFFF", "size must be s or t, not “x”"),
        ("s-e2b06-FFFFFFFFF", "colour must be six hex digits, such as e2b062, not “e2b06”"),
        ("s-+2b062-FFFFFFFFF", "colour"),
        ("s-#e2b062-FFFFFFFFF", "colour"),
        ("s-e2b062-FFFXFFFFF", "shelf 4 must be F, L, B or R, not “X”"),
        ("s-e2b062-FFFFFFFFFFF", "Standard bookcase needs 9 shelves, not 11"),
        ("t-e2b062-", "Tall bookcase needs 11 shelves, not 0"),
        ("s-e2b062", "a size, a colour and the shelves"),
        ("s-e2b062-FFFFFFFFF-F", "a size, a colour and the shelves"),
        ("s-e2b062-FFFFFFFFF_", "In bookcase 2"),
        ("s-e2b062-FFFFFFFFF_s-red-FFFFFFFFF", "In bookcase 2 of this code, the colour"),
        (&nine, "9 bookcases, and a row holds up to 8"),
    ] {
        let message = code.parse::<Row>().unwrap_err().to_string();
        assert!(message.contains(part), "{code}: {message}");
    }
    assert!("x".repeat(100_000).parse::<Row>().unwrap_err().to_string().len() < 200);
}

#[test]
fn patterns_keep_their_ids_and_order() {
    let ids = ["front", "alternate", "sides", "spiral", "pairs", "corner"];
    let repeats = ["F", "FB", "LR", "FRBL", "FFRRBBLL", "FR"];
    for ((pattern, id), repeat) in Pattern::ALL.into_iter().zip(ids).zip(repeats) {
        assert_eq!(serde_json::json!(pattern), id);
        for shelves in [9, 11] {
            assert_eq!(unit(&repeat.repeat(11)[..shelves]).pattern(), Some(pattern));
        }
    }
    assert_eq!(unit("BFBFBFBFB").pattern(), None);
}

#[test]
fn the_footprint_counts_shelves_that_pass_the_base() {
    let space = |code| {
        let it = row(code).footprint();
        [it.width, it.depth, it.height, it.wall_gap]
    };
    assert_eq!(space("s-e2b062-FFFFFFFFF"), [15.75, 16.625, 62.5, 0.0]);
    assert_eq!(space("t-e2b062-FRBLFRBLFRB"), [17.5, 17.5, 75.5, 0.875]);
    assert_eq!(space("s-e2b062-RRRRRRRRR_t-e2b062-LRLRLRLRLRL"), [40.625, 15.75, 75.5, 0.0]);
}
