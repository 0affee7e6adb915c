//! Every step, undone or not, of which a viewer was told anything. They know each by its place here.

use std::sync::{Arc, Mutex, PoisonError};

use super::timeline::Timeline;
use crate::battle::{Rules, StepId};
use crate::view::Viewer;

/// Records are only ever appended, so each is looked at once for each viewer.
#[derive(Default)]
pub struct Told(Mutex<Vec<Reader>>);

struct Reader {
    viewer: Viewer,
    records_read: u32,
    steps: Arc<Vec<StepId>>,
}

impl Told {
    pub fn to<R: Rules>(&self, viewer: Viewer, timeline: &Timeline<R>) -> Arc<Vec<StepId>> {
        let mut readers = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let reader = match readers.iter().position(|reader| reader.viewer == viewer) {
            Some(place) => &mut readers[place],
            None => readers.push_mut(Reader { viewer, records_read: 0, steps: Arc::default() }),
        };
        for id in (reader.records_read..timeline.records().len() as u32).map(StepId) {
            if timeline.step(id).is_some_and(|step| step.is_told_to(viewer)) {
                Arc::make_mut(&mut reader.steps).push(id);
            }
            reader.records_read += 1;
        }
        Arc::clone(&reader.steps)
    }
}
