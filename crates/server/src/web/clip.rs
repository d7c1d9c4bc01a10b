//! Keeps one huge string from costing many times its size. A parser copies it, and then quotes it,
//! escaped, in the error that says it should have been a number.

/// Longer than any name or address that a post can use.
const LONGEST: usize = 4096;

/// Replaces each longer string in `json` with one of that length, and pads the rest with spaces.
/// A field that matters is then still refused, and one that is ignored is still ignored.
pub(super) fn clip_strings(json: &mut [u8]) {
    let (mut opened, mut at) = (None, 0);
    while let Some(&byte) = json.get(at) {
        match (byte, opened) {
            (b'"', None) => opened = Some(at + 1),
            (b'\\', Some(_)) => at += 1,
            (b'"', Some(start)) => {
                opened = None;
                if at - start > LONGEST {
                    json[start..start + LONGEST].fill(b'x');
                    json[start + LONGEST] = b'"';
                    json[start + LONGEST + 1..=at].fill(b' ');
                }
            }
            _ => {}
        }
        at += 1;
    }
}
