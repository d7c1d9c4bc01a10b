//! A set boiled down to as many points as a chart has room for.

use serde::Serialize;
use ts_rs::TS;

use super::{Time, averages};

/// One solve, or a run of neighbours. Times are in milliseconds, and missing where all are DNF.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CubeChartPoint")]
pub struct ChartPoint {
    /// The number of the run's last solve, counted from 1. The averages end there.
    pub solve: usize,
    pub fastest: Option<u32>,
    pub slowest: Option<u32>,
    pub ao5: Option<u32>,
    pub ao12: Option<u32>,
    pub ao100: Option<u32>,
}

/// At most `room` points that cover all of `times`.
pub fn chart(times: &[Time], room: usize) -> Vec<ChartPoint> {
    let run = times.len().div_ceil(room.max(1)).max(1);
    let point = |(i, chunk): (usize, &[Time])| {
        let solve = i * run + chunk.len();
        let finished = || chunk.iter().filter_map(|time| time.millis());
        let [ao5, ao12, ao100] = [5, 12, 100].map(|size| {
            let window = &times[solve.checked_sub(size)?..solve];
            averages(window, size).pop()??.millis()
        });
        ChartPoint { solve, fastest: finished().min(), slowest: finished().max(), ao5, ao12, ao100 }
    };
    times.chunks(run).enumerate().map(point).collect()
}
