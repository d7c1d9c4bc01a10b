//! Twisty Timer's two exports, which Cubic Timer shares: a backup of every set, and one set's
//! times with no header.

use table::{Quirk, Row, Sheet, Table, cell};

use super::dates::Dates;
use super::import::{Groups, Import, order_by_date};
use super::{FileError, scrambles, times};
use crate::timing::{Attempt, Penalty, Puzzle, Solve};

const BACKUP: &str = "puzzle category timemillis datemillis penalty";
/// Our own names, since the file has none.
const ONE_SET: [&str; 4] = ["Twisty Timer's time", "Scramble", "Date", "DNF"];
/// A row with this penalty only keeps an empty category in being.
const PLACEHOLDER: u64 = 10;

pub(super) fn headless<'a>(sheet: &'a Sheet<'_>) -> Option<Table<'a>> {
    sheet.headless(&ONE_SET, |cells| match cells {
        [time, _, date, ..] => {
            (time == "--" || times::written(time).is_ok())
                && date.parse::<jiff::Timestamp>().is_ok()
        }
        _ => false,
    })
}

pub(super) fn recognises(table: &Table<'_>) -> bool {
    table.header().has_all(BACKUP) || table.header().names() == ONE_SET
}

pub(super) fn read(table: Table<'_>, import: &mut Import<'_>) -> Result<&'static str, FileError> {
    if table.header().has_all(BACKUP) {
        read_backup(table, import)?;
    } else {
        read_one_set(&table, import)?;
    }
    Ok("Twisty Timer")
}

fn read_backup(mut table: Table<'_>, import: &mut Import<'_>) -> Result<(), FileError> {
    table.allow(Quirk::UndoubledQuotes);
    table.allow_separator(b';');
    let find = |name| table.header().find(name);
    let [time, date, penalty] = ["timemillis", "datemillis", "penalty"].map(find);
    let [puzzle, category, scramble, comment] =
        ["puzzle", "category", "scramble", "comment"].map(find);
    let (dates, mut groups) = (Dates::new(&table, date, import.zone), Groups::new(import));
    for row in table.rows() {
        let row = row?;
        let (code, puzzle) = (row.cell(penalty)?, row.cell(puzzle)?);
        let mut comment = row.cell(comment)?.to_owned();
        let (plus_twos, is_dnf) = match cell::whole(code) {
            _ if cell::is_total(row.leading().1) => continue,
            Some(PLACEHOLDER) => continue,
            Some(0) => (0, false),
            Some(1) => (1, false),
            Some(2) => (0, true),
            _ => {
                let code = cell::excerpt(code);
                return Err(row.fault(format!("the penalty “{code}” is not 0, 1 or 2.")).into());
            }
        };
        let total_ms = if puzzle == "333mbld" {
            let (total_ms, score) = multi_blind(&row, row.cell(time)?)?;
            comment = format!("{score} {comment}").trim_end().to_owned();
            total_ms
        } else {
            times::millis(row.cell(time)?).map_err(|cause| row.fault(cause))?
        };
        let solve = Solve {
            attempt: times::attempt_from_total(total_ms, plus_twos, is_dnf),
            scramble: row.cell(scramble)?.into(),
            comment,
            started: dates.of(&row)?,
            ..Solve::default()
        };
        let set = groups.set(import, row.cell(category)?, puzzle)?;
        import.add(set, solve)?;
    }
    groups.finish(import).iter_mut().for_each(order_by_date);
    Ok(())
}

/// Cubic Timer packs a multi-blind result into the time: 1000 less the points, then six digits of
/// seconds and three of cubes missed.
fn multi_blind(row: &Row<'_>, packed: &str) -> Result<(u32, String), table::Error> {
    let unpack = || {
        let packed = i64::try_from(cell::whole(packed)?).ok()?;
        let (points, missed) = (1000 - packed / 1_000_000_000, packed % 1000);
        let total_ms = times::in_range((packed / 1000 % 1_000_000 * 1000) as f64)?;
        Some((total_ms, format!("{}/{}", points + missed, points + 2 * missed)))
    };
    let refusal = || row.fault(format!("“{}” is not a multi-blind result.", cell::excerpt(packed)));
    unpack().ok_or_else(refusal)
}

fn read_one_set(table: &Table<'_>, import: &mut Import<'_>) -> Result<(), FileError> {
    let dates = Dates::new(table, Some(2), import.zone);
    let set = import.start_set("", Puzzle::default())?;
    for row in table.rows() {
        let row = row?;
        let is_dnf = match &*cell::keyword(row.cell(3)?) {
            "" => false,
            "dnf" => true,
            _ => return Err(row.fault("only DNF can follow the date.").into()),
        };
        let mut attempt = match row.cell(0)? {
            time if !cell::is_missing(time) => times::written(time).map_err(|it| row.fault(it))?,
            _ if is_dnf => Attempt::default(),
            _ => {
                import.untimed.add(&row);
                continue;
            }
        };
        if is_dnf {
            attempt.penalty = Penalty::Dnf;
        }
        let (scramble, started) = (row.cell(1)?.into(), dates.of(&row)?);
        import.add(set, Solve { attempt, scramble, started, ..Solve::default() })?;
    }
    order_by_date(&mut import.sets[set]);
    let puzzle = scrambles::settle_puzzle(&mut import.sets[set]);
    import.assume(puzzle);
    import.assume("This export does not mark a +2, which stays in the time. A backup does.");
    Ok(())
}
