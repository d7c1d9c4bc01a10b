//! Plays a list of notes in a room, round and round.

use crate::reverb::Reverb;
use crate::voice::{Note, Voice};
use crate::{Block, SILENCE};

/// Room for this many voices is set aside at the start, so that playing never allocates.
const POLYPHONY: usize = 48;

/// Only the place in the score wraps round. Voices and echoes ring on, so the loop has no seam.
#[derive(Debug)]
pub(crate) struct Performance {
    notes: Vec<Note>,
    length: u32,
    tick: u32,
    next_note: usize,
    voices: Vec<Voice>,
    reverb: Reverb,
}

impl Performance {
    pub(crate) fn new(mut notes: Vec<Note>, length: u32, reverb: Reverb) -> Self {
        notes.sort_by_key(|note| note.start);
        Self { notes, length, tick: 0, next_note: 0, voices: Vec::with_capacity(POLYPHONY), reverb }
    }

    pub(crate) fn next_block(&mut self) -> Block {
        while let Some(&note) = self.notes.get(self.next_note).filter(|n| n.start == self.tick) {
            debug_assert!(self.voices.len() < POLYPHONY, "the score needs more voices");
            self.voices.push(Voice::new(note));
            self.next_note += 1;
        }
        self.tick += 1;
        if self.tick == self.length {
            (self.tick, self.next_note) = (0, 0);
        }

        let mut block = SILENCE;
        for voice in &mut self.voices {
            voice.add_to(&mut block);
        }
        self.voices.retain(Voice::is_audible);
        self.reverb.add_to(&mut block);
        block
    }
}
