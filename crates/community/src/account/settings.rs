//! Which site this build belongs to, and which network it is on.

use std::fmt::Display;
use std::str::FromStr;

use url::Url;

use crate::Site;
use crate::net::{Network, PLC_DIRECTORY, Reach};

#[derive(Debug, Clone)]
pub struct Settings {
    /// Makes the app this site's native client.
    pub site: Option<Site>,
    /// The default leaderboard server, if that is not the site.
    pub server: Option<Site>,
    pub network: Network,
}

impl Settings {
    /// Takes `TURNERY_SITE` and `TURNERY_SERVER` as they were at build time. `variable` reads the
    /// environment, which overrides them; an empty value means none.
    ///
    /// # Errors
    /// If a value is not the address that it should be.
    pub fn read(
        [built_site, built_server]: [Option<&str>; 2],
        variable: impl Fn(&str) -> Option<String>,
    ) -> Result<Self, String> {
        let site = variable("TURNERY_SITE").or(built_site.map(str::to_owned));
        let server = variable("TURNERY_SERVER").or(built_server.map(str::to_owned));
        let plc = variable("TURNERY_PLC").unwrap_or_else(|| PLC_DIRECTORY.to_owned());
        let plc: Url = parse("TURNERY_PLC", &plc)?;
        Ok(Self {
            site: optional("TURNERY_SITE", site)?,
            server: optional("TURNERY_SERVER", server)?,
            network: Network {
                // Only a test network has its directory on plain http, and its PDS is too.
                reach: if plc.scheme() == "http" { Reach::Anywhere } else { Reach::Secure },
                plc,
                dns: optional("TURNERY_DNS", variable("TURNERY_DNS"))?,
                web: optional("TURNERY_WEB", variable("TURNERY_WEB"))?,
            },
        })
    }
}

fn parse<T: FromStr<Err: Display>>(name: &str, value: &str) -> Result<T, String> {
    value.parse().map_err(|cause| format!("{name} cannot be used: {cause}"))
}

fn optional<T: FromStr<Err: Display>>(
    name: &str,
    value: Option<String>,
) -> Result<Option<T>, String> {
    value.filter(|value| !value.is_empty()).map(|value| parse(name, &value)).transpose()
}
