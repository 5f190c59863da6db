//! `localStorage` and the browser's JSON, as the storage of drafts.

use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::practice::drafts::storage::{Storage, StorageError};
use crate::web::dom::window;

#[derive(Clone)]
pub(crate) struct LocalStorage;

/// Looked up at each use, since the reader can block or allow it at any time.
fn local_storage() -> Result<web_sys::Storage, StorageError> {
    window().local_storage().ok().flatten().ok_or(StorageError::Blocked)
}

impl Storage for LocalStorage {
    fn read(&self, key: &str) -> Result<Option<String>, StorageError> {
        local_storage()?.get_item(key).map_err(|_| StorageError::Blocked)
    }

    fn write(&self, key: &str, value: &str) -> Result<(), StorageError> {
        local_storage()?.set_item(key, value).map_err(|_| StorageError::Full)
    }

    fn parse_json<T: DeserializeOwned>(json: &str) -> Option<T> {
        serde_wasm_bindgen::from_value(JSON::parse(json).ok()?).ok()
    }

    fn to_json(value: &impl Serialize) -> Option<String> {
        JSON::stringify(&serde_wasm_bindgen::to_value(value).ok()?).ok().map(String::from)
    }
}
