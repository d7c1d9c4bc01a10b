//! A network that can misbehave: Jetstream, a relay, a PDS, the PLC directory, DNS and the web,
//! all from one model. The real PDS is met in the app's tests.

use std::collections::{BTreeMap, BTreeSet};
use std::future::IntoFuture;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use cohesion::{Replay, Scenario, Setup, Size};
use community::record::{CheckedRun, RunRecord, ScenarioRecord};
use futures_util::SinkExt;
use serde_json::{Value, json, to_value};
use tokio::net::{TcpListener, TcpStream, UdpSocket};
use tokio_tungstenite::tungstenite::handshake::server::Request as Handshake;

use crate::eventually;
use crate::process::Server;

pub(crate) const PDS_STATUS: &str = "/xrpc/com.atproto.sync.getRepoStatus";
const CID: &str = "bafyreiaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa";

#[derive(Default)]
pub(crate) struct Model {
    /// What the stream tells, in order, each with its time.
    pub(crate) log: Vec<(i64, String)>,
    /// Sockets up to this count say nothing more, and stay open.
    pub(crate) silenced: usize,
    pub(crate) sockets: usize,
    pub(crate) asked: Vec<String>,
    /// DID to the handle that it claims, and handle to the DID that it points to.
    pub(crate) claims: BTreeMap<String, String>,
    pub(crate) handles: BTreeMap<String, String>,
    /// Why an account is not active, by its PDS; and the accounts that only the relay has taken down.
    pub(crate) inactive: BTreeMap<String, &'static str>,
    pub(crate) relay_takedowns: BTreeSet<String>,
    pub(crate) tombstones: BTreeSet<String>,
    /// In place of the real directory's 404.
    pub(crate) tombstone_status: Option<u16>,
    /// Accounts that the relay and the stream know nothing of.
    pub(crate) uncrawled: BTreeSet<String>,
    /// A path, and the status and error that it is answered with.
    pub(crate) faults: BTreeMap<&'static str, (u16, &'static str)>,
    pub(crate) omits_rev: bool,
    /// Each account and collection that the relay has ever seen together.
    listed: BTreeSet<(String, String)>,
    revs: BTreeMap<String, String>,
    records: BTreeMap<String, Value>,
    clock: i64,
    is_quiet: bool,
}

#[derive(Clone)]
pub(crate) struct Network {
    model: Arc<Mutex<Model>>,
    pub(crate) ports: [u16; 3],
}

pub(crate) fn run(replay: &Replay) -> Value {
    to_value(RunRecord::write(&CheckedRun::new(replay.clone()).unwrap(), None)).unwrap()
}

pub(crate) fn scenario(name: &str, cells: &[i64]) -> Value {
    let setup = Setup::new(Size::DEFAULT, cells.iter().copied()).unwrap();
    to_value(ScenarioRecord::write(&Scenario { name: name.to_owned(), setup }).unwrap()).unwrap()
}

impl Network {
    pub(crate) async fn start() -> Self {
        let http = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let stream = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let dns = UdpSocket::bind("127.0.0.1:0").await.unwrap();
        let ports = [http.local_addr(), stream.local_addr(), dns.local_addr()];
        let network = Self { model: Arc::default(), ports: ports.map(|at| at.unwrap().port()) };
        let router = Router::new().fallback(answer).with_state(network.clone());
        tokio::spawn(axum::serve(http, router).into_future());
        let teller = network.clone();
        tokio::spawn(async move {
            while let Ok((socket, _)) = stream.accept().await {
                tokio::spawn(teller.clone().tell(socket));
            }
        });
        tokio::spawn(async move {
            let mut packet = [0; 512];
            while let Ok((length, sender)) = dns.recv_from(&mut packet).await {
                // The question, turned into the answer "no such name".
                packet[2..4].copy_from_slice(&[0x81, 0x83]);
                _ = dns.send_to(&packet[..length], sender).await;
            }
        });
        network
    }

    pub(crate) fn guarded_flags(&self) -> String {
        let [http, stream, dns] = self.ports.map(|port| format!("127.0.0.1:{port}"));
        format!(
            "--jetstream ws://{stream} --relay http://{http}/relay --plc http://{http} --dns {dns}"
        )
    }

