use cube::Cube;
use rooms::Link;
use rooms::cube::{Algorithm, Event, Input};

use super::{Bench, after, alg, turns_in};

#[tokio::test]
async fn a_scramble_starts_from_solved_and_is_not_counted() {
    let mut bench = Bench::new().await;
    bench.turn(&alg("x R"));
    let events = bench.send(Input::Scramble);
    let view = bench.view();
    assert_eq!(events[0], Event::Jumped { state: Cube::SOLVED });
    assert_eq!(turns_in(&events), view.scramble.unwrap().moves);
    assert_eq!(Cube::SOLVED.after(&turns_in(&events)), view.state);
    assert_eq!((view.solved, view.moves, view.last), (false, 0, None));

    let events = bench.send(Input::Reset);
    assert_eq!(events[..2], [Event::Jumped { state: Cube::SOLVED }, Event::Reframed]);
    assert!(bench.view().solved && bench.view().scramble.is_none());
}

#[tokio::test]
async fn the_cube_and_its_history_survive_a_restart() {
    let mut bench = Bench::new().await;
    bench.turn(&alg("R M' y U"));
    assert_eq!(turns_in(&bench.send(Input::Undo)), alg("U'"));
    bench.restart().await;
    assert_eq!((bench.view().state, bench.view().moves), (after("R M' y"), 2));
    assert_eq!(turns_in(&bench.send(Input::Redo)), alg("U"));
    (0..5).for_each(|_| drop(bench.send(Input::Undo)));
    assert_eq!(bench.view().state, Cube::SOLVED);
}

#[test]
fn a_link_keeps_the_case_of_its_moves_or_says_what_is_wrong() {
    let algorithm = Some(Algorithm { setup: "r U".into(), alg: "[R, u']".into() });
    let link = "turnery://cube?setup=r+U&alg=%5BR,%20u'%5D".parse();
    assert_eq!(link, Ok(Link::Cube { algorithm, tab: None }));
    assert_eq!("turnery://cube".parse(), Ok(Link::Cube { algorithm: None, tab: None }));
    let timer = Link::Cube { algorithm: None, tab: Some("timer") };
    assert_eq!("turnery://cube?tab=Timer".parse(), Ok(timer));
    assert!("turnery://library?tab=algorithms".parse::<Link>().is_ok());
    let error = "turnery://cube?setup=R+Q".parse::<Link>().unwrap_err().to_string();
    assert!(error.starts_with("the set-up is not valid. Line 1, column 3"), "{error}");
}
