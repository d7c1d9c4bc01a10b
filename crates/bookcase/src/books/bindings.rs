//! What shops and catalogues call each binding in English, German, French, Spanish, Italian,
//! Portuguese and Dutch.

use table::cell::{is_among, keyword};

use super::{Binding, Format};

struct Names {
    format: Format,
    /// Keywords that count wherever they stand, as in "Gebundene Ausgabe".
    anywhere: &'static str,
    /// Those that count only as a word of their own: "Notebook" ends in "ebook".
    words: &'static str,
    /// Those that count only as the whole cell.
    alone: &'static str,
}

/// The first that fits applies, so a paperback with an audio CD is a paperback.
const NAMES: [Names; 5] = [
    // "Spiralgebunden" and "Reliure à spirale" say nothing of the cover.
    Names { format: Format::Unknown, anywhere: "spiral spiraal", words: "", alone: "" },
    Names {
        format: Format::Print(Binding::MassMarket),
        anywhere: "massmarket bolsillo tascabile",
        words: "mmpb poche bolso",
        alone: "mmp pocket pocketbook pocketboek",
    },
    Names {
        format: Format::Print(Binding::Paperback),
        anywhere: "paperback softcover softback softbound perfectbound flexibound \
                   taschenbuch broschiert broschur kartoniert broche couverturesouple \
                   tapablanda pastablanda rustica copertinaflessibile copertinamorbida brossura \
                   capacomum capamole brochura brochado zachtekaft slappekaft ingenaaid",
        words: "",
        alone: "pb pbk tpb tb soft paper trade",
    },
    Names {
        format: Format::Print(Binding::Hardcover),
        anywhere: "hardcover hardback hardbound librarybinding leather cloth boardbook \
                   gebunden festeinband festereinband bibliothekseinband leinen ledereinband \
                   pappband pappbilderbuch cartonne couverturerigide tapadura pastadura cartone \
                   copertinarigida rilegato cartonato capadura encadernado gebonden hardekaft",
        words: "relie reliee",
        alone: "hc hb hbk hard geb",
    },
    Names {
        format: Format::NotPhysical,
        anywhere: "kindle digital digitaal numerique nook kobo epub audible audio mp3 cassette \
                   kassette horbuch hoerbuch horspiel luisterboek \
                   electroni eletroni elettroni elektroni",
        words: "ebook ebooks eboek ebuch pdf mobi azw azw3 azw4 kfx djvu fb2 cbz cbr m4b \
                txt txtz docx rtf odt html htmlz lrf pdb prc cb7 chm m4a",
        alone: "cd lit doc",
    },
];

/// The format of a cell that names a binding and nothing else, and so means it in any column:
/// "Kindle Edition", but not "Hard" or "The Digital Age".
pub(super) fn plain(cell: &str) -> Format {
    const FILLERS: &str = "edition book books copy version format trade mass market cd ausgabe \
                           livre libro livro de";
    const EVERYDAY: &str = "hard soft paper trade pocket lit doc nook tb";
    let is_name = |word: &str| {
        let mut names = NAMES.iter().flat_map(|it| [it.anywhere, it.words, it.alone]);
        (names.any(|names| is_among(word, names)) && !is_among(word, EVERYDAY))
            || (word.starts_with("audio") && word.contains(['b', 'l']))
            || word == "gebundene"
    };
    let words = cell.split([' ', ',', ';', '/', '(', '+', '&']).map(keyword);
    let mut words = words.filter(|it| !it.is_empty() && !is_among(it, FILLERS));
    let is_plain = is_name(&keyword(cell))
        || (words.clone().next().is_some() && words.all(|word| is_name(&word)));
    if is_plain { format(cell) } else { Format::Unknown }
}

pub(super) fn format(cell: &str) -> Format {
    let whole = keyword(cell);
    let words: Vec<_> = cell.split([' ', ',', ';', '/', '(']).map(keyword).collect();
    let fits = |names: &&Names| {
        names.anywhere.split_whitespace().any(|name| whole.contains(name))
            || words.iter().chain([&whole]).any(|word| is_among(word, names.words))
            || is_among(&whole, names.alone)
    };
    NAMES.iter().find(fits).map_or(Format::Unknown, |names| names.format)
}
