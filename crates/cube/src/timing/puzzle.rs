//! What a practice set is for.

/// csTimer's name for a kind of scramble, such as `333oh` or `mgmp`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(String);

const CUBE: &str = "333";

/// Each entry is a prefix of csTimer's names, and the first that fits applies.
const LABELS: [(&str, &str); 21] = [
    ("333oh", "3×3 one-handed"),
    ("333ni", "3×3 blindfolded"),
    ("333fm", "3×3 fewest moves"),
    ("333ft", "3×3 with feet"),
    ("r3ni", "3×3 multi-blind"),
    ("444bld", "4×4 blindfolded"),
    ("555bld", "5×5 blindfolded"),
    ("222", "2×2"),
    ("333", "3×3"),
    ("444", "4×4"),
    ("555", "5×5"),
    ("666", "6×6"),
    ("777", "7×7"),
    ("mgm", "Megaminx"),
    ("pyr", "Pyraminx"),
    ("skb", "Skewb"),
    ("sq", "Square-1"),
    ("clk", "Clock"),
    ("fto", "FTO"),
    ("oll", "3×3 OLL"),
    ("pll", "3×3 PLL"),
];

impl Puzzle {
    pub fn new(code: &str) -> Self {
        Self(if code.is_empty() { CUBE } else { code }.to_owned())
    }

    pub fn code(&self) -> &str {
        &self.0
    }

    /// Its everyday name, or else csTimer's.
    pub fn label(&self) -> &str {
        let known = LABELS.iter().find(|(prefix, _)| self.0.starts_with(prefix));
        known.map_or(&self.0, |(_, label)| label)
    }

    /// Whether a solve of it starts from one fully scrambled 3×3.
    pub fn takes_cube_scrambles(&self) -> bool {
        self.0.starts_with(CUBE)
    }
}

impl Default for Puzzle {
    fn default() -> Self {
        Self::new(CUBE)
    }
}
