//! Bits as text that a link can carry, with a check at the end.

use super::CodeError;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS_PER_LETTER: usize = 6;
const CHECK_LETTERS: usize = 5;

/// FNV-1a, in letters alone: a chat leaves a final `-` or `_` out of a link.
fn check(text: &[u8]) -> impl Iterator<Item = u8> + use<> {
    let mix = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = text.iter().fold(0x811c_9dc5, mix);
    (0..CHECK_LETTERS).map(move |at| ALPHABET[(hash >> (27 - 5 * at)) as usize % 32])
}

#[derive(Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    pub(super) fn put(&mut self, value: u32, width: u32) {
        self.0.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }

    pub(super) fn finish(mut self) -> String {
        self.0.resize(self.0.len().next_multiple_of(BITS_PER_LETTER), false);
        let number = |bits: &[bool]| bits.iter().fold(0, |sum, &bit| 2 * sum + usize::from(bit));
        let mut text: Vec<u8> =
            self.0.chunks(BITS_PER_LETTER).map(|bits| ALPHABET[number(bits)]).collect();
        text.extend(check(&text));
        text.into_iter().map(char::from).collect()
    }
}

pub(super) struct Reader<'a> {
    text: &'a [u8],
    bits_read: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        // Some chats mark where they cut.
        Self { text: text.trim_end_matches(['…', '.']).as_bytes(), bits_read: 0 }
    }

    pub(super) fn take(&mut self, width: u32) -> Result<u32, CodeError> {
        (0..width).try_fold(0, |value, _| {
            let (letter, bit) =
                (self.bits_read / BITS_PER_LETTER, self.bits_read % BITS_PER_LETTER);
            let letter = self.text.get(letter).ok_or(CodeError::CutShort)?;
            let number = ALPHABET.iter().position(|it| it == letter).ok_or(CodeError::Damaged)?;
            self.bits_read += 1;
            Ok(value << 1 | (number >> (BITS_PER_LETTER - 1 - bit) & 1) as u32)
        })
    }

    pub(super) fn finish(self) -> Result<(), CodeError> {
        match self.text.split_at(self.bits_read.div_ceil(BITS_PER_LETTER)) {
            (_, rest) if rest.len() < CHECK_LETTERS => Err(CodeError::CutShort),
            (read, rest) if check(read).eq(rest.iter().copied()) => Ok(()),
            _ => Err(CodeError::Damaged),
        }
    }
}
