//! The one way in and out of JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| error.to_string())
}

pub fn write<T: Serialize + ?Sized>(value: &T) -> String {
    // Only a map with keys that are not text can fail, and the app has none.
    serde_json::to_string(value).unwrap_or_default()
}
