use bookcase::measure::BASE_WIDTH;
use bookcase::{Balance, Size};
use proptest::prelude::*;

use crate::{any_unit, seeded, unit};

fn figures(balance: Balance) -> String {
    let Balance { offset_in, tip_degrees, tip_push_lbf, .. } = balance;
    format!("{offset_in:.2} in, {tip_degrees:.1}°, {tip_push_lbf:.1} lbf")
}

#[test]
fn all_front_gives_the_known_figures() {
    let (standard, tall) = (unit("FFFFFFFFF"), unit("FFFFFFFFFFF"));
    assert_eq!(figures(Balance::full(&standard)), "2.71 in, 9.3°, 8.0 lbf");
    assert_eq!(figures(Balance::full(&tall)), "2.84 in, 7.3°, 7.5 lbf");
    assert_eq!(figures(Balance::empty(&standard)), "0.00 in, 22.4°, 4.9 lbf");
    assert_eq!(figures(Balance::empty(&tall)), "0.00 in, 17.0°, 4.3 lbf");
}

#[test]
fn the_centre_moves_toward_the_shelves() {
    let [right, front] = Balance::full(&unit("LLLLLLLFF")).centre;
    assert!(right < -2.0 && front > 0.5 && front < 1.0);
    assert_eq!(Balance::full(&unit("FRBLFRBLF")).centre[0], 0.0);
}

/// At equal loads only the number of shelves that point each way matters, so this covers them all.
#[test]
fn no_pattern_of_either_size_passes_the_edge_of_the_base() {
    for (size, worst_offset) in [(Size::Standard, "2.71"), (Size::Tall, "2.84")] {
        let shelves = size.shelves();
        let mut worst = 0.0_f64;
        for f in 0..=shelves {
            for l in 0..=shelves - f {
                for b in 0..=shelves - f - l {
                    let counts = [("F", f), ("L", l), ("B", b), ("R", shelves - f - l - b)];
                    let balance =
                        Balance::full(&unit(&counts.map(|(it, n)| it.repeat(n)).concat()));
                    assert!(balance.centre.iter().all(|axis| axis.abs() < BASE_WIDTH / 2.0));
                    worst = worst.max(balance.offset_in);
                }
            }
        }
        assert_eq!(format!("{worst:.2}"), worst_offset);
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn turning_every_shelf_changes_no_figure(
        unit in any_unit(),
        loads in prop::collection::vec(0.0..=7.0, 11),
    ) {
        let turned = unit.arranged(unit.directions().iter().map(|it| it.turned(true)));
        let balance = Balance::under(&unit, loads.clone());
        prop_assert!(balance.tip_degrees > 7.0);
        prop_assert_eq!(figures(Balance::under(&turned, loads)), figures(balance));
    }
}
