//! What an answer's headers say of time: the server's own, and when it may be asked again.

use std::time::Duration;

use atrium_api::xrpc::http::{HeaderMap, Response, StatusCode};
use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;

/// For a refusal that does not say how long it holds.
const USUAL_SECONDS: i64 = 60;
const LONGEST_SECONDS: i64 = 24 * 60 * 60;

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

fn number(headers: &HeaderMap, name: &str) -> Option<i64> {
    text(headers, name)?.parse::<u32>().ok().map(i64::from)
}

fn date(headers: &HeaderMap, name: &str) -> Option<i64> {
    Some(DateTimeParser::new().parse_timestamp(text(headers, name)?).ok()?.as_second())
}

/// The server's time, in seconds since 1970.
pub(crate) fn server_time(headers: &HeaderMap) -> Option<i64> {
    Some(date(headers, "date")? + number(headers, "age").unwrap_or(0))
}

/// How long to leave the server alone, if it refused this request or would refuse the next.
pub(super) fn wait_asked(response: &Response<Vec<u8>>) -> Option<Duration> {
    let headers = response.headers();
    let is_refused = response.status() == StatusCode::TOO_MANY_REQUESTS;
    if !is_refused && number(headers, "ratelimit-remaining") != Some(0) {
        return None;
    }
    let now = server_time(headers).unwrap_or_else(|| Timestamp::now().as_second());
    // A PDS gives the time of the reset, and the header's draft standard the seconds until it.
    let until = |reset| if reset > LONGEST_SECONDS { reset - now } else { reset };
    let seconds = number(headers, "retry-after")
        .or_else(|| Some(date(headers, "retry-after")? - now))
        .or_else(|| number(headers, "ratelimit-reset").map(until))
        .unwrap_or(USUAL_SECONDS);
    Some(Duration::from_secs(seconds.clamp(1, LONGEST_SECONDS).unsigned_abs()))
}

#[cfg(test)]
mod tests {
    use super::{Response, wait_asked};

    #[test]
    fn a_wait_is_read_from_either_header_by_the_servers_own_clock() {
        let cases: [(u16, &[_], _); 7] = [
            (429, &[("retry-after", "90")], Some(90)),
            (429, &[("retry-after", "Sun, 09 Sep 2001 01:48:40 GMT")], Some(120)),
            (429, &[("ratelimit-reset", "1000000300")], Some(300)),
            (429, &[("ratelimit-reset", "30")], Some(30)),
            (429, &[], Some(60)),
            (200, &[("ratelimit-remaining", "0"), ("ratelimit-reset", "1000000007")], Some(7)),
            (200, &[("ratelimit-remaining", "1"), ("ratelimit-reset", "1000000007")], None),
        ];
        for (status, headers, seconds) in cases {
            let dated = Response::builder().header("date", "Sun, 09 Sep 2001 01:46:40 GMT");
            let response =
                headers.iter().fold(dated, |so_far, &(name, text)| so_far.header(name, text));
            let wait = wait_asked(&response.status(status).body(Vec::new()).unwrap());
            assert_eq!(wait.map(|wait| wait.as_secs()), seconds, "{headers:?}");
        }
    }
}
