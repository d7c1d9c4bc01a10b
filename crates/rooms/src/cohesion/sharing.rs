//! Runs on their way to a friend, and from one.

use cohesion::{Milestone, Replay, Setup, Timeline};
use serde::Serialize;
use ts_rs::TS;

use super::{Cohesion, Standing, Watch};
use crate::{File, FileKind, Problem};

/// How the run in a link ends. All of it is worked out from the moves.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Challenge {
    pub standing: Standing,
    pub board: Setup,
}

/// The `X` of `turnery://X` for a run.
///
/// # Errors
/// If the run is too long for a link, or breaks the rules.
pub fn run_link(replay: &Replay) -> Result<String, cohesion::CodeError> {
    Ok(format!("cohesion?run={}", replay.to_code()?))
}

/// The `X` of `turnery://X` for a puzzle.
pub fn puzzle_link(puzzle: &cohesion::puzzle::Puzzle) -> String {
    format!("cohesion?puzzle={}", puzzle.to_code())
}

impl Cohesion {
    /// # Errors
    /// If the run cannot be read, or is too long for a link.
    pub async fn link_to(&self, run: Watch) -> Result<String, Problem> {
        let refuse = |cause| Problem::input(format!("There is no link, because {cause}."));
        run_link(&self.find(run).await?.1).map_err(refuse)
    }

    /// # Errors
    /// If the code is not a whole run's.
    pub async fn challenge(&self, code: String) -> Result<Challenge, Problem> {
        let (_, replay) = self.find(Watch::Link { code }).await?;
        let mut timeline = Timeline::new(replay).map_err(Problem::input)?;
        timeline.seek(usize::MAX);
        let (game, replay) = (timeline.game(), timeline.replay());
        Ok(Challenge { standing: Standing::of(game, replay), board: game.occupancy().to_setup() })
    }

    /// The player's course and the rival's, if the game on the table is a race.
    pub(crate) async fn race_courses(&self) -> Result<Option<[Vec<Milestone>; 2]>, Problem> {
        self.host
            .with(|room, _, _| {
                let timed = room.table.timed()?;
                Some([timed.run.replay(), timed.race.as_ref()?.replay()].map(Replay::course))
            })
            .await
    }

    pub(crate) async fn export_picture(&self, png: Vec<u8>) -> Result<File, Problem> {
        Ok(File::from(png).named(FileKind::Picture, "Cohesion"))
    }
}
