//! The labels of rows and columns that sum up the solves.

use table::cell;

const STATISTICS: &str = "average averages avg mean median best worst fastest slowest count min max \
                          minimum maximum stdev stddev sd dev deviation subtotal ao mo bo \
                          durchschnitt schnitt mittelwert moyenne media promedio gemiddelde";
const QUALIFIERS: &str = "session overall current running rolling daily weekly monthly day week \
                          month today s my the of all time times solve solves single std standard \
                          trimmed personal grand";

/// Such as "Session avg" or "Best Ao5", but not "Best cube".
pub(super) fn is_label(text: &str) -> bool {
    let words = words(text);
    words.iter().any(|word| is_statistic(word))
        && words.iter().all(|word| is_statistic(word) || cell::is_among(word, QUALIFIERS))
}

pub(super) fn mentions_statistic(text: &str) -> bool {
    words(text).iter().any(|word| is_statistic(word))
}

fn is_statistic(word: &str) -> bool {
    cell::is_among(word, STATISTICS) || cell::is_total(word)
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(cell::keyword).collect()
}
