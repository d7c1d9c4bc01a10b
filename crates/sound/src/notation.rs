//! Reads the score's notation. The score is part of the source, so a slip in it is a bug: it panics.

pub(crate) const QUAVERS_PER_BAR: usize = 6;

/// A MIDI note number: middle C is 60.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pitch(i16);

impl Pitch {
    /// Reads a name such as `C4`, `F#3` or `Bb5`.
    pub(crate) fn named(name: &str) -> Self {
        let (letter, accidental, octave) = match *name.as_bytes() {
            [letter @ b'A'..=b'G', octave @ b'0'..=b'9'] => (letter, 0, octave),
            [letter @ b'A'..=b'G', b'#', octave @ b'0'..=b'9'] => (letter, 1, octave),
            [letter @ b'A'..=b'G', b'b', octave @ b'0'..=b'9'] => (letter, -1, octave),
            _ => panic!("{name:?} is not a note"),
        };
        let above_c = [9, 11, 0, 2, 4, 5, 7][usize::from(letter - b'A')];
        Self(12 * (i16::from(octave - b'0') + 1) + above_c + accidental)
    }

    pub(crate) fn octave_up(self) -> Self {
        Self(self.0 + 12)
    }

    pub(crate) fn hertz(self) -> f32 {
        440.0 * (f32::from(self.0 - 69) / 12.0).exp2()
    }
}

/// What a part does on one quaver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Strike(Pitch),
    Hold,
    Rest,
}

impl Step {
    pub(crate) fn read(word: &str, pitch: impl Fn(&str) -> Pitch) -> Self {
        match word {
            "-" => Self::Hold,
            "." => Self::Rest,
            _ => Self::Strike(pitch(word)),
        }
    }
}

pub(crate) struct Bar {
    pub(crate) bass: Pitch,
    pub(crate) inner: [Pitch; 3],
    pub(crate) melody: [Step; QUAVERS_PER_BAR],
}

impl Bar {
    pub(crate) fn read(line: &str) -> Self {
        let [_chord, bass, inner, melody] = exactly(line.split('|'));
        Self {
            bass: Pitch::named(bass.trim()),
            inner: exactly(inner.split_whitespace()).map(Pitch::named),
            melody: exactly(melody.split_whitespace()).map(|word| Step::read(word, Pitch::named)),
        }
    }

    /// The note that a digit in a harp figure stands for.
    pub(crate) fn harp_string(&self, digit: &str) -> Pitch {
        match digit {
            "0" => self.bass,
            "1" => self.inner[0],
            "2" => self.inner[1],
            "3" => self.inner[2],
            "4" => self.inner[0].octave_up(),
            _ => panic!("{digit:?} is not a harp string"),
        }
    }
}

fn exactly<'a, const N: usize>(words: impl Iterator<Item = &'a str>) -> [&'a str; N] {
    let words: Vec<_> = words.collect();
    words.try_into().unwrap_or_else(|words| panic!("{words:?} should have {N} parts"))
}

#[cfg(test)]
mod tests {
    use super::Pitch;

    #[test]
    fn names_give_concert_pitch() {
        for (name, hertz) in [("A4", 440.0), ("C4", 261.63), ("Bb2", 116.54), ("C#5", 554.37)] {
            assert!((Pitch::named(name).hertz() - hertz).abs() < 0.01, "{name}");
        }
    }
}
