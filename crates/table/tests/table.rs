#![cfg(test)]

use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use table::{Error, MAX_BYTES, MAX_ROW_BYTES, Quirk};
use zip::write::SimpleFileOptions;

/// The first `width` cells of each row under a header that has an `a`.
fn read(file: &[u8], width: usize, quirk: Option<Quirk>) -> Result<Vec<Vec<String>>, Error> {
    let (sheets, mut rows) = (table::open(file)?, Vec::new());
    for mut table in sheets.iter().filter_map(|it| it.table(|it| it.count(&["a", "b"]))) {
        quirk.into_iter().for_each(|quirk| table.allow(quirk));
        let first = table.header().find("a").unwrap();
        for row in table.rows() {
            let row = row?;
            let cells = (first..first + width).map(|at| row.cell(at).map(String::from));
            rows.push(cells.collect::<Result<_, _>>()?);
        }
    }
    Ok(rows)
}

fn refusal(file: &[u8]) -> String {
    read(file, 2, None).unwrap_err().to_string()
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Style 1 is a date, and style 2 is minutes and seconds.
fn xlsx(rows: &str, shared: &str) -> Vec<u8> {
    const KIND: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{KIND}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let header = r#"<row r="2"><c r="B2" t="str"><v>a</v></c><c r="C2" t="str"><v>b</v></c></row>"#;
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/sheet1.xml")),
        (
            "xl/workbook.xml",
            &format!(
                r#"<workbook xmlns:r="{KIND}"><sheets><sheet name="Mine" sheetId="1" r:id="r1"/></sheets></workbook>"#
            ),
        ),
        (
            "xl/styles.xml",
            r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/><xf numFmtId="47"/></cellXfs></styleSheet>"#,
        ),
        ("xl/sharedStrings.xml", &format!("<sst><si><t>{shared}</t></si></sst>")),
        (
            "xl/worksheets/sheet1.xml",
            &format!("<worksheet><sheetData>{header}{rows}</sheetData></worksheet>"),
        ),
    ])
}

fn ods(rows: &str) -> Vec<u8> {
    let header =
        format!("<table:table-row>{}{}</table:table-row>", ods_text("a", 1), ods_text("b", 1));
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!(r#"<table:table table:name="Mine">{header}{rows}</table:table>"#)),
    ])
}

