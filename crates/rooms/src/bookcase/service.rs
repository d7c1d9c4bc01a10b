//! What the room does beyond single inputs: saved designs, imports and exports.

use bookcase::books::List;
use bookcase::{SavedDesign, Units, export};
use library::{ItemId, Kind, Name};
use serde::Deserialize;
use serde::de::IgnoredAny;
use ts_rs::TS;

use super::BookcaseRoom;
use crate::{Host, Problem, ProblemKind, Store, Work};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(export, rename = "BookcaseExport")]
pub enum Export {
    Sheet { units: Units },
    Model,
}

#[derive(Debug, Clone)]
pub struct Bookcase {
    pub host: Host<BookcaseRoom>,
    store: Store,
}

impl Bookcase {
    /// Starts the room's task, on the current tokio runtime.
    pub fn spawn(store: Store) -> Self {
        Self { host: Host::keeping(&store, Work::Bookcase, BookcaseRoom::open), store }
    }

    /// A design is small, so it is its own summary in the library.
    ///
    /// # Errors
    /// If the name is blank or too long, or the library cannot be written.
    pub async fn save(&self, name: &str) -> Result<ItemId, Problem> {
        let name = Name::new(name)?;
        let design = self.host.with(|room, _, _| room.editor.draft().design().clone()).await?;
        let add = move |library: &library::Library| {
            let (id, body) = (ItemId::random(), serde_json::to_string(&design)?);
            library.add(Kind::Design, &id, &name, &design, &body).map(|()| id)
        };
        self.store.run(add).await
    }

    /// Opens a saved design, as a step that can be undone.
    ///
    /// # Errors
    /// If there is no such design, or it cannot be read.
    pub async fn load(&self, id: ItemId) -> Result<(), Problem> {
        let read = move |library: &library::Library| {
            let (item, body) = library.get::<IgnoredAny>(Kind::Design, &id)?;
            parse(&body).map_err(|cause| library::Error::BadItem { name: item.name, cause })
        };
        let design = self.store.run(read).await?;
        self.host.with(|room, _, events| room.open_design(design, events)).await
    }

    /// Replaces the user's books with those of a list file. Books in both keep their ticks and moves.
    ///
    /// # Errors
    /// Names what is wrong with the file. The books that were there then stay.
    pub async fn import(&self, file: Vec<u8>) -> Result<(), Problem> {
        let read = tokio::task::spawn_blocking(move || List::read(&file)).await;
        let list = read.map_err(|cause| Problem::new(ProblemKind::Internal, cause))?;
        let list = list.map_err(Problem::input)?;
        self.host.with(|room, _, events| room.replace_list(Some(list), events)).await
    }

    /// # Errors
    /// If the room's task has died.
    pub async fn export(&self, what: Export) -> Result<Vec<u8>, Problem> {
        let make = move |room: &mut BookcaseRoom, _, _: &mut _| {
            let (row, books) = (room.editor.row(), room.books.as_ref());
            match what {
                Export::Sheet { units } => export::build_sheet(row, books.map(|it| &it.fit), units),
                Export::Model => export::gltf(row, books.map(|it| (&it.collection, &it.fit))),
            }
        };
        self.host.with(make).await
    }
}

/// Whether a design from a backup would list and open.
pub(crate) fn check_item(summary: &str, body: &str) -> Result<(), String> {
    parse(summary).and(parse(body)).map(drop)
}

fn parse(json: &str) -> Result<SavedDesign, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}
