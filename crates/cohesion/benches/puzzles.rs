//! The generator's speed and grading: `cargo bench -p cohesion --bench puzzles [-- COUNT]`.

use std::collections::HashSet;
use std::time::Instant;

use cohesion::puzzle::{Puzzle, Tier};

fn main() {
    let count = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(500_u32);
    println!("| Tier | Theme | Pieces | Distinct | Simple player solves | Median ms | Worst ms |");
    println!("|---|---|---|---|---|---|---|");
    for tier in Tier::all() {
        let timed = |seed| {
            let began = Instant::now();
            (Puzzle::generate(tier, seed), began.elapsed().as_secs_f64() * 1000.0)
        };
        let (puzzles, mut ms): (Vec<_>, Vec<_>) = (0..count.max(1)).map(timed).unzip();
        ms.sort_by(f64::total_cmp);
        let boards: HashSet<_> = puzzles.iter().map(|puzzle| &puzzle.solution().setup).collect();
        let solved = puzzles.iter().filter(|puzzle| puzzle.yields_to_the_obvious()).count();
        println!(
            "| {} | {} | {} | {} | {}% | {:.2} | {:.1} |",
            tier.get(),
            tier.theme(),
            puzzles[0].pieces(),
            boards.len(),
            100 * solved / puzzles.len(),
            ms[ms.len() / 2],
            ms[ms.len() - 1],
        );
    }
}
