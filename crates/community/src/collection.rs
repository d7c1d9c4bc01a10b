//! The names of Turnery's two kinds of record.

/// The one place that spells the namespace; a test holds the lexicon files to it.
macro_rules! nsid {
    ($name:literal) => {
        concat!("app.turnery.cohesion.", $name)
    };
}

pub const SCENARIO: &str = nsid!("scenario");
pub const RUN: &str = nsid!("run");
pub const ALL: [&str; 2] = [SCENARIO, RUN];

/// All that Turnery asks of an account: who it is, and to write these two collections.
pub(crate) fn scopes() -> [String; 3] {
    ["atproto".to_owned(), format!("repo:{SCENARIO}"), format!("repo:{RUN}")]
}
