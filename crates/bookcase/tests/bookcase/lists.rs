use bookcase::books::{Binding, Book, Format, List, ListError, MOST_ROWS};

use crate::GOODREADS;

const CLEAN: &str = "Title,Author,Pages,Binding\n\
    \"Moby-Dick; or, The Whale\",Herman Melville,654,Hardcover\n\
    Les Misérables,Victor Hugo,1463,Paperback\n";

fn read(text: &str) -> Result<List, ListError> {
    List::read(text.as_bytes())
}

/// The one book of a list with a Title column and this one.
fn book(column: &str, cell: &str) -> Book {
    read(&format!("Title\t{column}\nEmma\t{cell}")).unwrap().books.remove(0)
}

#[test]
fn a_goodreads_export_is_read_by_column_name() {
    let List { books, warning, .. } = read(GOODREADS).unwrap();
    assert_eq!((books.len(), warning), (36, None));
    let middlemarch = Book {
        title: "Middlemarch".into(),
        author: "George Eliot".into(),
        pages: Some(880),
        format: Format::Print(Binding::Paperback),
        status: Some("read".into()),
        tags: vec!["classics".into(), "favourites".into()],
        ..Book::default()
    };
    assert_eq!(books[1], middlemarch);
}

#[test]
fn a_storygraph_export_has_no_page_counts() {
    let file = "Title,Authors,Contributors,ISBN/UID,Format,Read Status,Tags,Owned?\n\
        Emma,Jane Austen,,,hardcover,to-read,\"comfort, gift\",Yes\n";
    let emma = read(file).unwrap().books.remove(0);
    assert!(emma.is_estimated() && emma.is_to_read());
    assert_eq!((emma.pages_or_assumed(), emma.binding()), (320, Binding::Hardcover));
    assert_eq!((emma.author.as_str(), emma.tags.len()), ("Jane Austen", 2));
}

#[test]
fn a_list_reads_alike_however_it_was_saved() {
    let clean = read(CLEAN).unwrap();
    let separated = |by: &str| CLEAN.replace(", ", "\0").replace(',', by).replace('\0', ", ");
    let reordered = "FORMAT,notes,number_of_pages,authors ,title\n\
        hardback,x,654.0,Herman  Melville,\"Moby-Dick; or,\nThe Whale\"\n\
        PAPERBACK.,x,\"1,463\",Victor\u{a0}Hugo, Les Misérables ";
    for variant in [
        separated(";"),
        separated("\t"),
        separated(", ").replace("Herman Melville", "\"Herman Melville\""),
        format!("sep=;\n{}", separated(";")),
        format!("\u{feff}{CLEAN}"),
        format!("My books; 2024,,,\n,,,\n\n{CLEAN}"),
        format!("{CLEAN}Total,,2117,\n"),
        CLEAN.replace('\n', "\r\n"),
        format!("```csv\n{}```", CLEAN.replacen('\n', "\n---,,-,\n", 1)),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', ",\n\n  \n,,,,\n"),
        reordered.into(),
    ] {
        assert_eq!(read(&variant).as_ref(), Ok(&clean), "{variant}");
    }
    let utf16 = format!("\u{feff}{}", separated("\t"));
    let utf16: Vec<_> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(List::read(&utf16), Ok(clean));
}

#[test]
fn odd_rows_are_still_books() {
    let titles =
        |text| read(text).unwrap().books.into_iter().map(|it| it.title).collect::<Vec<_>>();
    assert_eq!(titles("Title\nEat, Pray; Love\n"), ["Eat, Pray; Love"]);
    assert_eq!(titles("Title,Pages\n,12\nTitle,3\nTotal,200"), ["Untitled", "Title", "Total"]);
    assert_eq!(
        titles("Title,Pages\n#1 <b>=A1</b>\nA 12\" single,4"),
        ["#1 <b>=A1</b>", "A 12\" single"]
    );
}

#[test]
fn page_counts_are_read_as_people_type_them() {
    let typed =
        ["1200", "1,200", "1.200", "1 200", "1200.0", "1200,00", "1.2E+03", "1200 pp.", "１２００"];
    for cell in typed {
        assert_eq!(book("Pages", cell).pages, Some(1200), "{cell}");
    }
    assert_eq!(book("Pages", "320.000").pages, Some(320));
    for cell in ["", "0", "n/a", "-", "?"] {
        let list = read(&format!("Title\tPages\nEmma\t{cell}")).unwrap();
        assert_eq!((list.books[0].pages, list.warning), (None, None), "{cell}");
    }
    for cell in ["about 300", "-5", "12.5", "NaN", "inf", "#DIV/0!", "99999999999"] {
        let list = read(&format!("Title\tPages\r\n\r\nEmma\t{cell}")).unwrap();
        assert_eq!(list.books[0].pages, None);
        assert!(list.warning.unwrap().contains(&format!("“{cell}” on line 3")), "{cell}");
    }
}

#[test]
fn e_books_and_audiobooks_are_told_from_print() {
    for cell in
        ["Kindle Edition", "ebook", "E-Book", "digital", "Nook", "Audible Audio", "Audio CD"]
    {
        assert_eq!(book("Binding", cell).format, Format::NotPhysical, "{cell}");
    }
    for cell in ["", "Unknown Binding", "Picture book", "Notebook"] {
        assert_eq!(book("Binding", cell).format, Format::Unknown, "{cell}");
    }
    assert_eq!(book("Binding", "Mass Market Paperback").binding(), Binding::MassMarket);
    assert_eq!(book("Binding", "Library Binding").binding(), Binding::Hardcover);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    assert_eq!(read(""), Err(ListError::NoTitleColumn));
    assert_eq!(read("Name,Pages\nEmma,474"), Err(ListError::NoTitleColumn));
    assert_eq!(read("Title,Pages\n,\n"), Err(ListError::Empty));
    assert_eq!(read("Title\nEmma\n\"Kim\nWalden\n"), Err(ListError::UnclosedQuote { line: 3 }));
    assert_eq!(read("Title\n\"Kim\n\"Walden\"\n"), Err(ListError::UnclosedQuote { line: 2 }));
    let extra = ListError::ExtraCells { line: 2, found: 3, named: 2 };
    assert_eq!(read("Title,Pages\nEat, Pray,300"), Err(extra));
    assert_eq!(List::read(b"Title\nLes Mis\xe9rables"), Err(ListError::NotUnicode));
    assert_eq!(List::read(b"PK\x03\x04\x14"), Err(ListError::Workbook));
}

#[test]
fn the_limit_is_on_books_and_not_on_lines() {
    let full = format!("My books\nTitle\n{}\n\n", "A\n".repeat(MOST_ROWS));
    assert_eq!(read(&full).unwrap().books.len(), MOST_ROWS);
    // The unclosed quote after the extra row is never reached.
    assert_eq!(read(&format!("{full}A\n\"")), Err(ListError::TooManyRows));
    assert_eq!(List::of_count(MOST_ROWS + 1), Err(ListError::TooManyRows));
    assert_eq!(List::of_count(0), Err(ListError::Empty));
}
