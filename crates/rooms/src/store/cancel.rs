use tokio::sync::watch;

use crate::{Problem, ProblemKind};

/// Hears the player cancel an import, from when it is made.
#[derive(Debug)]
pub(crate) struct Cancel(pub(super) watch::Receiver<()>);

impl Cancel {
    pub(crate) async fn heard(&mut self) -> Problem {
        drop(self.0.changed().await);
        cancelled()
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        if self.0.has_changed().unwrap_or(false) { Err(cancelled()) } else { Ok(()) }
    }
}

fn cancelled() -> Problem {
    Problem::new(ProblemKind::Cancelled, "Nothing was imported.")
}
