//! Which addresses a request may go to.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::{Host, Url};

/// How far to trust an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// https, on the public internet: for a server that follows strangers' addresses.
    Public,
    /// https, anywhere: a player's own PDS may be on their own network.
    Secure,
    /// http too: for addresses that the user gave, and for tests.
    Anywhere,
}

impl Reach {
    /// Whether `url` may be asked. Under [`Reach::Public`] a name is judged later, once resolved.
    pub fn allows(self, url: &Url) -> bool {
        match (self, url.scheme(), url.host()) {
            (Self::Anywhere, "http" | "https", _) | (Self::Secure, "https", _) => true,
            (Self::Public, "https", Some(Host::Domain(_))) => true,
            (Self::Public, "https", Some(Host::Ipv4(ip))) => is_public(ip.into()),
            (Self::Public, "https", Some(Host::Ipv6(ip))) => is_public(ip.into()),
            _ => false,
        }
    }
}

/// The blocks of IANA's special-purpose registries that are not globally reachable.
const RESERVED_V4: [([u8; 4], u32); 14] = [
    ([0, 0, 0, 0], 8),
    ([10, 0, 0, 0], 8),
    ([100, 64, 0, 0], 10),
    ([127, 0, 0, 0], 8),
    ([169, 254, 0, 0], 16),
    ([172, 16, 0, 0], 12),
    ([192, 0, 0, 0], 24),
    ([192, 0, 2, 0], 24),
    ([192, 88, 99, 0], 24),
    ([192, 168, 0, 0], 16),
    ([198, 18, 0, 0], 15),
    ([198, 51, 100, 0], 24),
    ([203, 0, 113, 0], 24),
    ([224, 0, 0, 0], 3),
];

/// Whether `ip` is on the public internet.
pub fn is_public(ip: IpAddr) -> bool {
    match ip.to_canonical() {
        IpAddr::V4(ip) => !RESERVED_V4.iter().any(|&(block, bits)| {
            (ip.to_bits() ^ Ipv4Addr::from(block).to_bits()).leading_zeros() >= bits
        }),
        IpAddr::V6(ip) => is_global_unicast(ip),
    }
}

fn is_global_unicast(ip: Ipv6Addr) -> bool {
    match ip.segments() {
        // Teredo and 6to4 can wrap a private IPv4 address; the others are for documentation.
        [0x2001, ..0x200 | 0xdb8, ..] | [0x2002, ..] | [0x3fff, ..0x1000, ..] => false,
        [first, ..] => (0x2000..0x4000).contains(&first),
    }
}

/// Drops private addresses as a name resolves, so the address checked is the one connected to.
pub(super) struct PublicNames;

impl Resolve for PublicNames {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await?;
            let public: Vec<_> = found.filter(|address| is_public(address.ip())).collect();
            if public.is_empty() {
                return Err(format!("{} has no public address", name.as_str()).into());
            }
            Ok(Box::new(public.into_iter()) as Addrs)
        })
    }
}
