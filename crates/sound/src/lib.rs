//! Cohesion's theme and effects as an endless stream of samples. It knows no device.
//!
//! ```
//! use sound::{Effect, Sound};
//!
//! let sound = Sound::new();
//! let output = sound.output(); // for the audio thread
//! sound.set_theme_playing(true);
//! sound.play(Effect::Placed);
//! assert!(output.take(4800).any(|sample| sample != 0.0));
//! ```

mod arrangement;
mod controls;
mod cue;
mod effects;
mod gain;
mod instrument;
mod notation;
mod output;
mod performance;
mod reverb;
mod score;
mod voice;

pub use controls::Sound;
pub use cue::Cue;
pub use effects::Effect;
pub use output::Output;

/// Frames a second.
pub const SAMPLE_RATE: u32 = 48_000;
/// Samples a frame: left, then right.
pub const CHANNELS: u16 = 2;
/// Frames in one pass through the theme.
pub const THEME_FRAMES: usize = arrangement::THEME_TICKS as usize * BLOCK_FRAMES;

/// Sound is made a block at a time, and a block is also the tick that notes are timed in.
const BLOCK_FRAMES: usize = 64;
const TICKS_PER_SECOND: u32 = SAMPLE_RATE / BLOCK_FRAMES as u32;

type Frame = [f32; CHANNELS as usize];
type Block = [Frame; BLOCK_FRAMES];

const SILENCE: Block = [[0.0; CHANNELS as usize]; BLOCK_FRAMES];

const fn ticks(milliseconds: u32) -> u32 {
    milliseconds * TICKS_PER_SECOND / 1000
}
