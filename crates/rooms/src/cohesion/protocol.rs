//! What the view and the room say to each other.

use cohesion::{Cell, Face, Orientation, Shape, Size, SurfacePoint, Tile};
use library::ItemId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::race::RaceStatus;
use super::{Origin, Standing};
use crate::Problem;

#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "CohesionInput")]
pub enum Input {
    Aim {
        point: SurfacePoint,
    },
    Rotate {
        clockwise: bool,
    },
    Flip,
    /// `deadlines` is the count in the status that the player saw. If one has passed since,
    /// it took the piece that this was meant for.
    Place {
        deadlines: u32,
    },
    /// Takes a saved piece in hand, or in free play any shape.
    Take {
        shape: Shape,
    },
    /// Asks the planner, which makes the run assisted.
    Hint,
    /// Starts or resumes.
    Play,
    Pause,
    EndRun,
    Undo,
    Redo,
    ClearBoard,
    /// Whether the room is on screen. Leaving it is a pause.
    Present {
        present: bool,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "CohesionEvent")]
pub enum Event {
    /// Another game has been put on the table.
    Opened {
        view: Box<View>,
    },
    Ghost {
        ghost: Ghost,
    },
    Status {
        status: Box<Status>,
    },
    Placed {
        shape: Shape,
        cells: Vec<Cell>,
        /// Changes outside the cleared faces.
        tiles: Vec<(Cell, Tile)>,
        cleared: Vec<Face>,
        points: u64,
        reward: Option<Shape>,
        level_reached: Option<u32>,
    },
    /// Where the planner would put the piece in hand, or the saved piece to `take` first.
    /// The aim has been moved and turned to match.
    Hint {
        aim: SurfacePoint,
        cells: Vec<Cell>,
        take: Option<Shape>,
        why: String,
    },
    /// The rival's board in a race.
    Rival {
        occupied: Vec<Cell>,
    },
    /// The whole board has changed, as by an undo.
    Tiles {
        tiles: Vec<Tile>,
    },
    Struck {
        strikes: u8,
    },
    Refused(Problem),
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "CohesionView")]
pub struct View {
    pub k: Size,
    pub tiles: Vec<Tile>,
    pub aim: SurfacePoint,
    pub ghost: Ghost,
    /// The filled cells of the rival's board in a race.
    pub rival: Vec<Cell>,
    pub status: Status,
}

/// Where the piece in hand would land.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Ghost {
    pub cells: Vec<Cell>,
    pub free: bool,
    pub pointer: Cell,
    pub root: Cell,
    pub face: Face,
    pub orientation: Orientation,
    /// The faces that it would clear, and for how many points.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub prize: Option<(Vec<Face>, u64)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Ready,
    Running,
    Paused,
    Over,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "CohesionStatus")]
pub struct Status {
    pub phase: Phase,
    pub hand: Shape,
    pub play: Play,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "mode", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Play {
    Timed(Box<TimedStatus>),
    Free { can_undo: bool, can_redo: bool, is_empty: bool },
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TimedStatus {
    /// The id that this run has in the library once it is over.
    pub id: ItemId,
    pub origin: Origin,
    /// Whether it could be published, were it to end now.
    pub counts: bool,
    #[serde(flatten)]
    pub standing: Standing,
    /// The saved pieces that can be taken now.
    pub usable: Vec<Shape>,
    /// The piece in hand fits nowhere, but a saved piece does.
    pub stuck: bool,
    pub deadlines: u32,
    /// `None` in practice, which has no clock.
    pub clock: Option<Clock>,
    /// Nobody has chosen this game: it stands in until one is.
    pub is_offer: bool,
    /// The piece that comes next has been set aside for a saved one.
    pub has_aside: bool,
    /// In a Sprint, the play time at each face, and how much later that is than the pace.
    pub splits: Vec<(u64, Option<i64>)>,
    pub race: Option<RaceStatus>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Clock {
    pub allowance_ms: u32,
    /// As of this status. It stays so while the clock rests or is paused.
    pub left_ms: u32,
    /// On the room's monotonic clock, while the run is under way.
    pub deadline_ms: Option<u64>,
    /// Of the whole run, as of this status.
    pub played_ms: u64,
}

impl Ghost {
    pub(super) fn of(
        aim: &cohesion::Aim,
        shape: Shape,
        on: &cohesion::Occupancy,
        points_for: impl Fn(usize) -> u64,
    ) -> Self {
        let target = aim.target(on.board(), shape);
        let free = on.is_free(target.footprint);
        let faces: Vec<Face> = on.would_clear(target.footprint).filter(|_| free).collect();
        let points = points_for(faces.len());
        Self {
            cells: target.footprint.cells().to_vec(),
            free,
            prize: (!faces.is_empty()).then_some((faces, points)),
            pointer: target.pointer,
            root: target.root,
            face: aim.point().face,
            orientation: aim.orientation(),
        }
    }
}

impl Event {
    /// `None` for taking a saved piece, which the status shows.
    pub(super) fn of_step(step: cohesion::Step, strikes: u8) -> Option<Self> {
        match step.made {
            cohesion::Move::Place { cells, .. } => Some(Self::Placed {
                shape: step.played.shape,
                cells: cells.cells().to_vec(),
                tiles: step.tiles,
                cleared: step.played.cleared,
                points: step.played.points,
                reward: step.played.reward,
                level_reached: step.level_reached,
            }),
            cohesion::Move::Miss => Some(Self::Struck { strikes }),
            cohesion::Move::Use { .. } => None,
        }
    }

    pub(super) fn refused(reason: &cohesion::IllegalMove) -> Self {
        Self::Refused(Problem::input(reason))
    }
}
