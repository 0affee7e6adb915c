//! `common.small-arms`: spare hands shoot at the enemy's crew.

use super::{hands, rule, sighting};
use crate::battle::{Call, Check, Event, Play, Refusal, Rules, Scene, ShipId, Station, Table};
use crate::words;

pub const HANDS_IN_A_GROUP: u16 = 5;
const FEET_FOR_A_GROUP: u16 = 20;

/// The places at her rail that nobody has shot from this round.
fn room<R: Rules>(scene: Scene<R>, ship: ShipId) -> u16 {
    (scene.vessel(ship).size.length / FEET_FOR_A_GROUP)
        .saturating_sub(scene.ship(ship).turn.small_arms_groups)
}

pub fn groups_free<R: Rules>(scene: Scene<R>, ship: ShipId) -> u16 {
    room(scene, ship).min(scene.spare_hands(ship) / HANDS_IN_A_GROUP)
}

pub fn check<R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    target: ShipId,
    groups: Option<u16>,
) -> Result<(), Refusal> {
    sighting::check_in_sight(scene, ship, target)?;
    let (range, reach) = (scene.range(ship, target), scene.setup.house.small_arms_range);
    scene.require(range <= f64::from(reach), rule::SMALL_ARMS, || {
        format!("{} is {} off, and small arms reach {reach} ft.", scene.name(target), words::feet(range))
    })?;
    sighting::check_line_of_fire(scene, ship, target)?;
    scene.require(R::hands_in_the_open(scene, target) > 0, rule::SMALL_ARMS, || {
        let name = scene.name(target);
        if scene.vessel(target).is_monster() {
            format!("Small arms cannot hurt {name}. Use the ship's weapons, or have the GM enter a hero's blow as harm.")
        } else {
            format!("There are no hands in the open aboard {name} to shoot at.")
        }
    })?;
    let (groups, room) = (groups.unwrap_or(1), room(scene, ship));
    scene.require(groups <= room, rule::SMALL_ARMS, || {
        format!(
            "A group needs {FEET_FOR_A_GROUP} ft of rail, and {} has room for {room} more this round.",
            scene.name(ship)
        )
    })?;
    hands::check_spare(scene, ship, groups * HANDS_IN_A_GROUP)
}

pub fn attack<R: Rules>(scene: Scene<R>, ship: ShipId, target: ShipId) -> Check<'static> {
    let vessel = scene.vessel(ship);
    let call = Call::station(ship, Station::Boarder, "small arms against").about(target);
    Check::attack(call, scene.setup.house.crew_ac)
        .plus(vessel.modifier(Station::Boarder, vessel.crew.melee_attack), "melee attack")
}

pub fn shoot<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    target: ShipId,
    groups: Option<u16>,
) -> Result<(), T::Pause> {
    let groups = groups.unwrap_or_else(|| groups_free(play.scene(), ship));
    let attack = attack(play.scene(), ship, target);
    hands::employ(play, ship, groups * HANDS_IN_A_GROUP);
    let mut hits = 0;
    for _ in 0..groups {
        if play.check(&attack)?.success && R::hands_in_the_open(play.scene(), target) > 0 {
            hits += hands::lose(play, target, 1, rule::SMALL_ARMS);
        }
    }
    play.emit(Event::SmallArmsFired { ship, target, groups, hits }, rule::SMALL_ARMS);
    Ok(())
}
