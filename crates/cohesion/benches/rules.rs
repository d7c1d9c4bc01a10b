//! How the rules' costs grow with the board and the run. Each row is a ratio from this one run.

use std::hint::black_box;
use std::time::Instant;

use cohesion::coach::autoplay;
use cohesion::{Aim, Board, Cell, Level, Replay, Setup, Shape, Size, SurfacePoint, Timeline};

const ROUNDS: usize = 15;
const AIMS: usize = 10_000;
const SCRUBS: usize = 1000;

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

fn row(what: &str, times: [f64; 2], repeats: usize) {
    let [measured, base] = times.map(|seconds| seconds * 1e6 / repeats as f64);
    println!("| {what} | {measured:.2} µs | {base:.2} µs | {:.2} |", measured / base);
}

fn aiming(size: Size) -> impl FnMut() {
    let board = Board::of(size);
    let cells = (0..AIMS).map(|turn| Cell((turn * 7919 % size.cell_count()) as u16));
    let points: Vec<_> = cells.map(|cell| SurfacePoint::centre_of(board, cell)).collect();
    move || {
        let mut aim = Aim::default();
        for (&point, shape) in points.iter().zip(Shape::DEALT.into_iter().cycle()) {
            aim.move_to(point);
            black_box(aim.target(board, shape));
        }
    }
}

fn main() {
    let times = side_by_side([&mut aiming(Size::MAX), &mut aiming(Size::DEFAULT)]);
    row("An aim at k = 16, against one at k = 4", times, AIMS);

    let game = autoplay(Setup::empty(Size::DEFAULT), Level::FIRST, 1, 10_000);
    let scrubbing = |count: usize| {
        let replay = Replay { moves: game.moves[..count].to_vec(), ..game.clone() };
        let mut timeline = Timeline::new(replay).expect("the planner plays legally");
        move || (0..SCRUBS).for_each(|turn| timeline.seek(turn * 7919 % count))
    };
    let times = side_by_side([&mut scrubbing(10_000), &mut scrubbing(512)]);
    row("A scrub in a run of 10,000 moves, against one of 512", times, SCRUBS);
}
