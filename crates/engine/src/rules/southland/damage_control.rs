//! `southland.leak` and `southland.fire`: each runs its own course, unless hands are sent to it.

use super::design::DC;
use super::{Danger, Event, Play, Scene, Table, Trouble, damage, rule};
use crate::battle::{self, Call, Check, Refusal, Rule, ShipId, Station};
use crate::common::hands;
use crate::story::Told;
use crate::words;

const HANDS_IN_A_PAIR: u16 = 2;

impl Danger {
    /// It does its harm at the end of this many rounds after the one in which it began.
    pub const fn grace(self) -> u8 {
        match self {
            Self::Leak => 3,
            Self::Fire => 2,
        }
    }

    pub(super) const fn rule(self) -> Rule {
        match self {
            Self::Leak => rule::LEAK,
            Self::Fire => rule::FIRE,
        }
    }
}

impl Trouble {
    /// The hands who could finish it this round: a pair for each SHP, and one to find a leak.
    #[inline]
    pub fn hands_needed(self) -> u16 {
        u16::from(self.work) * HANDS_IN_A_PAIR + u16::from(!self.found)
    }

    /// The fewest who could do any good.
    #[inline]
    const fn least_hands(self) -> u16 {
        if self.found { HANDS_IN_A_PAIR } else { 1 }
    }

    /// A hand has looked for it this round, and failed.
    #[inline]
    const fn is_eluding(self) -> bool {
        !self.found && self.party > 0
    }

    /// The SHP that a fire takes at the end of this round.
    fn burn(self) -> u16 {
        (u16::from(self.age) + 1).saturating_sub(Danger::Fire.grace().into()).min(2)
    }
}

pub fn begin<T: Table>(play: &mut Play<T>, ship: ShipId, danger: Danger, shp: u16) {
    let work = u8::try_from(shp).unwrap_or(u8::MAX);
    let trouble = Trouble { work, found: danger == Danger::Fire, ..Trouble::default() };
    play.emit_own(Event::TroubleBegan { ship, danger, trouble }, danger.rule());
}

pub fn end_all<T: Table>(play: &mut Play<T>, ship: ShipId, danger: Danger, rule: Rule) {
    while !play.own(ship).troubles(danger).is_empty() {
        play.emit_own(Event::TroubleTended { ship, danger, index: 0, trouble: Trouble::default() }, rule);
    }
}

#[inline]
pub fn check(
    scene: Scene,
    ship: ShipId,
    danger: Danger,
    which: u8,
    hands: Option<u16>,
) -> Result<(), Refusal> {
    let Some(&trouble) = scene.own(ship).troubles(danger).get(usize::from(which)) else {
        return Err(scene.refusal(danger.rule(), || format!("{} has no such {danger}.", scene.name(ship))));
    };
    scene.require(!trouble.is_eluding(), rule::LEAK, || {
        "A hand has looked for that leak this round. Try again next round.".to_owned()
    })?;
    let hands = hands.unwrap_or(trouble.least_hands());
    scene.require(hands >= trouble.least_hands(), danger.rule(), || {
        format!("That takes at least {}.", words::count(trouble.least_hands(), "hand"))
    })?;
    hands::check_spare(scene, ship, hands)
}

pub fn send_party<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    danger: Danger,
    index: u8,
    hands: Option<u16>,
) -> Result<(), T::Pause> {
    let hands = hands.unwrap_or(play.scene().spare_hands(ship));
    let used = tend(play, ship, danger, index, hands)?;
    hands::employ(play, ship, used);
    Ok(())
}

/// The oldest leak that can be worked on this round, or else the oldest fire.
pub fn most_pressing(scene: Scene, ship: ShipId) -> Option<(Danger, u8)> {
    [Danger::Leak, Danger::Fire].into_iter().find_map(|danger| {
        let index = scene.own(ship).troubles(danger).iter().position(|trouble| !trouble.is_eluding())?;
        Some((danger, index as u8))
    })
}

/// Returns how many of the hands had something to do.
pub fn tend<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    danger: Danger,
    index: u8,
    hands: u16,
) -> Result<u16, T::Pause> {
    let mut trouble = play.own(ship).troubles(danger)[usize::from(index)];
    let mut used = 0;
    if !trouble.found {
        let bonus = play.vessel(ship).modifier(Station::Bosun, play.design(ship).crew_sailing);
        let search =
            Check::new(Call::station(ship, Station::Bosun, "to find the leak")).plus(bonus, "sailing");
        (trouble.found, used) = (play.check(&search.against(DC))?.success, 1);
    }
    if trouble.found {
        let pairs = ((hands - used) / HANDS_IN_A_PAIR).min(trouble.work.into());
        (trouble.work, used) = (trouble.work - pairs as u8, used + pairs * HANDS_IN_A_PAIR);
    }
    trouble.party = trouble.party.saturating_add(u8::try_from(used).unwrap_or(u8::MAX));
    play.emit_own(Event::TroubleTended { ship, danger, index, trouble }, danger.rule());
    Ok(used)
}

/// Fires burn, then leaks flood.
#[inline]
pub fn end_round<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
    let state = play.ship(ship);
    if state.own.fires.is_empty() && state.own.leaks.is_empty() || !state.status.is_present() {
        return Ok(());
    }
    let burn = state.own.fires.iter().map(|fire| fire.burn()).sum();
    let lost = damage::lose_shp(play, ship, burn, false)?;
    if lost > 0 {
        play.emit_own(Event::Burned { ship, lost }, rule::FIRE);
    }
    let state = play.ship(ship);
    if !state.status.is_wrecked() && state.own.leaks.iter().any(|leak| leak.age == Danger::Leak.grace()) {
        let under_at = play.state().round + u32::from(state.own.shp);
        play.tell(rule::LEAK, |scene| Told::grave(ship, format!("A leak floods {}.", scene.name(ship))));
        play.emit(battle::Event::BeganSinking { ship, under_at }, rule::LEAK);
    }
    for danger in [Danger::Fire, Danger::Leak] {
        for index in 0..play.own(ship).troubles(danger).len() as u8 {
            let old = play.own(ship).troubles(danger)[usize::from(index)];
            let trouble = Trouble { age: old.age.saturating_add(1), party: 0, ..old };
            play.emit_own(Event::TroubleAged { ship, danger, index, trouble }, Rule::NONE);
        }
    }
    Ok(())
}

/// A round of the aftermath, leaks first. True while there is more to do.
pub fn all_hands<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<bool, T::Pause> {
    let state = play.ship(ship);
    if !state.status.floats() {
        return Ok(false);
    }
    let mut free = state.hands();
    for danger in [Danger::Leak, Danger::Fire] {
        let mut index = 0;
        while let Some(&trouble) = play.own(ship).troubles(danger).get(index) {
            let before = play.own(ship).troubles(danger).len();
            if free >= trouble.least_hands() && !trouble.is_eluding() {
                free -= tend(play, ship, danger, index as u8, free)?;
            }
            index += usize::from(play.own(ship).troubles(danger).len() == before);
        }
    }
    end_round(play, ship)?;
    let own = play.own(ship);
    Ok(!own.fires.is_empty() || own.leaks.iter().any(|leak| leak.age <= Danger::Leak.grace()))
}
