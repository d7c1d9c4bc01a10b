//! Files that the player picks, drops or saves.

use std::io::{self, BufReader, Read};

use rooms::{File, FileKind, Problem};
use send_wrapper::SendWrapper;
use wasm_bindgen::prelude::*;

use crate::host::{self, Blob};
use crate::{Turnery, from_json, refusal, to_json};

/// Each read is a call to another process.
const READ_AT_ONCE: usize = 1 << 20;

#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Download {
    pub name: String,
    bytes: Vec<u8>,
}

#[wasm_bindgen]
impl Download {
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}

#[wasm_bindgen]
#[expect(clippy::missing_errors_doc, reason = "stated once, on the type")]
impl Turnery {
    /// What a picker should offer for a kind of file.
    pub fn accept(&self, kind: &str) -> Result<String, JsValue> {
        let (_, extensions) = from_json::<FileKind>(kind)?.filter();
        Ok(format!(".{}", extensions.join(",.")))
    }

    /// Answers with its id. It is read only as far as a room asks.
    pub fn hold(&self, blob: Blob) -> String {
        let (length, picked) = (blob.size() as u64, Picked { blob: SendWrapper::new(blob), at: 0 });
        let file = File::reading(BufReader::with_capacity(READ_AT_ONCE, picked));
        to_json(&self.app.files.hold(File { length, ..file }))
    }

    pub fn take(&self, id: &str) -> Result<Download, JsValue> {
        let mut file = self.app.files.take(from_json(id)?).map_err(refusal)?;
        let mut bytes = Vec::new();
        file.bytes.read_to_end(&mut bytes).map_err(Problem::unreadable).map_err(refusal)?;
        Ok(Download { name: file.label.map(|(_, name)| name).unwrap_or_default(), bytes })
    }
}

struct Picked {
    blob: SendWrapper<Blob>,
    at: u64,
}

impl Read for Picked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = host::read_blob(&self.blob, self.at as f64, buffer)
            .map_err(|thrown| io::Error::other(host::cause_of(thrown)))?;
        self.at += count as u64;
        Ok(count)
    }
}
