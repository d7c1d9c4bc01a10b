//! The planner's table: `cargo bench -p cohesion --bench planner [-- K SEEDS PIECES]`.

use std::error::Error;
use std::time::Instant;

use cohesion::coach::{Review, autoplay};
use cohesion::{Level, Replay, Setup, Size};

fn main() -> Result<(), Box<dyn Error>> {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse::<u32>().ok());
    let [k, seeds, pieces] = [4, 20, 2000].map(|default| numbers.next().unwrap_or(default));
    let setup = Setup::empty(Size::try_from(i64::from(k))?);

    println!("| Seed | Pieces | Faces | Clears of 1, 2, 3, 4 | Base points a face | ms a move |");
    println!("|---|---|---|---|---|---|");
    let mut all = Tally::default();
    let (mut review_ms, mut mistakes) = (0.0, 0);
    for seed in 1..=seeds {
        let began = Instant::now();
        let replay = autoplay(setup.clone(), Level::FIRST, seed, pieces);
        let ms = began.elapsed().as_secs_f64() * 1000.0;

        // Counted by the rules from the replay file, as `verify` would.
        let replay = Replay::from_json(replay.to_json().as_bytes())?;
        let mut run = Tally::default();
        for tally in [&mut run, &mut all] {
            tally.add(&replay, ms)?;
        }
        run.print(&seed.to_string());

        let began = Instant::now();
        mistakes += Review::of(&replay).finish()?.len();
        review_ms += began.elapsed().as_secs_f64() * 1000.0;
    }
    all.print("All");
    let share = 100.0 * review_ms / all.ms;
    println!(
        "\nReviewing them took {share:.0}% as long as playing, and found {mistakes} mistakes."
    );
    Ok(())
}

#[derive(Default)]
struct Tally {
    pieces: u32,
    moves: usize,
    ms: f64,
    /// By the number of faces cleared, from 0.
    clears: [usize; 5],
}

impl Tally {
    fn add(&mut self, replay: &Replay, ms: f64) -> Result<(), Box<dyn Error>> {
        let mut game = replay.start();
        for &step in &replay.moves {
            self.clears[game.play(step)?.cleared.len()] += 1;
        }
        self.pieces += game.pieces();
        self.moves += replay.moves.len();
        self.ms += ms;
        Ok(())
    }

    fn print(&self, label: &str) {
        let [_, one, two, three, four] = self.clears;
        let faces = one + 2 * two + 3 * three + 4 * four;
        let points = 100 * (one + 4 * two + 9 * three + 16 * four);
        println!(
            "| {label} | {} | {faces} | {one}, {two}, {three}, {four} | {:.1} | {:.2} |",
            self.pieces,
            points as f64 / faces.max(1) as f64,
            self.ms / self.moves.max(1) as f64,
        );
    }
}
