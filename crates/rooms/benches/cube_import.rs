//! Shows how the time to import a csTimer file, and to sum it up, grows with its solves.

use std::error::Error;
use std::time::Instant;

use rooms::Store;
use rooms::cube::Cube;

const SCRAMBLE: &str = "D2 F' L2 U2 F L2 B L2 D2 U2 F' U2 R F2 D2 B' U' R D' L R2";

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    println!("solves   import      again       log         import, per solve");
    let mut first_rate = None;
    for count in [15_000_u32, 50_000, 150_000] {
        let solve = |n| format!(r#"[[0,{}],"{SCRAMBLE}","",{n}]"#, 9000 + n * 7919 % 6000);
        let solves: Vec<_> = (0..count).map(solve).collect();
        let file = format!(r#"{{"session1":[{}]}}"#, solves.join(",")).into_bytes();
        let folder = tempfile::tempdir()?;
        let room = Cube::spawn(Store::open(folder.path().into()));
        room.log(None).await?;

        let start = Instant::now();
        room.import(file.clone()).await?;
        let import = start.elapsed();
        room.import(file).await?;
        let again = start.elapsed() - import;
        room.log(None).await?;
        let log = start.elapsed() - import - again;

        let rate = import.as_secs_f64() / f64::from(count);
        let growth = rate / *first_rate.get_or_insert(rate);
        println!("{count:<8} {import:<11.1?} {again:<11.1?} {log:<11.1?} {growth:.2}×");
    }
    Ok(())
}
