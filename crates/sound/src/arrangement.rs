//! Shares the score out among the instruments, as timed notes.

use crate::instrument::{BASS, HARP, Instrument, PAD};
use crate::notation::{Bar, QUAVERS_PER_BAR, Step};
use crate::score::{Section, THEME};
use crate::ticks;
use crate::voice::Note;

/// 75 crotchets a minute.
const QUAVER: u32 = ticks(400);

pub(crate) const THEME_TICKS: u32 = {
    let (mut bars, mut section) = (0, 0);
    while section < THEME.len() {
        bars += THEME[section].bars.len();
        section += 1;
    }
    (bars * QUAVERS_PER_BAR) as u32 * QUAVER
};

/// Brings the loudest moment to about -3 dB.
const LEVEL: f32 = 1.3;

/// A waltz leans on its first beat...
const ACCENT: [f32; QUAVERS_PER_BAR] = [1.0, 0.74, 0.86, 0.76, 0.88, 0.74];
/// ...and lingers a little after it.
const LILT: [u32; QUAVERS_PER_BAR] = [0, ticks(22), ticks(12), ticks(24), ticks(8), ticks(18)];
/// Each four-bar phrase swells and sinks.
const SWELL: [f32; 4] = [0.92, 0.97, 1.0, 0.9];

/// Each inner voice is two players, a few cents apart and on opposite sides: `(pan, cents)`.
const PAD_PLAYERS: [(f32, f32); 2] = [(-0.7, -3.5), (0.7, 3.5)];

/// Every note of one pass through the theme.
pub(crate) fn theme() -> Vec<Note> {
    let mut notes = Vec::new();
    let mut start = 0;
    for section in &THEME {
        notes.extend(arrange(section).into_iter().map(|note| note.delayed(start)));
        start += (section.bars.len() * QUAVERS_PER_BAR) as u32 * QUAVER;
    }
    notes
}

fn arrange(section: &Section) -> Vec<Note> {
    let bars: Vec<Bar> = section.bars.iter().map(|line| Bar::read(line)).collect();
    let each_quaver = || bars.iter().flat_map(|bar| (0..QUAVERS_PER_BAR).map(move |q| (bar, q)));

    let melody = bars.iter().flat_map(|bar| bar.melody);
    let bass =
        each_quaver().map(|(bar, q)| if q == 0 { Step::Strike(bar.bass) } else { Step::Hold });
    let harp = each_quaver()
        .zip(section.harp.split_whitespace().cycle())
        .map(|((bar, _), word)| Step::read(word, |digit| bar.harp_string(digit)));

    let mut notes = part(section.lead, 0.15, melody);
    notes.extend(part(&BASS, 0.0, bass));
    notes.extend(part(&HARP, -0.35, harp));
    for voice in 0..3 {
        // A note that two chords share is tied over.
        let mut held = None;
        let line = each_quaver().map(|(bar, _)| bar.inner[voice]).map(|pitch| {
            if held.replace(pitch) == Some(pitch) { Step::Hold } else { Step::Strike(pitch) }
        });
        for note in part(&PAD, 0.0, line) {
            notes.extend(PAD_PLAYERS.map(|(pan, cents)| Note { pan, ..note.detuned(cents) }));
        }
    }
    for note in &mut notes {
        note.loudness *= section.loudness * LEVEL;
    }
    notes
}

fn part(instrument: &'static Instrument, pan: f32, line: impl Iterator<Item = Step>) -> Vec<Note> {
    let line: Vec<Step> = line.collect();
    let note_at = |(quaver, step): (usize, &Step)| {
        let Step::Strike(pitch) = step else { return None };
        let held = line[quaver + 1..].iter().take_while(|&&step| step == Step::Hold).count();
        let (bar, beat) = (quaver / QUAVERS_PER_BAR, quaver % QUAVERS_PER_BAR);
        Some(Note {
            instrument,
            hertz: pitch.hertz(),
            start: quaver as u32 * QUAVER + LILT[beat],
            length: (held as u32 + 1) * QUAVER,
            loudness: ACCENT[beat] * SWELL[bar % SWELL.len()],
            pan,
        })
    };
    line.iter().enumerate().filter_map(note_at).collect()
}
