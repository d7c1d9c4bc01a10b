//! The forms of the protocol's names. atrium checks them with `regex`, which would add much to
//! what a browser has to fetch.

use serde::{Deserialize, Serialize};

macro_rules! checked_text {
    ($name:ident, $what:literal, $is_valid:expr) => {
        #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(try_from = "String")]
        pub struct $name(String);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl TryFrom<String> for $name {
            type Error = Malformed;

            fn try_from(text: String) -> Result<Self, Malformed> {
                $is_valid(&text).then_some(Self(text)).ok_or(Malformed($what))
            }
        }

        impl std::str::FromStr for $name {
            type Err = Malformed;

            fn from_str(text: &str) -> Result<Self, Malformed> {
                text.to_owned().try_into()
            }
        }

        impl std::ops::Deref for $name {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl From<$name> for String {
            fn from(text: $name) -> Self {
                text.0
            }
        }
    };
}

/// Text that is not the identifier it was given as.
#[derive(Debug, thiserror::Error, PartialEq, Eq)]
#[error("That is not {0}.")]
pub struct Malformed(pub(crate) &'static str);

checked_text!(Did, "a DID", is_did);
checked_text!(Handle, "a handle", is_handle);
checked_text!(RecordKey, "a record's key", is_record_key);

fn is_did(text: &str) -> bool {
    let (method, id) =
        text.strip_prefix("did:").and_then(|it| it.split_once(':')).unwrap_or_default();
    text.len() <= 2048
        && !method.is_empty()
        && method.bytes().all(|letter| letter.is_ascii_lowercase())
        && is_made_of(id, "._:%-", 2048)
        && !id.ends_with([':', '%'])
}

fn is_handle(text: &str) -> bool {
    let top = text.rsplit_once('.').map_or("", |(_, top)| top);
    text.len() <= 253 && text.split('.').all(is_label) && starts_with_letter(top)
}

fn is_record_key(text: &str) -> bool {
    is_made_of(text, "._:~-", 512) && !matches!(text, "." | "..")
}

/// A reversed domain, then a name.
pub(crate) fn is_nsid(text: &str) -> bool {
    let (domain, name) = text.rsplit_once('.').unwrap_or_default();
    text.len() <= 317
        && domain.contains('.')
        && domain.split('.').all(is_label)
        && [domain, name].into_iter().all(starts_with_letter)
        && is_made_of(name, "", 63)
}

/// Milliseconds since 1970 of a lexicon `datetime`.
///
/// # Errors
/// If `text` is not in the part of RFC 3339 that ISO 8601 shares.
pub fn epoch_ms(text: &str) -> Result<i64, Malformed> {
    let has_form = |text: &str, form| text.replace(|c: char| c.is_ascii_digit(), "0") == form;
    let read = || {
        let (clock, rest) = text.split_at_checked(19)?;
        let (fraction, zone) = rest.split_at(rest.find(['Z', '+', '-'])?);
        let digits = if fraction.is_empty() { "0" } else { fraction.strip_prefix('.')? };
        let is_sound = has_form(clock, "0000-00-00T00:00:00")
            && digits.bytes().all(|digit| digit.is_ascii_digit())
            && (zone == "Z" || has_form(&zone[1..], "00:00") && zone != "-00:00");
        // jiff takes no more than nine places.
        let time = format!("{clock}.{digits:.3}{zone}").parse::<jiff::Timestamp>();
        time.ok().filter(|_| is_sound).map(jiff::Timestamp::as_millisecond)
    };
    read().ok_or(Malformed("a date and time with a zone"))
}

fn is_label(text: &str) -> bool {
    is_made_of(text, "-", 63) && !text.starts_with('-') && !text.ends_with('-')
}

fn starts_with_letter(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic())
}

/// From one to `most` letters, digits and `marks`.
fn is_made_of(text: &str, marks: &str, most: usize) -> bool {
    (1..=most).contains(&text.len())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
}
