//! Turnery's leaderboards: an index over players' repositories, and a home for guests' runs.
//!
//! [`indexer`] follows the network into the [`store`], and [`web`] serves what is there.

mod evidence;
pub mod indexer;
pub mod store;
pub mod web;

/// Milliseconds since 1970.
fn now_ms() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
