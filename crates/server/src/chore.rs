//! What an operator does besides serving, whether or not a server is running.

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use community::Site;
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
    /// Copy guests' runs, first-seen times and hides to a new file
    Backup { file: PathBuf },
    /// Print the file that a site must serve as /oauth-client-metadata.json
    ClientMetadata { site: Site },
}

impl Chore {
    pub(crate) async fn run(self, data: &Path) -> Outcome {
        let lines = match self {
            Self::Hide { subject } => {
                vec![report(open(data)?.keep(move |db| hides::hide(db, &subject)).await?, "hidden")]
            }
            Self::Unhide { subject } => {
                vec![report(
                    open(data)?.keep(move |db| hides::unhide(db, &subject)).await?,
                    "shown",
                )]
            }
            Self::Hidden => open(data)?.read(hides::list).await?,
            Self::Backup { file } => return Ok(open(data)?.back_up(&file).await?),
            Self::ClientMetadata { site } if site.is_https() => {
                vec![format!("{:#}", site.client_metadata())]
            }
            Self::ClientMetadata { .. } => return Err("Sign-in needs a site on https.".into()),
        };
        Ok(lines.iter().try_for_each(|line| writeln!(std::io::stdout(), "{line}"))?)
    }
}

fn open(data: &Path) -> Result<Arc<Store>, Box<dyn Error>> {
    if !store::exists(data) {
        return Err(
            format!("{} has no databases. Give the server's --data.", data.display()).into()
        );
    }
    let _claim = store::needs_upgrade(data)?.then(|| store::claim(data, false)).transpose()?;
    Ok(Store::open(data)?)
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
