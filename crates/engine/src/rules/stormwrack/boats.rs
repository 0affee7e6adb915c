//! `stormwrack.davit` and `stormwrack.towing`.

use super::{Davit, Event, Play, Scene, Table, gear, propulsion, rule};
use crate::battle::{self, Refusal, Rule, ShipId, Status};
use crate::common::{contact, grapple, hands, sighting};
use crate::sea::{Heading, Point, Pose};
use crate::story::Told;
use crate::words;

pub const ROUNDS_TO_HOIST: u8 = 10;
/// A boat this near can be hooked on.
const ALONGSIDE: f64 = 10.0;
const TOWLINE: f64 = 30.0;

fn davit_of(scene: Scene<'_>, ship: ShipId, boat: ShipId) -> Result<&Davit, Refusal> {
    let davit = scene.design(ship).gear.davits.iter().find(|davit| davit.boat == boat);
    davit.ok_or_else(|| {
        scene.refusal(rule::DAVIT, || format!("{} has no davit for that boat.", scene.name(ship)))
    })
}

/// Clear water beside her, to starboard or else to port.
fn berth(scene: Scene, ship: ShipId, boat: ShipId) -> Option<Pose> {
    let pose = scene.ship(ship).pose;
    if !scene.setup.ground.is_map() {
        return Some(pose);
    }
    let (size, boats) = (scene.vessel(ship).size, scene.vessel(boat).size);
    let (abeam, along) = (f64::from(size.beam + boats.beam) / 2.0 + 5.0, f64::from(boats.length) + 5.0);
    let ahead = pose.heading.direction();
    [0.0, -along, along]
        .into_iter()
        .flat_map(|along| {
            [abeam, -abeam].map(|abeam| pose.shifted(ahead.to_starboard() * abeam + ahead * along))
        })
        .find(|&berth| contact::has_room_at(scene, boat, berth))
}

pub fn check_launch(scene: Scene, ship: ShipId, boat: ShipId, count: u16) -> Result<(), Refusal> {
    davit_of(scene, ship, boat)?;
    let (name, seats) = (scene.name(boat), scene.vessel(boat).crew.hands);
    scene.require(scene.ship(boat).status == Status::Waiting, rule::DAVIT, || {
        format!("{name} is not on her davit.")
    })?;
    scene.require((1..=seats).contains(&count), rule::DAVIT, || {
        format!("{name} takes from 1 to {seats} hands.")
    })?;
    gear::check_unnetted(scene, ship)?;
    // One more works the davit.
    hands::check_spare(scene, ship, count + 1)?;
    scene.require(berth(scene, ship, boat).is_some(), rule::DAVIT, || {
        format!("There is no clear water to lower {name} into.")
    })
}

pub fn launch<T: Table>(play: &mut Play<T>, ship: ShipId, boat: ShipId, count: u16) {
    let Some(pose) = berth(play.scene(), ship, boat) else { return };
    hands::employ(play, ship, 1);
    play.emit(battle::Event::HandsSet { ship, aboard: play.ship(ship).hands() - count }, rule::DAVIT);
    play.emit(battle::Event::HandsSet { ship: boat, aboard: count }, rule::DAVIT);
    play.emit(battle::Event::Moved { ship: boat, pose }, rule::DAVIT);
    play.emit(battle::Event::StatusChanged { ship: boat, status: Status::Afloat }, Rule::NONE);
    play.tell(rule::DAVIT, |scene| {
        Told::plain(
            ship,
            format!(
                "{} launches {}, with {}.",
                scene.name(ship),
                scene.name(boat),
                words::count(count, "hand")
            ),
        )
    });
}

/// The hands that hoisting takes, if it can go on.
fn check_hoist(scene: Scene, ship: ShipId, boat: ShipId) -> Result<u16, Refusal> {
    let needed = davit_of(scene, ship, boat)?.hands_to_hoist;
    let (state, name) = (scene.ship(boat), scene.name(boat));
    let is_free = matches!(state.status, Status::Afloat | Status::Abandoned) && state.party.is_none();
    scene.require(is_free && state.defense.is_none(), rule::DAVIT, || {
        format!("{name} is not in the water, or not free to come in.")
    })?;
    let is_still = scene.own(ship).way.speed == 0 && (state.own.way.speed == 0 || !scene.in_fight(boat));
    scene.require(is_still && scene.range(ship, boat) <= ALONGSIDE, rule::DAVIT, || {
        format!("Both must be stopped, with {name} within {ALONGSIDE} ft.")
    })?;
    gear::check_unnetted(scene, ship)?;
    hands::check_spare(scene, ship, needed).map(|()| needed)
}

