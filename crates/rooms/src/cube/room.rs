//! The cube on screen, with its guide and its timer, and what is kept of them.

use std::time::Duration;

use cube::lesson::Progress;
use cube::timing::Recording;
use cube::{Alg, Cube, History, Move};
use library::{Library, SetRow, SolveRow};
use serde::{Deserialize, Serialize};

use super::guide::Guide;
use super::player::Player;
use super::timer::Timer;
use super::{Algorithm, Drafts, Event, Input, Scramble, Source, TimerOptions, Turned, View, log};
use crate::{Moment, Room, Store};

const KEY: &str = "cube";
const DRAFTS_KEY: &str = "cube.drafts";
/// Time to see where a list begins, before it plays again from the top.
const REWIND_MS: u64 = 600;

/// What survives a restart.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Kept {
    history: History,
    scramble: Option<Scramble>,
    lesson: Option<Progress>,
    is_lesson_in_hand: bool,
    timer: TimerOptions,
    set: Option<SetRow>,
}

/// Whether the room is as new, but for its choice of set. What cannot be read may be work.
pub(crate) fn is_blank(library: &Library) -> library::Result<bool> {
    let read = |key| Ok::<_, library::Error>(library.document(key)?.unwrap_or("{}".into()));
    let is_new =
        |kept: Kept| (kept.history, kept.timer) == Default::default() && kept.lesson.is_none();
    Ok(serde_json::from_str(&read(KEY)?).is_ok_and(is_new)
        && serde_json::from_str(&read(DRAFTS_KEY)?).is_ok_and(|it: Drafts| it == Drafts::default()))
}

#[derive(Debug)]
pub struct CubeRoom {
    history: History,
    /// What the history began with.
    pub(super) scramble: Option<Scramble>,
    guide: Guide,
    pub(super) timer: Timer,
    /// Where solves go. It enters the library with its first solve.
    pub(super) set: SetRow,
    pub(super) drafts: Drafts,
    pub(super) store: Store,
    pub(super) now: Moment,
}

impl CubeRoom {
    /// Opens on the cube as it was left, or else on a solved one.
    pub async fn open(store: Store) -> Self {
        let kept: Kept = store.recall(KEY).await;
        let set = kept.set.unwrap_or_else(log::first_set);
        let wanted = set.clone();
        let settled = store.run(move |library| log::settle(library, wanted)).await;
        let lesson = |progress| Guide::lesson(progress, kept.is_lesson_in_hand);
        Self {
            history: kept.history,
            scramble: kept.scramble,
            guide: kept.lesson.map(lesson).unwrap_or_default(),
            timer: Timer::new(kept.timer),
            set: settled.unwrap_or(set),
            drafts: store.recall(DRAFTS_KEY).await,
            store,
            now: Moment::default(),
        }
    }

    pub(super) fn cube(&self) -> Cube {
        self.history.cube()
    }

    /// Stores the room and shows it. Every change ends with this.
    pub(super) fn publish(&self, events: &mut Vec<Event>) {
        let kept = Kept {
            history: self.history.clone(),
            scramble: self.scramble.clone(),
            lesson: match &self.guide {
                Guide::Lesson { progress, .. } => Some(progress.clone()),
                _ => None,
            },
            is_lesson_in_hand: matches!(self.guide, Guide::Lesson { in_hand: true, .. }),
            timer: self.timer.options,
            set: Some(self.set.clone()),
        };
        self.store.keep(KEY, kept);
        events.retain(|event| !matches!(event, Event::Changed { .. }));
        events.push(Event::Changed { view: Box::new(self.snapshot()) });
    }

    /// Puts another cube on the screen, with no history.
    pub(super) fn begin(&mut self, cube: Cube, events: &mut Vec<Event>) {
        self.lead(Guide::None);
        (self.history, self.scramble) = (History::starting_at(cube), None);
        events.push(Event::Jumped { state: cube });
    }

    pub(super) fn teach_in_hand(&mut self, cube: Cube, events: &mut Vec<Event>) {
        self.begin(cube, events);
        self.lead(Guide::lesson(Progress::new(cube), true));
    }

    pub(super) fn replay(
        &mut self,
        solve: &SolveRow,
        scramble: &Alg,
        moves: &Recording,
        events: &mut Vec<Event>,
    ) {
        self.begin(Cube::SOLVED.after(scramble), events);
        let mut player = Player::replay(solve, self.history.clone(), moves);
        player.play(1.0, self.now.monotonic_ms + REWIND_MS);
        self.lead(Guide::Player(player));
    }

    /// A solve made with help is not timed.
    fn lead(&mut self, guide: Guide) {
        self.timer.cancel();
        self.guide = guide;
    }

    fn turn(&mut self, turn: Move, events: &mut Vec<Event>) {
        self.history.turn(turn);
        self.follow(turn, events);
    }

    /// Whether the player may make this turn. One that the cube in their hand has not made would
    /// leave the lesson solving another cube.
    fn allows(&self, turn: Move, events: &mut Vec<Event>) -> bool {
        let is_stray = self.guide.move_in_hand().is_some_and(|next| next.remainder(turn).is_none());
        if is_stray {
            let message = "The cube on screen follows the one in your hand until the lesson ends. \
                           Step with Next and Back.";
            events.push(Event::Refused { message: message.into() });
        }
        !is_stray
    }

    fn retrace(&mut self, step: fn(&mut History) -> Option<Move>, events: &mut Vec<Event>) {
        if let Some(turn) = step(&mut self.history) {
            self.follow(turn, events);
        }
    }

