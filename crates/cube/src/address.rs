//! The address of a page that shows an algorithm: alg.cubing.net's, Twizzle's or our own.

use std::collections::HashMap;

use crate::Alg;
use crate::timing::Puzzle;

/// What an address holds, as text with its brackets and comments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub setup: String,
    pub alg: String,
    /// The page shows the algorithm ending where the set-up leads, and not starting there.
    ends_at_setup: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    #[error("Only the addresses of alg.cubing.net and Twizzle can be read.")]
    OtherSite,
    #[error("This address is for “{0}”, and not for a 3×3.")]
    OtherPuzzle(String),
    #[error("This address has no moves in it.")]
    NoMoves,
}

impl Address {
    /// `None` if the text is not an address at all.
    ///
    /// ```
    /// let address = cube::Address::find("https://alg.cubing.net/?setup=F&alg=R_U-").unwrap()?;
    /// assert_eq!((&*address.setup, &*address.alg), ("F", "R U'"));
    /// # Ok::<(), cube::AddressError>(())
    /// ```
    pub fn find(text: &str) -> Option<Result<Self, AddressError>> {
        let text = text.trim().trim_start_matches('<').trim_end_matches('>');
        let is_scheme = |scheme: &str| scheme.bytes().all(|byte| byte.is_ascii_alphabetic());
        let schemed =
            text.split_once("://").filter(|(scheme, _)| scheme.len() > 3 && is_scheme(scheme));
        let rest = schemed.map_or(text, |(_, rest)| rest);
        // Turnery in a browser, wherever that is served.
        let rest = rest.find("#/cube?").map_or(rest, |at| &rest[at + "#/".len()..]);
        let host = rest.split(['/', '?', '#']).next().unwrap_or_default().to_ascii_lowercase();
        let query = rest.split('#').next()?.split_once('?').map_or("", |(_, query)| query);
        let settings = || serde_urlencoded::from_str(query).unwrap_or_default();
        match host.trim_start_matches("www.").trim_start_matches("alpha.") {
            "alg.cubing.net" => Some(Self::read(&settings(), unescaped)),
            "twizzle.net" | "cube" => Some(Self::read(&settings(), str::to_owned)),
            _ => schemed.map(|_| Err(AddressError::OtherSite)),
        }
    }

    fn read(
        settings: &HashMap<String, String>,
        moves: fn(&str) -> String,
    ) -> Result<Self, AddressError> {
        let setting = |names: &[&str]| {
            names.iter().find_map(|name| settings.get(*name)).map_or("", |value| value.trim())
        };
        let puzzle = setting(&["puzzle-description", "puzzle"]);
        if Puzzle::named(puzzle) != Puzzle::default() {
            return Err(AddressError::OtherPuzzle(table::cell::excerpt(puzzle)));
        }
        let anchor = setting(&["setup-anchor", "type"]);
        let address = Self {
            setup: moves(setting(&["setup-alg", "setup"])),
            alg: moves(setting(&["alg"])),
            ends_at_setup: matches!(anchor, "end" | "alg" | "reconstruction-end-with-setup"),
        };
        let is_empty = address.setup.is_empty() && address.alg.is_empty();
        if is_empty { Err(AddressError::NoMoves) } else { Ok(address) }
    }

    /// The moves from the solved cube to where the page starts the algorithm.
    pub fn start(&self) -> String {
        match self.alg.parse::<Alg>() {
            Ok(alg) if self.ends_at_setup => {
                format!("{}\n{}", self.setup, alg.inverse()).trim().to_owned()
            }
            _ => self.setup.clone(),
        }
    }
}

/// alg.cubing.net writes `_` for a space and `-` for a prime, and so has to escape those two.
fn unescaped(moves: &str) -> String {
    let moves = moves.replace('-', "'").replace('_', " ");
    moves.replace("&#45;", "-").replace("&#95;", "_").replace("&#2b;", "+")
}
