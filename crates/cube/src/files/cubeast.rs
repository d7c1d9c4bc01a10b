//! Cubeast's export of smart-cube solves. It has a `time`, a `date` and a `scramble` like a
//! spreadsheet, but in milliseconds.

use table::{Table, cell};

use super::dates::Dates;
use super::import::{Groups, Import, order_by_date};
use super::{FileError, times};
use crate::timing::Solve;

const PLUS_TWOS: [&str; 2] = ["oneturnawaytwosecondpenalty", "inspectiontwosecondpenalty"];

pub(super) fn recognises(table: &Table<'_>) -> bool {
    let own = ["solvingmethod", "timertime", PLUS_TWOS[0], PLUS_TWOS[1]];
    table.header().has_all("time dnf") && own.iter().any(|name| table.header().has_all(name))
}

pub(super) fn read(table: Table<'_>, import: &mut Import<'_>) -> Result<&'static str, FileError> {
    let find = |name| table.header().find(name);
    let [total, raw, dnf, date] = ["time", "timertime", "dnf", "date"].map(find);
    let [name, scramble, comment] = ["sessionname", "scramble", "description"].map(find);
    let [one_turn_away, inspection] = PLUS_TWOS.map(find);
    let (dates, mut groups) = (Dates::new(&table, date, import.zone), Groups::new(import));
    for row in table.rows() {
        let row = row?;
        let flag = |column: Option<usize>| {
            let name = column.map_or("", |column| &table.header().names()[column]);
            let refusal = || row.fault(format!("{name} is not true or false."));
            cell::flag(row.cell(column)?).ok_or_else(refusal)
        };
        let millis = |column| {
            let text = Some(row.cell(column)?).filter(|text| !cell::is_missing(text));
            text.map(times::millis).transpose().map_err(|cause| row.fault(cause))
        };
        let plus_twos = u32::from(flag(one_turn_away)?) + u32::from(flag(inspection)?);
        let attempt = match (millis(total)?, millis(raw)?, flag(dnf)?) {
            _ if cell::is_total(row.leading().1) => continue,
            (total, raw, true) => times::attempt(raw.or(total).unwrap_or(0), 0, true),
            (Some(total), _, _) if plus_twos == 0 => times::attempt(total, 0, false),
            (_, Some(raw), _) => times::attempt(raw, plus_twos, false),
            (Some(total), None, _) => times::attempt_from_total(total, plus_twos, false),
            (None, None, _) => {
                import.untimed.add(&row);
                continue;
            }
        };
        let solve = Solve {
            attempt,
            scramble: row.cell(scramble)?.into(),
            comment: row.cell(comment)?.into(),
            started: dates.of(&row)?,
            ..Solve::default()
        };
        let set = groups.set(import, row.cell(name)?, "333")?;
        import.add(set, solve)?;
    }
    groups.finish(import).iter_mut().for_each(order_by_date);
    import.assume_all(dates.assumed());
    Ok("Cubeast")
}
