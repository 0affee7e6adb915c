//! `exploration-age.gun-crew`: posting hands to the weapons, and loading them.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::gun_set::GunSet;
use super::{Event, Play, Scene, Table, gunnery, rule};
use crate::battle::{Refusal, ShipId};
use crate::common::hands;
use crate::sea::Arc;

/// How free hands are shared out when she fires.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Posting {
    /// Over all the weapons that bear.
    #[default]
    Evenly,
    /// Just enough to each weapon that can then fire, leaving the rest free.
    Sparingly,
}

/// Hands being shared out among weapons, which must be asked for in order.
#[derive(Clone, Copy)]
pub struct Crews {
    posting: Posting,
    most_at_a_gun: u16,
    each: u16,
    /// Weapons numbered below this get one more.
    odd_hands_end: u8,
    free: u16,
}

impl Crews {
    #[inline(always)]
    pub fn new(scene: Scene, posting: Posting, guns: GunSet, free: u16) -> Self {
        let (mut crews, count) = (Self::in_full(scene, posting, free), guns.len().max(1));
        if !crews.stretch_to(count) {
            crews.each = free / count;
            crews.odd_hands_end = guns.iter().nth(usize::from(free % count)).unwrap_or(0);
        }
        crews
    }

    /// If `free` hands could man every weapon aboard in full, so that none need be counted.
    #[inline(always)]
    pub fn enough_for_all(scene: Scene, ship: ShipId, posting: Posting, free: u16) -> Option<Self> {
        let aboard = scene.design(ship).batteries.last().map_or(0, |last| last.first + last.count);
        let crews = Self::in_full(scene, posting, free);
        crews.stretch_to(aboard.into()).then_some(crews)
    }

    #[inline(always)]
    fn in_full(scene: Scene, posting: Posting, free: u16) -> Self {
        let most_at_a_gun = scene.setup.own_house.hands_per_gun;
        Self { posting, most_at_a_gun, each: most_at_a_gun, odd_hands_end: 0, free }
    }

    /// Whether so many weapons could each have a full crew.
    #[inline(always)]
    fn stretch_to(&self, weapons: u16) -> bool {
        u32::from(self.free) >= u32::from(weapons) * u32::from(self.most_at_a_gun)
    }

    /// The hands for a weapon that needs `work` actions before it can fire.
    #[inline]
    pub fn post(&mut self, gun: u8, work: u8) -> u16 {
        let to_fire = u16::from(work) + 1;
        let hands = match self.posting {
            Posting::Evenly => self.each + u16::from(gun < self.odd_hands_end),
            Posting::Sparingly if to_fire <= self.most_at_a_gun.min(self.free) => to_fire,
            Posting::Sparingly => 0,
        };
        self.free -= hands;
        hands
    }

    pub const fn free(&self) -> u16 {
        self.free
    }
}

/// Weapons that need loading and have had no hands this round.
#[inline]
fn unloaded(scene: Scene, ship: ShipId, arc: Option<Arc>) -> GunSet {
    let own = scene.own(ship);
    let batteries =
        scene.design(ship).batteries.iter().filter(|battery| arc.is_none_or(|arc| arc == battery.arc));
    let idle = batteries.fold(GunSet::NONE, |guns, battery| guns | battery.guns()) - own.served;
    idle.iter().filter(|&gun| own.work_at(gun) > 0).collect()
}

pub fn check_load(scene: Scene, ship: ShipId, arc: Option<Arc>, count: Option<u16>) -> Result<(), Refusal> {
    scene.require(!unloaded(scene, ship, arc).is_empty(), rule::GUN_CREW, || {
        let place = arc.map_or(String::new(), |arc| format!(" {arc}"));
        format!("Every{place} weapon of {}'s is loaded, or has had its hands this round.", scene.name(ship))
    })?;
    hands::check_spare(scene, ship, count.unwrap_or(1))
}

pub fn load<T: Table>(play: &mut Play<T>, ship: ShipId, arc: Option<Arc>, count: Option<u16>) {
    let scene = play.scene();
    let (guns, free) = (unloaded(scene, ship, arc), count.unwrap_or(scene.spare_hands(ship)));
    let hands = serve(play, ship, guns, free);
    play.emit_own(Event::Reloaded { ship, hands }, rule::GUN_CREW);
}

/// At the end of her turn: first the weapons that bear, then the rest.
#[inline]
pub fn set_idle_hands_to_loading<T: Table>(play: &mut Play<T>, ship: ShipId) {
    let (scene, free) = (play.scene(), play.scene().spare_hands(ship));
    let unloaded = if free > 0 { unloaded(scene, ship, None) } else { GunSet::NONE };
    if unloaded.is_empty() {
        return;
    }
    let bearing = gunnery::bearing_on_enemies(scene, ship, None);
    let mut hands = serve(play, ship, unloaded & bearing, free);
    hands += serve(play, ship, unloaded - bearing, free - hands);
    play.emit_own(Event::Reloaded { ship, hands }, rule::GUN_CREW);
}

/// Spreads `free` hands over `guns`, and returns how many of them found work.
fn serve<T: Table>(play: &mut Play<T>, ship: ShipId, guns: GunSet, free: u16) -> u16 {
    let mut crews = Crews::new(play.scene(), Posting::Evenly, guns, free);
    let mut used = 0;
    for gun in guns.iter() {
        let work = play.own(ship).work_at(gun);
        let hands = crews.post(gun, work).min(work.into());
        if hands > 0 {
            play.emit_own(Event::GunServed { ship, gun, work: work - hands as u8 }, rule::GUN_CREW);
            used += hands;
        }
    }
    hands::employ(play, ship, used);
    used
}
