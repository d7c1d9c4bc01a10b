//! Posting with no account. A secret key for each server makes a post its poster's to withdraw.
//!
//! Each key and each post is a document of its own, so a restore adds another device's to these.

use community::api::{GuestPost, GuestReceipt, Handover};
use community::net::HttpError;
use community::{GuestKey, GuestName, Site, digest};
use library::{ItemId, Kind, Library};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Community, publishing};
use crate::Problem;
use crate::cohesion::Origin;

const KEYS: &str = "guest.key/";
const POSTS: &str = "guest.post/";

#[derive(Serialize, Deserialize)]
struct Key {
    server: Site,
    secret: GuestKey,
    created_ms: i64,
}

#[derive(Serialize, Deserialize)]
struct Post {
    #[serde(flatten)]
    about: GuestRun,
    secret: GuestKey,
    fate: Fate,
}

/// A post that is down is remembered, or restoring an older backup would list it again.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Fate {
    Up,
    /// The server still knows the run as this guest's, so an account needs it handed over.
    Withdrawn,
    HandedOver,
}

/// A run that is on a server under a guest's name.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct GuestRun {
    pub server: String,
    /// Its id there.
    pub id: String,
    pub name: String,
    pub tag: String,
    pub score: u64,
    /// The item that it came from, while this device's library has it.
    pub item: Option<ItemId>,
}

fn all<T: DeserializeOwned>(library: &Library, prefix: &str) -> library::Result<Vec<T>> {
    let keys = library.keys()?.into_iter().filter(|key| key.starts_with(prefix));
    keys.filter_map(|key| library.state(&key).transpose()).collect()
}

/// The oldest key for `server`, so that two devices become one guest; or else a new one.
fn key_for(library: &Library, server: Site, created_ms: i64) -> library::Result<GuestKey> {
    let known = all::<Key>(library, KEYS)?.into_iter();
    let for_server = known.filter(|key| key.server.to_string() == server.to_string());
    if let Some(oldest) = for_server.min_by_key(|key| key.created_ms) {
        return Ok(oldest.secret);
    }
    let secret = GuestKey::from(rand::random::<[u8; 20]>());
    let key = Key { server, secret, created_ms };
    library.set_state(&format!("{KEYS}{}", digest(&[key.secret.as_bytes()])), &key)?;
    Ok(key.secret)
}

impl Post {
    fn keep(&self, library: &Library) -> library::Result<()> {
        let name = digest(&[self.about.server.as_bytes(), self.about.id.as_bytes()]);
        library.set_state(&format!("{POSTS}{name}"), self)
    }
}

impl Community {
    /// # Errors
    /// If the name is unfit, the run cannot be ranked, or the server cannot be reached or refuses it.
    pub async fn post_as_guest(&self, id: ItemId, name: String) -> Result<GuestReceipt, Problem> {
        let name = name.parse::<GuestName>().map_err(Problem::input)?.as_str().to_owned();
        let (client, item) = (self.client()?, Some(id.clone()));
        let (server, now) = (client.site().clone(), self.shell.now().wall_ms);
        // The key is stored before it is used, or a post could outlive it.
        let prepare = move |library: &Library| {
            Ok::<_, Problem>((
                publishing::checked_run(library, &id)?,
                key_for(library, server, now)?,
            ))
        };
        let ((run, origin), secret) = self.store.run(prepare).await?;
        let scenario = match origin {
            Origin::Published { record, .. } => Some(record.uri),
            _ => None,
        };
        let about = GuestPost { name: name.clone(), key: Some(secret.clone()), scenario };
        let receipt = client.post(about, &run.replay).await?;
        // A server that gives no tag is too old to know of keys.
        if let GuestReceipt { id, score, tag: Some(tag), .. } = receipt.clone() {
            let about = GuestRun { server: client.site().to_string(), id, name, tag, score, item };
            let post = Post { about, secret, fate: Fate::Up };
            self.store.write(move |library| post.keep(library));
        }
        Ok(receipt)
    }

    /// What has been posted as a guest and is still up, as last known. It makes no request.
    ///
    /// # Errors
    /// If the library cannot be read.
    pub async fn guest_runs(&self) -> Result<Vec<GuestRun>, Problem> {
        let posts = self.posts(&[Fate::Up]).await?;
        let find_item = |library: &Library, Post { mut about, .. }| {
            if let Some(id) = about.item.take() {
                about.item = library.has(Kind::Run, &id)?.then_some(id);
            }
            Ok::<_, library::Error>(about)
        };
        let find_items = move |library: &Library| {
            posts.into_iter().map(|post| find_item(library, post)).collect::<Result<_, _>>()
        };
        self.store.run(find_items).await
    }

    /// Takes a post down from the server that has it, whichever is chosen now.
    ///
    /// # Errors
    /// If that cannot be reached, or refuses.
    pub async fn withdraw_guest_run(&self, id: String) -> Result<(), Problem> {
        for post in self.posts(&[Fate::Up]).await?.into_iter().filter(|post| post.about.id == id) {
            let client = self.client_of(&post.about.server)?;
            match client.withdraw(&id, post.secret.clone()).await {
                // The server has lost it, unless the address is no longer a leaderboard server's.
                Err(HttpError::Refused { status, .. }) if status == 404 => {
                    _ = client.health().await?;
                }
                answer => _ = answer?,
            }
            self.note_fate(post, Fate::Withdrawn);
        }
        Ok(())
    }

    /// Hands the account each guest's row whose run it has published. One that cannot be handed
    /// over now stays in the Library, and is tried again the next time.
    pub(super) async fn hand_over(&self) -> Result<(), Problem> {
        let published = self.publications().await?;
        for post in self.posts(&[Fate::Up, Fate::Withdrawn]).await? {
            let key = post.about.item.as_ref().map(ItemId::as_str);
            let mut records = published.iter().map(|known| &known.record.uri);
            let Some(uri) = records.find(|uri| Some(uri.key.as_str()) == key) else { continue };
            let (client, did) = (self.client_of(&post.about.server)?, uri.did.clone());
            let to = Handover { key: post.secret.clone(), did };
            if client.hand_over(&post.about.id, to).await.is_ok_and(|run| run.gone) {
                self.note_fate(post, Fate::HandedOver);
            }
        }
        Ok(())
    }

    async fn posts(&self, fates: &'static [Fate]) -> Result<Vec<Post>, Problem> {
        let read = move |library: &Library| {
            let mut posts = all::<Post>(library, POSTS)?;
            posts.retain(|post| fates.contains(&post.fate));
            Ok::<_, library::Error>(posts)
        };
        self.store.run(read).await
    }

    fn note_fate(&self, post: Post, fate: Fate) {
        let gone = Post { fate, ..post };
        self.store.write(move |library| gone.keep(library));
    }
}
