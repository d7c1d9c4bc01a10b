//! `turnery-server`: its command line, and its life from start to stop.

mod chore;

use std::error::Error;
use std::io::IsTerminal;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use chore::Chore;
use clap::{Args, Parser};
use community::Site;
use community::net::{Network, PLC_DIRECTORY, Reach};
use tokio::net::TcpListener;
use turnery_server::indexer::{Indexer, Sources};
use turnery_server::play::{Build, Place};
use turnery_server::store::{self, Store};
use turnery_server::web::{self, GRACE, Limits};
use url::Url;

/// Turnery's leaderboards. Every run is replayed before it is ranked.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// The folder that holds the databases
    #[arg(long, value_name = "DIR", global = true, default_value = "turnery-data")]
    data: PathBuf,
    #[command(flatten)]
    serve: Serve,
    #[command(subcommand)]
    chore: Option<Chore>,
}

#[derive(Args)]
struct Serve {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// The public address, with any sub-path [default: the one listened on]
    #[arg(long, value_name = "URL")]
    site: Option<Site>,
    /// A folder with the browser build, to serve at /play/
    #[arg(long, value_name = "DIR")]
    play: Option<PathBuf>,
    /// The Jetstream to index accounts' records from. Without it, nothing is contacted
    #[arg(long, value_name = "URL", requires = "relay")]
    jetstream: Option<Url>,
    /// The relay to ask which accounts have records
    #[arg(long, value_name = "URL", requires = "jetstream")]
    relay: Option<Url>,
    /// The directory of did:plc accounts
    #[arg(long, value_name = "URL", default_value = PLC_DIRECTORY)]
    plc: Url,
    /// The name server to ask about handles [default: the system's]
    #[arg(long, value_name = "ADDRESS")]
    dns: Option<SocketAddr>,
    /// Reconnect when the stream has said nothing for this long
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    silence_seconds: u64,
    /// Follow accounts' addresses even to http and to private networks. For tests only
    #[arg(long)]
    allow_local: bool,
    /// A server that stands in for every https host. For tests only
    #[arg(long, value_name = "URL", requires = "allow_local")]
    web: Option<Url>,
    /// Discard the index and make it again. Guests' runs, first-seen times and hides are kept
    #[arg(long)]
    rebuild: bool,
    #[command(flatten)]
    limits: Limits,
}

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> ExitCode {
    let cli = Cli::parse();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    return_large_blocks_at_once();
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .with_target(false)
        .init();
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("turnery-server: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Left alone, glibc comes to keep freed bodies in every thread's arena: 16 MiB, many times over.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "the allocator has no safe interface for this")]
fn return_large_blocks_at_once() {
    // SAFETY: it takes two integers, and no other thread has been started.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 256 * 1024) };
}

fn run(Cli { data, serve: options, chore }: Cli) -> Outcome {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = match chore {
        Some(chore) => runtime.block_on(chore.run(&data)),
        None => runtime.block_on(serve(&data, options)),
    };
    // What is cut short here is a transaction that nobody was told had committed.
    runtime.shutdown_timeout(GRACE / 4);
    outcome
}

async fn serve(data: &Path, options: Serve) -> Outcome {
    let _claim = store::claim(data, options.rebuild)?;
    let store = Store::open(data)?;
    let listener = TcpListener::bind(options.listen).await;
    let listener =
        listener.map_err(|error| format!("cannot listen on {}: {error}", options.listen))?;
    let local: Site = format!("http://{}", listener.local_addr()?).parse()?;
    let site = options.site.unwrap_or_else(|| local.clone());
    // Relative, so that the copy finds its server by whatever name that was reached.
    let server = Some("..".to_owned());
    let place = Place { address: site.play(), server, plc: options.plc.clone() };
    let play = options.play.map(|folder| Build::read(&folder, &place)).transpose()?;

    let mut indexer = None;
    if let Some((jetstream, relay)) = options.jetstream.zip(options.relay) {
        let reach = if options.allow_local { Reach::Anywhere } else { Reach::Public };
        let network = Network { plc: options.plc, dns: options.dns, web: options.web, reach };
        let silence = Duration::from_secs(options.silence_seconds);
        let sources = Sources { jetstream, relay, network, silence };
        indexer = Some(Indexer::start(Arc::clone(&store), sources).await?);
    }
    let router = web::router(store, indexer, site, options.limits, play);

    let stop = stop_signal()?;
    println!("listening on {local}");
    web::serve(listener, router, stop).await;
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {} }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
