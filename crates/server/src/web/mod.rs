//! The API, the pages and their pictures.

mod api;
mod bodies;
mod clip;
mod extract;
mod gallery;
mod handles;
mod limits;
mod origins;
mod pages;
mod picture;
mod play;
mod post;
mod problem;
mod serve;

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header;
use axum::middleware::{from_fn, map_response};
use axum::response::Response;
use axum::routing::{get, post};
use community::Site;
use gallery::Gallery;
use limits::Gates;
pub use limits::Limits;
pub use serve::{GRACE, serve};

use crate::indexer::Indexer;
use crate::play::Build;
use crate::store::Store;

/// Pages have no scripts, so markup that got past escaping could still do nothing.
const POLICY: &str = "default-src 'none'; img-src 'self'; style-src 'self'; form-action 'self'";

struct App {
    store: Arc<Store>,
    indexer: Option<Arc<Indexer>>,
    site: Site,
    gates: Gates,
    gallery: Gallery,
    play: Option<play::Files>,
}

type Shared = State<Arc<App>>;

/// Everything that the server answers, for [`serve`].
pub fn router(
    store: Arc<Store>,
    indexer: Option<Arc<Indexer>>,
    site: Site,
    limits: Limits,
    play: Option<Build>,
) -> Router {
    let api = Router::new()
        .route("/runs", post(post::guest_run))
        .route("/runs/{id}", get(api::run))
        .route("/runs/{id}/withdraw", post(post::withdraw))
        .route("/runs/{id}/handover", post(post::hand_over))
        .route("/index", post(post::index))
        .route("/standings", get(api::standings))
        .route("/boards", get(api::boards))
        .route("/scenarios", get(api::scenarios))
        .route("/scenario", get(api::scenario))
        .route("/players/{did}", get(api::player))
        .route("/openapi.json", get(api::description))
        .fallback(api::missing);
    let routes = Router::new()
        .nest("/api", api)
        .route("/healthz", get(api::health))
        .route(Site::RESOLVE_HANDLE, get(handles::resolve))
        .route(Site::CLIENT_METADATA, get(api::client_metadata))
        .method_not_allowed_fallback(api::wrong_method)
        .layer(from_fn(origins::allow_all))
        .route(Site::PLAY, get(play::add_slash))
        .route(&format!("{}/", Site::PLAY), get(play::page))
        .route(&format!("{}/{{*file}}", Site::PLAY), get(play::file))
        .route("/", get(pages::home))
        .route("/standings", get(pages::standings))
        .route("/runs/{id}", get(pages::run))
        .route("/scenarios", get(pages::scenarios))
        .route("/scenario", get(pages::scenario))
        .route("/players/{did}", get(pages::player))
        .route("/runs/{id}/picture.png", get(picture::of_run))
        .route("/setups/{id}/picture.png", get(picture::of_setup))
        .route("/style.css", get(pages::style))
        .route("/icon.svg", get(pages::icon));
    // A proxy may pass the site's sub-path on or strip it, so both are answered.
    let routes = match site.prefix() {
        "" => routes,
        prefix => {
            routes.clone().nest(prefix, routes).route(&format!("{prefix}/"), get(pages::home))
        }
    };
    let (gates, play) = (Gates::new(limits), play.map(play::Files::new));
    let app = App { store, indexer, site, gates, gallery: Gallery::new(), play };
    routes
        .fallback(pages::missing)
        .method_not_allowed_fallback(api::wrong_method)
        .layer(map_response(harden))
        .with_state(Arc::new(app))
}

async fn harden(mut response: Response) -> Response {
    let headers = response.headers_mut();
    let policy = header::HeaderValue::from_static(POLICY);
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(policy);
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, header::HeaderValue::from_static("nosniff"));
    response
}
