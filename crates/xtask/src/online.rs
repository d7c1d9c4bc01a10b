//! Turnery on a network of its own: a PDS, a PLC directory and `turnery-server`, all on loopback.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use crate::shell::{Outcome, built, cargo, command, root, run, target_dir};

const BUILD_SERVER: [&str; 4] = ["build", "--locked", "--bin", "turnery-server"];

/// Installs the PDS in the user's cache, if it is not there yet.
pub(crate) fn install() -> Outcome {
    run(&mut command("node", &["tests/pds/install.mjs"]))
}

/// Runs until the app is closed. The library is kept from one time to the next.
pub(crate) fn run_app(link: Option<String>) -> Outcome {
    let network = Network::start(None, None)?;
    // The last network's accounts went with it.
    drop(std::fs::remove_dir_all(folder().join("app/account")));
    let mut app = built("turnery");
    for name in ["server", "plc", "dns", "web"] {
        app.env(format!("TURNERY_{}", name.to_uppercase()), &network.at[name]);
    }
    run(app.env("TURNERY_SITE", "").env("TURNERY_DATA_DIR", folder().join("app")).args(link))
}

/// Has the leaderboard server serve the site until it is stopped, and prints the address last.
pub(crate) fn serve_site(site: &Path, port: Option<u16>) -> Outcome {
    run(&mut cargo(&BUILD_SERVER))?;
    let mut network = Network::start(Some(site), port)?;
    println!("{}/play/", network.at["server"]);
    Err(format!("turnery-server stopped ({})", network.server.wait()?).into())
}

/// Writes into the site what `turnery-server --play` would for that address.
pub(crate) fn place(site: &Path, address: &str, server: Option<String>) -> Outcome {
    run(&mut cargo(&BUILD_SERVER))?;
    let server = server.map(|server| format!("--server={server}"));
    run(built("turnery-server").arg("place").arg(site).arg(address).args(server))
}

fn folder() -> PathBuf {
    target_dir().join("online")
}

/// It starts empty each time, and stops when it is dropped.
struct Network {
    at: HashMap<String, String>,
    server: Child,
    net: Child,
}

impl Network {
    fn start(site: Option<&Path>, port: Option<u16>) -> Outcome<Self> {
        install()?;
        let node = root().join("tests/pds/node_modules/.bin/node");
        let mut net = command(node, &["tests/pds/net.mjs"]);
        let (net, addresses) =
            start(net.args(port.map(|port| port.to_string())).stdin(Stdio::piped()))?;
        let at: HashMap<String, String> = serde_json::from_str(&addresses)?;

        let data = folder().join("server");
        drop(std::fs::remove_dir_all(&data));
        let mut server = built("turnery-server");
        server.args(["--allow-local", "--listen", at["server"].trim_start_matches("http://")]);
        for flag in ["jetstream", "relay", "plc", "dns", "web"] {
            server.arg(format!("--{flag}")).arg(&at[flag]);
        }
        if let Some(site) = site {
            server.arg("--play").arg(site);
        }
        let (server, _) = start(server.arg("--data").arg(data))?;
        eprintln!("Leaderboards are at {}", at["server"]);
        eprintln!("Sign in as {} with the password {}", at["handle"], at["password"]);
        Ok(Self { at, server, net })
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        drop(self.server.kill());
        drop(self.server.wait());
        // Waiting closes its input, which is what tells it to stop.
        drop(self.net.wait());
    }
}

/// Starts a server, and waits for the line that it prints once it is ready.
fn start(server: &mut Command) -> Outcome<(Child, String)> {
    let mut child = server.stdout(Stdio::piped()).spawn()?;
    let mut line = String::new();
    if BufReader::new(child.stdout.as_mut().ok_or("no output")?).read_line(&mut line)? == 0 {
        return Err(format!("{} did not start", server.get_program().display()).into());
    }
    Ok((child, line))
}