    pub(crate) fn flags(&self) -> String {
        format!("{} --allow-local --web http://127.0.0.1:{}", self.guarded_flags(), self.ports[0])
    }

    pub(crate) fn model(&self) -> MutexGuard<'_, Model> {
        self.model.lock().unwrap()
    }

    /// A new account, `name.test`.
    pub(crate) fn join(&self, name: &str) -> String {
        let did = format!("did:plc:{name}");
        self.rename(&did, &format!("{name}.test"));
        did
    }

    pub(crate) fn rename(&self, did: &str, handle: &str) {
        let mut model = self.model();
        model.claims.insert(did.into(), handle.into());
        model.handles.insert(handle.into(), did.into());
        model.emit(did, "identity", json!({ "handle": "not.to.be.trusted" }));
    }

    pub(crate) fn set_active(&self, did: &str, active: bool) {
        let mut model = self.model();
        model.inactive.remove(did);
        model.inactive.extend((!active).then(|| (did.to_owned(), "deactivated")));
        model.emit(did, "account", json!({ "active": active }));
    }

    pub(crate) fn delete_account(&self, did: &str) {
        let mut model = self.model();
        model.inactive.insert(did.into(), "deleted");
        model.emit(did, "account", json!({ "active": false, "status": "deleted" }));
    }

    /// Does `change` without a word on the stream.
    pub(crate) fn quietly<T>(&self, change: impl FnOnce() -> T) -> T {
        self.model().is_quiet = true;
        let done = change();
        self.model().is_quiet = false;
        done
    }

    /// Writes `record`, and gives its address.
    pub(crate) fn put(&self, did: &str, key: &str, record: Value) -> String {
        let uri = format!("at://{did}/{}/{key}", record["$type"].as_str().unwrap());
        let mut model = self.model();
        let is_new = model.records.insert(uri.clone(), record.clone()).is_none();
        model.commit(&uri, if is_new { "create" } else { "update" }, record);
        uri
    }

    pub(crate) fn put_run(&self, did: &str, key: &str, replay: &Replay) -> String {
        self.put(did, key, run(replay))
    }

    pub(crate) fn delete(&self, uri: &str) {
        let mut model = self.model();
        model.records.remove(uri);
        model.commit(uri, "delete", Value::Null);
    }

    async fn tell(self, socket: TcpStream) -> Option<()> {
        let mut cursor = i64::MAX;
        let handshake =
            tokio_tungstenite::accept_hdr_async(socket, |request: &Handshake, response| {
                cursor = query(request.uri())["cursor"].parse().unwrap();
                Ok(response)
            });
        let mut socket = handshake.await.ok()?;
        self.model().sockets += 1;
        let (number, mut told) = (self.model().sockets, 0);
        loop {
            let is_silenced = number <= self.model().silenced;
            let next = self.model().log.get(told).filter(|_| !is_silenced).cloned();
            let Some((time, message)) = next else {
                tokio::time::sleep(Duration::from_millis(10)).await;
                continue;
            };
            told += 1;
            if time >= cursor {
                socket.send(message.into()).await.ok()?;
            }
        }
    }
}

impl Model {
    fn emit(&mut self, did: &str, kind: &str, body: Value) {
        self.clock = jiff::Timestamp::now().as_microsecond().max(self.clock + 2);
        let event = json!({ "did": did, "time_us": self.clock, "kind": kind, kind: body });
        if !self.is_quiet && !self.uncrawled.contains(did) {
            self.log.push((self.clock, event.to_string()));
        }
    }

    fn commit(&mut self, uri: &str, operation: &str, record: Value) {
        let [_, _, did, collection, rkey] = uri.split('/').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let rev = revision(jiff::Timestamp::now().as_microsecond().max(self.clock + 1));
        self.revs.insert(did.into(), rev.clone());
        if !self.uncrawled.contains(did) {
            self.listed.insert((did.into(), collection.into()));
        }
        let commit = json!({
            "rev": rev, "operation": operation,
            "collection": collection, "rkey": rkey, "cid": CID, "record": record,
        });
        self.emit(did, "commit", commit);
    }
}

/// A TID that sorts as `time` does.
fn revision(time: i64) -> String {
    let digit =
        |place: u32| b"234567abcdefghijklmnopqrstuvwxyz"[(time << 10 >> (5 * place) & 31) as usize];
    (0..13).rev().map(|place| char::from(digit(place))).collect()
}

