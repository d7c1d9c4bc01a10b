use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};
use ts_rs::TS;

/// An sRGB colour, written as six hex digits.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr, TS,
)]
#[ts(rename = "BookcaseColour", type = "string")]
pub struct Colour(pub(crate) u32);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the colour must be six hex digits, such as e2b062, not “{0}”")]
pub struct ColourError(String);

impl Colour {
    /// Red, green and blue from 0 to 1, still gamma-encoded.
    pub(crate) fn channels(self) -> [f64; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue].map(|channel| f64::from(channel) / 255.0)
    }
}

impl FromStr for Colour {
    type Err = ColourError;

    fn from_str(text: &str) -> Result<Self, ColourError> {
        let digits = text.chars().try_fold(0, |value: u32, c| Some(value << 4 | c.to_digit(16)?));
        digits
            .filter(|_| text.len() == 6)
            .map(Self)
            .ok_or_else(|| ColourError(crate::excerpt(text)))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:06x}", self.0)
    }
}
