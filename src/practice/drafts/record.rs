//! The stored form of one text: `{"version":1,"text":"…","kept":[]}`.

use serde::{Deserialize, Serialize};

use super::storage::{Storage, StorageError};

const VERSION: u32 = 1;

#[derive(Deserialize, Serialize)]
pub(super) struct Record {
    version: u32,
    pub(super) text: String,
    /// Other tabs' versions of the text, which a write would otherwise have destroyed.
    pub(super) kept: Vec<String>,
}

/// The one field that every version of the format has.
#[derive(Deserialize)]
struct Header {
    version: f64,
}

impl Record {
    pub(super) fn new(text: String, kept: Vec<String>) -> Self {
        Self { version: VERSION, text, kept }
    }

    /// A later format adds its migration from this one here.
    pub(super) fn parse<S: Storage>(json: &str) -> Result<Self, StorageError> {
        let Header { version } = S::parse_json(json).ok_or(StorageError::Unreadable)?;
        if version > f64::from(VERSION) {
            return Err(StorageError::NewerVersion);
        }
        S::parse_json::<Self>(json)
            .filter(|record| record.version == VERSION)
            .ok_or(StorageError::Unreadable)
    }
}
