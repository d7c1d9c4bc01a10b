//! What an operator does to a data folder, whether or not a server is running on it.

use std::io::Write;
use std::path::{Path, PathBuf};

use turnery_server::store::hides::{self, Effect, Subject};
use turnery_server::store::{self, Store};

use crate::Outcome;

#[derive(clap::Subcommand)]
pub(crate) enum Chore {
    /// Hide a run (by id), a scenario (by at:// address) or an account (by DID)
    Hide { subject: Subject },
    /// Show something that was hidden
    Unhide { subject: Subject },
    /// List what is hidden
    Hidden,
    /// Copy guests' runs and hides to a new file
    Backup { file: PathBuf },
}

impl Chore {
    pub(crate) async fn run(self, data: &Path) -> Outcome {
        if !store::exists(data) {
            let folder = data.display();
            return Err(format!("{folder} has no databases. Give the server's --data.").into());
        }
        let store = Store::open(data)?;
        let lines = match self {
            Self::Hide { subject } => {
                vec![report(store.keep(move |db| hides::hide(db, &subject)).await?, "hidden")]
            }
            Self::Unhide { subject } => {
                vec![report(store.keep(move |db| hides::unhide(db, &subject)).await?, "shown")]
            }
            Self::Hidden => store.read(hides::list).await?,
            Self::Backup { file } => return Ok(store.back_up(&file).await?),
        };
        Ok(lines.iter().try_for_each(|line| writeln!(std::io::stdout(), "{line}"))?)
    }
}

fn report(effect: Effect, state: &str) -> String {
    match effect {
        Effect::Changed => format!("now {state}"),
        Effect::HiddenAhead => {
            "this server has nothing of that; it will be hidden if it comes".into()
        }
        Effect::AlreadySo => format!("already {state}"),
    }
}
