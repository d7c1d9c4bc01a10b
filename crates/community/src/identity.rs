//! Who is who: handles to DIDs, DIDs to documents, and the check that the two agree.

use std::net::SocketAddr;

use atrium_api::did_doc::DidDocument;
use hickory_resolver::TokioResolver;
use hickory_resolver::config::{NameServerConfig, ResolverConfig};
use hickory_resolver::net::NetError;
use hickory_resolver::net::runtime::TokioRuntimeProvider;
use hickory_resolver::proto::rr::RData;

use crate::IdentityError;
use crate::id::{Did, Handle};
use crate::net::{Http, HttpError, Network, SMALL, address};

/// An account as the network describes it now.
#[derive(Clone, Debug)]
pub struct Identity {
    pub did: Did,
    /// The handle that the account claims, if that handle points back to it.
    pub handle: Option<Handle>,
    /// The handle that it claims, if that could not be checked just now.
    pub unchecked: Option<Handle>,
    /// The server that keeps its repository.
    pub pds: String,
}

impl Identity {
    /// Its handle, given the one that was `known` before. An outage takes nobody's handle away.
    pub fn handle_or(&self, known: Option<Handle>) -> Option<Handle> {
        self.handle.clone().or(known.filter(|known| self.unchecked.as_ref() == Some(known)))
    }
}

/// Looks accounts up, in DNS, on the web and in the PLC directory.
#[derive(Clone, Debug)]
pub struct Directory {
    network: Network,
    plc: Http,
    web: Http,
}

impl Directory {
    pub fn new(network: &Network) -> Self {
        Self { network: network.clone(), plc: network.trusting(), web: network.guarded() }
    }

    /// The account behind `did`.
    ///
    /// # Errors
    /// If its document cannot be had or names no PDS. A handle that fails its check is no error.
    pub async fn identify(&self, did: &Did) -> Result<Identity, IdentityError> {
        let document = self.document(did).await?;
        let pds = document.get_pds_endpoint();
        let pds = pds.ok_or_else(|| IdentityError::Homeless(did.to_string()))?;
        let mut identity = Identity { did: did.clone(), handle: None, unchecked: None, pds };
        if let Some(claimed) = claimed_handle(&document) {
            match self.did_of(&claimed).await {
                Ok(owner) if owner == *did => identity.handle = Some(claimed),
                Ok(_) | Err(IdentityError::UnknownHandle(_)) => {}
                Err(_) => identity.unchecked = Some(claimed),
            }
        }
        Ok(identity)
    }

    /// The account that `handle` points to and that claims it in return.
    ///
    /// # Errors
    /// If either half of that is missing.
    pub async fn owner_of(&self, handle: &Handle) -> Result<Did, IdentityError> {
        let did = self.did_of(handle).await?;
        if claimed_handle(&self.document(&did).await?).as_ref() != Some(handle) {
            return Err(IdentityError::Unclaimed(handle.to_string()));
        }
        Ok(did)
    }

    pub(crate) async fn document(&self, did: &Did) -> Result<DidDocument, IdentityError> {
        let unknown = || IdentityError::UnknownDid(did.to_string());
        let is_plc = did.starts_with("did:plc:");
        let (http, url) = if is_plc {
            (&self.plc, address(self.network.plc.as_str(), &format!("/{}", did.as_str()), ()))
        } else {
            let host = did.strip_prefix("did:web:").and_then(|host| host.parse::<Handle>().ok());
            let host = host.ok_or_else(unknown)?;
            (&self.web, format!("https://{}/.well-known/did.json", host.as_str()))
        };
        match http.json::<DidDocument>(&url, None, SMALL).await {
            Ok(document) if document.id == did.as_str() => Ok(document),
            Ok(_) => Err(unknown()),
            // The directory's specification gives a tombstone 410. The directory gives it 404,
            // and only the words tell it from a DID that it never had.
            Err(HttpError::Refused { status, message, .. })
                if is_plc
                    && (status == 410
                        || status == 404 && message.starts_with("DID not available")) =>
            {
                Err(IdentityError::Deleted(did.to_string()))
            }
            Err(HttpError::Refused { status, .. }) if matches!(status.as_u16(), 404 | 410) => {
                Err(unknown())
            }
            Err(error) => Err(error.into()),
        }
    }

    async fn did_of(&self, handle: &Handle) -> Result<Did, IdentityError> {
        let by_dns = did_in_dns(self.network.dns, handle).await;
        if let Ok(Some(did)) = by_dns {
            return Ok(did);
        }
        let url = format!("https://{}/.well-known/atproto-did", handle.as_str());
        let by_web = match self.web.fetch(&url, None, SMALL).await {
            Ok(body) => String::from_utf8_lossy(&body).trim().parse().ok(),
            // A mistyped handle has no web server either; only a silent DNS means being offline.
            Err(HttpError::Unreachable { .. }) if by_dns.is_ok() => None,
            Err(error) if error.is_outage() => Err(error)?,
            Err(_) => None,
        };
        by_web.ok_or_else(|| match by_dns {
            Ok(_) => IdentityError::UnknownHandle(handle.to_string()),
            Err(_) => IdentityError::NoNameServer(handle.to_string()),
        })
    }
}

fn claimed_handle(document: &DidDocument) -> Option<Handle> {
    let mut aliases = document.also_known_as.iter().flatten();
    aliases.find_map(|alias| alias.strip_prefix("at://")?.to_ascii_lowercase().parse().ok())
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
