//! What saving needs from its host, and how it can fail.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::text::message::say;

/// A key-value store that every tab shares, such as `localStorage`.
///
/// It also supplies the JSON codec, so that the page can use the browser's and download none.
pub(crate) trait Storage: Clone {
    fn read(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn write(&self, key: &str, value: &str) -> Result<(), StorageError>;
    fn parse_json<T: DeserializeOwned>(json: &str) -> Option<T>;
    fn to_json(value: &impl Serialize) -> Option<String>;
}

/// Another tab's write, as a `storage` event reports it.
pub(crate) struct StorageChange {
    pub(crate) key: Option<String>,
    pub(crate) old_value: Option<String>,
    pub(crate) new_value: Option<String>,
}

/// Why a text is not saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StorageError {
    Blocked,
    Full,
    Unreadable,
    NewerVersion,
    Cleared,
}

impl StorageError {
    pub(super) fn message(self) -> String {
        match self {
            Self::Blocked => say!(storage.blocked),
            Self::Full => say!(storage.full),
            Self::Unreadable => say!(storage.unreadable),
            Self::NewerVersion => say!(storage.newer),
            Self::Cleared => say!(storage.cleared),
        }
    }
}
