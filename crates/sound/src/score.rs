//! The theme: a slow waltz in F major, three beats to a bar for the three sides of a cell.
//!
//! A bar reads `chord | bass | three inner voices | six quavers of melody`. In a line of quavers,
//! `-` holds the note before and `.` is a rest. Chord names are for the reader.

use crate::instrument::{BELL, FLUTE, Instrument, PIANO};

pub(crate) struct Section {
    /// Who has the melody.
    pub(crate) lead: &'static Instrument,
    pub(crate) loudness: f32,
    /// The harp's quavers over two bars: 0 is the bass, 1 to 3 the inner voices from the lowest,
    /// and 4 the lowest an octave up.
    pub(crate) harp: &'static str,
    pub(crate) bars: &'static [&'static str],
}

pub(crate) const THEME: [Section; 5] = [OPENING, SONG, ANSWER, NIGHT, HOMECOMING];

/// Rocks over a held F. On later passes it is the breath between the end and the tune.
const OPENING: Section = Section {
    lead: &BELL,
    loudness: 0.8,
    harp: "1 2 3 - 2 -   1 2 3 - - -",
    bars: &[
        "Fadd9   | F2  | A3  C4  G4  | .   .   .   .   .   .",
        "Bb/F    | F2  | Bb3 D4  F4  | .   .   .   .   .   .",
        "Fmaj7   | F2  | A3  C4  E4  | .   .   .   C5  G5  -",
        "Bb/F    | F2  | Bb3 D4  F4  | F5  -   -   -   -   -",
        "Dm7     | D2  | A3  C4  F4  | .   .   .   .   .   .",
        "Bbmaj7  | Bb2 | A3  D4  F4  | .   .   .   F5  A5  -",
        "Gm7     | G2  | Bb3 D4  F4  | D5  -   -   -   -   -",
        "C7      | C3  | G3  Bb3 E4  | .   .   .   .   .   .",
    ],
};

/// The tune climbs while the bass walks down the scale.
const SONG: Section = Section {
    lead: &PIANO,
    loudness: 0.92,
    harp: ". 1 2 - 3 -   . 1 2 3 2 -",
    bars: &[
        "F       | F3  | A3  C4  F4  | A4  -   -   C5  F5  -",
        "C/E     | E3  | G3  C4  G4  | G5  -   -   -   C5  -",
        "Dm7     | D3  | A3  C4  F4  | F5  -   -   E5  D5  -",
        "Am/C    | C3  | A3  C4  E4  | E5  -   -   -   .   .",
        "Bbmaj7  | Bb2 | A3  D4  F4  | D5  -   -   F5  A5  -",
        "F/A     | A2  | A3  C4  F4  | G5  -   F5  -   C5  -",
        "Gm7     | G2  | Bb3 D4  F4  | D5  -   -   C5  Bb4 -",
        "C       | C3  | G3  C4  E4  | G4  -   -   -   .   .",
        "F       | F3  | A3  C4  F4  | A4  -   -   C5  F5  -",
        "A7/E    | E3  | A3  C#4 G4  | G5  -   -   -   E5  -",
        "Dm      | D3  | A3  D4  F4  | F5  -   -   G5  A5  -",
        "F7/C    | C3  | A3  Eb4 F4  | -   -   -   G5  F5  -",
        "Bb      | Bb2 | Bb3 D4  F4  | D5  -   -   F5  G5  -",
        "F/C     | C3  | A3  C4  F4  | A5  -   F5  -   C5  -",
        "C9      | C3  | G3  Bb3 E4  | D5  -   -   C5  G4  -",
        "F       | F2  | A3  C4  F4  | A4  -   -   -   -   .",
    ],
};

/// D minor: a sighing figure falls through the circle of fifths, then rises to the high point.
const ANSWER: Section = Section {
    lead: &FLUTE,
    loudness: 1.0,
    harp: "0 1 2 3 4 3   0 1 2 3 2 1",
    bars: &[
        "Dm7     | D3  | A3  C4  F4  | .   .   A4  D5  E5  F5",
        "Gm9     | G2  | Bb3 D4  F4  | A5  -   -   -   G5  -",
        "C7      | C3  | G3  Bb3 E4  | -   .   G4  C5  D5  E5",
        "Fadd9   | F2  | A3  C4  F4  | G5  -   -   -   F5  -",
        "Bb      | Bb2 | Bb3 D4  F4  | -   .   F4  Bb4 C5  D5",
        "Gm6     | G2  | Bb3 D4  G4  | F5  -   -   -   E5  -",
        "A7sus4  | A2  | A3  D4  G4  | D5  -   -   -   -   -",
        "A7      | A2  | A3  C#4 G4  | E5  -   -   .   A4  -",
        "Bbmaj7  | Bb2 | A3  D4  F4  | D5  -   -   -   F5  -",
        "C/Bb    | Bb2 | G3  C4  E4  | G5  -   -   -   E5  .",
        "Am7     | A2  | G3  C4  E4  | C5  -   -   -   E5  -",
        "Dm7     | D3  | A3  C4  F4  | F5  -   -   .   A5  -",
        "Gm7     | G2  | Bb3 D4  F4  | Bb5 -   -   -   A5  G5",
        "F/A     | A2  | A3  C4  F4  | F5  -   -   -   C5  -",
        "G7/B    | B2  | G3  D4  F4  | D5  -   -   -   E5  F5",
        "Csus4   | C3  | G3  C4  F4  | G5  -   -   -   -   .",
    ],
};

