//! `dino-pirates.leaks`: the saves that a leak calls for, and the carpenter's work.

use super::{Event, Leak, Part, Play, Scene, Table, crew, damage, rule};
use crate::battle::{Call, Check, Refusal, ShipId, Station};
use crate::common::rule::BOSUNS_CHOICES;
use crate::common::stations::{Boon, effects};
use crate::story::Told;

const AID: i32 = 2;
const ROUNDS_IN_TEN_MINUTES: u16 = 100;

struct Figures {
    save_dc: i32,
    aid_dc: i32,
    stop_dc: i32,
    rounds_to_stop: u16,
}

const fn figures(leak: Leak) -> Figures {
    match leak {
        Leak::Minor => Figures { save_dc: 15, aid_dc: 10, stop_dc: 20, rounds_to_stop: 200 },
        Leak::Major => Figures { save_dc: 25, aid_dc: 15, stop_dc: 30, rounds_to_stop: 600 },
    }
}

pub fn check_carpenter(scene: Scene, ship: ShipId) -> Result<(), Refusal> {
    let own = scene.own(ship);
    scene.require(own.leak.is_some(), rule::LEAKS, || format!("{} has no leak.", scene.name(ship)))?;
    scene.require(own.carpenter.is_none(), rule::LEAKS, || "Her carpenter is at the leak already.".to_owned())
}

pub fn set_the_carpenter_to_work<T: Table>(play: &mut Play<T>, ship: ShipId) {
    play.emit_own(Event::CarpenterWorked { ship, rounds: 0 }, rule::LEAKS);
    play.tell(rule::LEAKS, |scene| {
        Told::plain(ship, format!("{} sets her carpenter to the leak.", scene.name(ship)))
    });
}

pub fn carpentry(scene: Scene, ship: ShipId, why: &'static str, dc: i32) -> Check<'static> {
    let bonus = scene.vessel(ship).modifier(Station::Bosun, scene.design(ship).carpentry);
    let check = Check::new(Call::station(ship, Station::Bosun, why)).plus(bonus, "carpentry");
    crew::hampered(scene, ship, check).against(dc)
}

fn open_leak(scene: Scene, ship: ShipId) -> Option<Leak> {
    let status = scene.ship(ship).status;
    scene.own(ship).leak.filter(|_| status.floats())
}

/// One save against her leak, after `rounds` more of her carpenter's work.
pub fn take_water<T: Table>(play: &mut Play<T>, ship: ShipId, rounds: u16) -> Result<(), T::Pause> {
    let Some(leak) = open_leak(play.scene(), ship) else { return Ok(()) };
    let Figures { save_dc, aid_dc, stop_dc, rounds_to_stop } = figures(leak);
    let mut aided = false;
    if let Some(worked) = play.own(ship).carpenter.filter(|_| play.ship(ship).hands() > 0) {
        let rounds = (worked + rounds) % rounds_to_stop;
        play.emit_own(Event::CarpenterWorked { ship, rounds }, rule::LEAKS);
        // Each time that the count comes round, the work is put to the test.
        if rounds < worked && play.check(&carpentry(play.scene(), ship, "to stop the leak", stop_dc))?.success
        {
            play.emit_own(Event::LeakChanged { ship, leak: None }, rule::LEAKS);
            return Ok(());
        }
        aided = play.check(&carpentry(play.scene(), ship, "to shore up the leak", aid_dc))?.success;
    }
    if effects::has(play.scene(), ship, Boon::Pumping) {
        effects::spend(play, ship, Boon::Pumping.bit());
        play.tell(BOSUNS_CHOICES, |scene| {
            Told::quiet(ship, format!("The pumps keep ahead of {}'s leak.", scene.name(ship)))
        });
        return Ok(());
    }
    let save = damage::toughness_save(play.scene(), ship, "save against the leak")
        .plus(if aided { AID } else { 0 }, "carpenter")
        .against(save_dc);
    let save = effects::using(play.scene(), save, Boon::Braced);
    let wound = damage::roll_save(play, ship, Part::Hull, &save)?;
    play.tell(rule::LEAKS, |scene| match wound {
        Some(wound) => {
            Told::plain(ship, format!("The water gains on {}, and her hull is {wound}.", scene.name(ship)))
        }
        None => Told::quiet(ship, format!("{} keeps ahead of her leak.", scene.name(ship))),
    });
    wound.map_or(Ok(()), |wound| damage::mark(play, ship, Part::Hull, wound))
}

/// `common.aftermath`: ten minutes of it. True while the leak could yet be stopped, or sink her.
pub fn fight_after_the_battle<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<bool, T::Pause> {
    if open_leak(play.scene(), ship).is_some() && play.own(ship).carpenter.is_none() {
        play.emit_own(Event::CarpenterWorked { ship, rounds: 0 }, rule::LEAKS);
    }
    take_water(play, ship, ROUNDS_IN_TEN_MINUTES)?;
    let scene = play.scene();
    Ok(open_leak(scene, ship).map(figures).is_some_and(|Figures { save_dc, stop_dc, .. }| {
        let can_fail = !damage::toughness_save(scene, ship, "").against(save_dc).outcome(1).success;
        can_fail || scene.ship(ship).hands() > 0 && carpentry(scene, ship, "", stop_dc).outcome(20).success
    }))
}
