//! Means and trimmed averages.

use serde::Serialize;
use ts_rs::TS;

use super::Time;

/// A set's figures. Each is `None` while there are too few solves for it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CubeSummary")]
pub struct Summary {
    pub solves: usize,
    pub dnf: usize,
    pub best: Option<Time>,
    /// Of the solves that are not DNF.
    pub mean: Option<Time>,
    pub ao5: Option<Time>,
    pub ao12: Option<Time>,
    pub ao50: Option<Time>,
    pub ao100: Option<Time>,
    pub best_ao5: Option<Time>,
    pub best_ao12: Option<Time>,
    pub best_ao50: Option<Time>,
    pub best_ao100: Option<Time>,
}

impl Summary {
    /// Sums up `times`, which run from the oldest to the newest.
    pub fn of(times: &[Time]) -> Self {
        let finished: Vec<Time> = times.iter().copied().filter(|&time| time != Time::Dnf).collect();
        let [(ao5, best_ao5), (ao12, best_ao12), (ao50, best_ao50), (ao100, best_ao100)] =
            [5, 12, 50, 100].map(|size| {
                let all = averages(times, size);
                (all.last().copied().flatten(), all.into_iter().flatten().min())
            });
        Self {
            solves: times.len(),
            dnf: times.len() - finished.len(),
            best: times.iter().min().copied(),
            mean: (!times.is_empty()).then(|| mean(&finished)),
            ao5,
            ao12,
            ao50,
            ao100,
            best_ao5,
            best_ao12,
            best_ao50,
            best_ao100,
        }
    }

    /// The figure in which the newest of `times`, which this sums up, has beaten an earlier best.
    /// To equal one is no record, and nor is a first.
    pub fn record(&self, times: &[Time]) -> Option<&'static str> {
        let (&newest, earlier) = times.split_last()?;
        let figures = [
            ("single", 1, Some(newest), self.best),
            ("ao100", 100, self.ao100, self.best_ao100),
            ("ao50", 50, self.ao50, self.best_ao50),
            ("ao12", 12, self.ao12, self.best_ao12),
            ("ao5", 5, self.ao5, self.best_ao5),
        ];
        let best_before = |size| match size {
            1 => earlier.iter().min().copied(),
            _ => averages(earlier, size).into_iter().flatten().min(),
        };
        let is_record = |&(_, size, now, best): &(_, usize, Option<Time>, _)| {
            now.is_some() && now == best && now < best_before(size)
        };
        figures.into_iter().find(is_record).map(|(name, ..)| name)
    }
}

/// For each solve, the average of the `size` that end with it, less the best and worst 5%.
///
/// ```
/// use cube::timing::{Time::*, averages};
///
/// let times = [Millis(9_000), Millis(10_000), Dnf, Millis(11_000), Millis(12_010)];
/// assert_eq!(averages(&times, 5), [None, None, None, None, Some(Millis(11_000))]);
/// ```
pub fn averages(times: &[Time], size: usize) -> Vec<Option<Time>> {
    let trim = size.div_ceil(20);
    let mut sorted: Vec<Time> = Vec::with_capacity(size + 1);
    let average = |(i, &time): (usize, &Time)| {
        sorted.insert(sorted.partition_point(|&other| other < time), time);
        if let Some(oldest) = i.checked_sub(size).map(|i| times[i]) {
            sorted.remove(sorted.partition_point(|&other| other < oldest));
        }
        sorted.get(trim..size - trim).filter(|_| sorted.len() == size).map(mean)
    };
    times.iter().enumerate().map(average).collect()
}

/// Rounded half up to a hundredth. A DNF if any time is, or if there are none.
pub(super) fn mean(times: &[Time]) -> Time {
    let total: Option<u64> = times.iter().map(|time| time.millis().map(u64::from)).sum();
    let count = times.len() as u64;
    let hundredths = total.and_then(|total| (total + 5 * count).checked_div(10 * count));
    hundredths.map_or(Time::Dnf, |hundredths| Time::Millis((hundredths * 10) as u32))
}
