//! Who a guest is: the name that they post under, and the key that makes a row theirs.

use std::str::FromStr;

use icu_normalizer::ComposingNormalizer;
use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};
use serde::{Deserialize, Serialize};

const MAX_CHARS: usize = 40;

/// Why text cannot be a guest's name.
#[derive(Debug, thiserror::Error, PartialEq, Eq)]
#[error("A name must be 1 to {MAX_CHARS} printable characters, and not look blank.")]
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
        let plain = tidied(&name.replace(is_joiner, ""));
        let nfc = ComposingNormalizer::new_nfc();
        // By way of capitals and letter by letter, so that ß meets ss, and ς meets σ.
        let capitals = nfc.normalize(&plain).to_lowercase().to_uppercase();
        nfc.normalize_iter(capitals.chars().flat_map(char::to_lowercase)).collect()
    }

    pub fn looks_blank(name: &str) -> bool {
        !tidied(name).contains(is_visible)
    }
}

impl FromStr for GuestName {
    type Err = NotAGuestName;

    fn from_str(given: &str) -> Result<Self, NotAGuestName> {
        if given.trim().chars().nth(MAX_CHARS).is_some() {
            return Err(NotAGuestName);
        }
        let name = tidied(given);
        if Self::looks_blank(&name) || name.contains(char::is_control) {
            return Err(NotAGuestName);
        }
        Ok(Self(name))
    }
}

/// A guest's secret. A server keeps only a digest of it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GuestKey(String);

impl GuestKey {
    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl From<[u8; 20]> for GuestKey {
    fn from(random: [u8; 20]) -> Self {
        Self(data_encoding::HEXLOWER.encode(&random))
    }
}

impl TryFrom<String> for GuestKey {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_fit = (16..=128).contains(&text.chars().count());
        is_fit.then_some(Self(text)).ok_or("a key must have 16 to 128 characters")
    }
}

impl std::fmt::Debug for GuestKey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("GuestKey(…)")
    }
}

/// `name` without what cannot be seen, and with one space for each gap.
fn tidied(name: &str) -> String {
    let seen = name.replace(|c| is_invisible(c) && !is_joiner(c), "");
    seen.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn is_invisible(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
        || matches!(c, '\u{fff9}'..='\u{fffc}')
}

/// The empty Braille cell, the blank hieroglyphs and the null notehead are drawn as nothing.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{2800}' | '\u{13441}' | '\u{13442}' | '\u{1d159}')
}

/// Whether `c` shows by itself, as a mark or a private character may not.
fn is_visible(c: char) -> bool {
    use GeneralCategoryGroup as Group;
    let category = CodePointMapData::<GeneralCategory>::new().get(c);
    [Group::Letter, Group::Number, Group::Punctuation, Group::Symbol]
        .iter()
        .any(|group| group.contains(category))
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

    #[test]
    fn what_cannot_be_seen_makes_neither_a_name_nor_another_name() {
        let unseen = "\u{34f}\u{61c}\u{115f}\u{17b4}\u{180e}\u{200d}\u{2800}\u{3164}\u{fe0f}\u{ffa0}\u{e0041}\u{e0100}";
        for c in unseen.chars() {
            assert!(format!("{c} {c}").parse::<GuestName>().is_err(), "{c:?}");
            let name: GuestName = format!("Ada {c}").parse().unwrap();
            assert_eq!(GuestName::folded(name.as_str()), "ada", "{c:?}");
        }
        assert!("\u{301}".parse::<GuestName>().is_err());
        for name in ["👩\u{200d}🚀", "می\u{200c}نا", "李", "?"] {
            assert_eq!(name.parse::<GuestName>().unwrap().as_str(), name);
        }
    }
}
