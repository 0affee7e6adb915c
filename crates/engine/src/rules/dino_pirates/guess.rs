//! `common.sighting`: an enemy's guns and the worst of her damage are plain to see. The quality of her
//! crew, her reloads and her captain's intentions are not.

use strum::VariantArray;

use super::state::Round;
use super::{Design, Ship, Track, Wound};
use crate::battle::Guess;

pub fn guess(design: &mut Design, ship: &mut Ship, Guess { class, crewed, hull }: Guess<Design>) {
    let Design { speed, maneuver, masts, rowed, .. } = *design;
    let Design { toughness, thickness, prize_crew, .. } = *class;
    let batteries = std::mem::take(&mut design.batteries);
    *design = Design {
        speed,
        maneuver,
        masts,
        rowed,
        batteries,
        toughness,
        thickness,
        prize_crew,
        ..crewed.clone()
    };
    *ship = Ship {
        hull: track(ship.hull.worst(), hull),
        rigging: track(ship.rigging.worst(), 1.0),
        crew: ship.crew,
        undead: ship.undead,
        leak: ship.leak,
        guns: ship.guns,
        failed_tacks: ship.failed_tacks,
        pinned_speed: ship.pinned_speed,
        round: Round { way: ship.round.way, ..Round::default() },
        ..Ship::default()
    };
}

/// One box of the worst result, and then the mildest boxes until about `left` of the track is clear.
fn track(worst: Option<Wound>, left: f64) -> Track {
    let mut track = Track::default();
    let Some(worst) = worst else { return track };
    track.0[worst as usize] = 1;
    for &wound in &Wound::VARIANTS[..=worst as usize] {
        while track.marked(wound) < wound.boxes() && 1.0 - track.share_lost() > left {
            track.0[wound as usize] += 1;
        }
    }
    track
}
