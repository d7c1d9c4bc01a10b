//! How a command ends.

use std::error::Error;
use std::fmt::Display;
use std::io;
use std::process::ExitCode;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done = 0,
    /// The input was understood, and breaks the rules.
    Illegal = 1,
    BadInput = 2,
}

/// An error is printed, and exits as [`Status::BadInput`].
pub(crate) type Ending = Result<Status, Box<dyn Error>>;

pub(crate) fn complain(message: impl Display) -> Status {
    eprintln!("turnery-cli: {message}");
    Status::BadInput
}

pub(crate) fn code(ending: Ending) -> ExitCode {
    let status = ending.unwrap_or_else(|error| match error.downcast_ref::<io::Error>() {
        // The reader, such as `head`, has all that it wants.
        Some(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::Done,
        _ => complain(error),
    });
    ExitCode::from(status as u8)
}
