use cohesion::coach::{Reason, hint};
use cohesion::puzzle::{Puzzle, Tier};
use cohesion::{Daily, End, Game, Level, Limit, Mode, Move, Scenario, Setup};

use crate::size;

fn puzzles(tier: Tier) -> impl Iterator<Item = Puzzle> {
    (0..30).map(move |seed| Puzzle::generate(tier, seed))
}

#[test]
fn every_tier_is_solved_by_its_solution_and_travels_in_a_link() {
    let targets = [100, 100, 400, 400, 400, 500, 900, 1600, 1300, 1700];
    for (tier, target) in Tier::all().zip(targets) {
        for puzzle in puzzles(tier) {
            let outcome = puzzle.solution().verify().unwrap();
            assert_eq!((outcome.score, outcome.end), (target, Some(End::Limit)), "{tier:?}");
            assert_eq!(puzzle.solution().limit, Some(Limit::Pieces(outcome.pieces)));
            assert_eq!(Puzzle::from_code(&puzzle.to_code()), Ok(puzzle));
        }
    }
}

#[test]
fn the_obvious_move_solves_the_first_tier_and_none_of_the_last() {
    let solved = |tier| puzzles(Tier::nearest(tier)).filter(Puzzle::yields_to_the_obvious).count();
    assert_eq!([1, 5, 7, 8, 9, 10].map(solved), [30, 0, 0, 0, 0, 0]);
}

#[test]
fn all_that_matters_faces_the_player_at_the_start() {
    let direction = |[a, b, c]: [[f32; 3]; 3]| {
        let sum = [0, 1, 2].map(|axis| a[axis] + b[axis] + c[axis]);
        sum.map(|part| part / sum.iter().map(|it| it * it).sum::<f32>().sqrt())
    };
    for puzzle in Tier::all().flat_map(puzzles) {
        let board = puzzle.solution().setup.board();
        let eye = direction(board.corners(puzzle.aim().point().cell(board)));
        for &cell in puzzle.solution().setup.occupied() {
            let normal = direction(board.face_of(cell).corners());
            assert!((0..3).map(|axis| eye[axis] * normal[axis]).sum::<f32>() > 0.55);
        }
    }
}

#[test]
fn the_daily_puzzle_grows_harder_through_the_week() {
    let tier = |date| Puzzle::daily(Daily::parse(date).unwrap()).tier().unwrap().get();
    assert_eq!(["20261228", "20261230", "20270103"].map(tier), [4, 6, 10]);
}

#[test]
fn a_beginners_hints_score_soon_and_say_what_they_do() {
    for seed in 0..20 {
        let mut game = Mode::Sprint.start(seed).start();
        while !game.is_over() {
            let hint = hint(&game).unwrap();
            let cleared = game.play(hint.suggestion.to_move(0)).unwrap().cleared.len();
            assert_eq!(hint.reason == Reason::Clears { faces: cleared }, cleared > 0);
            assert!(game.score() > 0 || game.pieces() < 9, "seed {seed}");
        }
        assert_eq!(game.end(), Some(End::Limit), "seed {seed}");
    }
}

#[test]
fn later_hints_build_a_corner() {
    let game = Game::new(&Setup::empty(size(4)), Level::try_from(3).unwrap(), 1234);
    let hint = hint(&game).unwrap();
    assert_eq!(hint.reason.to_string(), "Building four faces round this corner");
    assert!(matches!(hint.suggestion.to_move(0), Move::Place { .. }));
}

#[test]
fn the_built_in_boards_are_legal_and_can_be_scored_on() {
    for Scenario { name, setup } in Scenario::built_in() {
        let cells = setup.occupied().iter().map(|cell| cell.0.into());
        assert_eq!(Setup::new(setup.size(), cells).as_ref(), Ok(&setup), "{name}");
        let run = cohesion::coach::autoplay(setup, Level::FIRST, 1, 80).verify().unwrap();
        assert!(run.end.is_none() && run.faces >= 10, "{name}: {run:?}");
    }
}
