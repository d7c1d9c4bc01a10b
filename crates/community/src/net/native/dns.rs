//! Handles in DNS.

use std::net::SocketAddr;

use hickory_resolver::TokioResolver;
use hickory_resolver::config::{NameServerConfig, ResolverConfig};
use hickory_resolver::net::NetError;
use hickory_resolver::net::runtime::TokioRuntimeProvider;
use hickory_resolver::proto::rr::RData;

use crate::IdentityError;
use crate::id::{Did, Handle};
use crate::identity::Names;

/// A name server, or without one the system's.
#[derive(Debug)]
pub(super) struct Dns(pub(super) Option<SocketAddr>);

#[async_trait::async_trait]
impl Names for Dns {
    async fn did_of(&self, handle: &Handle) -> Result<Option<Did>, IdentityError> {
        let found = did_in_dns(self.0, handle).await;
        found.map_err(|_| IdentityError::NoNameServer(handle.to_string()))
    }
}

async fn did_in_dns(server: Option<SocketAddr>, handle: &Handle) -> Result<Option<Did>, NetError> {
    let builder = match server {
        None => TokioResolver::builder_tokio()?,
        Some(server) => {
            let mut name_server = NameServerConfig::udp(server.ip());
            name_server.connections.iter_mut().for_each(|udp| udp.port = server.port());
            let config = ResolverConfig::from_parts(None, Vec::new(), vec![name_server]);
            TokioResolver::builder_with_config(config, TokioRuntimeProvider::default())
        }
    };
    let name = format!("_atproto.{}.", handle.as_str());
    let lookup = match builder.build()?.txt_lookup(name).await {
        Err(error) if error.is_no_records_found() => return Ok(None),
        lookup => lookup?,
    };
    let mut dids = lookup.answers().iter().filter_map(|record| match &record.data {
        RData::TXT(text) => text.to_string().strip_prefix("did=")?.parse::<Did>().ok(),
        _ => None,
    });
    // Records that disagree name nobody.
    Ok(dids.next().filter(|first| dids.all(|other| other == *first)))
}
