//! What the cells of a book list mean, however they were typed.

use super::{Binding, Format};

/// A cell as one line of text.
pub(super) fn text(cell: &str) -> String {
    let words = cell.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Letters and digits alone, in lower case: "Number of Pages" and "number_of_pages" agree.
pub(super) fn keyword(cell: &str) -> String {
    cell.chars().map(narrow).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// East Asian keyboards type full-width forms of ASCII.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ => c,
    }
}

pub(super) fn format(cell: &str) -> Format {
    let word = keyword(cell);
    let has = |names: &[&str]| names.iter().any(|name| word.contains(name));
    let is = |names: &[&str]| names.contains(&word.as_str());
    // "Notebook" and "Picture book" end in "ebook" too.
    if word.starts_with("ebook")
        || has(&["kindle", "digital", "nook", "audible", "audio", "epub", "kobo", "mp3"])
        || is(&["pdf", "electronic", "electronicbook"])
    {
        Format::NotPhysical
    } else if has(&["massmarket"]) || is(&["mmpb"]) {
        Format::Print(Binding::MassMarket)
    } else if has(&["hardcover", "hardback", "hardbound", "librarybinding", "leather", "cloth"])
        || is(&["hc", "hb", "hard"])
    {
        Format::Print(Binding::Hardcover)
    } else if has(&["paperback", "softcover", "softback"]) || is(&["pb", "tpb", "soft", "paper"]) {
        Format::Print(Binding::Paperback)
    } else {
        Format::Unknown
    }
}

/// A reading status or a shelf's name, spelled as Goodreads spells them.
pub(super) fn label(cell: &str) -> Option<String> {
    match keyword(cell).as_str() {
        "" => None,
        "toread" | "wanttoread" | "tbr" => Some("to-read".into()),
        "currentlyreading" => Some("currently-reading".into()),
        "read" => Some("read".into()),
        _ => Some(text(cell).to_lowercase()),
    }
}

/// A cell that says something other than a page count.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Unreadable;

pub(super) fn pages(cell: &str) -> Result<Option<u32>, Unreadable> {
    if matches!(keyword(cell).as_str(), "" | "0" | "na" | "unknown" | "none" | "null") {
        return Ok(None);
    }
    let cell = cell.chars().map(narrow).collect::<String>().to_lowercase();
    let number = cell.trim().trim_end_matches('.');
    let units = ["pages", "page", "pgs", "pp", "p"];
    let number = units.iter().find_map(|unit| number.strip_suffix(unit)).unwrap_or(number).trim();

    // Pages are whole, so 1,200 and 1.200 can only be twelve hundred.
    let groups: Vec<_> = number.split([',', '.', '\'', ' ', '\u{a0}', '\u{202f}']).collect();
    let is_group = |group: &&str| group.len() == 3 && group.bytes().all(|b| b.is_ascii_digit());
    let is_grouped = groups[0].len() <= 2 && groups[1..].iter().all(is_group);
    let number = if is_grouped { groups.concat() } else { number.replace(',', ".") };

    let value: f64 = number.parse().map_err(|_| Unreadable)?;
    let whole = value as u32;
    if f64::from(whole) == value { Ok((whole > 0).then_some(whole)) } else { Err(Unreadable) }
}
