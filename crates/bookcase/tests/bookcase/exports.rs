use bookcase::Units;
use bookcase::books::{Collection, List};
use bookcase::export::{build_sheet, gltf};
use serde_json::Value;

use crate::row;

fn nodes(glb: &[u8]) -> Vec<Value> {
    let word = |at: usize| u32::from_le_bytes(glb[at..at + 4].try_into().unwrap()) as usize;
    assert_eq!((&glb[..4], word(8)), (&b"glTF"[..], glb.len()));
    let document: Value = serde_json::from_slice(&glb[20..20 + word(12)]).unwrap();
    document["nodes"].as_array().unwrap().clone()
}

fn millimetres(vector: &Value) -> Vec<i64> {
    let metres = vector.as_array().unwrap().iter();
    metres.map(|length| (length.as_f64().unwrap() * 1000.0).round() as i64).collect()
}

#[test]
fn the_model_is_in_metres_with_left_on_the_left() {
    let nodes = nodes(&gltf(&row("s-e2b062-LFFFFFFFF"), None));
    assert_eq!(nodes.len(), 12);
    assert_eq!(millimetres(&nodes[0]["scale"]), [400, 15, 400]);
    assert_eq!(nodes[2]["name"], "Shelf 1, Left");
    assert_eq!(millimetres(&nodes[2]["translation"]), [-121, 212, 0]);
    assert_eq!(millimetres(&nodes[2]["scale"]), [203, 8, 248]);
}

#[test]
fn a_title_stays_text_in_the_model() {
    let title = r#"<img src=x> "}],\ =1+1 こころ"#;
    let books = Collection::new(List::read(format!("Title\n{title}").as_bytes()).unwrap());
    let row = row("s-e2b062-FFFFFFFFF");
    assert_eq!(nodes(&gltf(&row, Some((&books, &books.fit(&row)))))[3]["name"], title);
}

#[test]
fn the_sheet_is_one_page_in_the_readers_units() {
    let sheet = |units| {
        let pdf = build_sheet(&row("t-e2b062-FFFFFFFFFFB"), None, units);
        String::from_utf8_lossy(&pdf).into_owned()
    };
    let (letter, a4) = (sheet(Units::Imperial), sheet(Units::Metric));
    for text in
        ["/Count 1", "[0 0 612 792]", "Shelf 11, 73.5 in up", "(Back)", "0.88 in", "second-hand"]
    {
        assert!(letter.contains(text), "{text}");
    }
    assert!(a4.contains("595.28") && a4.contains("Shelf 1, 21.6 cm up") && !a4.contains(" lb"));
    assert!(a4.contains("rated for 3.18 kg"));
}
