//! Takes connections, and lets none be held for ever.

use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

/// For a request's headers, counted from the end of the answer before.
const TIME_FOR_HEADERS: Duration = Duration::from_secs(10);
/// After this a connection takes no new request, and has as long again to finish the last.
const LIFETIME: Duration = Duration::from_secs(150);
/// How long open requests get to finish once the server is told to stop.
pub const GRACE: Duration = Duration::from_secs(1);

/// Answers with `router` until `stop`.
pub async fn serve(mut listener: TcpListener, router: Router, stop: impl Future<Output = ()>) {
    let (stopping, mut stop) = (watch::Sender::new(()), pin!(stop));
    loop {
        tokio::select! {
            (socket, peer) = Listener::accept(&mut listener) => {
                tokio::spawn(converse(socket, peer, router.clone(), stopping.subscribe()));
            }
            () = &mut stop => break,
        }
    }
    drop(listener);
    stopping.send_replace(());
    _ = timeout(GRACE, stopping.closed()).await;
}

async fn converse(
    socket: TcpStream,
    peer: SocketAddr,
    router: Router,
    mut stopping: watch::Receiver<()>,
) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(TIME_FOR_HEADERS).max_buf_size(64 * 1024);
    let mut connection = pin!(builder.serve_connection(TokioIo::new(socket), service));
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.changed() => {}
        () = sleep(LIFETIME) => {}
    }
    connection.as_mut().graceful_shutdown();
    _ = timeout(LIFETIME, connection).await;
}
