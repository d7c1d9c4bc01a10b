//! Puzzles, their rating, and Rush.

use std::path::Path;
use std::sync::Arc;

use cohesion::puzzle::Puzzle;
use cohesion::{Cell, Footprint, Move, Replay, Shape};
use library::Library;
use rooms::cohesion::{
    Cohesion, Input, Phase, Pick, PuzzleInput, PuzzleStatus, ReviewState, Source, Verdict, View,
    ViewerInput, Watch,
};
use rooms::{Room, Shell, Store};
use tempfile::tempdir;

use crate::shell::{TestShell, open_store};
use crate::{PLACE, line_up};

struct Solver {
    rooms: Cohesion,
    store: Store,
    shell: Arc<TestShell>,
}

impl Solver {
    async fn open(folder: &Path, pick: Pick) -> Self {
        let (shell, store) = (Arc::new(TestShell::default()), open_store(folder));
        *shell.stopped_ms.lock().unwrap() = Some(0);
        let rooms = Cohesion::spawn(&(shell.clone() as Shell), store.clone());
        rooms.open_puzzle(pick).await.unwrap();
        Self { rooms, store, shell }
    }

    async fn seen(&self) -> (View, PuzzleStatus) {
        let seen = self.rooms.puzzles.with(|room, _, _| room.snapshot()).await.unwrap().unwrap();
        self.store.flush().await.unwrap();
        seen
    }

    async fn send(&self, inputs: impl IntoIterator<Item = Input>) -> PuzzleStatus {
        inputs.into_iter().for_each(|input| self.rooms.puzzles.tell(PuzzleInput::Table { input }));
        self.seen().await.1
    }

    async fn wait(&self, ms: u64) -> PuzzleStatus {
        for _ in 0..ms / 500 {
            *self.shell.stopped_ms.lock().unwrap().as_mut().unwrap() += 500;
            self.rooms.puzzles.with(|_, _, _| ()).await.unwrap();
        }
        self.seen().await.1
    }

    async fn next(&self, pick: Pick) -> PuzzleStatus {
        // Entries are ordered by the wall clock.
        tokio::time::sleep(std::time::Duration::from_millis(2)).await;
        self.rooms.open_puzzle(pick).await.unwrap();
        self.seen().await.1
    }

    async fn puzzle(&self) -> Puzzle {
        Puzzle::from_code(self.seen().await.1.link.split_once('=').unwrap().1).unwrap()
    }

    /// For a puzzle that has just opened.
    async fn solve(&self) -> PuzzleStatus {
        let puzzle = self.puzzle().await;
        let mut aim = puzzle.aim();
        for &made in &puzzle.solution().moves {
            match made {
                Move::Place { cells, .. } => {
                    let inputs = line_up(&self.seen().await.0, cells, &mut aim);
                    self.send(inputs.into_iter().chain([PLACE])).await
                }
                Move::Use { shape, .. } => self.send([Input::Take { shape }]).await,
                Move::Miss => unreachable!(),
            };
        }
        self.seen().await.1
    }

    /// Puts every piece where the board is empty.
    async fn fail(&self) -> PuzzleStatus {
        self.misplace(usize::MAX).await
    }

    async fn misplace(&self, most: usize) -> PuzzleStatus {
        let puzzle = self.puzzle().await;
        let (mut aim, mut game) = (puzzle.aim(), puzzle.solution().start());
        for _ in 0..most {
            if game.is_over() {
                break;
            }
            let occupancy = game.occupancy();
            let is_far = |&cell: &Cell| occupancy.gaps_in(occupancy.board().face_of(cell)) == 16;
            let mut all = occupancy.board().footprints(game.hand().shape).iter();
            let cells = *all.find(|cells| cells.cells().iter().all(is_far)).unwrap();
            let inputs = line_up(&self.seen().await.0, cells, &mut aim);
            self.send(inputs.into_iter().chain([PLACE])).await;
            game.play(Move::Place { cells, ms: 0 }).unwrap();
        }
        self.seen().await.1
    }
}

