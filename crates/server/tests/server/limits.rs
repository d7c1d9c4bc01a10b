use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::folder;
use crate::process::{Server, tiny};

/// The status that a post gets after sending only `headers` and `body`.
async fn status_after(server: &Server, headers: &str, body: &str) -> String {
    let mut socket = TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap();
    let request = format!("POST /api/runs HTTP/1.1\r\nHost: test\r\n{headers}\r\n\r\n{body}");
    socket.write_all(request.as_bytes()).await.unwrap();
    let mut start = [0; 12];
    socket.read_exact(&mut start).await.unwrap();
    String::from_utf8_lossy(&start[9..]).into_owned()
}

#[tokio::test]
async fn a_body_past_the_limit_is_refused_before_it_has_come() {
    let data = folder();
    let server = Server::start(data.path(), "--max-body-bytes 1000");
    assert_eq!(status_after(&server, "Content-Length: 1001", "").await, "413");
    let unfinished = format!("3e9\r\n{}\r\n", "x".repeat(0x3e9));
    assert_eq!(status_after(&server, "Transfer-Encoding: chunked", &unfinished).await, "413");
    assert_eq!(status_after(&server, "Content-Length: 1000", &"x".repeat(1000)).await, "400");
}

#[tokio::test]
async fn a_huge_string_is_refused_where_it_matters_and_ignored_where_it_does_not() {
    let data = folder();
    let server = Server::start(data.path(), "");
    let huge = "\"\\é".repeat(5000);
    let padded = json!({ "a": huge, "name": "Ada \"L\" \\", "replay": tiny(1, 1, 0), "z": huge });
    assert_eq!(server.post_bytes(padded.to_string()).await.0, 201);
    assert_eq!(server.post(&huge, &tiny(2, 1, 0)).await.0, 400);
    assert_eq!(server.rows().await, "Ada \"L\" \\ 1600");
}

#[tokio::test]
async fn posts_are_counted_for_each_address() {
    let data = folder();
    for (flag, other_visitor) in [("", "429"), ("--behind-proxy", "400")] {
        let server = Server::start(data.path(), &format!("--posts-per-minute 2 {flag}"));
        let from = async |list: &str| {
            status_after(&server, &format!("Content-Length: 0\r\nX-Forwarded-For: {list}"), "")
                .await
        };
        assert_eq!(from("2001:db8::1").await, "400");
        assert_eq!(from("2001:db8::2").await, "400");
        assert_eq!(from("192.0.2.1, 2001:db8::3").await, "429");
        assert_eq!(from("192.0.2.1").await, other_visitor);
        assert_eq!(server.status("/api/boards").await, 200);
    }
}

#[tokio::test]
async fn a_page_has_fifty_rows_unless_asked_and_never_over_a_hundred() {
    let data = folder();
    let server = Server::start(data.path(), "--posts-per-minute 0");
    for seed in 0..101 {
        assert_eq!(server.post(&seed.to_string(), &tiny(seed, 1, 0)).await.0, 201);
    }
    for (query, rows) in [("", 50), ("&limit=1000", 100)] {
        let page = server.get(&format!("/api/standings?k=1{query}")).await;
        assert_eq!(page["runs"].as_array().unwrap().len(), rows);
    }
}

#[tokio::test]
async fn a_post_is_taken_while_others_stall_and_those_are_let_go() {
    let data = folder();
    let server = Server::start(data.path(), "--posts-per-minute 0");
    let address = server.url.trim_start_matches("http://");
    let mut unfinished = TcpStream::connect(address).await.unwrap();
    unfinished.write_all(b"POST /api/runs HTTP/1.1\r\nHost: test\r\n").await.unwrap();
    let mut stalled = Vec::new();
    for length in
        ["Content-Length: 999", "Content-Length: 999999", "Transfer-Encoding: chunked"].repeat(70)
    {
        let mut socket = TcpStream::connect(address).await.unwrap();
        let head = format!(
            "POST /api/runs HTTP/1.1\r\nHost: test\r\n{length}\r\nExpect: 100-continue\r\n\r\n"
        );
        socket.write_all(head.as_bytes()).await.unwrap();
        // "Continue" comes once the server is waiting for this body.
        socket.read_exact(&mut [0; 25]).await.unwrap();
        stalled.push(socket);
    }
    for pieces in [1, 20_000] {
        assert_eq!(server.post("Ada", &tiny(1, pieces, 0)).await.0, 201);
    }
    for mut socket in stalled {
        let mut answer = String::new();
        socket.read_to_string(&mut answer).await.unwrap();
        assert!(answer.starts_with("HTTP/1.1 408"), "{answer}");
    }
    assert_eq!(unfinished.read(&mut [0; 1]).await.unwrap_or(0), 0);
}
