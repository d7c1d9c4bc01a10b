//! Pieces that several pages show, and the paths between them.

use cohesion::{Level, Setup};
use community::api::{BoardInfo, BoardQuery, PlayedRun, PublishedScenario, RankedRun, SetupId};
use community::page;
use jiff::Timestamp;
use maud::{Markup, html};

use crate::web::picture::{HEIGHT, WIDTH};

pub(super) fn board_query(board: &BoardInfo, level: Level) -> BoardQuery {
    let setup = Some(board.id.clone()).filter(|_| !board.setup.occupied().is_empty());
    BoardQuery { k: Some(board.setup.size()), level: Some(level), setup, ..BoardQuery::default() }
}

pub(super) fn picture_path(setup: &Setup) -> String {
    format!("/setups/{}/picture.png", SetupId::of(setup).0)
}

pub(super) fn board_name(board: &BoardInfo) -> &str {
    let unnamed = if board.setup.occupied().is_empty() { "Empty board" } else { "Custom board" };
    board.name.as_deref().unwrap_or(unnamed)
}

/// "1 face", "12,000 faces".
pub(super) fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

pub(super) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub(super) fn duration(ms: u64) -> String {
    let (minutes, seconds) = (ms / 60_000, format!("{:02}.{}", ms / 1000 % 60, ms / 100 % 10));
    match minutes {
        ..60 => format!("{minutes}:{seconds}"),
        _ => format!("{}:{:02}:{seconds}", minutes / 60, minutes % 60),
    }
}

pub(super) fn date(ms: i64) -> String {
    Timestamp::from_millisecond(ms).unwrap_or_default().strftime("%-d %b %Y").to_string()
}

pub(super) fn author(root: &str, run: &RankedRun) -> Markup {
    html! {
        @if let Some(did) = &run.did {
            a href={ (root) (page::player(did)) } { bdi { (run.name) } }
        } @else {
            bdi { (run.name) } " " span.tag { (guest_label(run)) }
        }
    }
}

pub(super) fn guest_label(run: &RankedRun) -> String {
    run.tag.as_ref().map_or("Guest".to_owned(), |tag| format!("Guest {tag}"))
}

/// Which board a run was on, leading to its standings.
pub(super) fn board_link(root: &str, played: &PlayedRun) -> Markup {
    let PlayedRun { run, scenario_name, unranked } = played;
    let setup = Some(run.setup.clone()).filter(|id| id.empty_setup().is_none());
    let kind = if setup.is_some() { "Custom" } else { "Empty" };
    let query =
        BoardQuery { k: Some(run.k), level: Some(run.level), setup, ..BoardQuery::default() };
    html! {
        a href={ (root) (page::standings(&query)) } {
            @if let Some(name) = scenario_name { bdi { (name) } "," } @else { (kind) }
            " k = " (run.k.get()) ", level " (run.level.get())
        }
        @if unranked.is_some() { " " span.tag { "No row" } }
    }
}

/// The cells of a run's row that follow whatever introduces it.
pub(super) fn result_cells(root: &str, run: &RankedRun) -> Markup {
    html! {
        td.number { a.score href={ (root) (page::run(&run.id)) } { (grouped(run.score)) } }
        td.number.roomy { (duration(run.ms)) }
        td.number.roomy { (grouped(run.faces.into())) }
        td.number.roomy { (date(run.created)) }
    }
}

pub(super) fn result_headings() -> Markup {
    html! {
        th.number { "Score" } th.number.roomy { "Time" } th.number.roomy { "Faces" } th.number.roomy { "Date" }
    }
}

pub(super) fn card(root: &str, path: &str, setup: &Setup, name: &str, details: Markup) -> Markup {
    html! {
        li.card {
            a href={ (root) (path) } {
                img src={ (root) (picture_path(setup)) } width=(WIDTH) height=(HEIGHT) alt="" loading="lazy";
                h3 { bdi { (name) } }
            }
            p { (details) }
        }
    }
}

pub(super) fn scenario_cards(root: &str, scenarios: &[PublishedScenario]) -> Markup {
    html! {
        ul.cards {
            @for scenario in scenarios {
                (card(root, &page::scenario(&scenario.uri), &scenario.setup, &scenario.name, html! {
                    "k = " (scenario.setup.size().get()) " · by "
                    a href={ (root) (page::player(&scenario.did)) } { (scenario.author) }
                }))
            }
        }
    }
}

pub(super) fn next_page(root: &str, path: &str, cursor: Option<&str>) -> Markup {
    let joint = if path.contains('?') { '&' } else { '?' };
    html! {
        @if let Some(cursor) = cursor {
            p.more { a rel="next" href={ (root) (path) (joint) "cursor=" (cursor) } { "Next page" } }
        }
    }
}
