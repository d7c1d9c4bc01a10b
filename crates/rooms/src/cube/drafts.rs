//! What the player has begun to put in and not finished with. The view owns it; the room keeps it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Algorithm;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[ts(rename = "CubeDrafts")]
pub struct Drafts {
    /// A state's 54 letters, with a dot for each sticker still to paint.
    pub painting: Option<String>,
    /// What is in the algorithm box.
    pub typed: Algorithm,
    /// The same is in the library or in a link, so replacing it loses nothing.
    pub is_typed_saved: bool,
}
