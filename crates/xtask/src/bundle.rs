//! Configuration to merge with `tauri build --config`, for what only a release knows.

use std::fs;

use serde_json::{Value, json};

use crate::shell::{Outcome, target_dir, variable};
use crate::{notices, setup};

/// Turnery's own scheme, then the one that sign-in returns on: the site's host, reversed.
pub(crate) fn link_schemes(site: Option<&str>) -> Outcome<Vec<String>> {
    let mut schemes = vec!["turnery".to_owned()];
    if let Some(site) = site {
        let address = site.strip_prefix("https://").ok_or("the site must start with https://")?;
        let host = address.split(['/', ':']).next().unwrap_or_default().to_lowercase();
        schemes.push(host.rsplit('.').collect::<Vec<_>>().join("."));
    }
    Ok(schemes)
}

/// Makes installers and phones register the site's scheme.
pub(crate) fn link_config(site: &str) -> Outcome<Value> {
    let schemes = link_schemes(Some(site))?;
    let links = json!({
        "desktop": { "schemes": schemes },
        "mobile": [{ "scheme": schemes, "appLink": false }],
    });
    Ok(json!({ "plugins": { "deep-link": links } }))
}

/// The links and the version of a release, and its licence notices, which this writes.
pub(crate) fn release_config(targets: &[String]) -> Outcome<Value> {
    setup::npm_packages()?;
    let licences = target_dir().join(notices::FILE);
    fs::write(&licences, notices::for_programs(&["turnery"], targets)?)?;

    let mut config = variable("TURNERY_SITE").map_or(Ok(json!({})), |site| link_config(&site))?;
    // Android's version code is derived from this alone, and not from Cargo.toml.
    config["version"] = env!("CARGO_PKG_VERSION").into();
    config["bundle"] = json!({ "resources": { licences.to_string_lossy(): notices::FILE } });
    Ok(config)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_sites_scheme_joins_turnerys_own_on_every_platform() {
        let config = super::link_config("https://Play.Example.org:8443/turnery").unwrap();
        assert_eq!(config.to_string().matches(r#"["turnery","org.example.play"]"#).count(), 2);
        assert!(super::link_config("play.example.org").is_err());
    }
}
