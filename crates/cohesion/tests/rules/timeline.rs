use cohesion::coach::autoplay;
use cohesion::{Bookmark, Level, Replay, Run, Setup, Timeline};

use crate::size;

#[test]
fn scrubbing_to_any_move_equals_replaying_to_it() {
    let replay = autoplay(Setup::empty(size(3)), Level::FIRST, 5, 520);
    let count = replay.moves.len();
    let mut timeline = Timeline::new(replay.clone()).unwrap();
    // A prime stride visits every position, out of order.
    for position in (0..=count).map(|turn| turn * 7919 % (count + 1)) {
        timeline.seek(position);
        let so_far = Replay { moves: replay.moves[..position].to_vec(), ..replay.clone() };
        let run = Run::resume(so_far, Bookmark::default()).unwrap();
        assert_eq!(timeline.game().outcome(), run.game().outcome());
        assert_eq!(timeline.game().hand(), run.game().hand());
        assert_eq!(timeline.game().upcoming(), run.game().upcoming());
        assert_eq!(timeline.mosaic().tiles(), run.mosaic().tiles());
    }
    timeline.seek(usize::MAX);
    assert_eq!((timeline.position(), timeline.forward()), (count, None));
}
