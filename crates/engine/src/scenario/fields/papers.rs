//! Putting a kept ship's papers in the place of what a scenario says of her.

use toml::de::DeTable;

use super::{Fields, Given};
use crate::names;

impl<'a> Fields<'a> {
    pub(in crate::scenario) fn keys_asked(&self) -> &[&'static str] {
        &self.known
    }

    /// Drops whatever is given of `keys`, and takes `papers` instead. A problem with them points at `name`.
    pub(in crate::scenario) fn replace(&mut self, keys: &[&str], papers: &'a DeTable<'a>) {
        let span = self.problem("name", "").span.unwrap_or_default();
        self.given.retain(|given| !keys.iter().any(|key| names::same(key, given.key)));
        self.given.extend(papers.iter().map(|(key, value)| Given {
            key: key.get_ref(),
            key_span: span.clone(),
            value: value.get_ref(),
            span: span.clone(),
            inherited: true,
        }));
    }
}
