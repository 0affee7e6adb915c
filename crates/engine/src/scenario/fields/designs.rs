//! What ship designs ask of a table: inherited keys, a weapon's own figures and building rules.

use std::ops::Range;

use toml::de::DeTable;

use super::{Fields, Given};
use crate::names;
use crate::scenario::Problem;
use crate::view::Field;

impl<'a> Fields<'a> {
    /// Puts a ship file in the place of `class`. Keys that are given win over the file's, and a problem
    /// with one of the file's points at `class`.
    pub(in crate::scenario) fn inherit(&mut self, ship_file: &'a DeTable<'a>) {
        let span = self.problem("class", "").span.unwrap_or_default();
        self.given.retain(|given| !names::same(given.key, "class"));
        for (key, value) in ship_file {
            let key = match key.get_ref().as_ref() {
                "rules" | "notes" => continue,
                "name" => "class_name",
                key => key,
            };
            if !self.has(key) {
                let (key_span, span) = (span.clone(), span.clone());
                self.given.push(Given { key, key_span, value: value.get_ref(), span, inherited: true });
            }
        }
    }

    /// An inherited table has no place of its own in the text.
    pub(super) fn placed_like(mut self, parent: Option<&Given>) -> Self {
        if let Some(parent) = parent.filter(|parent| parent.inherited) {
            let place = || Range::clone(&parent.span);
            self.span = place();
            for given in &mut self.given {
                (given.key_span, given.span, given.inherited) = (place(), place(), true);
            }
        }
        self
    }

    /// Reads the keys that make a weapon a custom one. Their defaults depend on its kind, so their forms
    /// are kept apart.
    pub fn custom<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, Problem>) -> Result<T, Problem> {
        let usual = self.forms.len();
        let custom = read(self);
        self.custom_forms = self.forms.split_off(usual);
        custom
    }

    /// Reports a broken building rule, which only a homebrew ship gets away with.
    pub fn breach(&mut self, homebrew: bool, problem: Problem) -> Result<(), Problem> {
        match &mut self.breaches {
            Some(breaches) => breaches.push(problem),
            None if homebrew => {}
            None => return Err(problem),
        }
        Ok(())
    }

    /// Runs `read` with broken building rules listed instead of refused.
    pub(in crate::scenario) fn listing_breaches<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<(T, Vec<Problem>), Problem> {
        self.breaches = Some(Vec::new());
        Ok((read(self)?, self.breaches.take().unwrap_or_default()))
    }

    pub(in crate::scenario) fn into_custom_forms(self) -> Vec<Field> {
        self.custom_forms
    }
}
