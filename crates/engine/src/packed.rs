//! Data that a long battle has a great deal of and seldom reads.

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

/// A `T` kept as its JSON, which is one allocation and is not parsed when a battle is opened.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Packed<T> {
    json: Box<RawValue>,
    #[serde(skip)]
    of: PhantomData<T>,
}

impl<T: Serialize + DeserializeOwned> Packed<T> {
    pub fn of(value: &T) -> Self {
        Self { json: to_raw_value(value).expect("it is plain data"), of: PhantomData }
    }

    /// None if it was read from a damaged file.
    pub fn unpack(&self) -> Option<T> {
        serde_json::from_str(self.json.get()).ok()
    }

    pub fn bytes(&self) -> usize {
        self.json.get().len()
    }
}
