//! Which bookcase is which. Build ticks, moved books, locks and the selection follow a bookcase
//! wherever it stands and however it is styled.

use std::iter;

use serde::{Deserialize, Serialize};

use crate::{Row, Unit};

/// Stays with a bookcase for good. A design code does not carry it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnitId(pub(crate) u32);

/// The bookcase that each part of a code stands for, or `None` where it is a new one.
///
/// A code is taken first for an edit of the `present` row, then for the return of `earlier` ones.
pub(crate) fn recognise(code: &Row, present: &Row, earlier: &[&Row]) -> Vec<Option<UnitId>> {
    let mut ids = align(code.units(), present, earlier);
    fill(&mut ids, code, &[present]);
    let is_back = |row: &&&Row| {
        row.units() == code.units() && ids.iter().flatten().all(|id| row.ids().contains(id))
    };
    // Only a whole row says which way round its twins stood.
    if let Some(row) = iter::once(&present).chain(earlier).find(is_back) {
        return row.ids().iter().copied().map(Some).collect();
    }
    fill(&mut ids, code, earlier);
    ids
}

/// Pairs the two rows in order, as a diff would, so that the most alike are paired.
fn align(new: &[Unit], present: &Row, earlier: &[&Row]) -> Vec<Option<UnitId>> {
    let old = present.units();
    let copies = |units: &[Unit], unit: &Unit| units.iter().filter(|it| *it == unit).count();
    let was_seen = |unit| earlier.iter().flat_map(|row| row.units()).any(|it| it.is_twin_of(unit));
    let likeness = |from: usize, to: usize| match (&old[from], &new[to]) {
        (was, is) if was == is => 1000,
        // One that is in both rows has moved, not changed.
        (was, is) if copies(old, was) <= copies(new, was) || copies(new, is) <= copies(old, is) => {
            0
        }
        (was, is) if was.is_twin_of(is) => 100,
        (was, is) if was.is_variant_of(is) => 10,
        (was, is) => u32::from(was.colour == is.colour && !was_seen(is)),
    };

    let mut best = [[0; Row::MOST_UNITS + 1]; Row::MOST_UNITS + 1];
    for from in (0..old.len()).rev() {
        for to in (0..new.len()).rev() {
            let paired = likeness(from, to) + best[from + 1][to + 1];
            best[from][to] = paired.max(best[from + 1][to]).max(best[from][to + 1]);
        }
    }
    let mut ids = vec![None; new.len()];
    let (mut from, mut to) = (0, 0);
    while best[from][to] > 0 {
        let alike = likeness(from, to);
        if alike > 0 && best[from][to] == alike + best[from + 1][to + 1] {
            ids[to] = Some(present.ids()[from]);
            (from, to) = (from + 1, to + 1);
        } else if best[from][to] == best[from + 1][to] {
            from += 1;
        } else {
            to += 1;
        }
    }
    ids
}

/// Fills the gaps with bookcases of the same shelves that are not taken, the same finish first.
fn fill(ids: &mut [Option<UnitId>], code: &Row, rows: &[&Row]) {
    for is_same in [Unit::eq, Unit::is_twin_of] {
        for (id, known) in rows.iter().flat_map(|row| row.bookcases()) {
            if !ids.contains(&Some(id)) {
                let mut gaps = ids.iter_mut().zip(code.units()).filter(|(gap, _)| gap.is_none());
                if let Some((gap, _)) = gaps.find(|(_, unit)| is_same(known, unit)) {
                    *gap = Some(id);
                }
            }
        }
    }
}
