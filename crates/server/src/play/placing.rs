//! What is written into the browser build once its address is known. Doing it again replaces it.

use std::collections::BTreeMap;

use community::browser::Hosting;
use community::{Site, digest};
use maud::html;
use serde_json::json;
use url::Url;

use super::{PAGE, WORKER};

const CLIENT: &str = Site::CLIENT_METADATA.split_at(1).1;
pub(super) const FILES: [&str; 3] = [PAGE, WORKER, CLIENT];

/// Where a copy is served, and what it is to use there.
#[derive(Debug)]
pub struct Place {
    pub address: Site,
    /// Its leaderboard server. This may be relative to the address.
    pub server: Option<String>,
    pub plc: Url,
}

impl Place {
    /// [`FILES`] as they are to be here, or what the build lacks.
    pub(super) fn files(
        &self,
        build: &BTreeMap<String, Vec<u8>>,
    ) -> Result<impl Iterator<Item = (String, Vec<u8>)> + use<>, String> {
        let text = |name| std::str::from_utf8(build.get(name)?).ok();
        let foreign = |name| format!("its {name} is another program's");
        let page = text(PAGE).and_then(|page| self.page(page)).ok_or_else(|| foreign(PAGE))?;
        // A browser keeps the page until its service worker names another revision.
        let revision = digest(&[page.as_bytes()]);
        let worker = text(WORKER).and_then(|worker| with_revision(worker, &revision));
        let worker = worker.ok_or_else(|| foreign(WORKER))?;
        let client = format!("{:#}\n", self.address.browser_metadata());
        Ok(FILES.map(String::from).into_iter().zip([page, worker, client].map(String::into_bytes)))
    }

    fn page(&self, page: &str) -> Option<String> {
        let hosting = Hosting {
            address: Some(self.address.clone()),
            server: self.server.clone(),
            plc: Some(self.plc.clone()),
        };
        let tag = format!(r#"name="{}" content=""#, Hosting::TAG);
        let page = rewrite(page, &tag, |_| escaped(&json!(hosting).to_string()))?;
        // Those who draw previews do not resolve a relative address.
        rewrite(&page, r#"property="og:image" content=""#, |picture| {
            let name = picture.rsplit('/').next().unwrap_or(picture);
            escaped(&self.address.at("/", ())) + name
        })
    }
}

/// `text` with a new value between `opening` and the next double quote.
fn rewrite(text: &str, opening: &str, value: impl FnOnce(&str) -> String) -> Option<String> {
    let (before, rest) = text.split_once(opening)?;
    let (old, after) = rest.split_once('"')?;
    Some(format!("{before}{opening}{}\"{after}", value(old)))
}

/// Workbox lists each file as `{"revision":"…","url":"…"}`.
fn with_revision(worker: &str, revision: &str) -> Option<String> {
    let (before, after) = worker.split_at(worker.find(&format!(r#"","url":"{PAGE}""#))?);
    Some(format!("{}\"{revision}{after}", before.rsplit_once('"')?.0))
}

fn escaped(text: &str) -> String {
    html! { (text) }.into_string()
}
