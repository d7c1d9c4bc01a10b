//! What the browser's account makes of the page's reports. The real client is tested in Chromium.

use std::sync::{Arc, Mutex};

use community::browser::{Account, Favour, Hosting, Page, Report};
use community::session::Session;
use serde_json::{Value, from_value, json};

const HOME: &str = "https://me.example/turnery/";
const GRANT: &str = r#"{"grant":{"did":"did:plc:a","pds":"https://pds.example/","resolvers":{}}}"#;
const PENDING: &str = r#"{"pending":{"expected":"did:plc:a","resolvers":{}}}"#;

/// It gives one report for every step of the OAuth client, and is otherwise offline.
#[derive(Debug)]
struct Scripted {
    report: Value,
    steps: Mutex<Vec<String>>,
}

#[async_trait::async_trait]
impl Page for Scripted {
    async fn run(&self, favour: Favour) -> Report {
        let report = match favour {
            Favour::Fetch { url, .. } => failed(json!([unanswered(&url)])),
            Favour::Remember { .. } => done(""),
            Favour::Account { step, .. } => {
                self.steps.lock().unwrap().push(json!(step)["type"].as_str().unwrap().into());
                self.report.clone()
            }
        };
        from_value(report).unwrap()
    }
}

fn done(value: &str) -> Value {
    json!({ "outcome": { "type": "done", "value": value }, "failures": [] })
}

fn failed(failures: Value) -> Value {
    json!({ "outcome": { "type": "failed", "value": "it threw." }, "failures": failures })
}

fn unanswered(url: &str) -> Value {
    json!({ "url": url, "asked": "other", "cause": { "type": "unanswered" } })
}

fn refused(asked: &str, status: u16, body: Value) -> Value {
    let headers = json!({ "retry-after": "600" });
    let cause = json!({ "type": "refused", "status": status, "headers": headers, "body": body.to_string() });
    json!({ "url": "https://pds.example/", "asked": asked, "cause": cause })
}

fn open(remembered: &str, report: Value) -> (Arc<Account>, Arc<Scripted>) {
    let page = Arc::new(Scripted { report, steps: Mutex::default() });
    let hosting = Hosting { address: HOME.parse().ok(), ..Hosting::default() };
    (Arc::new(Account::open(page.clone(), &HOME.parse().unwrap(), &hosting, remembered)), page)
}

#[test]
fn a_copy_has_sign_in_on_loopback_or_at_the_address_of_its_document() {
    let (_, page) = open("", done(""));
    for (at, placed, is_available) in [
        ("http://127.0.0.1:9/play/", "", true),
        ("http://localhost:9/", "", false),
        ("http://192.0.2.1/play/", "http://192.0.2.1/play/", false),
        (HOME, "", false),
        (HOME, "https://me.example/turnery", true),
        (HOME, "https://me.example/elsewhere", false),
    ] {
        let hosting = Hosting { address: placed.parse().ok(), ..Hosting::default() };
        let account = Account::open(page.clone(), &at.parse().unwrap(), &hosting, "");
        assert_eq!(account.watch().borrow().available, is_available, "{at} {placed}");
    }
}

#[tokio::test]
async fn only_a_refusal_of_the_grant_signs_anyone_out() {
    let stale = refused("other", 401, json!({ "error": "invalid_token" }));
    let refresh = |status, error| refused("refresh", status, json!({ "error": error }));
    let too_large = refused("other", 413, json!({ "message": "Too large." }));
    let cases = [
        (json!([stale, refresh(400, "Session expired")]), "has lapsed"),
        (json!([stale, unanswered("https://pds.example/")]), "could not be reached"),
        (json!([stale, refresh(429, "RateLimitExceeded")]), "Try again in 10 minutes"),
        (json!([stale, refresh(400, "invalid_client_metadata")]), "invalid_client_metadata"),
        (json!([refresh(400, "use_dpop_nonce"), too_large]), "Too large."),
    ];
    let uri = "at://did:plc:a/app.turnery.cohesion.run/key".parse().unwrap();
    for (failures, words) in cases {
        let (account, _) = open(GRANT, failed(failures));
        let said = account.delete(&uri).await.unwrap_err().to_string();
        assert!(said.contains(words), "{said}");
        assert_eq!(
            account.watch().borrow().profile.as_ref().unwrap().lapsed,
            words == "has lapsed"
        );
    }
}

#[tokio::test]
async fn a_grant_for_another_account_or_for_too_little_is_revoked() {
    let grants =
        [("did:plc:b", "atproto repo:*", "different account"), ("did:plc:a", "atproto", "not let")];
    for (did, scope, words) in grants {
        let redeemed = json!({ "did": did, "scope": scope, "pds": "https://pds.example" });
        let (account, page) = open(PENDING, done(&redeemed.to_string()));
        account.clone().finish_sign_in("state=s&code=c".into()).await;
        let view = account.watch().borrow().clone();
        assert!(view.problem.unwrap().contains(words) && view.profile.is_none() && !view.waiting);
        assert_eq!(*page.steps.lock().unwrap(), ["redeem", "revoke"]);
    }
}
