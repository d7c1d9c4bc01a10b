use rooms::Room;
use rooms::cube::{Algorithm, Event, GuideView, Input, LessonView, PlayerView};

use super::{Bench, after, alg, turns_in};

impl Bench {
    fn load(&mut self, setup: &str, moves: &str) -> Vec<Event> {
        let algorithm = Algorithm { setup: setup.into(), alg: moves.into() };
        self.send(Input::Load { algorithm, from_solved: false })
    }

    fn player(&self) -> PlayerView {
        let Some(GuideView::Player(player)) = self.view().guide else { panic!("no player") };
        player
    }

    fn lesson(&self) -> LessonView {
        let Some(GuideView::Lesson(lesson)) = self.view().guide else { panic!("no lesson") };
        lesson
    }
}

#[tokio::test]
async fn following_hints_solves_the_cube_in_at_most_21_moves() {
    let mut bench = Bench::new().await;
    for _ in 0..10 {
        bench.send(Input::Scramble);
        for _ in 0..21 {
            bench.send(Input::Hint);
            let Some(GuideView::Hint { next }) = bench.view().guide else { break };
            bench.turn(&[next.turn.name]);
            assert_eq!(bench.view().guide, None);
        }
        assert!(bench.view().solved);
    }
}

#[tokio::test]
async fn a_solution_plays_on_rusts_clock_and_stops_at_its_end() {
    let mut bench = Bench::new().await;
    bench.turn(&alg("R U F"));
    bench.send(Input::Solve);
    bench.send(Input::Play { speed: 2.0 });
    assert_eq!(turns_in(&bench.wait(0)), alg("F'"));
    assert_eq!(turns_in(&bench.wait(209)), alg(""));
    assert_eq!(turns_in(&bench.wait(211)), alg("U' R'"));
    assert!(bench.view().solved && !bench.player().playing);
    assert_eq!(bench.room.wake_in(), None);
}

#[tokio::test]
async fn an_algorithm_steps_and_scrubs_from_its_set_up() {
    let mut bench = Bench::new().await;
    bench.load("F", "(R U)50000");
    assert_eq!(turns_in(&bench.send(Input::Next)), alg("R"));
    assert_eq!(turns_in(&bench.send(Input::Back)), alg("R'"));
    bench.send(Input::Seek { to: usize::MAX });
    assert_eq!(
        (bench.view().state, bench.player().at),
        (after("F").after(&alg("(R U)50000")), 100_000)
    );
    assert!(bench.player().moves.len() <= 60);
    bench.send(Input::Seek { to: 3 });
    assert_eq!((bench.view().state, bench.view().moves), (after("F R U R"), 3));

    bench.turn(&alg("U"));
    assert_eq!(bench.player().at, 4);
    bench.turn(&alg("B"));
    assert_eq!(bench.view().guide, None);
}

#[tokio::test]
async fn a_solution_can_be_followed_by_hand_in_quarter_turns() {
    let mut bench = Bench::new().await;
    bench.turn(&alg("R U2"));
    bench.send(Input::Solve);
    bench.turn(&alg("U' U'"));
    assert_eq!(bench.player().next.unwrap().turn.name, alg("R'")[0]);
    bench.send(Input::Seek { to: 0 });
    assert_eq!(bench.view().state, after("R U2"));
}

#[tokio::test]
async fn a_bad_algorithm_changes_nothing() {
    let mut bench = Bench::new().await;
    let before = bench.view();
    assert!(matches!(bench.load("R", "U (")[0], Event::Refused { .. }));
    assert_eq!(bench.view(), before);
}

#[tokio::test]
async fn a_lesson_steps_both_ways_replans_and_survives_a_restart() {
    let mut bench = Bench::new().await;
    bench.turn(&alg("R U F2 L D' B R2 U F"));
    bench.send(Input::Teach);
    let start = bench.view().state;
    bench.send(Input::Next);
    bench.send(Input::Back);
    assert_eq!((bench.view().state, bench.lesson().made), (start, 0));

    bench.turn(&alg("M"));
    assert!(bench.lesson().replanned);
    (0..40).for_each(|_| drop(bench.send(Input::Next)));
    let lesson = bench.lesson();
    bench.restart().await;
    assert_eq!(bench.lesson(), lesson);
    (lesson.made..lesson.length).for_each(|_| drop(bench.send(Input::Next)));
    assert!(bench.view().solved && bench.lesson().step.is_none());
}
