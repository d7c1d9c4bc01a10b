//! What the room does beyond single inputs: saved designs, imports and exports.

use bookcase::books::MOST_BYTES;
use bookcase::{Edit, SavedDesign, Units, export};
use errands::{Errand, Outcome};
use library::{ItemId, Kind, Name};
use serde::de::IgnoredAny;

use super::{BookcaseRoom, Input};
use crate::{File, FileKind, Host, Problem, Shell, Store, Work};

#[derive(Debug)]
pub struct Bookcase {
    pub host: Host<BookcaseRoom>,
    shell: Shell,
    store: Store,
}

/// Each changes nothing if it fails, for a bad name, file or design, or for trouble with the library.
#[expect(clippy::missing_errors_doc, reason = "stated once, above")]
impl Bookcase {
    pub fn spawn(shell: &Shell, store: Store) -> Self {
        let host = Host::keeping(shell, &store, Work::Bookcase, BookcaseRoom::open);
        Self { host, shell: shell.clone(), store }
    }

    /// A design is small, so it is its own summary in the library.
    pub async fn save(&self, name: String) -> Result<ItemId, Problem> {
        let name = Name::new(&name)?;
        let design = self.host.with(|room, _, _| room.editor.draft().design().clone()).await?;
        let add = move |library: &library::Library| {
            let (id, body) = (ItemId::random(), serde_json::to_string(&design)?);
            library.add(Kind::Design, &id, &name, &design, &body).map(|()| id)
        };
        self.store.run(add).await
    }

    /// Opens a saved design, as a step that can be undone.
    pub async fn load(&self, id: ItemId) -> Result<(), Problem> {
        let read = move |library: &library::Library| {
            let (item, body) = library.get::<IgnoredAny>(Kind::Design, &id)?;
            parse(&body).map_err(|cause| library::Error::BadItem { name: item.name, cause })
        };
        let design = self.store.run(read).await?;
        self.host.with(|room, _, events| room.open_design(design, events)).await
    }

    /// Replaces the user's books with those of a list file. Books in both keep their ticks and moves.
    pub async fn import(&self, file: File) -> Result<(), Problem> {
        let list = match self.shell.read(Errand::ReadBooks, file, MOST_BYTES).await {
            Outcome::Books(list) => list,
            other => return Err(Problem::input(other.refusal())),
        };
        self.host.with(|room, _, events| room.replace_list(Some(list), events)).await
    }

    pub(crate) async fn open_code(&self, text: String) -> Result<(), Problem> {
        self.host.tell(Input::Edit { edit: Edit::Code { text } });
        Ok(())
    }

    pub(crate) async fn export_sheet(&self, units: Units) -> Result<File, Problem> {
        let sheet = self.host.with(move |room, _, _| {
            export::build_sheet(room.editor.row(), room.books.as_ref().map(|it| &it.fit), units)
        });
        Ok(File::from(sheet.await?).named(FileKind::Sheet, "Bookcase build sheet"))
    }

    pub(crate) async fn export_model(&self) -> Result<File, Problem> {
        let model = self.host.with(|room, _, _| {
            export::gltf(room.editor.row(), room.books.as_ref().map(|it| (&it.collection, &it.fit)))
        });
        Ok(File::from(model.await?).named(FileKind::Model, "Bookcase"))
    }

    pub(crate) async fn export_picture(&self, png: Vec<u8>) -> Result<File, Problem> {
        Ok(File::from(png).named(FileKind::Picture, "Bookcase"))
    }
}

/// Whether a design from a backup would list and open.
pub(crate) fn check_item(summary: &str, body: &str) -> Result<(), String> {
    parse(summary).and(parse(body)).map(drop)
}

fn parse(json: &str) -> Result<SavedDesign, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}
