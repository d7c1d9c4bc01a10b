//! `errands` for a worker that runs one and ends, which gives its memory back.
#![cfg(target_family = "wasm")]

use errands::Errand;
use wasm_bindgen::prelude::*;

/// The errand and its outcome are JSON.
///
/// # Errors
/// If there is no such errand.
#[wasm_bindgen]
pub fn run(errand: &str, file: Vec<u8>) -> Result<Vec<u8>, JsError> {
    let outcome = serde_json::from_str::<Errand>(errand)?.run(&file);
    drop(file);
    Ok(serde_json::to_vec(&outcome)?)
}
