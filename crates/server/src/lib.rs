//! Turnery's leaderboards: an index over players' repositories, and a home for guests' runs.
//!
//! [`indexer`] follows the network into the [`store`], and [`web`] serves what is there, and
//! the browser build that [`play`] reads.

mod evidence;
pub mod indexer;
pub mod play;
pub mod store;
pub mod web;

/// Milliseconds since 1970.
fn now_ms() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
