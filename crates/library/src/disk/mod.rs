//! Where the library's files are: in the system's folders, or in a browser's storage.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
mod system;

pub use system::*;