/// The cadence slips to D flat, and the music all but stands still among F minor's chords.
const NIGHT: Section = Section {
    lead: &BELL,
    loudness: 0.76,
    harp: ". . 1 - 3 -   2 - - - - -",
    bars: &[
        "Dbmaj7  | Db3 | Ab3 C4  F4  | F5  -   -   -   -   -",
        "Eb/Db   | Db3 | G3  Bb3 Eb4 | .   .   G5  -   Bb4 -",
        "Cm7     | C3  | G3  Bb3 Eb4 | Eb5 -   -   -   -   -",
        "Fm7     | F2  | Ab3 C4  Eb4 | .   .   F5  -   Ab4 -",
        "Bbm7    | Bb2 | Ab3 Db4 F4  | Db5 -   -   -   -   -",
        "Eb9     | Eb2 | G3  Db4 F4  | .   .   Bb4 -   F5  -",
        "Abmaj7  | Ab2 | G3  C4  Eb4 | Eb5 -   -   -   -   -",
        "Ab/C    | C3  | Ab3 C4  Eb4 | .   .   .   .   .   .",
        "Dbmaj7  | Db3 | Ab3 C4  F4  | F5  -   -   -   Ab5 -",
        "Eb/Db   | Db3 | G3  Bb3 Eb4 | G5  -   -   -   Bb5 -",
        "Cm7     | C3  | G3  Bb3 Eb4 | G5  -   -   -   Eb5 -",
        "Fm7     | F2  | Ab3 C4  Eb4 | C5  -   -   -   -   -",
        "Bbm7    | Bb2 | Ab3 Db4 F4  | Db5 -   -   -   F5  -",
        "Gm7b5   | G2  | Bb3 Db4 F4  | Bb4 -   -   -   Db5 -",
        "C7sus4  | C3  | G3  Bb3 F4  | C5  -   -   -   -   -",
        "C7      | C3  | G3  Bb3 E4  | .   .   .   .   G4  -",
    ],
};

/// The tune again, ornamented, and this time it reaches the tonic.
const HOMECOMING: Section = Section {
    lead: &PIANO,
    loudness: 1.0,
    harp: "0 1 2 3 2 1   0 2 3 1 2 -",
    bars: &[
        "F       | F3  | A3  C4  F4  | A4  -   -   C5  F5  -",
        "C/E     | E3  | G3  C4  G4  | G5  -   -   A5  G5  C5",
        "Dm7     | D3  | A3  C4  F4  | F5  -   -   E5  D5  -",
        "Am/C    | C3  | A3  C4  E4  | E5  -   -   .   A4  C5",
        "Bbmaj7  | Bb2 | A3  D4  F4  | D5  -   -   F5  A5  -",
        "F/A     | A2  | A3  C4  F4  | G5  A5  F5  -   C5  -",
        "Gm7     | G2  | Bb3 D4  F4  | D5  -   F5  D5  Bb4 -",
        "C       | C3  | G3  C4  E4  | G4  -   -   .   C5  Bb4",
        "F       | F3  | A3  C4  F4  | A4  -   -   C5  F5  -",
        "A7/E    | E3  | A3  C#4 G4  | G5  -   -   A5  G5  E5",
        "Dm      | D3  | A3  D4  F4  | F5  -   -   G5  A5  -",
        "F7/C    | C3  | A3  Eb4 F4  | C6  -   -   -   A5  -",
        "Bb      | Bb2 | Bb3 D4  F4  | D5  -   -   F5  A5  -",
        "Bbm6    | Bb2 | Bb3 Db4 F4  | G5  -   -   F5  Db5 -",
        "F/C     | C3  | A3  C4  F4  | C5  -   -   F5  A5  -",
        "C7      | C3  | G3  Bb3 E4  | G5  -   -   -   E5  -",
        "F       | F2  | A3  C4  F4  | F5  -   -   -   -   -",
        "Bb/F    | F2  | Bb3 D4  F4  | -   -   -   .   .   .",
    ],
};
