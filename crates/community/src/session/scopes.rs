//! Whether a server granted what was asked. It may grant less, or the same in other words.

use crate::collection;

pub(crate) fn allow_publishing(granted: &str) -> bool {
    let scopes = || granted.split(' ');
    let may_write = |collection| {
        ["create", "update", "delete"]
            .iter()
            .all(|action| scopes().any(|scope| allows(scope, collection, action)))
    };
    scopes().any(|scope| scope == "atproto") && collection::ALL.into_iter().all(may_write)
}

/// A scope is `repo:name?action=…` or `repo?collection=name&…`. With no action it allows all.
fn allows(scope: &str, collection: &str, action: &str) -> bool {
    let (path, query) = scope.split_once('?').unwrap_or((scope, ""));
    let given = |wanted: &'static str| {
        let pairs = url::form_urlencoded::parse(query.as_bytes());
        pairs.filter(move |(name, _)| name == wanted).map(|(_, value)| value)
    };
    let covers = |name: &str| name == "*" || name == collection;
    let has_collection = match path.split_once(':') {
        Some(("transition", "generic")) => true,
        Some(("repo", name)) => covers(name),
        _ => path == "repo" && given("collection").any(|name| covers(&name)),
    };
    has_collection && (given("action").count() == 0 || given("action").any(|name| name == action))
}

#[cfg(test)]
mod tests {
    use super::allow_publishing;
    use crate::collection::{RUN, SCENARIO};

    #[test]
    fn a_grant_must_cover_every_write_to_both_collections() {
        let grants = [
            (format!("atproto repo:{SCENARIO} repo:{RUN}"), true),
            (format!("repo?collection={RUN}&collection={SCENARIO} atproto"), true),
            ("atproto repo:*?action=create repo:*?action=update&action=delete".into(), true),
            ("atproto transition:generic".into(), true),
            ("atproto".into(), false),
            ("repo:*".into(), false),
            (format!("atproto repo:{RUN}"), false),
            (format!("atproto repo:{SCENARIO} repo:{RUN}?action=create"), false),
        ];
        for (granted, is_enough) in grants {
            assert_eq!(allow_publishing(&granted), is_enough, "{granted}");
        }
    }
}
