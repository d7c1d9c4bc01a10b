//! How the rules' costs grow with the board and the run. Each row is a ratio from this one run.

use std::fs;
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

fn row(what: &str, [measured, base]: [f64; 2], repeats: usize, target: f64) {
    let micros = |seconds: f64| seconds * 1e6 / repeats as f64;
    let ratio = measured / base;
    let verdict = if ratio <= target { "met" } else { "missed" };
    let times = format!("{:.3} µs | {:.3} µs", micros(measured), micros(base));
    println!("| {what} | {times} | {ratio:.2} | ≤ {target} | {verdict} |");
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

/// The planner's game on a board where the twelve lowest faces start full but for one cell each,
/// so that a search for a fit from the first cell meets thousands of blocked footprints.
fn crowded(size: Size, moves: usize) -> Replay {
    // Planning it takes minutes, so it is kept between runs.
    let kept = format!("{}/crowded-{}-{moves}.json", env!("CARGO_TARGET_TMPDIR"), size.get());
    if let Some(replay) = fs::read(&kept).ok().and_then(|file| Replay::from_json(&file).ok()) {
        return replay;
    }
    let board = Board::of(size);
    let cells = Face::all().take(12).flat_map(|face| {
        let hole = board.cells_of(face).nth(2);
        board.cells_of(face).filter(move |&cell| Some(cell) != hole)
    });
    let setup = Setup::new(size, cells.map(|cell| cell.0.into())).expect("each face has a hole");
    let mut replay = autoplay(setup, Level::FIRST, 1, moves as u32);
    replay.moves.truncate(moves);
    assert_eq!(replay.moves.len(), moves, "the planner's game ended early");
    fs::write(kept, replay.to_json()).expect("the target folder can be written");
    replay
}

fn main() {
    let (long, small) = (crowded(Size::MAX, LONG), crowded(Size::DEFAULT, SHORT));
    let first = |count: usize| Replay { moves: long.moves[..count].to_vec(), ..long.clone() };
    let short = first(SHORT);

    let times = side_by_side([&mut aiming(Size::MAX), &mut aiming(Size::DEFAULT)]);
    row("An aim, k = 16 against k = 4", times, SHORT, 1.5);

    let verify = |replay: &Replay| drop(black_box(replay.verify()));
    let times = side_by_side([&mut || verify(&short), &mut || verify(&small)]);
    row("A placement and its jam check, crowded, k = 16 against k = 4", times, SHORT, 1.5);

    let (long_file, short_file) = (long.to_json(), short.to_json());
    let parse = |file: &str| Replay::from_json(file.as_bytes()).expect("it was written here");
    let mut check_long = || verify(&parse(&long_file));
    let times = side_by_side([&mut check_long, &mut || drop(black_box(parse(&long_file)))]);
    row("Reading and verifying 100,000 moves, against reading alone", times, 1, 1.5);
    let times = side_by_side([&mut check_long, &mut || verify(&parse(&short_file))]);
    row("Reading and verifying 100,000 moves, against 10,000", times, 1, 12.0);

    let scrubbing = |count: usize| {
        let mut timeline = Timeline::new(first(count)).expect("the planner plays legally");
        move || (0..1000).for_each(|turn| timeline.seek(turn * 7919 % count))
    };
    let times = side_by_side([&mut scrubbing(SHORT), &mut scrubbing(512)]);
    row("A scrub in a run of 10,000 moves, against one of 512", times, 1000, 1.5);
}
