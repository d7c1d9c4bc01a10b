//! Tells the puzzle from its scrambles, for a file that does not name it.

use crate::timing::{PracticeSet, Puzzle};

/// How many of a set's scrambles are looked at.
const SAMPLE: usize = 25;

/// Gives the set the puzzle that most of its scrambles are for, or else the 3×3, and says so.
pub(super) fn settle_puzzle(set: &mut PracticeSet) -> String {
    let scrambles = set.solves.iter().map(|solve| &*solve.scramble).filter(|it| !it.is_empty());
    let votes: Vec<_> = scrambles.take(SAMPLE).map(puzzle_of).collect();
    let has_most = |vote: &&&str| votes.iter().filter(|it| it == vote).count() * 2 > votes.len();
    set.puzzle = Puzzle::named(votes.iter().find(has_most).unwrap_or(&"333"));
    format!("The file does not name the puzzle, which was taken as {}.", set.puzzle.label())
}

fn puzzle_of(scramble: &str) -> &'static str {
    let moves = scramble.split_whitespace().count();
    let only = |letters: &str| scramble.chars().all(|c| c.is_whitespace() || letters.contains(c));
    let all = |letters: &str| letters.chars().all(|letter| scramble.contains(letter));
    match moves {
        _ if scramble.contains("++") || scramble.contains("--") => "megaminx",
        _ if all("(,/") && only("()/,-0123456`") => "square1",
        _ if scramble.contains("ALL") => "clock",
        7..=16 if only("ULRBulrb'") && !only("ULRB'") => "pyraminx",
        7..=12 if only("ULRB'") && all("ULRB") => "skewb",
        7..=12 if only("RUF2'") && all("RUF") => "222",
        35..=54 if all("w") => "444",
        55..=69 if all("w") => "555",
        70..=89 if all("3w") => "666",
        90.. if all("3w") => "777",
        _ => "333",
    }
}
