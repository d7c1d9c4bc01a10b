use crate::{Error, Result};

const MAX_CHARACTERS: usize = 120;

/// What a player calls an item: one trimmed line of any script.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// # Errors
    /// If it is blank or too long.
    pub fn new(typed: &str) -> Result<Self> {
        let line = typed.replace(char::is_control, " ");
        match line.trim() {
            "" => Err(Error::EmptyName),
            name if name.chars().count() > MAX_CHARACTERS => Err(Error::LongName(MAX_CHARACTERS)),
            name => Ok(Self(name.into())),
        }
    }

    /// As much of someone else's text as a name has room for.
    pub fn cut(text: &str) -> String {
        text.chars().take(MAX_CHARACTERS).collect()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
