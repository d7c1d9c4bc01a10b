//! Compares `cube::solve` with the bare two-phase search on the same random states.

use std::hint::black_box;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand_pcg::Pcg64;

const STATES: usize = 1000;
const ROUNDS: usize = 5;

/// The best of a few rounds, so that a busy machine matters less.
fn fastest(mut work: impl FnMut()) -> Duration {
    let round = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    (0..ROUNDS).map(round).min().unwrap_or_default()
}

fn main() {
    let mut rng = Pcg64::seed_from_u64(1);
    let cubes: Vec<_> = (0..STATES).map(|_| cube::random_cube(&mut rng)).collect();

    let start = Instant::now();
    black_box(cube::solve(&cubes[0]));
    println!("table set-up    {:.1?}", start.elapsed());

    let (mut ours, mut bare) = (Duration::ZERO, Duration::ZERO);
    for cube in &cubes {
        let letters = cube.to_string();
        ours += fastest(|| drop(black_box(cube::solve(cube))));
        bare += fastest(|| drop(black_box(min2phase::solve(&letters, 21))));
    }
    println!("cube::solve     {ours:.1?} for {STATES} states");
    println!("bare min2phase  {bare:.1?}");
    println!("ratio           {:.3}", ours.as_secs_f64() / bare.as_secs_f64());
}