pub fn check_recover(scene: Scene, ship: ShipId, boat: ShipId) -> Result<(), Refusal> {
    scene.require(scene.own(ship).hoisting.is_none(), rule::DAVIT, || {
        "She is hoisting a boat already.".to_owned()
    })?;
    check_hoist(scene, ship, boat).map(drop)
}

pub fn begin_recovery<T: Table>(play: &mut Play<T>, ship: ShipId, boat: ShipId) {
    play.emit_own(Event::HoistChanged { ship, hoisting: Some((boat, 0)) }, rule::DAVIT);
}

/// At the end of her turn, before the weapons have their hands.
#[inline]
pub fn hoist<T: Table>(play: &mut Play<T>, ship: ShipId) {
    let Some((boat, done)) = play.own(ship).hoisting else { return };
    let needed = check_hoist(play.scene().terse(), ship, boat).ok();
    hands::employ(play, ship, needed.unwrap_or(0));
    let hoisting = needed.map(|_| (boat, done + 1)).filter(|&(_, done)| done < ROUNDS_TO_HOIST);
    play.emit_own(Event::HoistChanged { ship, hoisting }, rule::DAVIT);
    if hoisting.is_some() {
        return;
    }
    if needed.is_some() {
        let aboard = play.ship(ship).hands() + play.ship(boat).hands();
        play.emit(battle::Event::HandsSet { ship, aboard }, rule::DAVIT);
        play.emit(battle::Event::HandsSet { ship: boat, aboard: 0 }, rule::DAVIT);
        grapple::cast_off_all(play, boat);
        play.emit(battle::Event::StatusChanged { ship: boat, status: Status::Waiting }, Rule::NONE);
    }
    play.tell(rule::DAVIT, |scene| {
        let deed = if needed.is_some() { "hoists in" } else { "has to leave off hoisting" };
        Told::plain(ship, format!("{} {deed} {}.", scene.name(ship), scene.name(boat)))
    });
}

fn can_be_towed(scene: Scene, ship: ShipId, barge: ShipId) -> bool {
    let status = scene.ship(barge).status;
    let is_willing = !scene.are_enemies(ship, barge) || !scene.in_fight(barge);
    is_willing && status.floats() && !propulsion::is_held(scene, barge)
}

pub fn check_tow(scene: Scene, ship: ShipId, barge: ShipId) -> Result<(), Refusal> {
    sighting::check_in_sight(scene, ship, barge)?;
    let name = scene.name(barge);
    let require = |holds, fault: &str| scene.require(holds, rule::TOWING, || format!("{name} {fault}."));
    require(scene.design(barge).towable, "is not built to be towed")?;
    let is_taken = |other| scene.own(other).towing == Some(barge) && scene.in_fight(other);
    require(
        scene.own(ship).towing.is_none() && !scene.ids().any(is_taken),
        "cannot take a line while either has one",
    )?;
    require(can_be_towed(scene, ship, barge), "must be afloat, willing and free to move")?;
    require(scene.range(ship, barge) <= TOWLINE, &format!("must be within {TOWLINE} ft to take a line"))
}

pub fn check_cast_off(scene: Scene, ship: ShipId) -> Result<(), Refusal> {
    scene.require(scene.own(ship).towing.is_some(), rule::TOWING, || {
        format!("{} has nothing in tow.", scene.name(ship))
    })
}

pub fn set_tow<T: Table>(play: &mut Play<T>, ship: ShipId, towing: Option<ShipId>) {
    play.emit_own(Event::TowChanged { ship, towing }, rule::TOWING);
}

/// After she moves, her tow follows to the end of its line.
#[inline]
pub fn haul_the_tow<T: Table>(play: &mut Play<T>, ship: ShipId) {
    if let Some(barge) = play.own(ship).towing {
        haul(play, ship, barge);
    }
}

fn haul<T: Table>(play: &mut Play<T>, ship: ShipId, barge: ShipId) {
    let scene = play.scene();
    let (from, slack) = (scene.ship(barge).pose, scene.range(ship, barge) - TOWLINE);
    if !can_be_towed(scene, ship, barge) {
        return set_tow(play, ship, None);
    }
    if slack > 0.0 {
        let line: Point = scene.ship(ship).pose.center() - from.center();
        let swung = Pose::new(from.center(), propulsion::nearest_point(Heading::along(line)));
        if contact::has_room_at(scene, barge, swung) {
            play.emit(battle::Event::Moved { ship: barge, pose: swung }, rule::TOWING);
        }
        let feet = slack.ceil() as u16;
        if contact::carry(play, barge, Heading::along(line), feet, rule::TOWING) < feet {
            set_tow(play, ship, None);
        }
    }
}
