//! One note, sounding.

use std::array;
use std::f32::consts::{FRAC_PI_4, TAU};

use crate::instrument::{Instrument, PARTIALS};
use crate::{Block, Frame, SAMPLE_RATE, TICKS_PER_SECOND};

/// About -90 dB. Stopping here also keeps clear of slow subnormal arithmetic.
const INAUDIBLE: f32 = 3e-5;
const VIBRATO_HERTZ: f32 = 4.8;
/// Seconds for vibrato to reach its depth: short notes stay straight.
const VIBRATO_ONSET: f32 = 0.9;
const FRAME_SECONDS: f32 = 1.0 / SAMPLE_RATE as f32;

/// Times are in ticks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Note {
    pub(crate) instrument: &'static Instrument,
    pub(crate) hertz: f32,
    pub(crate) start: u32,
    pub(crate) length: u32,
    pub(crate) loudness: f32,
    /// From -1 (left) to 1 (right).
    pub(crate) pan: f32,
}

impl Note {
    pub(crate) fn delayed(self, ticks: u32) -> Self {
        Self { start: self.start + ticks, ..self }
    }

    pub(crate) fn detuned(self, cents: f32) -> Self {
        Self { hertz: self.hertz * (cents / 1200.0).exp2(), ..self }
    }
}

#[derive(Debug)]
pub(crate) struct Voice {
    note: Note,
    age: u32,
    /// In turns, from -1/2 to 1/2.
    phases: [f32; PARTIALS],
    levels: [f32; PARTIALS],
    /// What each level is multiplied by, each frame.
    decays: [f32; PARTIALS],
    /// Progress through the attack, from 0 to 1.
    onset: f32,
    sides: Frame,
}

impl Voice {
    pub(crate) fn new(note: Note) -> Self {
        let (right, left) = ((note.pan + 1.0) * FRAC_PI_4).sin_cos();
        Self {
            note,
            age: 0,
            phases: [0.0; PARTIALS],
            levels: note.instrument.levels.map(|level| level * note.loudness),
            decays: note.instrument.decays.map(decay_per_frame),
            onset: 0.0,
            sides: [left, right],
        }
    }

    pub(crate) fn is_audible(&self) -> bool {
        self.levels.iter().any(|&level| level > 0.0)
    }

    pub(crate) fn add_to(&mut self, block: &mut Block) {
        let instrument = self.note.instrument;
        if self.age == self.note.length {
            self.decays = self.decays.map(|decay| decay * decay_per_frame(instrument.release));
        }
        let turns_per_frame = self.hertz() * FRAME_SECONDS;
        let steps = instrument.ratios.map(|ratio| ratio * turns_per_frame);
        let onset_step = FRAME_SECONDS / instrument.attack;

        // Whole-array steps on locals, so that the four partials share SIMD instructions.
        let Self { mut phases, mut levels, mut onset, decays, sides, .. } = *self;
        for [left, right] in block {
            phases = array::from_fn(|i| wrap(phases[i] + steps[i]));
            levels = array::from_fn(|i| levels[i] * decays[i]);
            let partials: [f32; PARTIALS] = array::from_fn(|i| levels[i] * sine(phases[i]));
            onset = (onset + onset_step).min(1.0);
            let sample = partials.iter().sum::<f32>() * onset * onset * (3.0 - 2.0 * onset);
            *left += sample * sides[0];
            *right += sample * sides[1];
        }
        self.levels = levels.map(|level| if level < INAUDIBLE { 0.0 } else { level });
        self.phases = phases;
        self.onset = onset;
        self.age += 1;
    }

    fn hertz(&self) -> f32 {
        let seconds = self.age as f32 / TICKS_PER_SECOND as f32;
        let depth = self.note.instrument.vibrato * (seconds / VIBRATO_ONSET).min(1.0);
        self.note.hertz * (1.0 + depth * (TAU * VIBRATO_HERTZ * seconds).sin())
    }
}

fn decay_per_frame(seconds: f32) -> f32 {
    (-FRAME_SECONDS / seconds).exp()
}

fn wrap(turns: f32) -> f32 {
    turns - if turns >= 0.5 { 1.0 } else { 0.0 }
}

/// The sine of -1/2 to 1/2 turns, as its three roots times a least-squares fit.
fn sine(turns: f32) -> f32 {
    let square = turns * turns;
    let fit = 25.1323 + square * (-64.7992 + square * (66.3193 - square * 32.8794));
    turns * (0.25 - square) * fit
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sine_is_true_to_90_decibels() {
        for turns in (-500..=500).map(|step| step as f32 / 1000.0) {
            assert!((sine(turns) - (TAU * turns).sin()).abs() < INAUDIBLE, "{turns}");
        }
    }
}
