//! A search finds a name if the name's [`fold`] contains the search's.

use icu_normalizer::DecomposingNormalizer;

/// Text without the differences that people leave out when they type it.
///
/// ```
/// use search::fold;
///
/// assert_eq!(fold(" Les  Misérables"), "les miserables");
/// assert_eq!(fold("Ender’s Game – “Ｘ”"), fold("ender's game - \"x\""));
/// assert_eq!(fold("STRAẞE, Łódź, Nesbø, İstanbul"), "strasse, lodz, nesbo, istanbul");
/// assert_eq!(fold("ΟΔΟΣ"), fold("οδός"));
/// assert_ne!(fold("किताब"), fold("कतब"));
/// ```
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !folded.is_empty() {
            folded.push(' ');
        }
        if word.is_ascii() {
            folded.push_str(word);
        } else {
            // As an apostrophe, before it is decomposed into a space and an accent.
            let letters = word.chars().map(|letter| if letter == '´' { '\'' } else { letter });
            let letters = DecomposingNormalizer::new_nfkd().normalize_iter(letters);
            letters.flat_map(char::to_lowercase).for_each(|letter| push_plain(&mut folded, letter));
        }
    }
    folded.make_ascii_lowercase();
    folded
}

fn push_plain(text: &mut String, letter: char) {
    text.push_str(match letter {
        // Accents, the optional vowel points of Hebrew and Arabic, and what cannot be seen.
        '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5bd}' | '\u{64b}'..='\u{655}' => "",
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}' | '\u{feff}' => "",
        '‘' | '’' | '‚' | 'ʼ' | '′' => "'",
        '“' | '”' | '„' | '«' | '»' => "\"",
        '‐'..='―' | '−' => "-",
        '×' => "x",
        'æ' => "ae",
        'ð' | 'đ' => "d",
        'ı' => "i",
        'ł' => "l",
        'ø' => "o",
        'œ' => "oe",
        'ß' => "ss",
        'ς' => "σ",
        _ => return text.push(letter),
    });
}
