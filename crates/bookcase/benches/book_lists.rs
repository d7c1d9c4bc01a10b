//! Reading and stacking a list should take time in proportion to its rows.

use std::{error::Error, fmt::Write, hint::black_box, time::Instant};

use bookcase::Row;
use bookcase::books::{Collection, List, MOST_ROWS};

fn file(rows: usize) -> Result<String, std::fmt::Error> {
    let mut file = String::from("Title,Author,Number of Pages,Binding\n");
    for row in 0..rows {
        let binding = ["Paperback", "Hardcover", "Mass Market Paperback"][row % 3];
        writeln!(
            file,
            "\"Book {row}, a novel\",Author {row},{},{binding}",
            40 + row * 7919 % 1200
        )?;
    }
    Ok(file)
}

fn fastest(mut job: impl FnMut()) -> f64 {
    let times = (0..5).map(|_| {
        let start = Instant::now();
        job();
        start.elapsed().as_secs_f64()
    });
    times.fold(f64::INFINITY, f64::min)
}

fn main() -> Result<(), Box<dyn Error>> {
    let row: Row = "t-e2b062-FBFBFBFBFBF".parse()?;
    let mut first = None;
    for rows in [2_000, 20_000, MOST_ROWS, MOST_ROWS + 1] {
        let file = file(rows)?;
        let run = || List::read(file.as_bytes()).map(|list| Collection::new(list).fit(&row));
        let outcome = if run().is_ok() { "stacked" } else { "refused" };
        let seconds = fastest(|| drop(black_box(run())));
        let ratio = seconds / *first.get_or_insert(seconds);
        println!("{rows:>7} rows {outcome} in {:>6.1} ms, {ratio:>5.1} × the first", seconds * 1e3);
    }
    Ok(())
}
