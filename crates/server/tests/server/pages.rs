use std::collections::{BTreeSet, VecDeque};

use cohesion::{Setup, Size};
use serde_json::{Value, json};
use tiny_skia::Pixmap;

use crate::network::{Network, scenario};
use crate::play::build;
use crate::process::{Server, play, tiny};
use crate::{eventually, folder};

const SITE: &str = "https://play.example/turnery";
const MARKUP: &str = r#""><script>a&b</script>"#;

/// A server with a scenario and a guest's run on it, both named in markup; and that run's id.
async fn populated(data: &std::path::Path, flags: &str) -> (Server, String) {
    let network = Network::start().await;
    let alice = network.join("alice");
    let setup = Setup::new(Size::DEFAULT, [300]).unwrap();
    network.put(&alice, "s", scenario(MARKUP, &[300]));
    network.put_run(&alice, "r", &play(setup.clone(), 1, 5, 0));
    let server = Server::start(data, &format!("{} --site {SITE} {flags}", network.flags()));
    server.settles().await;
    let id = server.post(MARKUP, &play(setup, 2, 9, 0)).await.1["id"].as_str().unwrap().to_owned();
    eventually(async || server.get("/api/boards").await["boards"][0]["name"] == MARKUP, true).await;
    (server, id)
}

fn values<'a>(html: &'a str, opening: &str) -> Vec<&'a str> {
    html.split(opening).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[tokio::test]
