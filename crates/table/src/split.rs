//! Splits a row of text into cells.
//!
//! A CSV parser will not do. Several programs write something that only looks like CSV, in which a
//! strict reading lets one quotation mark swallow the rows after it, with no error.

use std::borrow::Cow;

const LINE_ENDS: [char; 2] = ['\r', '\n'];

/// How a program departs from CSV.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    /// A cell is quoted only for a separator or a line break, so any may start with a bare `"`.
    BareQuotes,
    /// Every cell is quoted, and the marks inside the last are not doubled.
    UndoubledQuotes,
    /// This column is never quoted, whatever it holds. It is followed by `before` more.
    Unquoted { column: usize, before: usize },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Dialect {
    pub(crate) separator: u8,
    /// How many cells the header has.
    pub(crate) width: usize,
    pub(crate) quirk: Option<Quirk>,
    /// A spreadsheet that expects another separator took each line for a cell, and saved it so.
    /// That shows in the header only if some line had that separator, or every cell was quoted.
    pub(crate) is_wrapped: bool,
}

/// Cells, and how many bytes they took up with their line end.
type Split<'a> = (Vec<Cow<'a, str>>, usize);

impl Dialect {
    fn plain(separator: u8) -> Self {
        Self { separator, width: 0, quirk: None, is_wrapped: false }
    }

    /// For the table whose header starts `text`.
    pub(crate) fn of_header(text: &str, separator: u8) -> Self {
        let (dialect, line) = (Self::plain(separator), first_line(text).trim_end());
        let is_one_cell = quoted(line).is_some_and(|(_, rest)| rest.is_empty());
        let is_wrapped = line.contains(dialect.separator())
            && (is_one_cell || line.ends_with(dialect.wrapper().separator()));
        Self { is_wrapped, ..dialect }
    }

