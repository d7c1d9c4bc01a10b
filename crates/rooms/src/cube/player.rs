//! Plays a fixed list of moves, forwards and backwards.

use cube::timing::Recording;
use cube::{History, Move};
use library::SolveRow;

use super::{Finished, PlayerView, ReplayView, RunningClock, Source, log};

const BEAT_MS: u32 = 420;
/// How many moves the view is shown at a time.
const WINDOW: usize = 60;

#[derive(Debug, Clone)]
pub(super) struct Player {
    source: Source,
    start: History,
    /// Each move, and the time before it at the natural pace.
    moves: Vec<(Move, u32)>,
    at: usize,
    playing: Option<Playing>,
    /// The solve that the moves are from, and when it began.
    solve: Option<(Finished, Option<i64>)>,
}

#[derive(Debug, Clone, Copy)]
struct Playing {
    speed: f32,
    due_ms: u64,
}

impl Player {
    pub(super) fn new(source: Source, start: History, moves: &[Move]) -> Self {
        let moves = moves.iter().map(|&turn| (turn, BEAT_MS)).collect();
        Self { source, start, moves, at: 0, playing: None, solve: None }
    }

    /// Keeps the rhythm of the solve.
    pub(super) fn replay(solve: &SolveRow, start: History, Recording(timed): &Recording) -> Self {
        let earlier = [0].into_iter().chain(timed.iter().map(|&(_, at)| at));
        let gaps = timed.iter().zip(earlier);
        let moves = gaps.map(|(&(turn, at), earlier)| (turn, at.saturating_sub(earlier))).collect();
        let solve = Some((log::finished(solve), solve.started));
        Self { source: Source::Replay, start, moves, at: 0, playing: None, solve }
    }

    pub(super) fn at(&self) -> usize {
        self.at
    }

    pub(super) fn next_move(&self) -> Option<Move> {
        self.moves.get(self.at).map(|&(turn, _)| turn)
    }

    fn last_move(&self) -> Option<Move> {
        Some(self.moves[self.at.checked_sub(1)?].0)
    }

    /// Keeps its place if `turn` is a step either way along the list, and says whether it was.
    pub(super) fn follow(&mut self, turn: Move) -> bool {
        if let Some(rest) = self.next_move().and_then(|next| next.remainder(turn)) {
            // Keys and drags make a half turn as two quarters.
            if let Some(rest) = rest {
                self.moves[self.at].0 = turn;
                let gap = if self.solve.is_some() { 0 } else { BEAT_MS };
                self.moves.insert(self.at + 1, (rest, gap));
            }
            self.at += 1;
        } else if Some(turn.inverse()) == self.last_move() {
            self.at -= 1;
        } else {
            return false;
        }
        true
    }

    /// Stops at another place. Returns the history there, and the turn if it is one step away.
    pub(super) fn seek(&mut self, to: usize) -> (History, Option<Move>) {
        let to = to.min(self.moves.len());
        let step = match to as isize - self.at as isize {
            1 => self.next_move(),
            -1 => self.last_move().map(Move::inverse),
            _ => None,
        };
        (self.at, self.playing) = (to, None);
        let mut history = self.start.clone();
        self.moves[..to].iter().for_each(|&(turn, _)| history.turn(turn));
        (history, step)
    }

    pub(super) fn play(&mut self, speed: f32, from_ms: u64) {
        let speed = speed.clamp(0.1, 10.0);
        let due_ms = self.playing.map_or(from_ms, |playing| playing.due_ms);
        self.playing = self.next_move().map(|_| Playing { speed, due_ms });
    }

    pub(super) fn pause(&mut self) {
        self.playing = None;
    }

    pub(super) fn due_ms(&self) -> Option<u64> {
        self.playing.map(|playing| playing.due_ms)
    }

    /// Steps past the next move if its time has come, and returns it.
    pub(super) fn take_due(&mut self, now_ms: u64) -> Option<Move> {
        let Playing { speed, due_ms } = self.playing.filter(|playing| playing.due_ms <= now_ms)?;
        let turn = self.next_move();
        self.at += usize::from(turn.is_some());
        // After a long stall, such as sleep, go on from here instead of rushing to catch up.
        let from_ms = due_ms.max(now_ms.saturating_sub(BEAT_MS.into()));
        let next = self.moves.get(self.at).map(|&(_, gap)| from_ms + (gap as f32 / speed) as u64);
        self.playing = next.map(|due_ms| Playing { speed, due_ms });
        turn
    }

    pub(super) fn view(&self) -> PlayerView {
        let first = self.at.min(self.moves.len().saturating_sub(1)) / WINDOW * WINDOW;
        PlayerView {
            source: self.source,
            at: self.at,
            length: self.moves.len(),
            playing: self.playing.is_some(),
            moves: self.moves[first..].iter().take(WINDOW).map(|&(turn, _)| turn).collect(),
            first,
            next: self.next_move().map(Into::into),
            replay: self.replay_view(),
        }
    }

    fn replay_view(&self) -> Option<ReplayView> {
        let (solve, started) = self.solve.clone()?;
        let after = |count| self.moves.iter().take(count).map(|&(_, gap)| u64::from(gap)).sum();
        let running = self.playing.map(|Playing { speed, due_ms }| RunningClock {
            elapsed_ms: after(self.at + 1),
            due_ms,
            speed,
        });
        Some(ReplayView { solve, started, elapsed_ms: after(self.at), running })
    }
}