#[tokio::test]
async fn clean_solves_climb_through_every_tier_and_travel_in_a_backup() {
    let (folder, other) = (tempdir().unwrap(), tempdir().unwrap());
    let solver = Solver::open(folder.path(), Pick::Puzzles).await;
    let mut tiers = Vec::new();
    while tiers.last() != Some(&10) {
        let status = solver.solve().await;
        assert!(status.effort.is_clean() && status.rating.unwrap().1 > 0, "{status:?}");
        tiers.push(status.tier.unwrap().get());
        solver.next(Pick::Puzzles).await;
    }
    assert!(tiers.len() < 50, "{tiers:?}");
    tiers.dedup();
    assert_eq!(tiers, Vec::from_iter(1..=10));

    let backup = solver.store.run(|library| rooms::back_up(library, None)).await;
    rooms::merge_backup(&Library::open(other.path()).unwrap(), &mut backup.unwrap()).unwrap();
    let there = Solver::open(other.path(), Pick::Puzzles).await;
    assert_eq!(there.rooms.puzzle_progress().await, solver.rooms.puzzle_progress().await);
    assert_eq!(there.puzzle().await, solver.puzzle().await);
}

#[tokio::test]
async fn a_miss_costs_rating_at_once_and_comes_back_unrated() {
    let folder = tempdir().unwrap();
    let solver = Solver::open(folder.path(), Pick::Puzzles).await;
    let missed = solver.fail().await;
    assert!(missed.verdict == Verdict::Short && missed.rating.unwrap().1 < 0);
    let helped = solver.send([Input::Hint, PLACE]).await;
    assert_eq!((helped.verdict, helped.rating), (Verdict::Solved, missed.rating));

    for _ in 0..4 {
        assert_eq!(solver.next(Pick::Puzzles).await.source, Source::Rated);
        solver.solve().await;
    }
    let again = solver.next(Pick::Puzzles).await;
    assert_eq!((again.source, again.link, again.rating), (Source::Again, missed.link, None));
    solver.solve().await;
    assert_eq!(solver.next(Pick::Puzzles).await.source, Source::Rated);
}

#[tokio::test]
async fn a_daily_whose_solution_was_shown_cannot_be_solved_afresh() {
    let folder = tempdir().unwrap();
    let solver = Solver::open(folder.path(), Pick::DailyPuzzle).await;
    solver.rooms.puzzles.tell(PuzzleInput::ShowSolution);
    assert_eq!(solver.send([PLACE]).await.verdict, Verdict::Showing);
    let status = solver.wait(12_000).await;
    let score = crate::timed_status(&solver.seen().await.0).standing.score;
    assert_eq!((status.verdict, score), (Verdict::Shown, status.target));

    let later = Solver::open(folder.path(), Pick::DailyPuzzle).await;
    let effort = later.solve().await.effort;
    assert!(effort.was_shown && !effort.is_solved);
}

#[tokio::test]
async fn leaving_a_misplaced_piece_is_a_slip_and_a_solved_daily_opens_on_its_result() {
    let folder = tempdir().unwrap();
    let solver = Solver::open(folder.path(), Pick::DailyPuzzle).await;
    assert_eq!(solver.next(Pick::DailyPuzzle).await.effort.slips, 0);
    solver.misplace(1).await;
    assert_eq!(solver.next(Pick::DailyPuzzle).await.effort.slips, 1);
    let solved = solver.solve().await;
    assert!(solved.effort.is_solved && !solved.effort.is_clean());
    assert_eq!(solver.next(Pick::DailyPuzzle).await, solved);

    solver.next(Pick::Rush).await;
    solver.send([Input::Play]).await;
    let mut solves = 0;
    while solver.puzzle().await.pieces() < 2 {
        solver.solve().await;
        solver.wait(1000).await;
        solves += 1;
    }
    assert_eq!(solver.misplace(1).await.verdict, Verdict::Open);
    let tally = solver.next(Pick::Rush).await.rush.unwrap().tally;
    assert_eq!((tally.solved, tally.misses), (solves, 1));
}

