//! The client against OpenSSL's own server on loopback, with a certificate made for the test.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use rustls::RootCertStore;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;

use super::{Http, HttpError, Reach};
use crate::net::SMALL;

const CERTIFY: &str = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 \
    -keyout key.pem -out cert.pem -subj /CN=test \
    -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
const SERVE: &str = "s_server -www -accept 127.0.0.1:0 -key key.pem -cert cert.pem";

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[tokio::test]
async fn a_server_is_heard_only_with_a_trusted_certificate_for_its_own_name() {
    let folder = tempfile::tempdir().unwrap();
    let openssl = |words: &str| {
        let mut command = Command::new("openssl");
        command.current_dir(&folder).args(words.split_whitespace()).stderr(Stdio::null());
        command
    };
    assert!(openssl(CERTIFY).status().expect("openssl is installed").success());
    let mut server = Running(openssl(SERVE).stdout(Stdio::piped()).spawn().unwrap());
    let mut said = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    let port = said.find_map(|line| Some(line.strip_prefix("ACCEPT 127.0.0.1:")?.to_owned()));
    let port = port.unwrap();
    let get =
        async |http: &Http, host| http.fetch(&format!("https://{host}:{port}/"), None, SMALL).await;

    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_file(folder.path().join("cert.pem")).unwrap()).unwrap();
    let trusting = Http::new(Reach::Secure, None);
    trusting.client.set(trusting.build(super::tls::trusting(roots).unwrap()).unwrap()).unwrap();
    let page = get(&trusting, "127.0.0.1").await.unwrap();
    assert!(String::from_utf8(page).unwrap().contains("TLSv1.3, Cipher is"));
    assert!(matches!(get(&trusting, "localhost").await, Err(HttpError::Untrusted(_))));

    let shipped = Http::new(Reach::Secure, None);
    assert!(matches!(get(&shipped, "127.0.0.1").await, Err(HttpError::Untrusted(_))));
}
