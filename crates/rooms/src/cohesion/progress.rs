//! A player's bests, history and daily streak, from their finished runs.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use cohesion::{End, Limit, Mode, Replay};
use library::{Item, ItemId, Kind, Library};
use serde::Serialize;
use ts_rs::TS;

use super::items::{self, Uncounted};
use super::{Daily, Day, Origin, RunSummary};

const HISTORY_LENGTH: usize = 500;
const BESTS_OF_A_MODE: usize = 5;

type Run = Item<RunSummary>;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub today: Day,
    pub best_today: Option<u64>,
    pub is_today_played: bool,
    /// Days in a row, up to today or yesterday, on which that day's challenge was played.
    pub streak: u32,
    /// The latest run that kept a streak up. A past day's challenge does not.
    pub streak_run: Option<ItemId>,
    pub longest_streak: u32,
    /// The best run for each size and starting level at which a point has been scored.
    pub bests: Vec<Run>,
    /// The latest runs, oldest first.
    pub history: Vec<Run>,
    pub modes: Vec<ModeProgress>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct ModeProgress {
    pub mode: Mode,
    /// The best runs, best first.
    pub bests: Vec<Run>,
    /// The latest runs, oldest first.
    pub history: Vec<Run>,
}

impl ModeProgress {
    /// `runs` are newest first. A race to a number of faces has a time only if it got there.
    fn of(mode: Mode, runs: &[Run]) -> Self {
        let has_result = |run: &RunSummary| match mode.limit() {
            Limit::Faces(_) => run.end == Some(End::Limit),
            _ => run.score > 0,
        };
        let counts = |Item { summary, .. }: &&Run| {
            summary.mode == Some(mode)
                && summary.check_counts() == Err(Uncounted::Limited)
                && has_result(summary)
        };
        let mut history: Vec<Run> = runs.iter().rev().filter(counts).cloned().collect();
        let mut bests = history.clone();
        bests.sort_by_key(|run| Reverse(run.summary.merit()));
        bests.truncate(BESTS_OF_A_MODE);
        history.drain(..history.len().saturating_sub(HISTORY_LENGTH));
        Self { mode, bests, history }
    }
}

pub(super) fn best_run(library: &Library, mode: Mode) -> library::Result<Option<Replay>> {
    let ModeProgress { bests, .. } = ModeProgress::of(mode, &library.list_all(Kind::Run)?);
    bests.first().map(|best| Ok(items::run(library, &best.id)?.1)).transpose()
}

impl Progress {
    /// `runs` are newest first. Scores compare only from an empty board.
    pub fn of(runs: &[Run], today: Daily) -> Self {
        let counted =
            || runs.iter().filter(|run| run.summary.counts() && run.summary.starting_cells == 0);

        let mut bests = BTreeMap::new();
        for run in counted().filter(|run| run.summary.score > 0) {
            let best = bests.entry((run.summary.k, run.summary.starting_level)).or_insert(run);
            if (run.summary.score, best.summary.ms) >= (best.summary.score, run.summary.ms) {
                *best = run;
            }
        }
        let mut history: Vec<Run> = counted().take(HISTORY_LENGTH).cloned().collect();
        history.reverse();

        let todays = counted().filter(|run| run.summary.origin == Origin::Daily { date: today });
        let streaks = streaks(runs.iter().filter_map(day_kept).collect());
        let current = [Some(today), today.day_before()]
            .into_iter()
            .flatten()
            .find_map(|day| streaks.get(&day));
        Self {
            today: Day::of(today, today),
            best_today: todays.map(|run| run.summary.score).max(),
            is_today_played: streaks.contains_key(&today),
            streak: current.copied().unwrap_or(0),
            streak_run: runs.iter().find(|run| day_kept(run).is_some()).map(|run| run.id.clone()),
            longest_streak: streaks.values().copied().max().unwrap_or(0),
            bests: bests.into_values().cloned().collect(),
            history,
            modes: Mode::ALL.map(|mode| ModeProgress::of(mode, runs)).into(),
        }
    }
}

/// The challenge that a run kept up with: one that it began on the day, even if it ended past midnight.
/// A streak is for turning up, so a hint does not break it.
fn day_kept(run: &Run) -> Option<Daily> {
    let Origin::Daily { date } = run.summary.origin else { return None };
    let began = Daily::at(run.created_ms.saturating_sub_unsigned(run.summary.ms));
    let is_played = matches!(run.summary.check_counts(), Ok(()) | Err(Uncounted::Assisted));
    (is_played && began <= date).then_some(date)
}

/// For each day, how long the streak was that ended on it.
fn streaks(days: BTreeSet<Daily>) -> BTreeMap<Daily, u32> {
    let mut streaks = BTreeMap::new();
    for day in days {
        let before = day.day_before().and_then(|before| streaks.get(&before).copied());
        streaks.insert(day, before.unwrap_or(0) + 1);
    }
    streaks
}
