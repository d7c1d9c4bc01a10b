use cohesion::{End, FACES_PER_LEVEL, Game, Level, Limit, Mode, Replay, Saved, Shape};
use serde::Serialize;
use ts_rs::TS;

/// How a timed game stands, whether it is being played or watched.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub seed: u32,
    pub starting_level: Level,
    pub assisted: bool,
    pub limit: Option<Limit>,
    pub short_mode: Option<Mode>,
    pub score: u64,
    pub level: u32,
    pub faces: u32,
    /// Faces cleared towards the next level, and how many it takes.
    pub level_progress: (u32, u32),
    pub pieces: u32,
    pub strikes: u8,
    pub ms: u64,
    pub end: Option<End>,
    /// The next two pieces to come into hand.
    pub next: [Shape; 2],
    pub saved: Saved,
}

impl Standing {
    pub(super) fn of(game: &Game, replay: &Replay) -> Self {
        let [first, second] = game.upcoming();
        Self {
            seed: replay.seed,
            starting_level: replay.level,
            assisted: replay.assisted,
            limit: replay.limit,
            short_mode: Mode::of(replay),
            score: game.score(),
            level: game.level(),
            faces: game.faces(),
            level_progress: (game.faces() % FACES_PER_LEVEL, FACES_PER_LEVEL),
            pieces: game.pieces(),
            strikes: game.strikes(),
            ms: game.ms(),
            end: game.end(),
            next: game.aside().map_or([first, second], |aside| [aside.shape, first]),
            saved: game.saved(),
        }
    }
}