fn ods_row(cells: &str, repeats: usize) -> String {
    format!(r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>"#)
}

fn ods_text(text: &str, repeats: usize) -> String {
    format!(
        r#"<table:table-cell table:number-columns-repeated="{repeats}" office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
    )
}

#[test]
fn rows_that_a_spreadsheet_took_for_single_cells_are_read_as_rows() {
    let rows = [["1", "x, y", "p; q"], ["2", "plain", ""], ["3", "two\nlines", "z"]];
    for file in [
        "a,b,c;\n\"1,\"\"x, y\"\",p\"; q\n2,plain,;\n\"3,\"\"two\";\n\"lines\"\",z\";\n",
        "a,b,c\n\"1,\"\"x, y\"\",p; q\";\n2,plain,\n\"3,\"\"two\nlines\"\",z\"\n",
        "\"a,b,c\"\n\"1,\"\"x, y\"\",p; q\"\n\"2,plain,\"\n\"3,\"\"two\nlines\"\",z\"",
    ] {
        assert_eq!(read(file.as_bytes(), 3, None).unwrap(), rows, "{file}");
    }
    assert_eq!(read(b"a,b,c\n\"Eat, Pray, Love\"", 2, None).unwrap(), [["Eat, Pray, Love", ""]]);
}

#[test]
fn stray_bytes_matter_only_in_a_cell_that_is_kept() {
    assert_eq!(read(b"a,b,c\n1,2,\xe9", 2, None).unwrap(), [["1", "2"]]);
    assert!(refusal(b"a,b\r\n\r\n\"1\n\",2\r1,\xe9").starts_with("Line 5: this is not UTF-8"));
    assert_eq!(read("a,b\n\u{fffd},2".as_bytes(), 2, None).unwrap(), [["\u{fffd}", "2"]]);
}

#[test]
fn a_workbook_gives_its_cells_as_they_are_shown() {
    let rows = r#"<row r="3"><c r="B3" t="s"><v>0</v></c><c r="C3"><v>12.339999999999998</v></c></row>
        <row r="9"><c r="B9" s="1"><v>46103.5</v></c><c r="C9" s="2"><v>7.2337962962962E-4</v></c><c r="Z9"><v>1</v></c></row>"#;
    assert_eq!(
        read(&xlsx(rows, "say \"x\",\ny"), 2, None).unwrap(),
        [["say \"x\",\ny", "12.34"], ["2026-03-22 12:00:00.000", "0:01:02.500"]]
    );
    let cells = r#"<table:table-cell office:value-type="float" office:value="3"/><table:table-cell office:value-type="time" office:time-value="PT00H01M02.5S"/>"#;
    let padding = ods_row(r#"<table:table-cell table:number-columns-repeated="1024"/>"#, 1_000_000);
    assert_eq!(
        read(&ods(&(ods_row(cells, 2) + &padding)), 2, None).unwrap(),
        [["3", "0:01:02.500"]; 2]
    );
}

#[test]
fn a_fault_in_a_workbook_names_its_sheet_and_row() {
    let file = xlsx(
        r#"<row r="3"><c r="B3" t="s"><v>0</v></c></row><row r="7"><c r="B7"><v>1</v></c></row>"#,
        "x\ny",
    );
    let sheets = table::open(&file).unwrap();
    let last = sheets[0].table(|it| it.count(&["a"])).unwrap().rows().last().unwrap().unwrap();
    assert_eq!(last.fault("no.").to_string(), "Row 7 of “Mine”: no.");
}

#[test]
fn a_small_workbook_that_unpacks_to_something_huge_is_refused() {
    let long = "x".repeat(1 << 20);
    let shared: String =
        (3..200).map(|n| format!(r#"<row r="{n}"><c r="B{n}" t="s"><v>0</v></c></row>"#)).collect();
    for file in [
        xlsx(&shared, &long),
        zipped(&[("xl/workbook.xml", &long.repeat(9))]),
        ods(&ods_row(&ods_text("x", 10_000), 9_000)),
        ods(&ods_row(&ods_text(&long, 20), 20)),
        ods(&(ods_row(&ods_text("x", 1000), 1)
            + &ods_row("", 90_000)
            + &ods_row(&ods_text("x", 1), 1))),
    ] {
        assert!(file.len() < 1 << 20);
        assert_eq!(table::open(&file).unwrap_err(), Error::WorkbookTooLarge);
    }
    let far = xlsx(
        r#"<row r="1048576"><c r="B1048576"><v>1</v></c><c r="XFD1048576"><v>2</v></c></row>"#,
        "",
    );
    assert_eq!(read(&far, 1, None).unwrap(), [["1"]]);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    assert_eq!(refusal(b" \n"), "The file is empty.");
    assert!(refusal(&vec![0; MAX_BYTES + 1]).contains("more than 160 MiB"));
    assert!(refusal(b"\xd0\xcf\x11\xe0\xa1").contains("Save it as xlsx"));
    assert!(refusal(&zipped(&[("a.csv", "a,b")])).contains("not an xlsx or ods"));
    assert!(refusal(&xlsx("", "")[..200]).starts_with("The workbook is damaged"));
    let long = format!("a,b\n1,{}\n", "x".repeat(MAX_ROW_BYTES));
    assert!(refusal(long.as_bytes()).starts_with("Line 2: this row is longer than 1 MiB"));
    assert!(refusal(b"a,b\n1,\"x\n2,\"y\"\n").starts_with("Line 2: a quotation mark is opened"));
    assert!(refusal(b"a,b\n1,2,3").starts_with("Line 2: this row has 3 cells"));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(3), failure_persistence: None, cases: 2000, ..Config::default() })]

    #[test]
    fn csv_by_the_book_reads_back(
        rows in prop::collection::vec(prop::collection::vec("x[y,;\"\n é]{0,5}x", 2), 1..4),
        separator in "[,;\t]",
    ) {
        let quote = |cell: &String| match cell.contains(['"', '\n']) || cell.contains(&separator) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.clone(),
        };
        let lines = rows.iter().map(|row| format!("\r\n1{separator}{}{separator}{}", quote(&row[0]), quote(&row[1])));
        let file = format!("n{separator}a{separator}b{}", lines.collect::<String>());
        prop_assert_eq!(read(file.as_bytes(), 2, None).unwrap(), rows);
    }

    #[test]
    fn any_text_is_read_or_pointed_at(header in "a,b;?|a;b;c", body in "[x,;\"\r\n é]{0,24}", quirk in 0..5_usize) {
        let quirks = [Quirk::BareQuotes, Quirk::UndoubledQuotes, Quirk::Unquoted { column: 0, before: 1 }, Quirk::Unquoted { column: 1, before: 0 }];
        if let Err(error) = read(format!("{header}\n{body}").as_bytes(), 2, quirks.get(quirk).copied()) {
            prop_assert!(error.to_string().starts_with("Line "), "{}", error);
        }
    }
}
