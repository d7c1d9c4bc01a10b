//! Turnery online: the records that players publish, the accounts they publish to, and the API of
//! the server that indexes them. Nothing here makes a request until it is asked to.

#[cfg(feature = "sign-in")]
pub mod account;
pub mod api;
mod client;
pub mod collection;
mod daily;
mod digest;
mod guest;
pub mod id;
pub mod identity;
pub mod listing;
pub mod net;
pub mod packed;
pub mod record;
mod site;

pub use client::Client;
pub use daily::Daily;
pub use digest::digest;
pub use guest::{GuestKey, GuestName, NotAGuestName};
pub use site::{NotASite, Site};
