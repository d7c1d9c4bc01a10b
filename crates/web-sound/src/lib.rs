//! The `sound` crate on a browser's audio thread, where nothing that the app does can hold it up.
//! A worklet lacks what wasm-bindgen's glue needs, so this speaks in addresses of its own memory.
#![cfg(target_family = "wasm")]
#![expect(unsafe_code, reason = "naming an export is unsafe")]

use std::cell::RefCell;

use sound::{Output, Sound};

#[derive(Default)]
struct Speaker {
    sound: Sound,
    /// Made for the first samples, so that effects from before then are not heard late.
    output: Option<Output>,
    cue: Vec<u8>,
    samples: Vec<f32>,
}

thread_local!(static SPEAKER: RefCell<Speaker> = RefCell::default());

#[unsafe(no_mangle)]
extern "C" fn room_for_cue(length: usize) -> *mut u8 {
    SPEAKER.with_borrow_mut(|Speaker { cue, .. }| {
        cue.resize(length, 0);
        cue.as_mut_ptr()
    })
}

/// Follows the cue whose JSON has been put in that room.
#[unsafe(no_mangle)]
extern "C" fn follow_cue() {
    SPEAKER.with_borrow(|Speaker { sound, cue, .. }| {
        serde_json::from_slice(cue).into_iter().for_each(|cue| sound.follow(cue));
    });
}

/// The next `count` samples, left and right by turns.
#[unsafe(no_mangle)]
extern "C" fn render(count: usize) -> *const f32 {
    SPEAKER.with_borrow_mut(|Speaker { sound, output, samples, .. }| {
        samples.clear();
        samples.extend(output.get_or_insert_with(|| sound.output()).take(count));
        samples.as_ptr()
    })
}
