//! Damage tracks, a row of boxes each.

use weathergage_engine::view::{Boxes, DamageTrack};

use crate::cli::text::{self, ALARM, FAINT, PLAIN, Row};

pub fn table(tracks: &[DamageTrack]) -> Vec<Row> {
    let results = tracks.iter().take(1).flat_map(|track| &track.results);
    let heading = [Row::BLANK].into_iter().chain(results.map(|boxes| Row::new(FAINT, &boxes.label)));
    let row = |track: &DamageTrack| {
        [Row::new(FAINT, &track.label)].into_iter().chain(track.results.iter().map(boxes)).collect()
    };
    text::table(2, [heading.collect()].into_iter().chain(tracks.iter().map(row)))
}

fn boxes(Boxes { marked, of, .. }: &Boxes) -> Row {
    Row::new(ALARM, "[X]".repeat((*marked).into())).and(PLAIN, "[ ]".repeat((of - marked).into()))
}
