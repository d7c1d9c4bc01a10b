//! Whose certificates are trusted.

use std::sync::Arc;

use rustls::{ClientConfig, RootCertStore};
use tokio::sync::OnceCell;

use super::HttpError;

/// Trusts the system's roots, among which an office puts its own, and Mozilla's, since a phone's
/// cannot be listed. They are slow to read, so that waits for the first connection.
///
/// # Errors
/// If TLS cannot be set up.
pub async fn tls() -> Result<Arc<ClientConfig>, HttpError> {
    static SHARED: OnceCell<Arc<ClientConfig>> = OnceCell::const_new();
    let read = async || {
        let system = tokio::task::spawn_blocking(rustls_native_certs::load_native_certs).await;
        let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
        roots.add_parsable_certificates(system.map_err(HttpError::setup)?.certs);
        trusting(roots).map(Arc::new)
    };
    SHARED.get_or_try_init(read).await.cloned()
}

pub(super) fn trusting(roots: RootCertStore) -> Result<ClientConfig, HttpError> {
    #[expect(deprecated, reason = "ring builds for every target with only a C compiler")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let builder =
        ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
    Ok(builder.map_err(HttpError::setup)?.with_root_certificates(roots).with_no_client_auth())
}
