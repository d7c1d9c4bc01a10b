//! The timer's log: its sets and solves as the library keeps them and as the view shows them.

use cube::timing::{
    Attempt, ChartPoint, Penalty, Puzzle, Recording, Solve, Summary, Time, averages, chart,
};
use library::{FIRST_SET_NAME, ItemId, Library, Result, SetRow, SolveRow};
use serde::Serialize;
use ts_rs::TS;

use super::{Finished, PastImport, import};

const PAGE_LENGTH: usize = 25;
const CHART_POINTS: usize = 160;

/// One set in full, in a size that does not grow with it.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CubeLog")]
pub struct Log {
    pub sets: Vec<SetView>,
    pub current: SetView,
    pub summary: Summary,
    pub chart: Vec<ChartPoint>,
    /// One page, newest first.
    pub solves: Vec<SolveView>,
    pub record: Option<Record>,
    pub last_import: Option<PastImport>,
}

/// A best that the newest solve has beaten.
#[derive(Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CubeRecord")]
pub struct Record {
    pub solve: ItemId,
    pub name: &'static str,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CubeSet")]
pub struct SetView {
    pub id: ItemId,
    pub name: String,
    pub puzzle: String,
    pub solves: usize,
    pub takes_solves: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CubeSolve")]
pub struct SolveView {
    pub id: ItemId,
    /// Counted from 1.
    pub number: usize,
    pub time: Time,
    pub raw_ms: u32,
    pub penalty: Penalty,
    pub ao5: Option<Time>,
    pub ao12: Option<Time>,
    pub scramble: String,
    pub comment: String,
    pub started: Option<i64>,
    /// How many moves there are to play back.
    pub moves: Option<usize>,
}

pub(super) fn first_set() -> SetRow {
    new_set(FIRST_SET_NAME, &Puzzle::default())
}

/// The set to time in, where `kept` was. With no sets in the library, it is one that enters it with
/// its first solve.
pub(super) fn settle(library: &Library, kept: SetRow) -> Result<SetRow> {
    let is_first = kept.name == FIRST_SET_NAME && takes_solves(&kept);
    Ok(library.set_like(&kept)?.unwrap_or_else(|| if is_first { kept } else { first_set() }))
}

pub(super) fn new_set(name: &str, puzzle: &Puzzle) -> SetRow {
    SetRow { id: ItemId::random(), name: name.into(), puzzle: puzzle.code().into() }
}

pub(super) fn takes_solves(set: &SetRow) -> bool {
    Puzzle::new(&set.puzzle).takes_cube_scrambles()
}

pub(super) fn to_row(id: ItemId, solve: Solve) -> SolveRow {
    let Solve { attempt, splits, scramble, comment, started, extra } = solve;
    let splits = splits.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
    let (raw_ms, penalty) = (attempt.raw_ms, attempt.penalty.code());
    SolveRow { id, raw_ms, penalty, started, splits, scramble, comment, extra }
}

pub(super) fn from_row(row: SolveRow) -> Solve {
    let SolveRow { raw_ms, penalty, started, splits, scramble, comment, extra, .. } = row;
    let splits = splits.split(' ').filter_map(|split| split.parse().ok()).collect();
    Solve { attempt: attempt((raw_ms, penalty)), splits, scramble, comment, started, extra }
}

/// The table admits no other penalties.
fn attempt((raw_ms, penalty): (u32, i64)) -> Attempt {
    Attempt { raw_ms, penalty: Penalty::from_code(penalty).unwrap_or_default() }
}

pub(super) fn finished(row: &SolveRow) -> Finished {
    let attempt = attempt((row.raw_ms, row.penalty));
    Finished { id: row.id.clone(), time: attempt.time(), penalty: attempt.penalty }
}

fn set_view((set, solves): (SetRow, usize)) -> SetView {
    let (puzzle, takes_solves) = (Puzzle::new(&set.puzzle).label().into(), takes_solves(&set));
    SetView { id: set.id, name: set.name, puzzle, solves, takes_solves }
}

/// The log of `set`, whose page ends with solve number `up_to`, or else with the newest.
pub(super) fn read(library: &Library, set: SetRow, up_to: Option<usize>) -> Result<Log> {
    let readings = library.readings(&set.id)?;
    let times: Vec<Time> = readings.into_iter().map(|reading| attempt(reading).time()).collect();
    let end = up_to.unwrap_or(usize::MAX).max(PAGE_LENGTH).min(times.len());
    let start = end.saturating_sub(PAGE_LENGTH);

    let solve_view = |(number, row): (usize, SolveRow)| {
        let (id, solve) = (row.id.clone(), from_row(row));
        let [ao5, ao12] = [5, 12]
            .map(|size| averages(times.get(number.checked_sub(size)?..number)?, size).pop()?);
        let recording = solve.extra.as_deref().and_then(Recording::from_extra);
        SolveView {
            id,
            number,
            time: solve.attempt.time(),
            raw_ms: solve.attempt.raw_ms,
            penalty: solve.attempt.penalty,
            ao5,
            ao12,
            scramble: solve.scramble,
            comment: solve.comment,
            started: solve.started,
            moves: recording.filter(|_| takes_solves(&set)).map(|moves| moves.0.len()),
        }
    };
    let page = library.solves(&set.id, start, end - start)?;
    let mut solves: Vec<_> = (start + 1..).zip(page).map(solve_view).collect();
    solves.reverse();

    let mut sets: Vec<_> = library.sets()?.into_iter().map(set_view).collect();
    let current = set_view((set, times.len()));
    if sets.iter().all(|set| set.id != current.id) {
        sets.insert(0, current.clone());
    }
    let (summary, chart) = (Summary::of(&times), chart(&times, CHART_POINTS));
    let record = match summary.record(&times) {
        Some(name) => {
            let newest = library.solves(&current.id, times.len() - 1, 1)?.pop();
            newest.map(|solve| Record { solve: solve.id, name })
        }
        None => None,
    };
    let last_import = import::undoable(library)?.pop();
    Ok(Log { sets, current, summary, chart, solves, record, last_import })
}
