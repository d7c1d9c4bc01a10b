//! The room: a feedback delay network behind a few diffusing all-pass filters.

use std::array;

use crate::{Block, SAMPLE_RATE};

/// In frames. Primes, so that echoes seldom coincide.
const LINES: [usize; 8] = [1559, 1907, 2287, 2663, 3089, 3469, 3923, 4421];
const DIFFUSERS: [[usize; 2]; 2] = [[241, 613], [293, 557]];
const DIFFUSION: f32 = 0.6;
/// Seconds to fall by 60 dB.
const DECAY: f32 = 2.2;
/// One-pole coefficients: the walls soak up treble, and bass (under about 200 Hz) stays dry.
const BRIGHTNESS: f32 = 0.45;
const BASS_CUT: f32 = 0.026;

#[derive(Debug)]
pub(crate) struct Reverb {
    wet: f32,
    bass: [f32; 2],
    diffusers: [[Delay; 2]; 2],
    lines: [Delay; LINES.len()],
    feedback: [f32; LINES.len()],
    dulled: [f32; LINES.len()],
}

impl Reverb {
    pub(crate) fn new(wet: f32) -> Self {
        let kept = |frames: usize| 0.001_f32.powf(frames as f32 / (DECAY * SAMPLE_RATE as f32));
        Self {
            wet,
            bass: [0.0; 2],
            diffusers: DIFFUSERS.map(|side| side.map(Delay::new)),
            lines: LINES.map(Delay::new),
            feedback: LINES.map(kept),
            dulled: [0.0; LINES.len()],
        }
    }

    pub(crate) fn add_to(&mut self, block: &mut Block) {
        for frame in block {
            let input: [f32; 2] = array::from_fn(|side| self.diffuse(side, frame[side]));
            for (i, dulled) in self.dulled.iter_mut().enumerate() {
                *dulled += BRIGHTNESS * (self.lines[i].oldest() * self.feedback[i] - *dulled);
            }
            // A Householder reflection feeds every line into every other, and loses no energy.
            let shared = self.dulled.iter().sum::<f32>() * (2.0 / LINES.len() as f32);
            for (i, line) in self.lines.iter_mut().enumerate() {
                line.push(self.dulled[i] - shared + input[i % 2]);
            }
            let [a, b, c, d, e, f, g, h] = self.dulled;
            frame[0] += self.wet * (a - b + e - h);
            frame[1] += self.wet * (d - c + f - g);
        }
    }

    fn diffuse(&mut self, side: usize, sample: f32) -> f32 {
        self.bass[side] += BASS_CUT * (sample - self.bass[side]);
        self.diffusers[side].iter_mut().fold(sample - self.bass[side], |sample, delay| {
            let echo = delay.oldest();
            let fed = sample + DIFFUSION * echo;
            delay.push(fed);
            echo - DIFFUSION * fed
        })
    }
}

#[derive(Debug)]
struct Delay {
    samples: Box<[f32]>,
    cursor: usize,
}

impl Delay {
    fn new(frames: usize) -> Self {
        Self { samples: vec![0.0; frames].into(), cursor: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.cursor]
    }

    fn push(&mut self, sample: f32) {
        // A dying echo must reach zero: subnormal numbers are a hundred times slower.
        self.samples[self.cursor] = if sample.abs() < 1e-12 { 0.0 } else { sample };
        self.cursor += 1;
        if self.cursor == self.samples.len() {
            self.cursor = 0;
        }
    }
}
