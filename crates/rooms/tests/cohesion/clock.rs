use rooms::Room;
use rooms::cohesion::{Cue, Event, Input, Phase};
use tempfile::tempdir;

use crate::{Bench, PLACE, timed};

fn placements(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Placed { .. })).count()
}

#[tokio::test]
async fn the_clock_runs_only_between_start_and_pause() {
    let folder = tempdir().unwrap();
    let mut bench = Bench::launch(folder.path(), timed(4, 1234)).await;
    bench.wait(60_000);
    bench.send([Input::Play]);
    bench.wait(1_500);
    bench.send([Input::Pause]);
    bench.wait(60_000);
    assert_eq!(placements(&bench.send([PLACE, Input::Play])), 0);
    assert_eq!(bench.left_ms(), 8_500);
    bench.send([Input::Present { present: false }]);
    assert_eq!(bench.room.snapshot().status.phase, Phase::Paused);
}

#[tokio::test]
async fn sleep_on_either_clock_is_a_pause_from_the_tick_before() {
    for (monotonic_ms, wall_ms) in [(2_001, 2_001), (200, 3_600_000), (3_600_000, 0)] {
        let folder = tempdir().unwrap();
        let mut bench = Bench::launch(folder.path(), timed(4, 1234)).await;
        bench.send([Input::Play]);
        bench.jump(2_000, 2_000);
        bench.jump(monotonic_ms, wall_ms);
        assert_eq!((bench.room.snapshot().status.phase, bench.left_ms()), (Phase::Paused, 8_000));
    }
}

#[tokio::test]
async fn a_place_is_dropped_if_the_deadline_took_its_piece() {
    let folder = tempdir().unwrap();
    let mut bench = Bench::launch(folder.path(), timed(1, 7)).await;
    bench.send([Input::Play]);
    assert_eq!(placements(&bench.wait(10_000)), 1);
    assert_eq!(placements(&bench.send([Input::Place { deadlines: 1 }])), 0, "still in the rest");
    bench.wait(300);
    assert_eq!(placements(&bench.send([PLACE])), 0, "meant for the piece before");
    assert_eq!(placements(&bench.send(vec![Input::Place { deadlines: 1 }; 2])), 2);
}

#[tokio::test]
async fn each_event_has_one_effect_and_the_theme_follows_the_phase() {
    let folder = tempdir().unwrap();
    let mut bench = Bench::launch(folder.path(), timed(4, 1234)).await;
    bench.send([Input::Present { present: true }, Input::Play]);
    assert_eq!(bench.heard(), [Cue::Theme { playing: true }]);
    bench.wait(10_100);
    assert_eq!(bench.heard(), [Cue::Placed], "an automatic placement");
    bench.send([Input::Place { deadlines: 1 }, Input::Pause, Input::Play]);
    let paused = [Cue::Theme { playing: false }, Cue::Hush];
    assert_eq!(bench.heard(), [Cue::Refused, paused[0], paused[1], Cue::Theme { playing: true }]);
    bench.wait(60_000);
    assert_eq!(bench.heard(), [Cue::Theme { playing: false }], "strikes are not refusals");

    let other = tempdir().unwrap();
    let mut bench = Bench::launch(other.path(), timed(1, 7)).await;
    bench.send([Input::Play, PLACE]);
    assert_eq!(bench.heard(), [Cue::Placed, Cue::Cleared { faces: 4 }]);
}
