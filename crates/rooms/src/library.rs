//! The Library page's requests.

use library::{DeletedPage, ItemId, Kind, Library, Name, Page, Query};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::cohesion::ListedRun;
use crate::{File, FileKind, Merged, Problem, Shell, Store, Work};

/// Each kind of item has its own.
#[derive(Debug, Serialize, Deserialize, TS)]
#[ts(type = "unknown")]
pub struct AnySummary(serde_json::Value);

#[derive(Debug)]
pub(crate) struct LibraryRoom {
    pub(crate) shell: Shell,
    pub(crate) store: Store,
}

impl LibraryRoom {
    pub(crate) async fn list(&self, kind: Kind, query: Query) -> Result<Page<AnySummary>, Problem> {
        let mut page: Page<AnySummary> = self.store.run(move |it| it.list(kind, &query)).await?;
        if kind == Kind::Run {
            page.items.iter_mut().for_each(|run| ListedRun::complete(&mut run.summary.0));
        }
        Ok(page)
    }

    pub(crate) async fn rename(&self, id: ItemId, name: String) -> Result<(), Problem> {
        self.store.run(move |library| library.rename(&id, &Name::new(&name)?)).await
    }

    pub(crate) async fn delete(&self, id: ItemId) -> Result<(), Problem> {
        self.store.run(move |library| library.delete(&id)).await
    }

    pub(crate) async fn restore(&self, id: ItemId) -> Result<(), Problem> {
        self.store.run(move |library| library.restore(&id)).await
    }

    pub(crate) async fn deleted(&self, pages: u16) -> Result<DeletedPage, Problem> {
        self.store.run(move |library| library.deleted(pages)).await
    }

    pub(crate) async fn take_up(&self, id: ItemId) -> Result<Work, Problem> {
        self.store.take_up(id).await
    }

    pub(crate) async fn start_afresh(&self) -> Result<(), Problem> {
        self.store.start_afresh().await
    }

    pub(crate) async fn trouble(&self) -> Result<Option<Problem>, Problem> {
        Ok(self.store.trouble().borrow().clone())
    }

    pub(crate) async fn has_work(&self) -> Result<bool, Problem> {
        let look = |library: &Library| {
            let in_rooms = Work::ALL.map(|work| work.is_blank(library)).contains(&Ok(false));
            library.is_empty().map(|is_empty| in_rooms || !is_empty)
        };
        self.store.run(look).await
    }

    pub(crate) async fn flush(&self) -> Result<(), Problem> {
        self.store.flush().await
    }

    pub(crate) async fn dismiss(&self, recovery: String) -> Result<(), Problem> {
        self.store.dismiss(&recovery);
        Ok(())
    }

    pub(crate) async fn export_original(&self, id: ItemId) -> Result<File, Problem> {
        let (item, text) = self.store.run(move |it| it.get::<AnySummary>(Kind::Aside, &id)).await?;
        Ok(File::from(text).named(FileKind::Text, &item.name))
    }

    pub(crate) async fn export_backup(&self) -> Result<File, Problem> {
        let backup = self.store.back_up(self.shell.preferences()).await?;
        Ok(File::reading(backup).named(FileKind::Backup, "Turnery library"))
    }

    pub(crate) async fn export_unsaved(&self) -> Result<File, Problem> {
        let backup = self.store.back_up_unsaved().await?;
        Ok(File::reading(backup).named(FileKind::Backup, "Turnery unsaved work"))
    }

    pub(crate) async fn import_backup(&self, file: File) -> Result<Merged, Problem> {
        let merged = self.store.import(file.bytes).await?;
        let own = self.shell.preferences();
        Ok(Merged {
            preferences: merged.preferences.and_then(|it| own.completed_by(&it)),
            ..merged
        })
    }
}
