//! The band. Each instrument is four sine partials that die away at their own rates.

pub(crate) const PARTIALS: usize = 4;

/// Times are in seconds; a decay or a release is the time to fall to 1/e.
#[derive(Debug)]
pub(crate) struct Instrument {
    /// Each partial's frequency, as a multiple of the note's.
    pub(crate) ratios: [f32; PARTIALS],
    pub(crate) levels: [f32; PARTIALS],
    pub(crate) decays: [f32; PARTIALS],
    pub(crate) attack: f32,
    /// Takes over when the note's written length is up.
    pub(crate) release: f32,
    /// Depth, as a share of the frequency.
    pub(crate) vibrato: f32,
}

const HARMONIC: [f32; PARTIALS] = [1.0, 2.0, 3.0, 4.0];
const SUSTAINED: [f32; PARTIALS] = [f32::INFINITY; PARTIALS];

/// Felted: a soft hammer, and strings a little stiff.
pub(crate) const PIANO: Instrument = Instrument {
    ratios: [1.0, 2.001, 3.004, 4.01],
    levels: [0.23, 0.075, 0.028, 0.012],
    decays: [1.3, 0.7, 0.35, 0.18],
    attack: 0.008,
    release: 0.16,
    vibrato: 0.0,
};

pub(crate) const FLUTE: Instrument = Instrument {
    ratios: HARMONIC,
    levels: [0.125, 0.028, 0.014, 0.003],
    decays: [5.0, 3.0, 2.0, 1.0],
    attack: 0.09,
    release: 0.08,
    vibrato: 0.0035,
};

/// A struck metal bar. Its second partial beats slowly against the first.
pub(crate) const BELL: Instrument = Instrument {
    ratios: [1.0, 1.003, 4.0, 6.27],
    levels: [0.15, 0.04, 0.022, 0.006],
    decays: [1.4, 1.4, 0.3, 0.07],
    attack: 0.004,
    release: 0.4,
    vibrato: 0.0,
};

pub(crate) const HARP: Instrument = Instrument {
    ratios: HARMONIC,
    levels: [0.095, 0.042, 0.018, 0.008],
    decays: [0.9, 0.5, 0.28, 0.15],
    attack: 0.006,
    release: 0.35,
    vibrato: 0.0,
};

/// Its overtones carry the line on speakers too small for the fundamental.
pub(crate) const BASS: Instrument = Instrument {
    ratios: HARMONIC,
    levels: [0.14, 0.06, 0.022, 0.008],
    decays: [2.2, 1.5, 0.9, 0.5],
    attack: 0.025,
    release: 0.12,
    vibrato: 0.0,
};

pub(crate) const PAD: Instrument = Instrument {
    ratios: HARMONIC,
    levels: [0.024, 0.009, 0.0045, 0.002],
    decays: SUSTAINED,
    attack: 0.8,
    release: 0.25,
    vibrato: 0.0,
};

/// A marimba bar: short enough to be heard thousands of times.
pub(crate) const WOOD: Instrument = Instrument {
    ratios: [1.0, 2.0, 3.93, 9.2],
    levels: [0.42, 0.05, 0.11, 0.02],
    decays: [0.075, 0.04, 0.022, 0.007],
    attack: 0.002,
    release: 0.05,
    vibrato: 0.0,
};

/// A string plucked under the palm.
pub(crate) const DAMPED: Instrument = Instrument {
    ratios: HARMONIC,
    levels: [0.34, 0.22, 0.13, 0.05],
    decays: [0.08, 0.06, 0.04, 0.025],
    attack: 0.005,
    release: 0.03,
    vibrato: 0.0,
};
