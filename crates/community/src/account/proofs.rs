//! DPoP proofs as each server wants them: with its nonce, and by its clock.
//!
//! atrium forgets nonces between operations and dates proofs by this device, so each is made again.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use atrium_api::xrpc::http::{HeaderMap, HeaderValue};
use data_encoding::BASE64URL_NOPAD;
use jiff::Timestamp;
use p256::ecdsa::signature::Signer;
use p256::ecdsa::{Signature, SigningKey};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::net::server_time;

/// A `Date` is cut to the second and takes time to arrive, so less than this is no difference.
const SLACK_SECONDS: i64 = 3;

#[derive(Default)]
struct Wishes {
    nonce: Option<String>,
    seconds_ahead: i64,
}

/// What each server has said, for as long as the app is open.
#[derive(Clone, Default)]
pub(super) struct Proofs(Arc<Mutex<HashMap<String, Wishes>>>);

impl Proofs {
    /// Takes in the headers of an answer from `server`. True if they change what time it is there.
    pub(super) fn learn(&self, server: &str, headers: &HeaderMap) -> bool {
        let mut all = self.all();
        let wishes = all.entry(server.to_owned()).or_default();
        if let Some(Ok(nonce)) = headers.get("dpop-nonce").map(HeaderValue::to_str) {
            wishes.nonce = Some(nonce.to_owned());
        }
        let ahead = server_time(headers).map(|time| time - Timestamp::now().as_second());
        let news = ahead.filter(|ahead| (ahead - wishes.seconds_ahead).abs() > SLACK_SECONDS);
        news.inspect(|&ahead| wishes.seconds_ahead = ahead).is_some()
    }

    /// `proof` for `server`, signed again with the JSON web key that signed it.
    pub(super) fn amend(
        &self,
        server: &str,
        proof: &HeaderValue,
        key: &impl Serialize,
    ) -> Option<HeaderValue> {
        let decode = |text: &str| BASE64URL_NOPAD.decode(text.as_bytes()).ok();
        let mut parts = proof.to_str().ok()?.split('.');
        let header = parts.next()?;
        let mut claims: Map<String, Value> =
            serde_json::from_slice(&decode(parts.next()?)?).ok()?;
        let all = self.all();
        let Wishes { nonce, seconds_ahead } = all.get(server)?;
        let now = Timestamp::now().as_second() + seconds_ahead;
        // A proof works once, and this one may be going for the second time.
        let id = format!("{}{now}", claims.get("jti")?.as_str()?);
        claims.extend([("iat".into(), now.into()), ("jti".into(), id.into())]);
        claims.extend(nonce.clone().map(|nonce| ("nonce".into(), nonce.into())));

        let secret = decode(serde_json::to_value(key).ok()?["d"].as_str()?)?;
        let signed =
            format!("{header}.{}", BASE64URL_NOPAD.encode(&serde_json::to_vec(&claims).ok()?));
        let signature: Signature = SigningKey::from_slice(&secret).ok()?.sign(signed.as_bytes());
        format!("{signed}.{}", BASE64URL_NOPAD.encode(&signature.to_bytes())).parse().ok()
    }

    fn all(&self) -> MutexGuard<'_, HashMap<String, Wishes>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
