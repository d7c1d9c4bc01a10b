//! Bindings that a person's own list gives outside any column that is named for them.

use std::collections::BTreeSet;

use table::{Header, Row, Table, cell};

use super::columns::{Columns, SPREADSHEET};
use super::{Format, bindings};

/// Columns in which "Audible" or "Leather" says nothing of the binding.
const UNRELATED: &str = "subtitle originaltitle publisher imprint verlag editeur editorial editore \
                         editora uitgever series genre genres subject subjects topic";
/// A longer cell is prose.
const LONGEST: usize = 60;

pub(super) struct Hints {
    header: Header,
    /// Each with the format that it is named for, as a column of ticks under Kindle is.
    columns: Vec<(usize, Format)>,
    used: BTreeSet<usize>,
    doubted: BTreeSet<usize>,
}

impl Hints {
    pub(super) fn new(table: &Table<'_>, known: &mut Columns) -> Self {
        let (header, used) = (table.header(), known.adopt_bindings(table).into_iter().collect());
        let is_open = |&column: &usize| {
            known.program == SPREADSHEET
                && ![known.title, known.author, known.pages].contains(&Some(column))
                && !known.bindings.contains(&column)
                && !cell::is_among(&header.keywords()[column], UNRELATED)
        };
        let open = (0..header.names().len()).filter(is_open);
        let columns = open.map(|it| (it, bindings::plain(&header.names()[it]))).collect();
        Self { header: header.clone(), columns, used, doubted: BTreeSet::new() }
    }

    /// A book that is both in print and on a Kindle takes up room.
    pub(super) fn format(&mut self, row: &Row<'_>) -> Format {
        let mut found = Format::Unknown;
        for &(column, named) in self.columns.iter().take_while(|(it, _)| *it < row.width()) {
            let text = row.glance(column);
            if text.is_empty() || text.len() > LONGEST {
                continue;
            }
            let is_ticked = named != Format::Unknown && cell::flag(text) == Some(true);
            match if is_ticked { named } else { bindings::plain(text) } {
                Format::Unknown if bindings::format(text) == Format::Unknown => {}
                Format::Unknown => _ = self.doubted.insert(column),
                format => {
                    self.used.insert(column);
                    found = if matches!(found, Format::Print(_)) { found } else { format };
                }
            }
        }
        found
    }

    pub(super) fn sentences(&self) -> impl Iterator<Item = String> {
        let name = |&column: &usize| self.header.describe(column);
        let used = self.used.iter().map(name).map(|it| format!("Bindings were taken from {it}."));
        used.chain(self.doubted.iter().map(name).map(|it| {
            format!("What may be a binding in {it} was not used. Put it in a Binding column.")
        }))
    }
}
