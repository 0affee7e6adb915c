//! A record of everything that a reader asks of a file, from which its schema is made.

use std::cell::RefCell;
use std::rc::Rc;

use super::Fields;
use crate::view::Field;

/// The keys that lead from the top of a file to a value. Entries of a list share theirs.
pub type Path = Vec<&'static str>;

#[derive(Clone)]
pub enum Shape {
    Form(Field),
    Text { longest: usize },
    Numbers,
    Table,
    Tables { most: usize },
    Any,
}

#[derive(Clone, Default)]
pub struct Trace {
    path: Path,
    asked: Rc<RefCell<Vec<(Path, Shape)>>>,
}

impl Trace {
    pub fn into_asked(self) -> Vec<(Path, Shape)> {
        self.asked.take()
    }

    fn within(&self, key: &'static str) -> Self {
        Self { path: [&self.path[..], &[key]].concat(), asked: Rc::clone(&self.asked) }
    }
}

impl Fields<'_> {
    pub(in crate::scenario) fn traced(self, trace: &Trace) -> Self {
        Self { trace: Some(trace.clone()), ..self }
    }

    /// Makes this the table at `key` of `parent`.
    pub(super) fn under(self, parent: &Self, key: &'static str) -> Self {
        Self { trace: parent.trace.as_ref().map(|trace| trace.within(key)), ..self }
    }

    /// A form that has just been made for the key says more than `shape` does.
    pub(super) fn note(&self, key: &'static str, shape: Shape) {
        if let Some(trace) = &self.trace {
            let form = self.forms.last().filter(|form| form.key == key);
            let shape = form.cloned().map_or(shape, Shape::Form);
            trace.asked.borrow_mut().push((trace.within(key).path, shape));
        }
    }
}
