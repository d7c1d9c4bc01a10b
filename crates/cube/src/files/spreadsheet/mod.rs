//! A table that is read by the names of its columns: a person's own, or the CSV of csTimer or
//! CubeTime, which may have been through a spreadsheet too.

mod columns;
mod marks;
mod summaries;
mod timing;

use std::collections::HashMap;

use table::{Quirk, Sheet, Table, Tally, cell};

use self::columns::Columns;
pub(super) use self::columns::score;
use super::dates::Dates;
use super::import::{Groups, Import, order_by, order_by_date};
use super::{FileError, scrambles, times};
use crate::export::unguarded;
use crate::timing::{Penalty, PracticeSet, Puzzle, Solve};

const CSTIMER: [&str; 5] = ["no", "time", "comment", "scramble", "date"];
const CUBETIME: [&str; 4] = ["time", "comment", "scramble", "date"];
/// Its workbook has no header.
const CUBETIME_ODS: [&str; 5] = ["CubeTime's time", "Penalty", "Comment", "Scramble", "Date"];

#[derive(Clone, Copy, PartialEq)]
enum Source {
    CsTimer,
    CubeTime,
    Person,
}

/// CubeTime's workbook, or a bare list of times.
pub(super) fn headless<'a>(sheet: &'a Sheet<'_>) -> Option<Table<'a>> {
    let is_time = |cell: &str| times::written(cell).is_ok();
    let cubetime = sheet.headless(&CUBETIME_ODS, |cells| match cells {
        [time, penalty, _, _, date] => {
            is_time(time)
                && matches!(&**penalty, "" | "PlusTwo" | "DNF")
                && date.parse::<jiff::civil::DateTime>().is_ok()
        }
        _ => false,
    });
    cubetime.or_else(|| {
        let list = sheet.headless(&["Time"], |cells| matches!(cells, [time] if is_time(time)));
        // With a comma for its separator, 12,34 would not be one cell.
        list.filter(|list| list.first_row().is_some_and(|row| row.width() == 1))
    })
}

pub(super) fn read(
    mut table: Table<'_>,
    import: &mut Import<'_>,
) -> Result<&'static str, FileError> {
    let source = identify(&mut table);
    let mut columns = Columns::of(&table, source == Source::Person)?;
    let (dates, mut groups) = (Dates::new(&table, columns.date, import.zone), Groups::new(import));
    let mut numbers = HashMap::<usize, Vec<Option<u32>>>::new();
    let (mut totals, mut has_added_penalty) = (Tally::default(), false);
    for row in table.rows().skip(columns.has_unit_row.into()) {
        let row = row?;
        if columns.sums_up(&row) {
            totals.add(&row);
            continue;
        }
        let Some(attempt) = columns.attempt(&row)? else {
            import.untimed.add(&row);
            continue;
        };
        columns.check_number(&row)?;
        has_added_penalty |=
            attempt.penalty == Penalty::PlusTwo && !row.glance(columns.time).contains('+');
        let phases = columns.phases.iter().map(|&phase| row.glance(phase));
        let solve = Solve {
            attempt,
            splits: times::splits(phases).map_err(|cause| row.fault(cause))?,
            scramble: unguarded(row.cell(columns.scramble)?.trim_matches('"')),
            comment: unguarded(row.cell(columns.comment)?),
            started: dates.at(&row, row.glance(columns.time_of_day))?,
            extra: None,
        };
        let set = groups.set(import, row.cell(columns.set)?, row.cell(columns.puzzle)?)?;
        import.add(set, solve)?;
        let number = cell::whole(row.glance(columns.number).trim_end_matches('.'));
        numbers.entry(set).or_default().push(number.and_then(|number| number.try_into().ok()));
    }
    if numbers.is_empty() {
        import.start_set("", Puzzle::default())?;
    }

    let mut numbers: Vec<_> = numbers.into_iter().collect();
    numbers.sort_unstable_by_key(|(set, _)| *set);
    for (set, numbers) in numbers {
        let set = &mut import.sets[set];
        let order = order(set, numbers, source);
        let puzzle = columns.puzzle.is_none().then(|| scrambles::settle_puzzle(set));
        import.assume_all(puzzle);
        import.assume_all(order);
    }
    groups.finish(import);
    import.assume_all(dates.assumed());
    import.assume_all(totals.sentence("Left out for summing up the others"));
    import.assume_all(columns.assumed());
    if has_added_penalty && source == Source::Person {
        import.assume("A +2 in a column of its own was added to the time.");
    }
    if source == Source::CubeTime && columns.penalty.is_none() {
        import.assume("CubeTime's CSV has no penalties. Its JSON export has them.");
    }
    Ok(match source {
        Source::CsTimer => "csTimer",
        Source::CubeTime => "CubeTime",
        Source::Person => "a spreadsheet",
    })
}

fn identify(table: &mut Table<'_>) -> Source {
    let names: Vec<_> = table.header().keywords().iter().map(String::as_str).collect();
    if table.header().names() == CUBETIME_ODS {
        Source::CubeTime
    } else if names.starts_with(&CSTIMER) {
        table.allow(Quirk::BareQuotes);
        Source::CsTimer
    } else if names.starts_with(&CUBETIME) && names[CUBETIME.len()..].iter().all(|it| it.is_empty())
    {
        let mut exported = table.clone();
        exported.allow(Quirk::Unquoted { column: 2, before: 1 });
        if !exported.first_row().is_some_and(|row| row.glance(3).ends_with(" +0000")) {
            return Source::Person;
        }
        *table = exported;
        Source::CubeTime
    } else {
        Source::Person
    }
}

/// Averages depend on the order, and a spreadsheet may have sorted the rows by time. Says what had
/// to be assumed.
fn order(set: &mut PracticeSet, numbers: Vec<Option<u32>>, source: Source) -> Option<&'static str> {
    let mut sorted = numbers.clone();
    sorted.sort_unstable();
    if sorted.first() != Some(&None) && sorted.windows(2).all(|pair| pair[0] != pair[1]) {
        order_by(set, numbers);
        None
    } else if source == Source::CsTimer || set.solves.iter().all(|it| it.started.is_none()) {
        Some("The first row was taken as the oldest solve.")
    } else {
        order_by_date(set);
        (source == Source::Person).then_some("The solves were put in order by date.")
    }
}
