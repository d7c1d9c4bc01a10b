//! Other timers' files. The command line's tests run a whole example of each.

use cube::files::{self, Contents, FileError, MAX_SETS, MAX_SOLVES};
use cube::timing::Solve;
use jiff::tz::{TimeZone, offset};

pub(crate) const ZONE: TimeZone = TimeZone::fixed(offset(1));
/// 2026-03-22 14:05:09 in UTC.
const MOMENT: i64 = 1_774_188_309;

fn try_read(text: &str) -> Result<Contents, FileError> {
    files::read(text.as_bytes(), "Main", &ZONE)
}

pub(crate) fn read(text: &str) -> Contents {
    try_read(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

pub(crate) fn assert_refused(text: &str, start: &str) {
    let refusal = try_read(text).expect_err(text).to_string();
    assert!(refusal.starts_with(start), "{start}: {refusal}");
}

fn solves(text: &str) -> Vec<Solve> {
    read(text).sets.remove(0).solves
}

/// Each set as `name/puzzle: time time …`.
fn sets(text: &str) -> Vec<String> {
    let sets = read(text).sets.into_iter().map(|set| {
        let times: Vec<_> = set.solves.iter().map(|solve| solve.attempt.to_string()).collect();
        format!("{}/{}: {}", set.name, set.puzzle.code(), times.join(" "))
    });
    sets.collect()
}

fn comments(text: &str) -> Vec<String> {
    solves(text).into_iter().map(|solve| solve.comment).collect()
}

#[test]
fn cstimers_bare_quotes_stay_in_their_comments() {
    let written = ["\"easy", "\"nice\"", "pair\"", "\"a;b;c;d\ne\"", "\"x;\"\"y\"\"\"", "\"last"];
    let rows = (1..).zip(written).map(|(n, it)| format!("\r\n{n};9.00;{it};R U;N/A;9.00"));
    let file = format!("No.;Time;Comment;Scramble;Date;P.1{}", rows.collect::<String>());
    let meant = ["\"easy", "\"nice\"", "pair\"", "a;b;c;d\ne", "x;\"y\"", "\"last"];
    assert_eq!(comments(&file), meant);

    let minx = "No.;Time;Comment;Scramble;Date;P.1\r\n1;59.00;\"easy;\"R++ U\nD-- U'\";N/A;59.00";
    assert_eq!(sets(minx), ["Main/mgmp: 59.00"]);
    assert_eq!(comments(minx), ["\"easy"]);
}

#[test]
fn cstimers_order_stands_and_cubetimes_does_not() {
    let file = |details: &str| {
        format!(
            r#"{{"session1":[[[0,2000],"","",20],[[4000,1000],"","",10],[[0,3000],"","",30]],
                "properties":{{"sessionData":{{"1":{details}}}}}}}"#
        )
    };
    assert_eq!(sets(&file(r#"{"opt":{"scrType":"sqrs"}}"#)), ["1/sqrs: 2.00 5.00+ 3.00"]);
    assert_eq!(sets(&file(r#"{"scrType":"333bld","name":"B"}"#)), ["B/333ni: 5.00+ 2.00 3.00"]);
}

#[test]
fn cubetimes_csv_does_not_quote_its_scrambles() {
    for (scramble, puzzle) in
        [("(1,0) / (-3, 3) / (0,2)", "sqrs"), ("R++ U\nD-- U'\nR-- U", "mgmp")]
    {
        let file = format!(
            "Time,Comment,Scramble,Date\n\
             9.5,\"a, \"\"b\"\"\",{scramble},2026-03-22 14:06:00 +0000\n\
             75.019999,\"\",{scramble},2026-03-22 14:05:09 +0000"
        );
        assert_eq!(sets(&file), [format!("Main/{puzzle}: 1:15.019 9.50")]);
        let solves = solves(&file);
        assert_eq!((&*solves[0].scramble, solves[0].started), (scramble, Some(MOMENT)));
        assert_eq!(solves[1].comment, "a, \"b\"");
    }
}

#[test]
fn cubetimes_workbook_has_a_sheet_for_each_set_and_no_header() {
    let file = files::read(include_bytes!("../data/cubetime.ods"), "Main", &ZONE).unwrap();
    let [evening, pocket] = &file.sets[..] else { panic!("{file:?}") };
    assert_eq!((&*file.program, &*evening.name, &*pocket.name), ("CubeTime", "Evening", "Pocket"));
    let times: Vec<_> = evening.solves.iter().map(|solve| solve.attempt.to_string()).collect();
    assert_eq!(times, ["10.00", "14.34+", "DNF(9.50)"]);
    assert_eq!((evening.solves[0].started, pocket.puzzle.label()), (Some(MOMENT), "2×2"));
}

#[test]
fn twisty_timers_backup_has_a_set_for_each_puzzle_and_category() {
    let rows = r#"
"333";"Normal";"14340";"1774188309999";"R";"1";"said "go";"now""
"mega";"Normal";"95120";"1774188309000";"R++
D--";"2";"two
"lines""
"333";"Empty";"1";"0";"";"10";""
"333";"Normal";"9000";"1774188000000";"U";"0";""
"333mbld";"Hard";"997003000001";"1774188309000";"";"0";"slow"
"#;
    let twisty = "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment";
    for header in [twisty.to_owned(), format!("\"{}\"", twisty.replace(',', "\";\""))] {
        let file = header + rows;
        let expected = [
            "Normal (3×3)/333: 9.00 14.34+",
            "Normal (Megaminx)/mgmp: DNF(1:35.12)",
            "Hard/r3ni: 50:00.00",
        ];
        assert_eq!(sets(&file), expected);
        let sets = read(&file).sets;
        assert_eq!(sets[0].solves[1].started, Some(MOMENT));
        let last = |set: usize| &*sets[set].solves.last().unwrap().comment;
        assert_eq!([0, 1, 2].map(last), ["said \"go\";\"now\"", "two\n\"lines\"", "4/5 slow"]);
    }
}

#[test]
fn twisty_timers_other_export_has_no_header() {
    let file = r#""1h 2:03.45";"R";"2026-03-22T15:05:09.000+01:00";"DNF"
"1:12.77";"U";"2026-03-22T15:00:00.000+01:00""#;
    assert_eq!(sets(file), ["Main/333: 1:12.77 DNF(1:02:03.45)"]);
    assert_eq!(solves(file)[1].started, Some(MOMENT));
    assert_eq!(read(&format!("sep=;\nMy times, so far\n\n{file}")), read(file));
    assert_eq!(try_read(&file.replace("1h", "slow")), Err(FileError::Unrecognised));
}

#[test]
fn cubedesk_may_leave_fields_null() {
    let file = r#"{"solves":[
        {"time":5,"raw_time":5,"cube_type":"pyram","session_id":"b","started_at":1774188309000},
        {"time":14.34,"raw_time":null,"plus_two":true,"cube_type":"333bl","session_id":"a",
         "started_at":null,"ended_at":1774188321340,"notes":null,"scramble":null},
        {"time":-1,"raw_time":null,"dnf":true,"cube_type":"333bl","session_id":"a","started_at":"1774188000000"},
        {"time":61,"raw_time":61,"cube_type":"minx","session_id":null}],
        "sessions":[{"id":"a","name":"Same"},{"id":"b","name":"Same"}]}"#;
    assert_eq!(
        sets(file),
        [
            "Same (3×3 blindfolded)/333ni: DNF(0.00) 14.34+",
            "Same (Pyraminx)/pyrso: 5.00",
            "Main/mgmp: 1:01.00"
        ]
    );
    assert_eq!(read(&format!("```json\n{file}\n```\n")), read(file));
    assert_eq!(solves(file)[1].started, Some(MOMENT));
}

#[test]
fn nano_timer_has_steps_escapes_and_older_headers() {
    let file = r#"cubetype,solvetype,time,date,steps,plustwo,blind,scrambleType,scramble,comment
3x3x3,"CFOP",14.340,Mar 22 2026 - 15:05:09,"Cross=2.000|F2L=6.000|LL=4.340",y,n,,"R",a, \qb\q\nc\\n
3x3x3,"CFOP",DNF,Mar 3 2026 - 18:02:11,,n,n,,"U",
4x4x4,"Eyes shut",9:00.000,Mar 3 2026 - 18:02:11,,n,y,,"Rw",
"#;
    assert_eq!(sets(file), ["CFOP/333: DNF(0.00) 14.34+", "Eyes shut/444bld: 9:00.00"]);
    let newest = solves(file).remove(1);
    assert_eq!((newest.splits, newest.started), (vec![8000, 2000], Some(MOMENT)));
    assert_eq!(newest.comment, "a, \"b\"\nc\\n");
    let oldest = "cubetype,solvetype,time,date,steps,plustwo,blind,scramble\n\
        Square-1,Default,30.5,Mar 3 2026 - 18:02:11,,n,n,\"(1,0) /\"";
    assert_eq!(sets(oldest), ["Default/sqrs: 30.50"]);
    assert_eq!(read(&oldest.replace(" - ", "\u{a0}–\u{a0}")), read(oldest));
}

#[test]
fn cubeast_is_in_milliseconds() {
    let file = "id,date,dnf,time,solving_method,one_turn_away_two_second_penalty,timer_time,scramble\n\
        c,2026-03-22 14:07:00 UTC,true,,CFOP,false,,R\n\
        b,2026-03-22 14:06:00 UTC,false,14340,CFOP,true,12340,R\n\
        a,2026-03-22 14:05:09 UTC,false,950,CFOP,false,950,R\n";
    assert_eq!((&*read(file).program, solves(file)[0].started), ("Cubeast", Some(MOMENT)));
    assert_eq!(sets(file), ["Main/333: 0.95 14.34+ DNF(0.00)"]);
}

#[test]
fn a_spreadsheet_may_give_its_results_in_many_ways() {
    for file in [
        "Time,Penalty\n10,OK\n12.34,+2\n9.5,dnf",
        "Time;Penalty\n10;-\n14,34+;2\n9,5;DNF",
        "Time,+2,DNF?\n10,no,\n12.34,x,FALSE\n9.5,0,TRUE",
        "Time,Result\n10,OK\n12.34,+2\n9.5,DNF",
        "Result,Penalty\n10,\n14.34,+2\n9.5,DNF",
        "Time (ms),Penalty\n\"10,000\",0\n12340,2000\n9500,-1",
        "Time,Penalty\nms,\n10000,\n12340,+2\n9500,DNF",
        "Zeit\n10 s\n12.34 (+2)\n9.5 DNF",
        "(10.00)\n14.34+\nDNF(9.50)",
        "10,00\n14,34+\nDNF(9,50)",
        "#,Time,Ao5\n3,DNF(9.5),\n1,1.0E+01,\n2,１４.34+,\n4,,\nMean,12.17,",
        "Date,Time\n2026-03-23,DNF(9.5)\n2026-03-22,14.34+\n2026-03-22,10\nTotal,24.34",
        "Date,Time,Result\n2026-03-22,14:06,14.34+\n2026-03-22,9:00,10\n2026-03-22,15:00,DNF(9.5)",
        "| Time | Notes |\n|---:|---|\n| 10 | best |\n| 14.34+ | |\n| DNF(9.5) | |",
    ] {
        assert_eq!(sets(file), ["Main/333: 10.00 14.34+ DNF(9.50)"], "{file}");
    }
}

#[test]
fn a_spreadsheet_has_a_set_for_each_puzzle() {
    let file = "No.,Event,Time\n2,3x3,12\n1,2×2×2,4\n1,3X3X3 Cube,11\n1,OH,25\n1,Gear,30";
    let expected = [
        "Main (3×3)/333: 11.00 12.00",
        "Main (2×2)/222so: 4.00",
        "Main (3×3 one-handed)/333oh: 25.00",
        "Main (Gear)/Gear: 30.00",
    ];
    assert_eq!(sets(file), expected);
    let retyped = "Session,Puzzle,Time\nCafé,333,1\nCAFE\u{301}.,3.33E+02,2";
    assert_eq!(sets(retyped), ["Café/333: 1.00 2.00"]);
}

#[test]
fn scrambles_tell_the_puzzle_when_nothing_else_does() {
    let big = |moves: usize| "Rw U 3Fw2 D' L ".repeat(moves / 5);
    for (scramble, puzzle) in [
        ("F' R F U R2 U F R2 F'", "2×2"),
        ("R U R' U R U2 R' U2 R", "3×3"),
        ("D' L2 R L' B2 R D' R L2 B L' D2 B2 R2 U2 R L D' L R2 Rw Uw'", "3×3"),
        ("U L' B R' L U' B' R l b'", "Pyraminx"),
        ("U L' B R' L U' B' R L", "Skewb"),
        ("UR1+ DR2- y2 U3+ ALL4+", "Clock"),
        (&big(45), "4×4"),
        (&big(60), "5×5"),
        (&big(100), "7×7"),
    ] {
        assert_eq!(read(&format!("Time,Scramble\n9,{scramble}")).sets[0].puzzle.label(), puzzle);
    }
}

#[test]
fn what_would_change_a_result_is_understood_or_refused() {
    for (file, start) in [
        ("Time,Penalty\n10,pop", "Line 2: “pop” in the column “Penalty” is not understood"),
        ("Time,Penalty\n10,1", "Line 2: “1” in the column “Penalty” is not understood"),
        ("Time,Inspection penalty\n9,\n9,yes", "Line 3: “yes” in the column “Inspection penalty”"),
        ("date,time,scramble\n2026-03-22,12340,R", "Line 2: “12340” may not be in seconds"),
        ("Time,Date\nNaN,2026-03-22", "Line 2: “NaN” is not a time"),
    ] {
        assert_refused(file, start);
    }
    assert_eq!(
        read("Time,Cube\n10,Mine\n,Mine").assumed[2..],
        ["Columns that were not used: Cube.", "Left out for having no time: line 3."]
    );
}

#[test]
fn the_time_of_day_is_not_the_solve() {
    for name in
        ["Solve time", "Seconds", "Duration", "Result", "Time (s)", "Solve", "Dauer", "Time"]
    {
        for clock in ["15:05", "15:05:00", "3:05 PM", "3:05pm", "2026-03-22 15:05"] {
            let later = clock.replace(":05", ":07");
            let file =
                format!("Date,Time,{name}\n2026-03-22,{later},14.00\n2026-03-22,{clock},12.00");
            assert_eq!(sets(&file), ["Main/333: 12.00 14.00"], "{file}");
            assert_eq!(solves(&file)[0].started, Some(MOMENT - 9), "{file}");
        }
    }
    for (file, times) in [
        ("Time,Duration (ms)\n10:15,20000", "20.00"),
        ("Time,Result,Penalty\n10:15,22.00,+2", "22.00+"),
        ("Time,Result,Penalty\n10.15,22.00,+2", "22.00+"),
        ("Time,Result\n10:15,DNF\n10:17,12", "DNF(0.00) 12.00"),
        ("Time,Solve time,Result\n10:15,20.00,+2", "22.00+"),
        ("Time,Raw time\n14.34+,12.34", "14.34+"),
        ("Time,Seconds\n1:02,62", "1:02.00"),
        ("Solve,Time,Ao5\n1,1:02,61.50", "1:02.00"),
    ] {
        assert_eq!(sets(file), [format!("Main/333: {times}")], "{file}");
    }
}

#[test]
fn penalties_count_under_any_heading_or_none() {
    for file in [
        "Time,\n10.00,DNF\n11.00,\n12.00,+2",
        "Time\n10.00,DNF\n11.00,\n12.00,+2",
        "10.00,DNF\n11.00,\n12.00,+2",
        "Time,Flag\n10.00,dnf\n11.00,OK\n12.00,2",
        "Time,,\n10.00,DNF,\n11.00,,\n12.00,,+2",
        "Time,Notes\n10.00,DNF\n11.00,nearly a DNF\n12.00,+2",
        "Time,Ao5,Oops\n10.00,,DNF\n11.00,DNF,\n12.00,DNF,+2",
    ] {
        assert_eq!(sets(file), ["Main/333: DNF(10.00) 11.00 14.00+"], "{file}");
    }
    let said = "Penalties were taken from column 2.".to_owned();
    assert!(read("Time,\n10.00,DNF").assumed.contains(&said));
}

#[test]
fn a_row_that_sums_up_is_no_solve() {
    for label in ["Session avg", "Best Ao5", "Avg. of 12", "Std dev", "Total time", "Moyenne"] {
        for first in ["No.", "Cube"] {
            let file = format!("{first},Time\n1,10\n2,20\n{label},15");
            assert_eq!(sets(&file), ["Main/333: 10.00 20.00"], "{file}");
        }
    }
    assert_eq!(sets("Date,No.,Time\n2026-03-22,1,10\n2026-03-22,Avg,10"), ["Main/333: 10.00"]);
    assert_eq!(sets("Cube,Time\nBest cube,10"), ["Main/333: 10.00"]);
}

#[test]
fn what_could_be_read_two_ways_is_refused_by_name() {
    for (file, part) in [
        ("Time,Mine\n10:15,20.00", "the column “Time” and the column “Mine” could each"),
        ("Time,Duration\n10.15,20.00", "the column “Duration” and the column “Time” could each"),
        ("Time,Misc\n10,lucky\n11,DNF", "Line 3: “DNF” in the column “Misc” may be a penalty"),
        ("Time,\n10,\n11,2", "Line 3: “2” in column 2 may be a penalty"),
        ("No.,Time\n1,10\nSo far,10", "Line 3: “So far” is not a solve's number"),
        ("Time\n1,12.34", "Line 2: “1,12.34” is not a time"),
    ] {
        let refusal = try_read(file).unwrap_err().to_string();
        assert!(refusal.contains(part), "{refusal}");
    }
}

#[test]
fn the_limits_are_exact() {
    let json = |solves| format!(r#"{{"session1":[{}]}}"#, vec!["[[0,1]]"; solves].join(","));
    assert_eq!(solves(&json(MAX_SOLVES)).len(), MAX_SOLVES);
    assert_eq!(try_read(&json(MAX_SOLVES + 1)), Err(FileError::TooManySolves));
    let table =
        |sets| (0..sets).fold("Time,Session".to_owned(), |file, n| file + &format!("\n9,{n}"));
    assert_eq!(read(&table(MAX_SETS)).sets.len(), MAX_SETS);
    assert_eq!(try_read(&table(MAX_SETS + 1)), Err(FileError::TooManySets));
}
