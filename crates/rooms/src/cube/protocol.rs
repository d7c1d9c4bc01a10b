//! What the Cube room and its view say to each other.

use cube::timing::{Penalty, Time};
use cube::{Alg, Cube, Fault, Move, Piece, Place, lesson};
use library::ItemId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Algorithm;

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(export, rename = "CubeInput")]
pub enum Input {
    Turn {
        #[ts(type = "string")]
        turn: Move,
    },
    Undo,
    Redo,
    Scramble,
    Reset,

    Hint,
    Solve,
    Teach,
    /// Loads an algorithm into the player. With no set-up it starts from the cube as it is,
    /// unless `from_solved`.
    Load {
        algorithm: Algorithm,
        from_solved: bool,
    },
    /// Makes the next move of the hint, the player or the lesson.
    Next,
    Back,
    Seek {
        to: usize,
    },
    /// Starts the player, at so many times its natural pace.
    Play {
        speed: f32,
    },
    Pause,
    /// Puts the hint, the player or the lesson away.
    Dismiss,

    Timer {
        input: TimerInput,
    },
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "CubeTimerInput")]
pub enum TimerInput {
    Options {
        options: TimerOptions,
    },
    /// Space or a finger goes down.
    Press,
    Release,
    /// A running solve becomes a DNF, and one not yet begun is dropped.
    GiveUp,
    /// Drops the attempt and records nothing.
    Cancel,
    Typed {
        time: String,
    },
    NewScramble,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CubeTimerOptions")]
pub struct TimerOptions {
    /// Whether the cube on screen is timed, or one in the hand.
    pub on_screen: bool,
    pub inspection: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(export, rename = "CubeEvent")]
pub enum Event {
    Turned(Turned),
    /// The stickers change at once, and turns still queued are dropped.
    Jumped {
        #[ts(type = "string")]
        state: Cube,
    },
    /// The camera goes back to where it began.
    Reframed,
    /// The log has changed.
    Logged,
    Refused {
        message: String,
    },
    Changed {
        view: Box<View>,
    },
}

/// A move, and the state that it led to.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export, rename = "CubeTurned")]
pub struct Turned {
    pub turn: Turn,
    #[ts(type = "string")]
    pub state: Cube,
}

/// A move with what it takes to draw it.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "CubeTurn")]
pub struct Turn {
    #[ts(type = "string")]
    pub name: Move,
    #[ts(type = "\"U\" | \"R\" | \"F\" | \"D\" | \"L\" | \"B\"")]
    pub face: char,
    /// 1 is the layer at that face, 0 the middle one and -1 the far one.
    pub layers: Vec<i8>,
    /// Clockwise, seen from outside that face.
    pub quarters: i8,
}

impl From<Move> for Turn {
    fn from(name: Move) -> Self {
        let layers = (-1..=1).filter(|&height| name.depth().takes(height)).collect();
        Self { name, face: name.face().letter(), layers, quarters: name.quarters() }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, rename = "CubeView")]
pub struct View {
    #[ts(type = "string")]
    pub state: Cube,
    pub solved: bool,
    pub moves: usize,
    #[ts(type = "string | null")]
    pub last: Option<Move>,
    pub can_redo: bool,
    pub scramble: Option<Scramble>,
    pub guide: Option<GuideView>,
    pub timer: TimerView,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "CubeScramble")]
pub struct Scramble {
    #[ts(type = "string")]
    pub moves: Alg,
    #[ts(type = "string")]
    pub state: Cube,
}

impl Scramble {
    pub(super) fn random() -> Self {
        let moves = cube::scramble(&mut rand::rng());
        Self { state: Cube::SOLVED.after(&moves), moves }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "CubeGuide")]
pub enum GuideView {
    Hint { next: Prompt },
    Player(PlayerView),
    Lesson(LessonView),
}

/// A move to make.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "CubePrompt")]
pub struct Prompt {
    pub turn: Turn,
    pub words: String,
}

impl From<Move> for Prompt {
    fn from(turn: Move) -> Self {
        Self { turn: turn.into(), words: lesson::in_words(turn) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CubeSource")]
pub enum Source {
    Solution,
    Algorithm,
    Replay,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "CubePlayer")]
pub struct PlayerView {
    pub source: Source,
    /// How many of the moves are made.
    pub at: usize,
    pub length: usize,
    pub playing: bool,
    /// The moves round about `at`, starting with number `first`, counted from 0.
    #[ts(type = "string[]")]
    pub moves: Vec<Move>,
    pub first: usize,
    pub next: Option<Prompt>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CubeLesson")]
pub struct LessonView {
    pub stages: Vec<&'static str>,
    /// `None` once the cube is solved.
    pub step: Option<StepView>,
    pub made: usize,
    pub length: usize,
    /// The next move takes back a wrong one.
    pub off_course: bool,
    /// The last move was wrong, and this is a new plan.
    pub replanned: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "CubeStep")]
pub struct StepView {
    /// An index into the lesson's stages.
    pub stage: usize,
    pub goal: &'static str,
    pub advice: String,
    #[ts(type = "string[]")]
    pub moves: Vec<Move>,
    pub made: usize,
    pub next: Prompt,
    /// Each is a set of colours, as bits in the order U R F D L B.
    #[ts(type = "number[]")]
    pub watch: Vec<Piece>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "CubeTimer")]
pub struct TimerView {
    pub options: TimerOptions,
    pub scramble: Scramble,
    pub phase: Phase,
    pub hold: Option<Hold>,
    /// The solve that has just ended.
    pub last: Option<Finished>,
}

/// Times are on the monotonic clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "CubePhase")]
pub enum Phase {
    Idle,
    /// The cube on screen is scrambled, and its first turn starts the clock.
    Scrambled,
    Inspecting {
        since_ms: u64,
        penalty: Penalty,
    },
    Running {
        since_ms: u64,
        penalty: Penalty,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CubeHold")]
pub enum Hold {
    Early,
    /// Letting go now starts the inspection or the solve.
    Ready,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "CubeFinished")]
pub struct Finished {
    pub id: ItemId,
    pub time: Time,
    pub penalty: Penalty,
}

/// Why a cube that was painted in cannot be.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export, rename = "CubeFault")]
pub struct Impossible {
    pub message: String,
    #[ts(type = "number[]")]
    pub places: Vec<Place>,
}

impl From<Fault> for Impossible {
    fn from(fault: Fault) -> Self {
        Self { message: fault.to_string(), places: fault.places().to_vec() }
    }
}
