//! The Cohesion rooms, with the time passed in and a real library on disk.
#![cfg(test)]

#[path = "../support/shell.rs"]
mod shell;

mod clock;
mod coaching;
mod damage;
mod formats;
mod free_play;
mod host;
mod items;
mod links;
mod modes;
mod puzzles;
mod recovery;
mod traffic;

use std::path::Path;
use std::sync::{Arc, Mutex};

use cohesion::{Aim, Board, Cell, Footprint, Level, Size, SurfacePoint};
use library::{Item, Kind};
use rooms::cohesion::{
    Cohesion, CohesionRoom, Cue, Event, Input, Launch, Launched, Play, Speaker, TimedStatus, View,
};
use rooms::{Moment, Room, Store};
use serde::de::DeserializeOwned;

use crate::shell::{open_store, shell};

const PLACE: Input = Input::Place { deadlines: 0 };

fn size(k: i64) -> Size {
    Size::try_from(k).unwrap()
}

fn timed(k: i64, seed: u32) -> Launch {
    Launch::Timed { k: size(k), level: Level::FIRST, seed: Some(seed), practice: false }
}

fn place_at(cell: u16) -> [Input; 2] {
    [Input::Aim { point: SurfacePoint::centre_of(Board::of(size(2)), Cell(cell)) }, PLACE]
}

/// The inputs that bring the ghost onto some cells. `aim` is the test's copy of the room's.
fn line_up(view: &View, cells: Footprint, aim: &mut Aim) -> Vec<Input> {
    let wanted = aim.onto(Board::of(view.k), view.status.hand, cells).unwrap();
    let (from, to) = (view.ghost.orientation, wanted.orientation());
    let mut inputs = vec![Input::Aim { point: wanted.point() }];
    inputs.extend(
        (0..(6 + to.rotation - from.rotation) % 6).map(|_| Input::Rotate { clockwise: true }),
    );
    inputs.extend((from.mirrored != to.mirrored).then_some(Input::Flip));
    *aim = wanted;
    inputs
}

fn filled(view: &View) -> Vec<usize> {
    let tiles = view.tiles.iter().enumerate();
    tiles.filter(|(_, tile)| serde_json::json!(tile) != 0).map(|(cell, _)| cell).collect()
}

fn timed_status(view: &View) -> &TimedStatus {
    match &view.status.play {
        Play::Timed(status) => status,
        Play::Free { .. } => panic!("this is free play"),
    }
}

/// The rooms as the app runs them, on their own tasks and the real clock.
struct App {
    store: Store,
    rooms: Cohesion,
}

impl App {
    fn open(folder: &Path) -> Self {
        let store = open_store(folder);
        Self { rooms: Cohesion::spawn(&shell(), store.clone()), store }
    }

    async fn launch(&self, launch: Launch) {
        assert_eq!(self.rooms.launch(launch, true).await, Ok(Launched::Opened));
    }

    async fn send(&self, inputs: impl IntoIterator<Item = Input>) -> View {
        inputs.into_iter().for_each(|input| self.rooms.host.tell(input));
        let view = self.rooms.host.with(|room, _, _| room.snapshot()).await.unwrap();
        self.store.flush().await.unwrap();
        view
    }

    async fn items<S: DeserializeOwned + Send + 'static>(&self, kind: Kind) -> Vec<Item<S>> {
        self.store.run(move |library| library.list_all(kind)).await.unwrap()
    }
}

/// The room alone, on a clock that the test moves.
struct Bench {
    room: CohesionRoom,
    store: Store,
    now: Moment,
    aim: Aim,
    cues: Arc<Mutex<Vec<Cue>>>,
}

impl Bench {
    async fn launch(folder: &Path, launch: Launch) -> Self {
        let app = App::open(folder);
        app.launch(launch).await;
        app.send([]).await;
        Self::open(folder).await
    }

    async fn open(folder: &Path) -> Self {
        let (store, cues) = (open_store(folder), Arc::new(Mutex::new(Vec::new())));
        let heard = Arc::clone(&cues);
        let speaker = Speaker::new(move |cue| heard.lock().unwrap().push(cue));
        let room = CohesionRoom::open(store.clone(), speaker).await;
        Self { room, store, now: Moment::default(), aim: Aim::default(), cues }
    }

    fn send(&mut self, inputs: impl IntoIterator<Item = Input>) -> Vec<Event> {
        let mut events = self.jump(0, 0);
        inputs.into_iter().for_each(|input| self.room.apply(input, self.now, &mut events));
        events
    }

    /// Passes time as the host does, waking the room when it asks.
    fn wait(&mut self, mut ms: u64) -> Vec<Event> {
        let mut events = Vec::new();
        while ms > 0 {
            let step = self.room.wake_in().map_or(ms, |wait| ms.min(wait.as_millis() as u64));
            events.extend(self.jump(step, step));
            ms -= step;
        }
        events
    }

    fn jump(&mut self, monotonic_ms: u64, wall_ms: u64) -> Vec<Event> {
        self.now.monotonic_ms += monotonic_ms;
        self.now.wall_ms += wall_ms as i64;
        let mut events = Vec::new();
        self.room.advance(self.now, &mut events);
        events
    }

    fn status(&self) -> TimedStatus {
        timed_status(&self.room.snapshot()).clone()
    }

    fn left_ms(&self) -> u32 {
        self.status().clock.unwrap().left_ms
    }

    fn heard(&self) -> Vec<Cue> {
        std::mem::take(&mut self.cues.lock().unwrap())
    }
}
