//! `southland.mass-combat`, by which every rule set fights a boarding: one exchange of blows at the
//! end of each round.

use weathergage_dice::Dice;

use super::boarding::{self, boarders_of, is_aboard};
use super::stations::{Boon, effects};
use super::{hands, rule};
use crate::battle::{
    Ask, Berth, Call, Check, Commander, Decision, Event, Party, Play, Rules, Scene, ShipId, Slot, Station,
    Table, sequence,
};

const KILLED_BY_A_HIT: Dice = Dice::new(2, 4);
const KILLED_BY_A_MISS: Dice = Dice::new(1, 2);

/// A boarding about to begin in which a person has a ship, and may want to play it out by hand.
#[inline]
pub fn question<R: Rules>(scene: Scene<R>) -> Option<Slot> {
    scene.ids().find_map(|ship| {
        let party = scene.ship(ship).party.filter(|party| party.strikes_first.is_none())?;
        let ship =
            [ship, party.host].into_iter().find(|&ship| scene.ship(ship).commander == Commander::Person)?;
        Some(Slot { ship, station: Station::Boarder, ask: Ask::Melee })
    })
}

pub fn agree_to_roll<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    decision: Decision,
) -> Result<(), T::Pause> {
    sequence::close(play, decision);
    for ship in play.ids() {
        if play.ship(ship).party.is_some_and(|party| [ship, party.host].contains(&decision.ship)) {
            roll_initiative(play, ship)?;
        }
    }
    Ok(())
}

fn roll_initiative<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) -> Result<(), T::Pause> {
    let Some(party @ Party { strikes_first: None, .. }) = play.ship(ship).party else { return Ok(()) };
    let initiative = |ship| Check::new(Call::station(ship, Station::Boarder, "initiative in the boarding"));
    let strikes_first = loop {
        if party.swung {
            break Some(true);
        }
        let (boarders, defenders) = (play.check(&initiative(ship))?, play.check(&initiative(party.host))?);
        if boarders.total != defenders.total {
            break Some(boarders.total > defenders.total);
        }
    };
    play.emit(Event::PartyChanged { ship, party: Some(Party { strikes_first, ..party }) }, rule::MASS_COMBAT);
    Ok(())
}

#[inline]
pub fn fight_all<R: Rules, T: Table<R>>(play: &mut Play<R, T>) -> Result<(), T::Pause> {
    for host in play.ids() {
        if play.ship(host).defense.is_some() {
            fight_for(play, host)?;
        }
    }
    Ok(())
}

fn fight_for<R: Rules, T: Table<R>>(play: &mut Play<R, T>, host: ShipId) -> Result<(), T::Pause> {
    for ship in play.ids() {
        if is_aboard(play.scene(), ship, host) {
            roll_initiative(play, ship)?;
        }
    }
    let mut defenders_lost = boarders_strike(play, host, true)?;
    let boarders_lost = defenders_strike(play, host)?;
    defenders_lost += boarders_strike(play, host, false)?;
    play.emit(Event::BlowsExchanged { host, boarders_lost, defenders_lost }, rule::MASS_COMBAT);
    Ok(())
}

/// A side gives up on losing half of those who began the fight.
fn is_beaten(left: u16, began: u16) -> bool {
    u32::from(left) * 2 <= u32::from(began)
}

fn boarders_strike<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    host: ShipId,
    first: bool,
) -> Result<u16, T::Pause> {
    let mut lost = 0;
    for ship in play.ids() {
        let due = |party: Party| party.host == host && party.strikes_first == Some(first);
        if let (true, Some(began)) = (play.ship(ship).party.is_some_and(due), play.ship(host).defense) {
            lost += strike(play, (ship, Berth::Boarding), (host, Berth::Aboard), began)?;
            if is_beaten(play.ship(host).hands(), began) {
                boarding::capture(play, ship, host);
            }
        }
    }
    Ok(lost)
}

fn defenders_strike<R: Rules, T: Table<R>>(play: &mut Play<R, T>, host: ShipId) -> Result<u16, T::Pause> {
    let largest = boarders_of(play.scene(), host).max_by_key(|&ship| play.ship(ship).muster[Berth::Boarding]);
    let Some((ship, party)) = largest.and_then(|ship| Some((ship, play.ship(ship).party?))) else {
        return Ok(0);
    };
    let lost = strike(play, (host, Berth::Aboard), (ship, Berth::Boarding), party.began)?;
    if is_beaten(play.ship(ship).muster[Berth::Boarding], party.began) {
        boarding::disband(play, ship, Berth::Prisoner);
    }
    Ok(lost)
}

/// One side's blows, until the other is beaten. Returns how many of the other fell.
fn strike<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    (ship, berth): (ShipId, Berth),
    (foe, foes_berth): (ShipId, Berth),
    foes_began: u16,
) -> Result<u16, T::Pause> {
    let vessel = play.vessel(ship);
    let groups = (play.ship(ship).muster[berth] / play.setup.house.melee_group).max(1);
    // Every hero defends the ship, but only the boarder crosses.
    let heroes =
        vessel.heroes.iter().filter(|hero| berth == Berth::Aboard || hero.station == Station::Boarder);
    let rollers = std::iter::repeat_n(None, groups.into()).chain(heroes.map(|hero| Some(hero.station)));
    let rollers = rollers.take(if R::MELEE_BY_GROUPS { usize::MAX } else { 1 });
    let mut fallen = 0;
    for station in rollers {
        if is_beaten(play.ship(foe).muster[foes_berth], foes_began) {
            break;
        }
        let call = |why| Call { ship, station, why, about: Some(foe) };
        let bonus = match station {
            Some(Station::Boarder) => vessel.modifier(Station::Boarder, vessel.crew.melee_attack),
            _ => vessel.crew.melee_attack,
        };
        let attack = Check::attack(call("to strike at the crew of"), play.vessel(foe).crew.melee_ac)
            .plus(bonus, "melee attack");
        let scene = play.scene();
        let attack = effects::using(scene, effects::with(scene, attack, Boon::Charging), Boon::Rallied);
        let attack = effects::under_fire(scene, attack);
        let dice = if play.check(&attack)?.success { KILLED_BY_A_HIT } else { KILLED_BY_A_MISS };
        let killed = play.roll(dice, call("hands struck down from"))? as u16;
        fallen += hands::transfer(play, foe, (foes_berth, Berth::Lost), killed, rule::MASS_COMBAT);
    }
    Ok(fallen)
}
