use cohesion::Daily;

#[test]
fn a_daily_seed_is_a_real_date() {
    assert_eq!(Daily::try_from(20_240_229).map(u32::from), Ok(20_240_229));
    for seed in [0, 1225, 20_230_229, 20_261_301, 20_261_200, u32::MAX] {
        assert!(Daily::try_from(seed).is_err(), "{seed}");
    }
}

#[test]
fn a_daily_comes_at_midnight_utc_and_knows_its_own_runs() {
    let day = Daily::try_from(20_261_225).unwrap();
    let midnight = day.window_ms().start;
    assert_eq!((Daily::at(midnight), Some(Daily::at(midnight - 1))), (day, day.day_before()));
    assert_eq!(Daily::of(&day.start()), Some(day));
}
