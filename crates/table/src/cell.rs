//! What a cell means, however it was typed.

/// Letters and digits alone, folded: "Número de páginas" and "numero_de_paginas" agree.
pub fn keyword(cell: &str) -> String {
    let mut word = search::fold(cell);
    word.retain(char::is_alphanumeric);
    word
}

/// Whether it is one of these words, which are parted by spaces.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|it| it == word)
}

/// A cell as one line of text.
pub fn line(cell: &str) -> String {
    let words = cell.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The start of a cell, short enough to quote in a message.
pub fn excerpt(cell: &str) -> String {
    const LONGEST: usize = 40;
    match cell.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", line(&cell[..end])),
        None => line(cell),
    }
}

/// Whether it is empty, or says that there is no value.
pub fn is_missing(cell: &str) -> bool {
    let says_so = || matches!(&*keyword(cell), "" | "na" | "nd" | "none" | "null" | "unknown");
    !cell.starts_with(|c: char| c.is_ascii_digit()) && says_so()
}

/// Yes or no. An empty cell is no.
pub fn flag(cell: &str) -> Option<bool> {
    if matches!(cell, "✓" | "✔" | "✅" | "☑" | "+") {
        return Some(true);
    }
    match &*keyword(cell) {
        "true" | "yes" | "y" | "x" | "1" | "ja" | "oui" | "si" | "sim" | "wahr" | "vrai"
        | "verdadero" | "verdadeiro" | "vero" | "waar" => Some(true),
        "" | "false" | "no" | "n" | "0" | "nein" | "non" | "nao" | "nee" | "falsch" | "faux"
        | "falso" | "onwaar" => Some(false),
        _ => match whole(cell)? {
            number @ (0 | 1) => Some(number == 1),
            _ => None,
        },
    }
}

/// A number with a decimal point or comma, and perhaps an exponent. If it has both marks, the
/// earlier is between thousands.
pub fn decimal(cell: &str) -> Option<f64> {
    let mut number = search::fold(cell);
    if let (Some(point), Some(comma)) = (number.rfind('.'), number.rfind(',')) {
        let between = if point < comma { '.' } else { ',' };
        if number[..point.max(comma)].split(between).skip(1).any(|group| group.len() != 3) {
            return None;
        }
        number = number.replace(between, "");
    }
    number.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// A number that has to be whole, so that 1,200 and 1.200 can only be twelve hundred.
pub fn whole(cell: &str) -> Option<u64> {
    if let Ok(plain) = cell.parse() {
        return Some(plain);
    }
    let cell = search::fold(cell);
    let groups: Vec<_> = cell.split([',', '.', '\'', ' ']).collect();
    let is_group = |group: &&str| group.len() == 3 && group.bytes().all(|b| b.is_ascii_digit());
    let is_decimal = groups.len() == 2 && groups[0].len() > 2 && cell.ends_with(".000");
    let is_grouped = groups[0].len() <= 3 && groups[1..].iter().all(is_group) && !is_decimal;
    let number = decimal(&if is_grouped { groups.concat() } else { cell.clone() })?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}

/// Whether it labels a row that sums up the others.
pub fn is_total(cell: &str) -> bool {
    const LABELS: &str = "total totals grandtotal sum summe gesamt somme totale totaal";
    is_among(&keyword(cell), LABELS)
}
