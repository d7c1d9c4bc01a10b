//! What the packages say of themselves, and the templates that say it.

use std::fs;

use crate::bundle::link_schemes;
use crate::shell::{Outcome, command, read, root, variable};

pub(super) const VERSION: &str = env!("CARGO_PKG_VERSION");

pub(super) struct Release {
    /// When the last commit was made, in seconds since 1970. Every packed file has this date.
    pub(super) time: String,
    facts: Vec<(&'static str, String)>,
}

impl Release {
    pub(super) fn describe() -> Outcome<Self> {
        let committed =
            |format| read(command("git", &["log", "-1"]).arg(format!("--format={format}")));
        let site = variable("TURNERY_SITE");
        let schemes = link_schemes(site.as_deref())?;
        let facts = vec![
            // Both package managers sort a tilde before the release that it leads up to.
            ("version", VERSION.replace('-', "~")),
            ("day", committed("%cs")?),
            ("date", committed("%cD")?),
            ("handlers", schemes.iter().map(|name| format!("x-scheme-handler/{name};")).collect()),
            ("homepage", variable("TURNERY_HOMEPAGE").or(site).unwrap_or_default()),
            (
                "maintainer",
                variable("TURNERY_MAINTAINER").unwrap_or("The Turnery contributors".into()),
            ),
        ];
        Ok(Self { time: committed("%ct")?, facts })
    }

    /// A template from packaging/, with this release's facts and `more` in place of each `{{name}}`.
    pub(super) fn fill(&self, template: &str, more: &[(&'static str, String)]) -> Outcome<String> {
        let text = fs::read_to_string(root().join("packaging").join(template))?;
        Ok(fill(&text, &[&self.facts, more].concat(), template.ends_with(".xml")))
    }
}

/// A line that names an empty fact is left out.
fn fill(template: &str, facts: &[(&str, String)], is_xml: bool) -> String {
    let fill_line = |line: &str| {
        facts.iter().try_fold(line.to_owned(), |line, (name, value)| {
            let slot = format!("{{{{{name}}}}}");
            let text = if is_xml {
                value.replace('&', "&amp;").replace('<', "&lt;")
            } else {
                value.clone()
            };
            (!value.is_empty() || !line.contains(&slot)).then(|| line.replace(&slot, &text))
        })
    };
    template.split_inclusive('\n').filter_map(fill_line).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn facts_fill_their_slots_and_an_empty_one_takes_its_line_away() {
        let facts = [("name", "Q&A <x>".into()), ("page", String::new())];
        let fill = |is_xml| super::fill("By {{name}}\nAt {{page}}\nEnd\n", &facts, is_xml);
        assert_eq!(fill(false), "By Q&A <x>\nEnd\n");
        assert_eq!(fill(true), "By Q&amp;A &lt;x>\nEnd\n");
    }
}
