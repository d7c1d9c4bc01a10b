use std::io::{ErrorKind, Read, Write};
use std::net::TcpListener;

use community::Site;
use community::net::{Http, HttpError, Reach, is_public};

#[test]
fn only_the_public_internet_is_public() {
    let private = "0.0.0.0 10.1.2.3 100.64.0.1 100.127.255.255 127.0.0.1 169.254.0.9 172.16.0.1 \
        172.31.255.255 192.168.1.1 198.19.0.1 203.0.113.7 224.0.0.1 255.255.255.255 :: ::1 fe80::1 \
        fd00::1 ff02::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1:: 2001::1 2001:db8::1";
    let public = "9.255.255.255 11.0.0.0 100.128.0.0 172.32.0.0 223.255.255.255 2a00::1 \
        2001:200::1 ::ffff:11.0.0.1";
    for (list, expected) in [(private, false), (public, true)] {
        for ip in list.split_whitespace() {
            assert_eq!(is_public(ip.parse().unwrap()), expected, "{ip}");
        }
    }
}

#[test]
fn a_strangers_address_must_be_https_however_its_host_is_spelt() {
    let allowed = |reach: Reach, url: &str| reach.allows(&url.parse().unwrap());
    assert!(allowed(Reach::Public, "https://pds.example/"));
    for url in
        ["http://pds.example", "https://2130706433", "https://0x7f.1", "https://[::1]", "file:///a"]
    {
        assert!(!allowed(Reach::Public, url), "{url}");
    }
    assert!(
        allowed(Reach::Secure, "https://10.0.0.1") && !allowed(Reach::Secure, "http://10.0.0.1")
    );
    assert!(allowed(Reach::Anywhere, "http://10.0.0.1") && !allowed(Reach::Anywhere, "file:///a"));
}

#[tokio::test]
async fn a_name_that_resolves_to_loopback_is_never_connected_to() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let url = format!("https://localhost:{}/", listener.local_addr().unwrap().port());
    let error = Http::new(Reach::Public, None).fetch(&url, None, 100).await.unwrap_err();
    assert!(
        matches!(error, HttpError::Unreachable { cause, .. } if cause.contains("no public address"))
    );
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[tokio::test]
async fn an_endless_answer_is_cut_off() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let (mut socket, _) = listener.accept().unwrap();
        _ = socket.read(&mut [0; 1024]);
        socket.write_all(b"HTTP/1.1 200 OK\r\n\r\n").unwrap();
        while socket.write_all(&[b' '; 4096]).is_ok() {}
    });
    let answer = Http::new(Reach::Anywhere, None).fetch(&url, None, 100_000).await;
    assert!(matches!(answer, Err(HttpError::TooLarge(_))));
}

#[test]
fn a_site_keeps_its_sub_path_and_names_its_own_scheme() {
    let site: Site = " Play.Example.org/turnery/ ".parse().unwrap();
    assert_eq!(site.at("/a", [("q", "b&c")]), "https://play.example.org/turnery/a?q=b%26c");
    assert_eq!(site.redirect_uri(), "org.example.play:/callback");
    for text in ["", "ftp://a.example", "https://u:p@a.example", "https://a.example/?q", "a b"] {
        assert!(text.parse::<Site>().is_err(), "{text}");
    }
}

#[cfg(feature = "sign-in")]
#[test]
fn a_login_is_read_as_people_type_it() {
    use community::session::Login;
    let read = |text: &str| text.parse::<Login>().ok();
    for text in [
        "alice.test",
        " @Alice.Test ",
        "@ alice. test",
        "at://alice.test",
        "\u{202a}@alice.test\u{202c}",
    ] {
        assert_eq!(read(text), Some(Login::Name("alice.test".parse().unwrap())), "{text}");
    }
    assert_eq!(read(" DID:PLC:Abc"), Some(Login::Did("did:plc:abc".parse().unwrap())));
    assert_eq!(read("HTTPS://Pds.Example/"), Some(Login::Server("pds.example".parse().unwrap())));
    for text in ["", "@", "alice", "alice@mail.example", "http://pds.example"] {
        assert_eq!(read(text), None, "{text}");
    }
}