    /// Tells everything else of a turn that the history has made.
    fn follow(&mut self, turn: Move, events: &mut Vec<Event>) {
        self.show(turn, events);
        self.guide.follow(turn);
        let solve = self.timer.turned(turn, self.cube().is_solved(), self.now);
        self.record(solve, events);
    }

    fn show(&self, turn: Move, events: &mut Vec<Event>) {
        events.push(Event::Turned(Turned { turn: turn.into(), state: self.cube() }));
    }

    fn scramble(&mut self, events: &mut Vec<Event>) {
        let scramble = Scramble::random();
        self.begin(Cube::SOLVED, events);
        scramble.moves.iter().for_each(|&turn| self.turn(turn, events));
        (self.history, self.scramble) = (History::starting_at(scramble.state), Some(scramble));
    }

    fn load(&mut self, algorithm: &Algorithm, from_solved: bool, events: &mut Vec<Event>) {
        match algorithm.parse() {
            Ok((setup, moves)) => {
                if from_solved || !setup.is_empty() {
                    self.begin(Cube::SOLVED.after(&setup), events);
                }
                self.offer(Source::Algorithm, &moves);
            }
            Err(error) => events.push(Event::Refused { message: error.to_string() }),
        }
    }

    fn offer(&mut self, source: Source, moves: &[Move]) {
        self.lead(Guide::Player(Player::new(source, self.history.clone(), moves)));
    }

    fn seek(&mut self, to: usize, events: &mut Vec<Event>) {
        let Guide::Player(player) = &mut self.guide else { return };
        let (history, step) = player.seek(to);
        self.history = history;
        match step {
            Some(turn) => self.show(turn, events),
            None => events.push(Event::Jumped { state: self.cube() }),
        }
    }

    fn back(&mut self, events: &mut Vec<Event>) {
        match &mut self.guide {
            Guide::Player(player) if player.at() > 0 => {
                let to = player.at() - 1;
                self.seek(to, events);
            }
            Guide::Lesson { progress, replanned, .. } => {
                *replanned = false;
                let Some(turn) = progress.back() else { return };
                if self.history.last() == Some(turn.inverse()) {
                    self.history.undo();
                } else {
                    self.history.turn(turn);
                }
                self.show(turn, events);
            }
            _ => {}
        }
    }

    fn play(&mut self, speed: f32, events: &mut Vec<Event>) {
        let mut from_ms = self.now.monotonic_ms;
        if self.guide.next_move().is_none() {
            self.seek(0, events);
            from_ms += REWIND_MS;
        }
        if let Guide::Player(player) = &mut self.guide {
            player.play(speed, from_ms);
        }
    }

    fn due_ms(&self) -> Option<u64> {
        let player = match &self.guide {
            Guide::Player(player) => player.due_ms(),
            _ => None,
        };
        player.into_iter().chain(self.timer.due_ms(self.now.monotonic_ms)).min()
    }
}

impl Room for CubeRoom {
    type Input = Input;
    type Event = Event;
    type Snapshot = View;

    fn apply(&mut self, input: Input, now: Moment, events: &mut Vec<Event>) {
        self.now = now;
        match input {
            Input::Turn { turn } => {
                if self.allows(turn, events) {
                    self.turn(turn, events);
                }
            }
            Input::Undo if self.guide.move_in_hand().is_some() => self.back(events),
            Input::Undo => self.retrace(History::undo, events),
            Input::Redo => {
                if self.history.next().is_some_and(|turn| self.allows(turn, events)) {
                    self.retrace(History::redo, events);
                }
            }
            Input::Scramble => self.scramble(events),
            Input::Reset => {
                self.begin(Cube::SOLVED, events);
                events.push(Event::Reframed);
            }
            Input::Hint => {
                self.timer.cancel();
                self.guide.hint(&self.history.cube());
            }
            Input::Solve => self.offer(Source::Solution, &cube::solve(&self.cube())),
            Input::Teach => self.lead(Guide::lesson(Progress::new(self.cube()), false)),
            Input::Load { algorithm, from_solved } => self.load(&algorithm, from_solved, events),
            Input::Next => {
                if let Some(turn) = self.guide.next_move() {
                    self.turn(turn, events);
                }
            }
            Input::Back => self.back(events),
            Input::Seek { to } => self.seek(to, events),
            Input::Play { speed } => self.play(speed, events),
            Input::Pause => {
                if let Guide::Player(player) = &mut self.guide {
                    player.pause();
                }
            }
            Input::Dismiss => self.guide = Guide::None,
            Input::Timer { input } => self.time(input, events),
            Input::Keep { drafts } if drafts == self.drafts => return,
            Input::Keep { drafts } => {
                self.drafts = drafts.clone();
                return self.store.keep(DRAFTS_KEY, drafts);
            }
        }
        self.publish(events);
    }

    fn snapshot(&self) -> View {
        View {
            state: self.cube(),
            solved: self.cube().is_solved(),
            moves: self.history.count(),
            last: self.history.last(),
            can_redo: self.history.can_redo(),
            scramble: self.scramble.clone(),
            guide: self.guide.view(),
            timer: self.timer.view(self.now.monotonic_ms),
        }
    }

    fn advance(&mut self, now: Moment, events: &mut Vec<Event>) {
        let is_due = self.due_ms().is_some_and(|due_ms| due_ms <= now.monotonic_ms);
        self.now = now;
        while let Guide::Player(player) = &mut self.guide
            && let Some(turn) = player.take_due(now.monotonic_ms)
        {
            self.history.turn(turn);
            self.show(turn, events);
        }
        if is_due {
            self.publish(events);
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        Some(Duration::from_millis(self.due_ms()?.saturating_sub(self.now.monotonic_ms)))
    }
}
