//! Applies inputs, stores what they change and tells the view.

use std::fmt::Display;

use bookcase::books::{Collection, List};
use bookcase::{Design, Draft, Edit, EditError, Editor, Progress};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::books::Books;
use super::books_view::{Listing, Shelving};
use super::view::{Build, Catalogue, Style};
use super::{BooksInput, Event, Input, Topic, View};
use crate::{Moment, Room, Store};

// Apart, so that turning a shelf never rewrites a long list of books.
const DRAFT: &str = "bookcase";
const PROGRESS: &str = "bookcase.progress";
const LIST: &str = "bookcase.list";
const CHOICES: &str = "bookcase.choices";

#[derive(Debug)]
pub struct BookcaseRoom {
    store: Store,
    pub(super) editor: Editor,
    pub(super) books: Option<Books>,
    progress: Progress,
}

impl BookcaseRoom {
    /// Opens as it was left.
    pub async fn open(store: Store) -> Self {
        let editor = Editor::new(recall(&store, DRAFT).await);
        let choices = recall(&store, CHOICES).await;
        let list: Option<List> = recall(&store, LIST).await;
        let books = list.map(|list| Books::new(Collection { list, choices }, editor.row()));
        Self { progress: recall(&store, PROGRESS).await, store, editor, books }
    }

    pub(super) fn open_design(&mut self, design: Design, events: &mut Vec<Event>) {
        let before = self.editor.draft().clone();
        self.editor.open(design);
        self.follow_editor(&before, events);
    }

    pub(super) fn replace_list(&mut self, list: Option<List>, events: &mut Vec<Event>) {
        let kept = list.clone();
        self.store.write(move |library| {
            library.forget(CHOICES)?;
            library.set_state(LIST, &kept)
        });
        self.books = list.map(|list| Books::new(Collection::new(list), self.editor.row()));
        events.extend([self.shelving(), self.listing(), Event::Style { style: self.style() }]);
    }

    fn edit(&mut self, edit: Edit, events: &mut Vec<Event>) {
        let before = self.editor.draft().clone();
        match self.editor.apply(edit, &mut rand::rng()) {
            Ok(()) => self.follow_editor(&before, events),
            Err(EditError::Code(cause)) => events.push(refused(Topic::Code, cause)),
            Err(EditError::Roll(cause)) => events.push(refused(Topic::Roll, cause)),
            Err(cause) => events.push(refused(Topic::Other, cause)),
        }
    }

    fn follow_editor(&mut self, before: &Draft, events: &mut Vec<Event>) {
        if self.editor.draft() != before {
            self.keep(DRAFT, self.editor.draft());
        }
        if self.books.as_mut().is_some_and(|books| books.follow(self.editor.row())) {
            events.extend([self.shelving(), self.listing()]);
        }
        if *self.editor.row() != before.design().row {
            events.push(Event::Build { build: self.build() });
        }
        events.push(Event::Style { style: self.style() });
    }

    fn handle_books(&mut self, input: BooksInput, events: &mut Vec<Event>) {
        match (input, &mut self.books) {
            (BooksInput::Clear, _) => self.replace_list(None, events),
            (BooksInput::Count { count }, _) => match List::of_count(count) {
                Ok(list) => self.replace_list(Some(list), events),
                Err(cause) => events.push(refused(Topic::Other, cause)),
            },
            (_, None) => {}
            (input, Some(books)) => {
                let before = books.collection.choices.clone();
                if let Err(cause) = books.apply(input, self.editor.row()) {
                    events.push(refused(Topic::Other, cause));
                } else if books.collection.choices != before {
                    let choices = books.collection.choices.clone();
                    self.keep(CHOICES, &choices);
                    events.extend([self.shelving(), Event::Style { style: self.style() }]);
                }
                events.push(self.listing());
            }
        }
    }

    fn keep(&self, key: &'static str, state: &(impl Serialize + Clone + Send + 'static)) {
        let state = state.clone();
        self.store.write(move |library| library.set_state(key, &state));
    }

    fn style(&self) -> Style {
        Style::of(&self.editor, self.books.as_ref().map(|books| &books.fit))
    }

    fn build(&self) -> Build {
        Build::of(self.editor.row(), &self.progress)
    }

    fn shelving(&self) -> Event {
        Event::Shelving { shelving: self.books.as_ref().map(Shelving::of) }
    }

    fn listing(&self) -> Event {
        Event::Listing { listing: self.books.as_ref().map(Listing::of) }
    }
}

impl Room for BookcaseRoom {
    type Input = Input;
    type Event = Event;
    type Snapshot = View;

    fn apply(&mut self, input: Input, _now: Moment, events: &mut Vec<Event>) {
        match input {
            Input::Edit { edit } => self.edit(edit, events),
            Input::Books { input } => self.handle_books(input, events),
            Input::Step { step, done } => {
                self.progress.tick(self.editor.row(), step, done);
                self.keep(PROGRESS, &self.progress);
                events.push(Event::Build { build: self.build() });
            }
        }
    }

    fn snapshot(&self) -> View {
        View {
            catalogue: Catalogue::new(),
            style: self.style(),
            build: self.build(),
            shelving: self.books.as_ref().map(Shelving::of),
            listing: self.books.as_ref().map(Listing::of),
        }
    }
}

fn refused(topic: Topic, cause: impl Display) -> Event {
    Event::Refused { topic, message: cause.to_string() }
}

/// What was stored under `key`, or a fresh start. The store reports its own trouble.
async fn recall<T: DeserializeOwned + Default + Send + 'static>(
    store: &Store,
    key: &'static str,
) -> T {
    let state = store.run(move |library| library.state(key)).await;
    let state = state.inspect_err(|cause| tracing::warn!(key, %cause, "state was not recovered"));
    state.ok().flatten().unwrap_or_default()
}
