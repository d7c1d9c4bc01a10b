//! How the rules' costs grow with the board and the run. Each row is a ratio from this one run.

mod crowded;

use std::hint::black_box;
use std::time::Instant;

use cohesion::coach::autoplay;
use cohesion::{Aim, Board, Cell, Face, Level, Replay, Setup, Shape, Size, SurfacePoint, Timeline};

const ROUNDS: usize = 15;
const LONG: usize = 100_000;
const SHORT: usize = 10_000;

/// Seconds for each of two jobs: the best of several turns, so that both meet the same conditions.
fn side_by_side(mut jobs: [&mut dyn FnMut(); 2]) -> [f64; 2] {
    let mut best = [f64::INFINITY; 2];
    for _ in 0..ROUNDS {
        for (job, best) in jobs.iter_mut().zip(&mut best) {
            let start = Instant::now();
            job();
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    best
}

fn row(what: &str, times: [f64; 2], repeats: usize, target: f64) {
    let [measured, base] = times.map(|seconds| match seconds * 1e9 / repeats as f64 {
        ns @ ..1e3 => format!("{ns:.0} ns"),
        ns @ ..1e6 => format!("{:.1} µs", ns / 1e3),
        ns => format!("{:.1} ms", ns / 1e6),
    });
    let ratio = times[0] / times[1];
    let verdict = if ratio <= target { "met" } else { "missed" };
    println!("| {what} | {measured} | {base} | {ratio:.2} | ≤ {target} | {verdict} |");
}

fn aiming(size: Size) -> impl FnMut() {
    let board = Board::of(size);
    let cells = (0..SHORT).map(|turn| Cell((turn * 7919 % size.cell_count()) as u16));
    let points: Vec<_> = cells.map(|cell| SurfacePoint::centre_of(board, cell)).collect();
    move || {
        let mut aim = Aim::default();
        for (&point, shape) in points.iter().zip(Shape::DEALT.into_iter().cycle()) {
            aim.move_to(point);
            black_box(aim.target(board, shape));
        }
    }
}

/// The share of the board that is filled, over a whole game.
fn crowding(replay: &Replay) -> f64 {
    let (mut game, mut gaps) = (replay.start(), 0);
    for &step in &replay.moves {
        game.play(step).expect("the game is legal");
        gaps += Face::all().map(|face| game.occupancy().gaps_in(face)).sum::<usize>();
    }
    1.0 - gaps as f64 / (replay.moves.len() * replay.setup.size().cell_count()) as f64
}

fn main() {
    let long = crowded::game(LONG);
    let mut small = autoplay(Setup::empty(Size::DEFAULT), Level::FIRST, 1, SHORT as u32);
    small.moves.truncate(SHORT);
    assert_eq!(small.moves.len(), SHORT, "the planner's game ended early");
    let first = |count: usize| Replay { moves: long.moves[..count].to_vec(), ..long.clone() };
    let short = first(SHORT);
    let [in_long, in_small] = [&long, &small].map(|replay| 100.0 * crowding(replay));
    eprintln!("The boards are {in_long:.0}% full at k = 16, and {in_small:.0}% at k = 4");

    let times = side_by_side([&mut aiming(Size::MAX), &mut aiming(Size::DEFAULT)]);
    row("An aim, k = 16 against k = 4", times, SHORT, 1.5);

    let verify = |replay: &Replay| drop(black_box(replay.verify()));
    let times = side_by_side([&mut || verify(&short), &mut || verify(&small)]);
    row("A placement and its jam check, crowded at k = 16 against k = 4", times, SHORT, 1.5);

    let (long_file, short_file) = (long.to_json(), short.to_json());
    let parse = |file: &str| Replay::from_json(file.as_bytes()).expect("it was written here");
    let mut check_long = || verify(&parse(&long_file));
    let times = side_by_side([&mut check_long, &mut || drop(black_box(parse(&long_file)))]);
    row("Reading and verifying 100,000 moves, against reading alone", times, 1, 1.5);
    let times = side_by_side([&mut check_long, &mut || verify(&parse(&short_file))]);
    row("Reading and verifying 100,000 moves, against 10,000", times, 1, 12.0);

    let scrubbing = |count: usize| {
        let mut timeline = Timeline::new(first(count)).expect("the game is legal");
        move || (0..1000).for_each(|turn| timeline.seek(turn * 7919 % count))
    };
    let times = side_by_side([&mut scrubbing(SHORT), &mut scrubbing(512)]);
    row("A scrub in a run of 10,000 moves, against one of 512", times, 1000, 1.5);
}
