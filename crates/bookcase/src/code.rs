//! Design codes: `<s|t>-<six hex digits>-<one letter a shelf>`, joined by `_` for a row.

use std::{fmt, str::FromStr};

use crate::{ColourError, Direction, Row, Shelf, Size, Unit, excerpt};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("The design code is empty. One looks like t-e2b062-FBFBFBFBFBF.")]
    Empty,
    #[error("This address has no design code. It should end in # and the code.")]
    AddressWithoutCode,
    #[error("This code has {0} bookcases, and a row holds up to {most}.", most = Row::MOST_UNITS)]
    TooMany(usize),
    #[error("In this code, {0}.")]
    Unit(Fault),
    #[error("In bookcase {} of this code, {fault}.", index + 1)]
    UnitOfRow { index: usize, fault: Fault },
}

/// What is wrong with one bookcase's code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("there must be a size, a colour and the shelves, joined by hyphens, not “{0}”")]
    Parts(String),
    #[error("the size must be s or t, not “{0}”")]
    Size(String),
    #[error(transparent)]
    Colour(#[from] ColourError),
    #[error("shelf {shelf} must be F, L, B or R, not “{letter}”")]
    Letter { shelf: Shelf, letter: char },
    #[error("a {} bookcase needs {} shelves, not {found}", size.name(), size.shelves())]
    Shelves { size: Size, found: usize },
}

impl CodeError {
    /// The message, to go inside a longer sentence.
    pub fn clause(&self) -> String {
        let mut sentence = self.to_string();
        sentence[..1].make_ascii_lowercase();
        sentence.trim_end_matches('.').to_owned()
    }
}

const fn letter(size: Size) -> &'static str {
    match size {
        Size::Standard => "s",
        Size::Tall => "t",
    }
}

impl FromStr for Row {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let code = without_address(text.trim())?;
        let count = code.split('_').count();
        if count > Self::MOST_UNITS {
            return Err(CodeError::TooMany(count));
        }
        let units = code.split('_').enumerate().map(|(index, unit)| {
            unit.parse().map_err(|fault| match count {
                1 => CodeError::Unit(fault),
                _ => CodeError::UnitOfRow { index, fault },
            })
        });
        units.collect::<Result<_, _>>().map(Self::numbered)
    }
}

fn without_address(text: &str) -> Result<&str, CodeError> {
    let is_address = text.contains("://") || text.starts_with("www.");
    let code = match text.rsplit_once('#') {
        Some((before, code)) if is_address || before.is_empty() => code.trim(),
        None if is_address => "",
        _ => text,
    };
    match code {
        "" if is_address => Err(CodeError::AddressWithoutCode),
        "" => Err(CodeError::Empty),
        code => Ok(code),
    }
}

impl FromStr for Unit {
    type Err = Fault;

    fn from_str(code: &str) -> Result<Self, Fault> {
        let [size, colour, letters] = code.splitn(4, '-').collect::<Vec<_>>()[..] else {
            return Err(Fault::Parts(excerpt(code)));
        };
        let size = Size::ALL
            .into_iter()
            .find(|&known| letter(known).eq_ignore_ascii_case(size))
            .ok_or_else(|| Fault::Size(excerpt(size)))?;
        let colour = colour.parse()?;
        let directions = (0..).map(Shelf).zip(letters.chars()).map(|(shelf, letter)| {
            Direction::from_letter(letter).ok_or(Fault::Letter { shelf, letter })
        });
        let directions = directions.collect::<Result<Vec<_>, _>>()?;
        if directions.len() != size.shelves() {
            return Err(Fault::Shelves { size, found: directions.len() });
        }
        Ok(Self::new(size, colour, directions))
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", letter(self.size()), self.colour, self.letters())
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.units().iter().map(Unit::to_string).collect::<Vec<_>>().join("_"))
    }
}