async fn every_page_is_linked_has_a_preview_and_keeps_names_as_text() {
    let data = folder();
    let (server, _) = populated(data.path(), "").await;
    let (mut seen, mut queue) = (BTreeSet::new(), VecDeque::from(["/turnery/".to_owned()]));
    let mut named = 0;
    while let Some(path) = queue.pop_front() {
        if path.ends_with(".css") || path.ends_with(".svg") || !seen.insert(path.clone()) {
            continue;
        }
        let (status, html) = server.ask(&path, None).await;
        let html = String::from_utf8(html).unwrap();
        assert_eq!(status, 200, "{path}");
        assert!(
            !html.contains("<script") && html.contains("not that a person played it"),
            "{path}"
        );
        named += usize::from(html.contains("&quot;&gt;&lt;script&gt;a&amp;b"));
        let canonical = values(&html, r#"rel="canonical" href=""#)[0].replace("&amp;", "&");
        assert_eq!(canonical, format!("https://play.example{path}"));
        assert!(values(&html, r#""og:image" content=""#)[0].starts_with(SITE));
        assert_eq!(values(&html, r#"href="turnery://"#).len(), 1);
        assert!(html.contains("you need Turnery installed") && !html.contains("/play/"), "{path}");
        queue.extend(
            values(&html, r#"href="/"#).iter().map(|to| format!("/{}", to.replace("&amp;", "&"))),
        );
    }
    // The home page, two boards, two runs, the scenarios, the scenario and its author.
    assert_eq!((seen.len(), named), (8, 7), "{seen:?}");

    let (_, search) = server.ask("/scenarios?q=%22%3E%3Cscript%3E", None).await;
    assert!(!String::from_utf8(search).unwrap().contains("<script"));
}

#[tokio::test]
async fn with_the_browser_build_each_page_leads_there_first_and_then_to_the_app() {
    let data = folder();
    let (server, id) = populated(data.path(), &format!("--play {}", build(data.path()))).await;
    let setup = server.get(&format!("/api/runs/{id}")).await["board"]["id"].take();
    let board = format!("k=4&level=1&setup={}", setup.as_str().unwrap());
    let uri = "at%3A%2F%2Fdid%3Aplc%3Aalice%2Fapp.turnery.cohesion.scenario%2Fs";
    for (path, link) in [
        (format!("/runs/{id}"), format!(r#"watch/{id}">Watch"#)),
        ("/standings?k=2&level=3".into(), r#"cohesion?k=2&level=3">Play"#.into()),
        ("/standings?daily=20250101".into(), r#"cohesion?daily=20250101">Play"#.into()),
        (format!("/standings?{board}"), format!(r#"play?{board}">Play"#)),
        (format!("/scenario?uri={uri}"), format!(r#"play?scenario={uri}">Play"#)),
    ] {
        let html = server.page(&path).await.replace("&amp;", "&");
        let (_, after) = html.split_once(&format!("/turnery/play/#/{link}")).expect(&path);
        assert!(after.contains("Open in the app"), "{path}");
    }
    assert!(!server.page("/standings?daily=99990101").await.contains("/play/"));
}

#[tokio::test]
async fn a_picture_is_1200_by_630_and_of_that_board() {
    let data = folder();
    let (server, id) = populated(data.path(), "").await;
    let mut pictures = Vec::new();
    for path in [format!("/runs/{id}/picture.png"), "/setups/k4/picture.png".to_owned()] {
        let picture = Pixmap::decode_png(&server.ask(&path, None).await.1).unwrap();
        assert_eq!((picture.width(), picture.height()), (1200, 630));
        let is_vivid =
            |pixel: &&tiny_skia::PremultipliedColorU8| pixel.red().abs_diff(pixel.blue()) > 100;
        pictures.push(picture.pixels().iter().filter(is_vivid).count());
    }
    assert!(pictures[0] > 10_000 && pictures[1] == 0, "{pictures:?}");
}

/// The names of the fields that `schema` describes, through references and unions.
fn fields(api: &Value, schema: &Value) -> BTreeSet<String> {
    if let Some(reference) = schema["$ref"].as_str() {
        return fields(api, api.pointer(&reference[1..]).unwrap());
    }
    let own = schema["properties"].as_object().into_iter().flat_map(|own| own.keys().cloned());
    own.chain(schema["allOf"].as_array().into_iter().flatten().flat_map(|part| fields(api, part)))
        .collect()
}

#[tokio::test]
async fn the_openapi_file_names_the_fields_that_each_route_answers_with() {
    let data = folder();
    let (server, id) = populated(data.path(), "").await;
    let api = server.get("/api/openapi.json").await;
    let paths = api["paths"].as_object().unwrap();
    assert_eq!(paths.len(), 12);
    for (path, route) in paths.iter().filter(|(_, route)| route["get"].is_object()) {
        let path = path.replace("{id}", &id).replace("{did}", "did:plc:alice");
        let uri = "at://did:plc:alice/app.turnery.cohesion.scenario/s";
        let answer = server.get(&format!("{path}?uri={uri}&handle=alice.test")).await;
        let schema = &route["get"]["responses"]["200"]["content"]["application/json"]["schema"];
        assert_eq!(
            fields(&api, schema),
            answer.as_object().unwrap().keys().cloned().collect(),
            "{path}"
        );
    }
    let post = json!({ "name": "Bo", "key": "k".repeat(16), "did": "did:plc:bo", "replay": tiny(1, 1, 0) });
    let id = server.post_with_key("Bo", &"k".repeat(16), &tiny(1, 1, 0)).await;
    let posts = ["/api/runs", "/api/runs/{id}/withdraw", "/api/runs/{id}/handover", "/api/index"];
    for path in posts {
        let (status, answer) = server.send(&path.replace("{id}", &id), post.clone()).await;
        let described = &paths[path]["post"]["responses"][status.to_string()];
        let schema = &described["content"]["application/json"]["schema"];
        assert_eq!(fields(&api, schema), answer.as_object().unwrap().keys().cloned().collect());
    }
    for (path, asked) in [("/api/standings", "?k=1"), ("/api/players/{did}", "")] {
        server.post("Cy", &tiny(2, 1, 0)).await;
        let answer = server.get(&(path.replace("{did}", "did:plc:alice") + asked)).await;
        let schema =
            &paths[path]["get"]["responses"]["200"]["content"]["application/json"]["schema"];
        let row = answer["runs"][0].as_object().unwrap().keys().cloned().collect();
        assert_eq!(fields(&api, &schema["properties"]["runs"]["items"]), row, "{path}");
    }
}