fn query(uri: &axum::http::Uri) -> BTreeMap<String, String> {
    serde_urlencoded::from_str(uri.query().unwrap_or_default()).unwrap()
}

fn refusal(status: u16, error: &str) -> Response {
    let status = StatusCode::from_u16(status).unwrap();
    let wait = (status == 429).then_some([("retry-after", "3600")]);
    (status, wait, json!({ "error": error, "message": error }).to_string()).into_response()
}

fn plc_refusal(status: u16, words: &str, did: &str) -> Response {
    let body = json!({ "message": format!("{words}: {did}") }).to_string();
    (StatusCode::from_u16(status).unwrap(), body).into_response()
}

fn repo_status(inactive: Option<&str>, rev: Option<&String>) -> Value {
    json!({ "active": inactive.is_none(), "status": inactive, "rev": rev.filter(|_| inactive.is_none()) })
}

async fn answer(State(network): State<Network>, request: Request) -> Response {
    let (mut model, path, query) = (network.model(), request.uri().path(), query(request.uri()));
    model.asked.push(path.to_owned());
    if let Some(&(status, error)) = model.faults.get(path) {
        return refusal(status, error);
    }
    let after = query.get("cursor").cloned().unwrap_or_default();
    let did = query.get("did").cloned().unwrap_or_default();
    let inactive = model.inactive.get(&did).copied();
    let body = match path.replace("/xrpc/com.atproto.", " ").trim() {
        "/.well-known/atproto-did" => {
            let host = request.headers()["host"].to_str().unwrap();
            return model.handles.get(host).cloned().ok_or(StatusCode::NOT_FOUND).into_response();
        }
        "/relay sync.listReposByCollection" => {
            let with_some = model.listed.iter().filter(|(_, name)| *name == query["collection"]);
            let next = with_some.map(|(did, _)| did).find(|&did| *did > after);
            json!({ "repos": Vec::from_iter(next.map(|did| json!({ "did": did }))), "cursor": next })
        }
        "/relay sync.getRepoStatus" if model.uncrawled.contains(&did) => {
            return refusal(404, "RepoNotFound");
        }
        // It hears only the stream, so a deletion may not have reached it.
        "/relay sync.getRepoStatus" => {
            let takedown = model.relay_takedowns.contains(&did).then_some("takendown");
            repo_status(takedown.or(inactive.filter(|&why| why != "deleted")), None)
        }
        "sync.getRepoStatus" if inactive == Some("deleted") => return refusal(400, "RepoNotFound"),
        "sync.getRepoStatus" => {
            repo_status(inactive, model.revs.get(&did).filter(|_| !model.omits_rev))
        }
        "repo.listRecords" => {
            let prefix = format!("at://{}/{}/", query["repo"], query["collection"]);
            let rest =
                model.records.iter().filter(|(uri, _)| uri.starts_with(&prefix) && **uri > after);
            let page: Vec<_> = rest
                .take(query["limit"].parse().unwrap())
                .map(|(uri, value)| json!({ "uri": uri, "cid": CID, "value": value }))
                .collect();
            json!({ "cursor": page.last().map(|last| &last["uri"]), "records": page })
        }
        _ if model.tombstones.contains(&path[1..]) => {
            return plc_refusal(
                model.tombstone_status.unwrap_or(404),
                "DID not available",
                &path[1..],
            );
        }
        _ => {
            let Some(handle) = model.claims.get(&path[1..]) else {
                return plc_refusal(404, "DID not registered", &path[1..]);
            };
            let pds = json!({
                "id": "#atproto_pds", "type": "AtprotoPersonalDataServer",
                "serviceEndpoint": format!("http://127.0.0.1:{}", network.ports[0]),
            });
            json!({ "id": path[1..], "alsoKnownAs": [format!("at://{handle}")], "service": [pds] })
        }
    };
    body.to_string().into_response()
}

impl Server {
    /// Waits until it is following the stream with no backfill left to do.
    pub(crate) async fn settles(&self) {
        let state = async || {
            let stream = &self.get("/healthz").await["stream"];
            (stream["connected"] == true, stream["backfilling"] == true)
        };
        eventually(state, (true, false)).await;
    }
}
