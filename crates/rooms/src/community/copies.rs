//! Copies of published scenarios, kept in the library.

use cohesion::{Scenario, Setup};
use community::api::SetupId;
use community::digest;
use community::record::RecordRef;
use library::{ItemId, Library, Name};

use super::Community;
use crate::Problem;
use crate::cohesion::add_scenario;

impl Community {
    /// Keeps a scenario that is published at `source`. Keeping it again changes nothing, unless
    /// it was deleted meanwhile.
    ///
    /// # Errors
    /// If the library cannot be written.
    pub async fn keep_copy(
        &self,
        name: String,
        setup: Setup,
        source: Option<RecordRef>,
    ) -> Result<ItemId, Problem> {
        let (id, source) = match source {
            None => (ItemId::random(), None),
            // The player's own comes back as the item that it was published from.
            Some(own) if self.account.did().as_ref() == Some(&own.uri.did) => {
                (own.uri.key.to_string().into(), None)
            }
            Some(record) => {
                let (uri, SetupId(board)) = (record.uri.to_string(), SetupId::of(&setup));
                (digest(&[uri.as_bytes(), board.as_bytes()]).into(), Some(record))
            }
        };
        let scenario = Scenario { name: Name::cut(&name), setup };
        let keep = move |library: &Library| {
            add_scenario(library, &id, &scenario, source)?;
            library.restore(&id).map(|()| id)
        };
        self.store.run(keep).await
    }
}
