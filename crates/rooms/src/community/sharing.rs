//! The address to give someone else for a link.

use std::time::Duration;

use community::{Client, Site, page};

use super::Community;
use crate::{Link, Problem};

/// Followed by a server's address: whether it had the browser build when it last answered.
const HAS_PLAY: &str = "server.play/";
const TIME_TO_ASK: Duration = Duration::from_secs(2);

impl Community {
    /// Where someone else can open `turnery://{link}`, with nothing installed if that is possible.
    ///
    /// # Errors
    /// If it is not a link that would open.
    pub async fn share_link(&self, link: String) -> Result<String, Problem> {
        let in_app = format!("turnery://{link}");
        let (path, client) = (page_about(&in_app.parse()?), self.client().ok());
        // That page has a preview, and leads to a copy that knows the server.
        if let (Some(path), Some(client)) = (path, &client) {
            return Ok(client.site().at(&path, ()));
        }
        let is_better = |server: &Site| match &self.address {
            Some(own) => server.is_https() && !own.is_https(),
            None => true,
        };
        let servers = match client.filter(|client| is_better(client.site())) {
            Some(client) if self.has_play(&client).await => Some(client.site().play()),
            _ => None,
        };
        Ok(servers.as_ref().or(self.address.as_ref()).map_or(in_app, |copy| copy.opening(&link)))
    }

    async fn has_play(&self, client: &Client) -> bool {
        let key = format!("{HAS_PLAY}{}", client.site());
        match self.shell.within(Some(TIME_TO_ASK), client.health()).await {
            Some(Ok(health)) => {
                self.store.write(move |library| library.set_state(&key, &health.play));
                health.play
            }
            _ => matches!(self.store.run(move |library| library.state(&key)).await, Ok(Some(true))),
        }
    }
}

/// A server's page about what `link` opens, if that is something that a server keeps.
fn page_about(link: &Link) -> Option<String> {
    Some(match link {
        Link::Leaderboards { query } if *query == Default::default() => "/".to_owned(),
        Link::Leaderboards { query } | Link::Play { query } => page::standings(query),
        Link::Scenarios => "/scenarios".to_owned(),
        Link::Scenario { uri } => page::scenario(uri),
        Link::Player { did } => page::player(did),
        Link::Run { id } | Link::Watch { id } => page::run(id),
        _ => return None,
    })
}
