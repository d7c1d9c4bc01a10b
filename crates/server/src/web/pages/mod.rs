//! The HTML pages. Each asks the API's own handler, and shows a refusal as a page too.

mod layout;
mod parts;
mod views;

use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use community::api::BoardQuery;
use community::id::Did;
use layout::respond;

use super::Shared;
use super::api::{self, Address, Search};
use super::extract::{Ask, Named};
use super::problem::Answer;
use crate::store::{self, Paging, StoreError};

pub(super) async fn home(app: Shared, paging: Answer<Ask<Paging>>) -> Response {
    let page = async {
        let directory = api::boards(app.clone(), paging?).await?;
        Ok(views::home(app.site.prefix(), &directory))
    };
    respond(&app, page.await)
}

pub(super) async fn standings(
    app: Shared,
    query: Answer<Ask<BoardQuery>>,
    paging: Answer<Ask<Paging>>,
) -> Response {
    let page = async {
        let standings = api::standings(app.clone(), query?, paging?).await?;
        Ok(views::standings(app.site.prefix(), &standings))
    };
    respond(&app, page.await)
}

pub(super) async fn run(app: Shared, id: Answer<Named<String>>) -> Response {
    let page = async {
        let Named(id) = id?;
        let run = app.store.read(move |db| store::standings::run(db, &id)).await?;
        Ok(views::run(app.site.prefix(), &run))
    };
    respond(&app, page.await)
}

pub(super) async fn scenarios(
    app: Shared,
    search: Answer<Ask<Search>>,
    paging: Answer<Ask<Paging>>,
) -> Response {
    let page = async {
        let Ask(search) = search?;
        let list = api::scenarios(app.clone(), Ask(search.clone()), paging?).await?;
        Ok(views::scenarios(app.site.prefix(), &search.q, &list))
    };
    respond(&app, page.await)
}

pub(super) async fn scenario(app: Shared, address: Answer<Ask<Address>>) -> Response {
    let page = async {
        let scenario = api::scenario(app.clone(), address?).await?;
        let query = BoardQuery { scenario: Some(scenario.uri.clone()), ..BoardQuery::default() };
        let standings = api::standings(app.clone(), Ask(query), Ask(Paging::default())).await?;
        Ok(views::scenario(app.site.prefix(), &scenario, &standings))
    };
    respond(&app, page.await)
}

pub(super) async fn player(
    app: Shared,
    did: Answer<Named<Did>>,
    paging: Answer<Ask<Paging>>,
) -> Response {
    let page = async {
        let profile = api::player(app.clone(), did?, paging?).await?;
        Ok(views::player(app.site.prefix(), &profile))
    };
    respond(&app, page.await)
}

pub(super) async fn missing(State(app): Shared) -> Response {
    respond(&app, Err(StoreError::Missing("page").into()))
}

pub(super) async fn style() -> impl IntoResponse {
    asset("text/css", include_str!("style.css"))
}

pub(super) async fn icon() -> impl IntoResponse {
    asset("image/svg+xml", include_str!("../../../../../icons/icon.svg"))
}

fn asset(media_type: &'static str, text: &'static str) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, "max-age=3600")], text)
}
