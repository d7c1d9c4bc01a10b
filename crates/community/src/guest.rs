//! The name that a guest posts under. The app checks it before sending, and the server again.

use std::str::FromStr;

use icu_normalizer::ComposingNormalizer;

const MAX_CHARS: usize = 40;

/// Why text cannot be a guest's name.
#[derive(Debug, thiserror::Error, PartialEq, Eq)]
#[error("A name must be 1 to {MAX_CHARS} printable characters.")]
pub struct NotAGuestName;

/// A guest's name, with its spacing tidied.
#[derive(Clone, Debug)]
pub struct GuestName(String);

impl GuestName {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What all spellings of one guest's `name` have in common.
    pub fn folded(name: &str) -> String {
        let plain = name.to_lowercase().replace(is_joiner, "");
        ComposingNormalizer::new_nfc().normalize(&plain).into_owned()
    }
}

impl FromStr for GuestName {
    type Err = NotAGuestName;

    fn from_str(given: &str) -> Result<Self, NotAGuestName> {
        if given.trim().chars().nth(MAX_CHARS).is_some() {
            return Err(NotAGuestName);
        }
        let name = given.replace(is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ");
        if name.chars().all(is_joiner) || name.contains(char::is_control) {
            return Err(NotAGuestName);
        }
        Ok(Self(name))
    }
}

/// Spaces of no width and changes of direction, with which one name could pass for another.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
}

/// Persian and emoji need these, so a name keeps them; but they do not make it another name.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

#[cfg(test)]
mod tests {
    use super::GuestName;

    #[test]
    fn an_accent_is_the_same_however_it_was_typed() {
        assert_eq!(GuestName::folded("Zoe\u{308}"), GuestName::folded("ZO\u{cb}"));
        assert_ne!(GuestName::folded("Zoe\u{308}"), GuestName::folded("Zoe"));
    }
}
