//! `stormwrack.sink`, `stormwrack.holed` and foundering in heavy weather.

use weathergage_dice::Dice;

use super::{Play, Scene, Table, damage, rule};
use crate::battle::{self, Call, Check, ShipId, Status};
use crate::common::stations::{Boon, effects};
use crate::common::{hands, seamanship};
use crate::sea::WindStrength;
use crate::story::Told;

const ROUNDS_IN_A_MINUTE: u32 = 10;

fn seaworthiness_check(scene: Scene, ship: ShipId, why: &'static str) -> Check<'static> {
    seamanship::check(scene, ship, why).plus(scene.design(ship).seaworthiness, "seaworthiness")
}

/// What she must roll to stay afloat with so many sections gone.
fn holed_check(scene: Scene, ship: ShipId, destroyed: u16) -> Check<'static> {
    let dc = i32::from(scene.setup.own_house.holed_dc)
        + 20 * i32::from(destroyed) / i32::from(scene.design(ship).sink);
    effects::using(scene, seaworthiness_check(scene, ship, "to stay afloat"), Boon::Braced).against(dc)
}

/// `before` is how many of her sections were destroyed before the hit.
#[inline]
pub fn after_a_hit<T: Table>(play: &mut Play<T>, ship: ShipId, before: u16) -> Result<(), T::Pause> {
    if play.own(ship).hull.destroyed == before { Ok(()) } else { holed(play, ship) }
}

fn holed<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
    settle(play, ship);
    if play.ship(ship).status.is_wrecked() {
        return Ok(());
    }
    if play.check(&holed_check(play.scene(), ship, play.own(ship).hull.destroyed))?.success {
        play.tell(rule::HOLED, |scene| {
            Told::plain(ship, format!("{} is holed, but stays afloat.", scene.name(ship)))
        });
        return Ok(());
    }
    let minutes = play.roll(Dice::new(1, 100), Call::crew(ship, "minutes until she is under"))? as u32;
    let under_at = play.state().round + minutes * ROUNDS_IN_A_MINUTE;
    play.emit(battle::Event::BeganSinking { ship, under_at }, rule::HOLED);
    Ok(())
}

/// At her Sink number she goes down at once.
pub fn settle<T: Table>(play: &mut Play<T>, ship: ShipId) {
    if play.own(ship).hull.destroyed >= play.design(ship).sink && play.ship(ship).status.is_present() {
        hands::lose_the_hull(play, ship, Status::Sunk, rule::SINK);
        hands::endanger_heroes(play, ship, rule::SINK, || "in the water, and must swim.".into());
    }
}

/// As a battle opens.
pub fn ride_out_the_weather<T: Table>(play: &mut Play<T>) -> Result<(), T::Pause> {
    let dc = play.setup.own_house.founder_dc
        + match play.state().wind.strength {
            WindStrength::Severe => 0,
            WindStrength::Windstorm => 5,
            WindStrength::Hurricane => 10,
            _ => return Ok(()),
        };
    for ship in play.ids() {
        if play.ship(ship).status != Status::Afloat || play.vessel(ship).is_monster() {
            continue;
        }
        let rides =
            play.check(&seaworthiness_check(play.scene(), ship, "against foundering").against(dc))?.success;
        if !rides {
            stave_in(play, ship)?;
        }
        play.tell(rule::HEAVY_WEATHER, |scene| {
            let news = if rides { "rides out the weather" } else { "is staved in by the sea" };
            Told::summary(ship, format!("{} {news}.", scene.name(ship)))
        });
    }
    Ok(())
}

/// Destroys one section at random.
pub fn stave_in<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
    let section = match play.design(ship).grid.count {
        count @ 2.. => play.pick(count, Call::crew(ship, "the section that the sea staves in"))?,
        _ => 0,
    };
    damage::hit(play, ship, section, u16::MAX, rule::HEAVY_WEATHER)
}