    /// The row that starts `text`, unless it has a quotation mark that is never closed.
    pub(crate) fn row(self, text: &str) -> Option<Split<'_>> {
        if self.is_wrapped {
            return self.unwrapped(text).map(|(_, row)| row);
        }
        // A lone title with a few commas in it is not a row.
        if quoted(text).is_some_and(|(_, rest)| self.wrapper().ends_cell(rest))
            && let Some((has_quotes, row)) = self.unwrapped(text)
            && row.0.len() == self.width
            && (has_quotes || self.width > 4)
        {
            return Some(row);
        }
        self.split(text)
    }

    fn separator(self) -> char {
        self.separator.into()
    }

    fn wrapper(self) -> Self {
        Self::plain(if self.separator == b',' { b';' } else { b',' })
    }

    /// The row inside a wrapped one, and whether it has quotation marks of its own.
    fn unwrapped(self, text: &str) -> Option<(bool, Split<'static>)> {
        let (wrapper, mut inner, mut length, mut quotes) = (self.wrapper(), String::new(), 0, 0);
        loop {
            let (pieces, taken) = wrapper.split(&text[length..])?;
            let line = pieces.join(&wrapper.separator().to_string());
            inner += line.trim_end_matches(wrapper.separator());
            (length, quotes) = (length + taken, quotes + line.matches('"').count());
            let may_go_on = quotes % 2 == 1 && length < text.len();
            // Only the first line is tried alone, which keeps the work in proportion.
            if !may_go_on || (length == taken && self.split(&inner).is_some()) {
                break;
            }
            inner.push('\n');
        }
        let (cells, _) = self.split(&inner).filter(|&(_, taken)| taken == inner.len())?;
        let cells = cells.into_iter().map(|cell| Cow::Owned(cell.into_owned()));
        Some((quotes > 0, (cells.collect(), length)))
    }

    fn split(self, text: &str) -> Option<Split<'_>> {
        if self.quirk == Some(Quirk::BareQuotes)
            && let Some(row) = self.whole_line(text)
        {
            return Some(row);
        }
        let (mut cells, mut rest) = (Vec::new(), text);
        loop {
            let (cell, after) = match self.quirk {
                Some(Quirk::Unquoted { column, before })
                    if column == cells.len() && !rest.trim_start_matches(' ').starts_with('"') =>
                {
                    self.unquoted(rest, before)
                }
                Some(Quirk::UndoubledQuotes)
                    if cells.len() + 1 == self.width
                        && text.starts_with('"')
                        && rest.starts_with('"') =>
                {
                    self.undoubled(&rest[1..])?
                }
                _ => self.cell(rest)?,
            };
            cells.push(cell);
            match after.strip_prefix(self.separator()) {
                Some(next) => rest = next,
                None => return Some((cells, text.len() - past_line_end(after).len())),
            }
        }
    }

    fn cell(self, text: &str) -> Option<(Cow<'_, str>, &str)> {
        let plain_from = |start: usize| {
            let is_end = |byte: u8| byte == self.separator || matches!(byte, b'\r' | b'\n');
            let length = text[start..].bytes().position(is_end);
            let (cell, rest) = text.split_at(length.map_or(text.len(), |length| start + length));
            Some((cell.into(), rest))
        };
        if !text.trim_start_matches(' ').starts_with('"') {
            return plain_from(0);
        }
        match quoted(text) {
            Some((inside, rest)) if self.ends_cell(rest) => Some((unescaped(inside), rest)),
            _ if self.quirk == Some(Quirk::BareQuotes) => plain_from(0),
            // Such as `"Repent" said the man`. Across lines, it is another cell's opening mark.
            Some((inside, rest)) if !inside.contains(LINE_ENDS) => {
                plain_from(text.len() - rest.len())
            }
            _ => None,
        }
    }

    fn ends_cell(self, rest: &str) -> bool {
        rest.is_empty() || rest.starts_with([self.separator(), '\r', '\n'])
    }

    /// A line that has all of a row's cells as it stands, so that its marks enclose no separator.
    fn whole_line(self, text: &str) -> Option<Split<'_>> {
        let width = |line: &str| line.split(self.separator()).count();
        let line = Some(first_line(text)).filter(|line| line.contains('"'))?;
        let rest = past_line_end(&text[line.len()..]);
        let next = first_line(rest);
        let may_go_on = line.matches('"').count() % 2 == 1 && width(next) < self.width;
        if width(line) != self.width || (may_go_on && next.contains('"')) {
            return None;
        }
        // A spreadsheet that saves the file again quotes more than the program did.
        let cells = line.split(self.separator());
        let several = cells.clone().filter(|cell| cell.starts_with('"')).count() > 1;
        let cells = cells.map(|cell| match quoted(cell) {
            Some((inside, "")) if several || inside.contains(['"', ',']) => unescaped(inside),
            _ => cell.into(),
        });
        Some((cells.collect(), text.len() - rest.len()))
    }

    /// Runs up to the separators of the `before` cells that end the row, on this line or a later.
    fn unquoted(self, text: &str, before: usize) -> (Cow<'_, str>, &str) {
        let (separator, mut end) = (self.separator(), first_line(text).len());
        let mut line = &text[..end];
        while before > 0 && !line.contains(separator) {
            let rest = past_line_end(&text[end..]);
            line = first_line(rest);
            if line.is_empty() || line.matches(separator).count() > before {
                break;
            }
            end = text.len() - rest.len() + line.len();
        }
        // A spreadsheet pads every row to the length of the longest.
        let filled = text[..end].trim_end_matches(separator);
        let last = filled.rmatch_indices(separator).take(before).last();
        let (cell, rest) = text.split_at(last.map_or(filled.len(), |(at, _)| at));
        (cell.into(), rest)
    }

    /// Runs to the last quotation mark before the next row.
    fn undoubled(self, text: &str) -> Option<(Cow<'_, str>, &str)> {
        let between_cells = format!("\"{}\"", self.separator());
        let starts_row = |line: &str| line.starts_with('"') && line.contains(&between_cells);
        let mut ends = text.match_indices(LINE_ENDS).map(|(at, _)| at);
        let end = ends.find(|at| starts_row(first_line(&text[at + 1..]))).unwrap_or(text.len());
        let close = text[..end].rfind('"')?;
        let (inside, rest) = (&text[..close], text[close + 1..].trim_start_matches(' '));
        let is_doubled = !inside.replace("\"\"", "").contains('"');
        let cell = if is_doubled { unescaped(inside) } else { with_plain_line_ends(inside) };
        self.ends_cell(rest).then_some((cell, rest))
    }
}

/// What is inside the quotation marks that start `text`, and what follows them.
fn quoted(text: &str) -> Option<(&str, &str)> {
    let body = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut close = body.find('"')?;
    while body[close + 1..].starts_with('"') {
        close += 2 + body[close + 2..].find('"')?;
    }
    Some((&body[..close], body[close + 1..].trim_start_matches(' ')))
}

fn unescaped(inside: &str) -> Cow<'_, str> {
    let cell = with_plain_line_ends(inside);
    if cell.contains('"') { cell.replace("\"\"", "\"").into() } else { cell }
}

fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

fn first_line(text: &str) -> &str {
    &text[..text.bytes().position(|byte| matches!(byte, b'\r' | b'\n')).unwrap_or(text.len())]
}

fn past_line_end(text: &str) -> &str {
    text.strip_prefix("\r\n").or_else(|| text.strip_prefix(LINE_ENDS)).unwrap_or(text)
}

pub(crate) fn count_lines(text: &str) -> u64 {
    let lone_returns = text.match_indices('\r').filter(|(at, _)| !text[at + 1..].starts_with('\n'));
    (text.matches('\n').count() + lone_returns.count()) as u64
}
