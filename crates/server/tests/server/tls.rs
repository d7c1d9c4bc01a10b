//! The stream over TLS, from a host whose certificate only the system's roots vouch for.

use std::process::{Command, Stdio};
use std::sync::Arc;

use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

use crate::folder;
use crate::network::Network;
use crate::process::{BINARY, Server, tiny};

const CERTIFY: &str = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 \
    -keyout key.pem -out cert.pem -subj /CN=test \
    -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";

#[tokio::test]
async fn wss_is_followed_only_once_the_system_trusts_its_certificate() {
    let (data, keys, network) = (folder(), folder(), Network::start().await);
    let mut openssl = Command::new("openssl");
    openssl.current_dir(&keys).args(CERTIFY.split_whitespace()).stderr(Stdio::null());
    assert!(openssl.status().expect("openssl is installed").success());
    let [certificate, key] = ["cert.pem", "key.pem"].map(|file| keys.path().join(file));
    let provider = Arc::clone(community::net::tls().await.unwrap().crypto_provider());
    let config =
        ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
    let config = config.unwrap().with_no_client_auth().with_single_cert(
        vec![CertificateDer::from_pem_file(&certificate).unwrap()],
        PrivateKeyDer::from_pem_file(key).unwrap(),
    );
    let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
    let front = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let plain = format!("127.0.0.1:{}", network.ports[1]);
    let flags = network
        .flags()
        .replace(&format!("ws://{plain}"), &format!("wss://{}", front.local_addr().unwrap()));
    let accept = async || acceptor.accept(front.accept().await.unwrap().0).await;

    let doubtful = Server::start(data.path(), &flags);
    assert!(accept().await.is_err());
    drop(doubtful);

    let mut command = Command::new(BINARY);
    command.env("SSL_CERT_FILE", certificate);
    let server = Server::start_with(command, data.path(), &flags);
    let mut secure = loop {
        if let Ok(secure) = accept().await {
            break secure;
        }
    };
    let mut behind = TcpStream::connect(plain).await.unwrap();
    tokio::spawn(async move { tokio::io::copy_bidirectional(&mut secure, &mut behind).await });
    server.settles().await;
    network.put_run(&network.join("alice"), "r", &tiny(1, 1, 0));
    server.comes_to("alice.test 1600").await;
}
