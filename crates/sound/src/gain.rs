//! Changes of level that do not click.

use crate::{Block, SAMPLE_RATE};

/// A gain that slides to where it is asked to be. It starts at zero.
#[derive(Debug)]
pub(crate) struct Fader {
    gain: f32,
    step: f32,
}

impl Fader {
    /// `seconds` is the time for the whole way between 0 and 1.
    pub(crate) fn new(seconds: f32) -> Self {
        Self { gain: 0.0, step: 1.0 / (seconds * SAMPLE_RATE as f32) }
    }

    pub(crate) fn at(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.gain == 0.0
    }

    pub(crate) fn jump_to(&mut self, gain: f32) {
        self.gain = gain;
    }

    pub(crate) fn apply(&mut self, target: f32, block: &mut Block) {
        for frame in block {
            self.gain = target.clamp(self.gain - self.step, self.gain + self.step);
            *frame = frame.map(|sample| sample * self.gain);
        }
    }
}

/// Turns the mix down when a pile of effects would clip, and otherwise leaves it untouched.
#[derive(Debug, Default)]
pub(crate) struct Limiter {
    peak: f32,
}

impl Limiter {
    const CEILING: f32 = 0.95;
    /// Recovers by about 9 dB a second.
    const RECOVERY: f32 = 1.0 - 1.0 / SAMPLE_RATE as f32;

    pub(crate) fn apply(&mut self, block: &mut Block) {
        for frame in block {
            let loudest = frame[0].abs().max(frame[1].abs());
            self.peak = (self.peak * Self::RECOVERY).max(loudest).max(Self::CEILING);
            *frame = frame.map(|sample| sample * (Self::CEILING / self.peak));
        }
    }
}
