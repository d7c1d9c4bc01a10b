//! Nano Timer's export.

use table::{Quirk, Table, cell};

use super::dates::Dates;
use super::import::{Groups, Import, direction, order_by_date};
use super::{FileError, times};
use crate::timing::{Penalty, Solve};

const COLUMNS: [&str; 6] = ["cubetype", "solvetype", "time", "date", "plustwo", "blind"];

pub(super) fn recognises(table: &Table<'_>) -> bool {
    table.header().has_all("cubetype solvetype time plustwo")
}

pub(super) fn read(
    mut table: Table<'_>,
    import: &mut Import<'_>,
) -> Result<&'static str, FileError> {
    let find = |name| table.header().find(name);
    let [puzzle, name, time, date, plus_two, blind] = COLUMNS.map(find);
    let [steps, scramble, comment] = ["steps", "scramble", "comment"].map(find);
    let last = table.header().names().iter().rposition(|name| !name.is_empty());
    if let Some(column) = comment.filter(|_| comment == last) {
        table.allow(Quirk::Unquoted { column, before: 0 });
    }
    let (dates, mut groups) = (Dates::new(&table, date, import.zone), Groups::new(import));
    for row in table.rows() {
        let row = row?;
        if cell::is_missing(row.cell(time)?) || cell::is_total(row.leading().1) {
            import.untimed.add(&row);
            continue;
        }
        let flag = |column, name| {
            cell::flag(row.cell(column)?).ok_or_else(|| row.fault(format!("{name} is not y or n.")))
        };
        let shown = times::written(row.cell(time)?).map_err(|cause| row.fault(cause))?;
        let is_dnf = shown.penalty == Penalty::Dnf;
        let steps = row.cell(steps)?.split('|').filter_map(|step| Some(step.rsplit_once('=')?.1));
        let solve = Solve {
            attempt: times::attempt_from_total(
                shown.raw_ms,
                flag(plus_two, "plustwo")?.into(),
                is_dnf,
            ),
            splits: times::splits(steps).map_err(|cause| row.fault(cause))?,
            scramble: row.cell(scramble)?.into(),
            comment: unescaped(row.cell(comment)?),
            started: dates.of(&row)?,
            extra: None,
        };
        let puzzle =
            format!("{}{}", row.cell(puzzle)?, if flag(blind, "blind")? { " BLD" } else { "" });
        let set = groups.set(import, row.cell(name)?, &puzzle)?;
        import.add(set, solve)?;
    }
    // Its dates are local, so when the clocks go back its own order is the better guide.
    for set in groups.finish(import) {
        if direction(set).is_lt() { order_by_date(set) } else { set.solves.reverse() }
    }
    import.assume_all(dates.assumed());
    Ok("Nano Timer")
}

fn unescaped(comment: &str) -> String {
    let parts = comment.split(r"\\").map(|part| part.replace(r"\n", "\n").replace(r"\q", "\""));
    parts.collect::<Vec<_>>().join("\\")
}
