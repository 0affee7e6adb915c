//! What a hero may try, and what it takes.

use super::{Attempt, Ploy, effects};
use crate::battle::{Ask, Berth, Call, Check, Decision, Refusal, Rules, Scene, ShipId, Station};
use crate::common::{rule, seamanship, sighting};
use crate::words;

/// A sniper takes −1 for each of these.
const SNIPERS_STEP: f64 = 100.0;
/// For pinning a station down. A hand is picked off only within the range of small arms.
const LONGEST_SNIPE: f64 = 1000.0;
/// With an enemy this near, there may be a boarding before the round is out.
const CHARGING_RANGE: f64 = 100.0;

/// Whether a hero's choice for this round can be made on a decision.
pub fn has_a_say<R: Rules>(scene: Scene<R>, decision: Decision, hero: Station) -> bool {
    is_her_turn(decision)
        && scene.in_fight(decision.ship)
        && scene.vessel(decision.ship).hero_at(hero).is_some()
        && !scene.ship(decision.ship).stations.has_chosen(hero)
}

const fn is_her_turn(decision: Decision) -> bool {
    !matches!(decision.ask, Ask::HeldFire | Ask::Melee)
}

pub fn check_any_left<R: Rules>(scene: Scene<R>, decision: Decision) -> Result<(), Refusal> {
    let any = super::ORDER.into_iter().any(|hero| has_a_say(scene, decision, hero));
    scene.require(any, rule::STATIONS, || "No hero of hers has a choice left to make.".to_owned())
}

/// Refuses what cannot be tried at this moment.
#[cold]
pub fn check_now<R: Rules>(scene: Scene<R>, decision: Decision, attempt: Attempt) -> Result<(), Refusal> {
    let (ship, state) = (decision.ship, scene.ship(decision.ship));
    check_plan(scene, ship, attempt)?;
    scene.require(is_her_turn(decision), rule::STATIONS, || {
        "Heroes choose on their ship's turn.".to_owned()
    })?;
    scene.require(!state.stations.has_chosen(attempt.hero), rule::STATIONS, || {
        format!("Her {} has made this round's choice.", attempt.hero)
    })?;
    let sets_her_way = matches!(attempt.ploy, Ploy::Press | Ploy::Tighten) && scene.setup.ground.is_map();
    scene.require(!sets_her_way || !state.turn.moved, attempt.rule(), || {
        "That comes before she moves.".to_owned()
    })?;
    // Or she could fire steadily, and then dodge for nothing.
    scene.require(attempt.ploy != Ploy::Weave || !state.turn.fired, attempt.rule(), || {
        "That comes before she fires.".to_owned()
    })
}

/// Refuses what could not be tried as things stand, even on her turn.
pub fn check_plan<R: Rules>(scene: Scene<R>, ship: ShipId, attempt: Attempt) -> Result<(), Refusal> {
    let (Attempt { hero, ploy, .. }, state) = (attempt, scene.ship(ship));
    scene.require(scene.vessel(ship).hero_at(hero).is_some(), rule::HEROES, || {
        format!("That takes a hero, and {} has none as {hero}.", scene.name(ship))
    })?;
    scene.require(ploy.is_open_to(hero), rule::STATIONS, || {
        format!("That is not among a {hero}'s choices.")
    })?;
    scene.require(scene.in_fight(ship), rule::OUT_OF_FIGHT, || {
        format!("{} is out of the fight.", scene.name(ship))
    })?;
    let require = |holds, reason: &str| scene.require(holds, attempt.rule(), || reason.to_owned());
    if ploy.is_seamanship() {
        let is_held = state.anchored || !state.grappled.is_empty();
        require(!is_held && R::best_speed(scene, ship) > 0, "She has to be under way.")?;
    }
    let target = attempt.target.unwrap_or(ship);
    if ploy.takes_a_target() {
        sighting::check_in_sight(scene, ship, target)?;
        require(
            scene.are_enemies(ship, target) && scene.in_fight(target),
            "Pick an enemy who is in the fight.",
        )?;
    }
    if matches!(ploy, Ploy::Snipe | Ploy::PinDown) {
        let range = scene.feet(ship, target);
        let reach =
            if ploy == Ploy::Snipe { scene.setup.house.small_arms_range.into() } else { LONGEST_SNIPE };
        scene.require(range <= reach, attempt.rule(), || {
            let (name, range) = (scene.name(target), words::feet(range));
            format!("{name} is {range} off, and that carries {}.", words::feet(reach))
        })?;
    }
    match ploy {
        Ploy::Tighten => require(scene.setup.ground.is_map(), "There is no turning without a map."),
        Ploy::Lay | Ploy::CallShot => require(R::reach(scene, ship) > 0, "She has no weapons."),
        Ploy::Drive => {
            let guns = attempt.battery.and_then(|battery| R::guns(scene, ship, battery));
            require(guns.is_some_and(|guns| guns.can_be_driven), "Her gun crews have no such work in hand.")?;
            require(state.defense.is_none() && state.hands() > 0, "She has no hands at the guns.")
        }
        Ploy::Lead => require(R::needs_a_party(scene, ship), "She has no fire or leak."),
        Ploy::JuryRig => require(R::is_crippled(scene, ship), "Her rigging needs no mending."),
        Ploy::Tend => require(hands_to_tend(scene, ship) > 0, "No more of her hands can be brought back."),
        Ploy::Snipe => {
            require(R::hands_in_the_open(scene, target) > 0, "There are no hands in the open to shoot at.")
        }
        Ploy::PinDown => require(attempt.mark.is_some(), "Say which station to pin down."),
        Ploy::Charge => {
            let is_near = |enemy| scene.feet(ship, enemy) <= CHARGING_RANGE;
            require(scene.enemies_in_sight(ship).any(is_near), "No enemy is near enough for a boarding.")
        }
        _ => Ok(()),
    }
}

/// Half of all that she has lost in the battle, less those who have come back.
pub(super) fn hands_to_tend<R: Rules>(scene: Scene<R>, ship: ShipId) -> u16 {
    let state = scene.ship(ship);
    state.muster[Berth::Lost].saturating_sub(state.stations.tended) / 2
}

/// The check of an attempt that [`check_plan`] has passed. Standing by takes none.
pub fn roll_for<R: Rules>(scene: Scene<R>, ship: ShipId, attempt: Attempt) -> Option<Check<'static>> {
    let why = attempt.ploy.wording(scene).purpose;
    let skill = || {
        let call = Call::station(ship, attempt.hero, why);
        let call = Call { about: attempt.target.filter(|_| attempt.ploy.takes_a_target()), ..call };
        effects::under_fire(
            scene,
            Check::new(call).plus(scene.vessel(ship).modifier(attempt.hero, 0), "skill"),
        )
    };
    let check = match (attempt.ploy, attempt.target) {
        (Ploy::StandBy, _) => return None,
        (Ploy::Snipe | Ploy::PinDown, Some(target)) => {
            skill().plus(-(scene.feet(ship, target) / SNIPERS_STEP) as i32, "range")
        }
        (ploy, _) if ploy.is_seamanship() => seamanship::check(scene, ship, why),
        _ => skill(),
    };
    Some(check.against(scene.setup.house.station_dc))
}
