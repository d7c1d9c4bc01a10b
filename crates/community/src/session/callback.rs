//! What an account's server sends back at the end of a sign-in.

use serde::Deserialize;

use crate::AccountError;

/// The query of a callback. A denial has an `error` and no `code`.
#[derive(Default, Deserialize)]
#[cfg_attr(not(feature = "sign-in"), expect(dead_code, reason = "a browser's client checks these"))]
pub(crate) struct Callback {
    pub(crate) state: Option<String>,
    pub(crate) iss: Option<String>,
    code: Option<String>,
    error: Option<String>,
    error_description: Option<String>,
}

impl Callback {
    pub(crate) fn read(query: &str) -> Self {
        serde_urlencoded::from_str(query).unwrap_or_default()
    }

    /// The code to trade for tokens, or why there is none.
    pub(crate) fn code(self) -> Result<String, AccountError> {
        let Self { code, error, error_description: description, .. } = self;
        code.ok_or_else(|| {
            // The reference server reports a request that ran out as a denial too.
            if description.as_ref().is_some_and(|text| text.contains("expired")) {
                AccountError::Expired
            } else if error.as_deref() == Some("access_denied") {
                AccountError::Denied
            } else {
                let why = description.or(error);
                AccountError::Server(why.unwrap_or_else(|| "it sent no code.".to_owned()))
            }
        })
    }
}
