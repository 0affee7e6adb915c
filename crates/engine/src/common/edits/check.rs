//! What the GM cannot do: put a ship where she cannot lie, or change what is not there.

use super::{Edit, FARTHEST, STATUSES, placed};
use crate::battle::{Refusal, Rules, Scene, ShipId};
use crate::common::{contact, grapple, rule, sighting, terrain, verdict};
use crate::sea::Pose;

/// A stat's key and range are checked against her sheet, by the caller.
pub fn check<R: Rules>(scene: Scene<R>, edit: &Edit<R::Edit>) -> Result<(), Refusal> {
    let require = |holds: bool, reason: &str| scene.require(holds, rule::OVERRIDE, || reason.to_owned());
    require(edit.ship().is_none_or(|ship| scene.exists(ship)), "There is no such ship.")?;
    let present = |ship| require(scene.ship(ship).status.is_present(), "That ship has left the water.");

    match *edit {
        Edit::Harm(ref harm) => harm.dice().and(present(harm.ship)),
        Edit::Push { ship, .. } | Edit::Hinder { ship, .. } => present(ship),
        Edit::Place { ship, x, y, heading } => {
            let on_chart = [x, y].into_iter().flatten().all(|feet| (-FARTHEST..=FARTHEST).contains(&feet));
            require(on_chart, "That is off the chart, which ends a million feet from its center.")?;
            let on_line = scene.setup.ground.is_map() || y.is_none_or(|north| north == 0);
            require(on_line, "This battle has no map. Give only her place along the line.")?;
            check_room(scene, ship, placed(scene, ship, x, y, heading))
        }
        Edit::Status { ship, status } => {
            require(STATUSES.contains(&status), "A ship can be made afloat, struck, escaped or sunk.")?;
            let whole = !status.is_present() || R::hull_lost(scene, ship) < 1.0;
            require(whole, "Her hull is a wreck and would only sink again. Mend it on her sheet first.")?;
            if status.is_present() { check_room(scene, ship, scene.ship(ship).pose) } else { Ok(()) }
        }
        Edit::Lash { ship, other, held } => {
            require(scene.exists(other) && other != ship, "Name two different ships.")?;
            present(ship).and(present(other))?;
            let near = scene.feet(ship, other) <= grapple::GRAPNEL_RANGE;
            require(near || !held, "They are too far apart to grapple. Place them side by side first.")
        }
        Edit::Belay { ship } => require(scene.ship(ship).standing.is_some(), "She has no standing orders."),
        Edit::BoardingOutcome { ship, .. } => {
            require(scene.ship(ship).party.is_some(), "She has no boarders away.")
        }
        Edit::Aftermath => {
            require(!scene.state.aftermath_played, "The aftermath has been played.")?;
            require(scene.state.verdict.or(verdict::due(scene)).is_some(), "The battle is not decided yet.")
        }
        Edit::Remove { ship } => require(sighting::has_come(scene, ship), "She is not in the battle."),

        Edit::PlayOn => require(scene.state.verdict.is_some(), "The battle is not over."),
        Edit::Own(ref edit) => R::check_edit(scene, edit),
        Edit::Add(_)
        | Edit::Wind(_)
        | Edit::Set { .. }
        | Edit::Hide { .. }
        | Edit::Commander { .. }
        | Edit::Dice { .. } => Ok(()),
    }
}

fn check_room<R: Rules>(scene: Scene<R>, ship: ShipId, pose: Pose) -> Result<(), Refusal> {
    let name = scene.name(ship);
    if scene.ship(ship).altitude > 0 {
        Ok(())
    } else if let Some(other) = contact::fouled_at(scene, ship, pose) {
        Err(scene.refusal(rule::CONTACT, || {
            format!("{name} would overlap {}. Move one of them clear.", scene.name(other))
        }))
    } else if let Some(shore) = terrain::under(scene.setup, scene.vessel(ship), pose) {
        Err(scene.refusal(rule::TERRAIN, || {
            format!("{name} would lie on {}. Put her in open water.", shore.called())
        }))
    } else {
        Ok(())
    }
}
