//! How far the library could be opened.

use std::path::Path;

use library::{Error, Library, Result};

use super::news::News;
use crate::backup::check_item;
use crate::documents::describe;

pub(super) enum Access {
    Open(Library),
    /// With a copy to read from meanwhile, if one could be made.
    Shut {
        cause: Error,
        copy: Option<Library>,
    },
}

impl Access {
    /// Recovers the library first, if it is damaged.
    pub(super) fn open(folder: &Path, news: &News) -> Self {
        Self::of(open_or_salvage(folder, news), folder, None)
    }

    pub(super) fn try_again(&mut self, folder: &Path, news: &News) {
        if let Self::Shut { copy, .. } = self {
            *self = Self::of(open_or_salvage(folder, news), folder, copy.take());
        }
    }

    /// Puts what can be read of the library in its place.
    pub(super) fn recover(&mut self, folder: &Path, damage: Error, news: &News) {
        // Its files are about to move, so it is closed first.
        *self = Self::Shut { cause: damage.clone(), copy: None };
        *self = Self::of(salvage(folder, &damage, news), folder, None);
    }

    pub(super) fn readable(&self) -> Result<&Library, &Error> {
        match self {
            Self::Open(library) | Self::Shut { copy: Some(library), .. } => Ok(library),
            Self::Shut { cause, copy: None } => Err(cause),
        }
    }

    pub(super) fn cause(&self) -> Option<&Error> {
        match self {
            Self::Open(_) => None,
            Self::Shut { cause, .. } => Some(cause),
        }
    }

    fn of(opened: Result<Library>, folder: &Path, copy: Option<Library>) -> Self {
        match opened {
            Ok(library) => Self::Open(library.described_by(describe)),
            Err(cause) => {
                let read = || Some(Library::read_only_copy(folder).ok()?.described_by(describe));
                Self::Shut { copy: copy.or_else(|| cause.may_pass().then(read)?), cause }
            }
        }
    }
}

fn open_or_salvage(folder: &Path, news: &News) -> Result<Library> {
    Library::open(folder).or_else(|error| match error {
        Error::Damaged(_) if Library::is_recognisable(folder) => salvage(folder, &error, news),
        _ => Err(error),
    })
}

fn salvage(folder: &Path, damage: &Error, news: &News) -> Result<Library> {
    news.salvaged(damage, &Library::salvage(folder, check_item)?);
    Library::open(folder)
}