#[tokio::test]
async fn a_second_backup_brings_the_end_of_what_the_first_had_under_way() {
    let (folder, other) = (tempdir().unwrap(), tempdir().unwrap());
    let solver = Solver::open(folder.path(), Pick::DailyPuzzle).await;
    let carry_over = async || {
        let backup = solver.store.run(|library| rooms::back_up(library, None)).await;
        rooms::merge_backup(&Library::open(other.path()).unwrap(), &mut backup.unwrap()).unwrap();
    };
    solver.fail().await;
    solver.next(Pick::Rush).await;
    solver.send([Input::Play]).await;
    solver.solve().await;
    carry_over().await;
    solver.send([Input::EndRun]).await;
    solver.next(Pick::DailyPuzzle).await;
    solver.solve().await;
    carry_over().await;

    let there = Solver::open(other.path(), Pick::Puzzles).await;
    let progress = there.rooms.puzzle_progress().await.unwrap();
    assert!(progress.best_rush == Some(1) && progress.daily.unwrap().is_solved);
    assert_eq!(Ok(progress), solver.rooms.puzzle_progress().await);
}

#[tokio::test]
async fn a_rush_rises_survives_a_restart_and_ends_on_the_third_miss_or_at_three_minutes() {
    let folder = tempdir().unwrap();
    let solver = Solver::open(folder.path(), Pick::Rush).await;
    solver.send([Input::Play]).await;
    for _ in 0..4 {
        solver.wait(1000).await;
        solver.solve().await;
        solver.wait(1000).await;
    }
    let left = solver.send([Input::Hint, Input::Pause]).await;
    assert_eq!((left.tier.unwrap().get(), left.rush.unwrap().tally.left_ms), (3, 176_000));

    let solver = Solver::open(folder.path(), Pick::Rush).await;
    assert_eq!(
        (solver.seen().await.0.status.phase, solver.wait(5000).await),
        (Phase::Paused, left)
    );
    solver.send([Input::Play]).await;
    for miss in 1..=3 {
        assert_eq!(solver.fail().await.rush.unwrap().is_over, miss == 3);
        solver.wait(1000).await;
    }

    assert_eq!(solver.next(Pick::Rush).await.rush.unwrap().best, Some(4));
    solver.send([Input::Play]).await;
    assert!(!solver.wait(179_500).await.rush.unwrap().is_over);
    assert!(solver.wait(500).await.rush.unwrap().is_over);
    assert_eq!(solver.rooms.puzzle_progress().await.unwrap().rushes.len(), 2);
}

#[tokio::test]
async fn a_clear_that_a_strike_lost_is_called_a_strike_and_becomes_a_puzzle() {
    let folder = tempdir().unwrap();
    let solver = Solver::open(folder.path(), Pick::Puzzles).await;
    let double = Puzzle::generate(cohesion::puzzle::Tier::nearest(3), 1).solution().clone();
    let run = Replay { limit: None, moves: vec![Move::Miss], ..double };
    let json = run.to_json();
    let import = move |library: &Library| {
        rooms::cohesion::import(library, json.as_bytes())?;
        Ok::<_, rooms::Problem>(library.list_all::<serde::de::IgnoredAny>(library::Kind::Run)?)
    };
    let id = solver.store.run(import).await.unwrap().remove(0).id;
    solver.rooms.watch(Watch::Run { id }).await.unwrap();
    solver.rooms.viewer.tell(ViewerInput::Review);
    let mistakes = loop {
        let view = solver.rooms.viewer.with(|viewer, _, _| viewer.snapshot()).await.unwrap();
        match view.unwrap().review {
            Some(ReviewState::Done { mistakes }) => break mistakes,
            _ => tokio::time::sleep(std::time::Duration::from_millis(5)).await,
        }
    };
    let why =
        "Time ran out, so this ribbon was lost: a strike. It could have cleared two faces at once.";
    assert_eq!(mistakes[0].why, why);

    for _ in 0..2 {
        solver.rooms.collect_puzzles().await.unwrap();
    }
    assert_eq!(solver.rooms.puzzle_progress().await.unwrap().waiting, 1);
    let status = solver.next(Pick::Missed).await;
    assert_eq!((status.source, status.target), (Source::Games, 400));
    let dealt = |replay: &Replay| (replay.start().hand().shape, replay.start().upcoming());
    assert_eq!(dealt(solver.puzzle().await.solution()), (Shape::Ribbon, dealt(&run).1));
    assert_eq!(Footprint::new(mistakes[0].cells.clone()), Some(mistakes[0].better));
    solver.solve().await;
    assert_eq!(solver.rooms.puzzle_progress().await.unwrap().waiting, 0);
}
