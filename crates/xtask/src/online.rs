//! The app on a network of its own: a PDS, a PLC directory and `turnery-server`, all on loopback.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use crate::shell::{Outcome, built, command, root, run, target_dir};

/// Installs the PDS in the user's cache, if it is not there yet.
pub(crate) fn install() -> Outcome {
    run(&mut command("node", &["tests/pds/install.mjs"]))
}

/// Runs until the app is closed. The network starts empty each time; the library is kept.
pub(crate) fn run_app(link: Option<String>) -> Outcome {
    install()?;
    let node = root().join("tests/pds/node_modules/.bin/node");
    let (mut net, addresses) = start(command(node, &["tests/pds/net.mjs"]).stdin(Stdio::piped()))?;
    let at: HashMap<String, String> = serde_json::from_str(&addresses)?;

    let folder = target_dir().join("online");
    // The last network's accounts went with it.
    for stale in ["server", "app/account"] {
        drop(std::fs::remove_dir_all(folder.join(stale)));
    }
    let mut server = built("turnery-server");
    server.args(["--allow-local", "--listen", at["server"].trim_start_matches("http://")]);
    for flag in ["jetstream", "relay", "plc", "dns", "web"] {
        server.arg(format!("--{flag}")).arg(&at[flag]);
    }
    let (mut server, _) = start(server.arg("--data").arg(folder.join("server")))?;
    eprintln!("Leaderboards are at {}", at["server"]);
    eprintln!("Sign in as {} with the password {}", at["handle"], at["password"]);

    let mut app = built("turnery");
    for name in ["server", "plc", "dns", "web"] {
        app.env(format!("TURNERY_{}", name.to_uppercase()), &at[name]);
    }
    let played =
        run(app.env("TURNERY_SITE", "").env("TURNERY_DATA_DIR", folder.join("app")).args(link));
    server.kill()?;
    server.wait()?;
    // Waiting closes its input, which is what tells it to stop.
    net.wait()?;
    played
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
