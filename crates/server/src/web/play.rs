//! Serves the browser build from memory, so that no address is ever a path on the disk.

use std::collections::HashMap;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use community::{Site, digest};
use libdeflater::{CompressionLvl, Compressor};

use super::extract::Named;
use super::problem::Answer;
use super::{Shared, pages};
use crate::play::{Build, PAGE};

/// The page has its own policy in a tag, where this one rule cannot go.
const POLICY: &str = "frame-ancestors 'self'";
/// Each name in this folder has a hash of the file in it.
const HASHED: &str = "assets/";

pub(super) struct Files(HashMap<String, File>);

struct File {
    media_type: String,
    caching: &'static str,
    tag: String,
    plain: Bytes,
    /// Unless that saves next to nothing.
    gzipped: Option<Bytes>,
}

impl Files {
    pub(super) fn new(Build(files): Build) -> Self {
        Self(
            files
                .into_iter()
                .map(|(name, bytes)| (name.clone(), File::new(&name, bytes)))
                .collect(),
        )
    }
}

impl File {
    fn new(name: &str, bytes: Vec<u8>) -> Self {
        let mut gzipped = vec![0; bytes.len() - bytes.len() / 10];
        let size = Compressor::new(CompressionLvl::default()).gzip_compress(&bytes, &mut gzipped);
        let is_hashed = name.starts_with(HASHED);
        Self {
            media_type: mime_guess::from_path(name).first_or_octet_stream().to_string(),
            caching: if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" },
            // Weak, since it stands for both encodings.
            tag: format!("W/\"{}\"", digest(&[&bytes])),
            plain: bytes.into(),
            gzipped: size.ok().map(|size| Bytes::copy_from_slice(&gzipped[..size])),
        }
    }

    fn answer(&self, asked: &HeaderMap) -> Response {
        let headers = [
            (header::CONTENT_TYPE, self.media_type.as_str()),
            (header::CACHE_CONTROL, self.caching),
            (header::ETAG, &self.tag),
            (header::VARY, "accept-encoding"),
            (header::CONTENT_SECURITY_POLICY, POLICY),
        ];
        if listed(asked, header::IF_NONE_MATCH).any(|tag| tag == self.tag) {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        match self.gzipped.clone().filter(|_| takes_gzip(asked)) {
            Some(body) => (headers, [(header::CONTENT_ENCODING, "gzip")], body).into_response(),
            None => (headers, self.plain.clone()).into_response(),
        }
    }
}

fn listed(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lists = headers.get_all(name).into_iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).map(str::trim)
}

fn takes_gzip(asked: &HeaderMap) -> bool {
    listed(asked, header::ACCEPT_ENCODING).any(|coding| {
        let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
        name.trim() == "gzip" && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

/// The page's addresses are relative, so they need the final slash.
pub(super) async fn add_slash(State(app): Shared) -> Redirect {
    Redirect::permanent(&format!("{}{}/", app.site.prefix(), Site::PLAY))
}

pub(super) async fn page(app: Shared, asked: HeaderMap) -> Response {
    file(app, Ok(Named(PAGE.to_owned())), asked).await
}

pub(super) async fn file(app: Shared, name: Answer<Named<String>>, asked: HeaderMap) -> Response {
    let found = name.ok().and_then(|Named(name)| app.play.as_ref()?.0.get(&name));
    match found {
        Some(file) => file.answer(&asked),
        None => pages::missing(app).await,
    }
}
