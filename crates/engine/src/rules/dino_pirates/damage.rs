//! From a damage bonus to the Toughness save, and all that follows from failing it.

use super::{Event, Leak, Part, Play, Scene, Table, Track, Wound, crew, heroes, rule};
use crate::battle::{self, Call, Check, Rule, ShipId};
use crate::common::harm::{self, Harm};
use crate::common::stations::{Boon, effects};
use crate::common::{self, monsters};
use crate::sea::{Arc, Pose};
use crate::story::Told;
use crate::view::Cue;

const RAKING_PENALTY: i32 = -2;
/// A save's DC is this plus the damage.
pub const BASE_SAVE_DC: i32 = 10;
const RAM_DAMAGE: i32 = 12;
/// What a ram adds or takes away, by where it strikes.
const RAM_SWING: i32 = 3;
const ROUNDS_TO_SINK: u32 = 10;

#[derive(Clone, Copy)]
pub struct Blow {
    pub part: Part,
    pub damage: i32,
    /// The damage that heroes in its way face.
    pub to_heroes: i32,
    /// The ship on whose side it lands.
    pub from: Option<ShipId>,
    pub raking: bool,
}

impl Blow {
    pub const fn new(part: Part, damage: i32, from: Option<ShipId>) -> Self {
        Self { part, damage, to_heroes: damage, from, raking: false }
    }

    /// How a line of the log ends.
    pub fn outcome(self, wound: Option<Wound>) -> String {
        match wound {
            Some(wound) => format!("and her {} is {wound}.", self.part),
            None => format!("but her {} holds.", self.part),
        }
    }
}

/// `dino-pirates.raking`: whether `other` lies off her bow or her stern.
#[inline]
pub fn is_end_on(scene: Scene, ship: ShipId, other: ShipId) -> bool {
    let bearing = scene.hull(ship).on_deck(scene.ship(other).pose.center());
    // The margin keeps a ship that lies exactly on the limit outside it.
    bearing.x.abs().atan2(bearing.y.abs()).to_degrees() < scene.setup.own_house.raking_angle - 1e-9
}

/// `dino-pirates.stacking`: every Toughness save of hers, before its DC.
#[inline]
pub fn toughness_save(scene: Scene, ship: ShipId, why: &'static str) -> Check<'static> {
    let own = scene.own(ship);
    let hull: u8 =
        [Wound::Wounded, Wound::Disabled, Wound::Dying].map(|wound| own.hull.marked(wound)).iter().sum();
    Check::new(Call::crew(ship, why))
        .plus(scene.design(ship).toughness, "Toughness")
        .plus(-i32::from(hull + own.rigging.marked(Wound::Wounded)), "damage")
}

#[inline]
pub fn save_for(scene: Scene, ship: ShipId, blow: Blow) -> Check<'static> {
    let save = toughness_save(scene, ship, "Toughness save")
        .plus(if blow.raking { RAKING_PENALTY } else { 0 }, "raked")
        .against(BASE_SAVE_DC + blow.damage);
    if blow.part == Part::Hull { effects::using(scene, save, Boon::Braced) } else { save }
}

/// Rolls her save, and returns the result that it would mark.
#[inline]
pub fn save_against<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    blow: Blow,
) -> Result<Option<Wound>, T::Pause> {
    let save = save_for(play.scene(), ship, blow);
    roll_save(play, ship, blow.part, &save)
}

#[inline]
pub fn roll_save<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    part: Part,
    save: &Check,
) -> Result<Option<Wound>, T::Pause> {
    let (outcome, dc) = (play.check(save)?, save.target.unwrap_or(0));
    let wound = play.own(ship).track(part).result_of(outcome, dc);
    if let Some(wound) = wound {
        play.explain(rule::TRACK, || {
            let unmarked = Track::default().result_of(outcome, dc).unwrap_or(wound);
            let overflow = if unmarked == wound {
                String::new()
            } else {
                format!(" Its boxes are full, so it is {wound}.")
            };
            format!("A failure by {} on a {} is {unmarked}.{overflow}", dc - outcome.total, outcome.natural)
        });
    }
    Ok(wound)
}

/// `dino-pirates.hull` and `dino-pirates.rigging`: what a blow does once her save is known.
pub fn suffer<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    blow: Blow,
    wound: Option<Wound>,
) -> Result<(), T::Pause> {
    let Some(wound) = wound else { return Ok(()) };
    if play.vessel(ship).is_monster() {
        return mark(play, ship, blow.part, wound);
    }
    if blow.part == Part::Hull && matches!(wound, Wound::Disabled | Wound::Dying) {
        lose_guns(play, ship, blow.from, wound)?;
    }
    // The crew takes the hull's result, or one milder than the rigging's.
    let to_crew = if blow.part == Part::Hull { Some(wound) } else { wound.milder() };
    if let Some(to_crew) = to_crew {
        crew::suffer(play, ship, to_crew);
    }
    heroes::endanger(play, ship, blow, wound)?;
    mark(play, ship, blow.part, wound)
}

/// The box, with its leak and its Will save: all that comes of a leak's own damage.
pub fn mark<T: Table>(play: &mut Play<T>, ship: ShipId, part: Part, wound: Wound) -> Result<(), T::Pause> {
    let boxes = (play.own(ship).track(part).marked(wound) + 1).min(wound.boxes());
    let cited = if part == Part::Hull { rule::HULL } else { rule::RIGGING };
    play.emit_own(Event::Marked { ship, part, wound, boxes }, cited);
    play.emit(battle::Event::Stung { ship }, cited);
    let (leak, will_dc) = match (part, wound) {
        _ if play.vessel(ship).is_monster() => (None, None),
        (Part::Hull, Wound::Disabled) => (Some(Leak::Minor), Some(15)),
        (Part::Hull, Wound::Dying) => (Some(Leak::Major), Some(20)),
        (Part::Rigging, Wound::Disabled | Wound::Dying) => (None, Some(15)),
        _ => (None, None),
    };
    if leak > play.own(ship).leak {
        play.emit_own(Event::LeakChanged { ship, leak }, rule::LEAKS);
    }
    settle(play, ship);
    will_dc.map_or(Ok(()), |dc| crew::test_morale(play, ship, dc))
}

fn lose_guns<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    from: Option<ShipId>,
    wound: Wound,
) -> Result<(), T::Pause> {
    let scene = play.scene();
    let to_port = match from.filter(|&other| !is_end_on(scene, ship, other)) {
        Some(other) => scene.hull(ship).on_deck(scene.ship(other).pose.center()).x < 0.0,
        None => play.pick(2, Call::crew(ship, "the side struck, 1 for port"))? == 0,
    };
    let side = if to_port { Arc::Port } else { Arc::Starboard };
    for (battery, _) in (0..).zip(&play.design(ship).batteries).filter(|(_, battery)| battery.arc == side) {
        let had = play.own(ship).guns[usize::from(battery)];
        let lost = if wound == Wound::Dying { had } else { had / 2 };
        if lost > 0 {
            play.emit_own(Event::GunsSet { ship, battery, guns: had - lost }, rule::STACKING);
        }
    }
    Ok(())
}

/// A Dead hull sinks, and a Dead crew is out of the fight.
pub fn settle<T: Table>(play: &mut Play<T>, ship: ShipId) {
    let status = play.ship(ship).status;
    if play.vessel(ship).is_monster() {
        if play.own(ship).hull.worst() >= Some(Wound::Dying) && status.is_present() {
            monsters::fall(play, ship);
        }
        return;
    }
    if play.own(ship).hull.is_dead() && status.floats() {
        let under_at = play.state().round + ROUNDS_TO_SINK;
        play.emit(battle::Event::BeganSinking { ship, under_at }, rule::HULL);
    }
    crew::settle(play, ship);
}

/// A blow that takes no attack roll. `cause` begins its line of the log.
pub fn strike<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    blow: Blow,
    cited: Rule,
    cause: impl Fn(Scene) -> String,
) -> Result<(), T::Pause> {
    let wound = save_against(play, ship, blow)?;
    play.tell(cited, |scene| {
        let text = format!("{} for {:+} damage, {}", cause(scene), blow.damage, blow.outcome(wound));
        Told::plain(ship, text).cued(Cue::Impact { ship })
    });
    suffer(play, ship, blow, wound)
}

pub fn from_harm<T: Table>(play: &mut Play<T>, harm: &Harm, bonus: i32) -> Result<(), T::Pause> {
    let (ship, cited) = (harm.ship, common::rule::HARM);
    if bonus == 0 {
        play.tell(cited, |scene| Told::plain(ship, format!("{} is struck, to no harm.", scene.name(ship))));
        return Ok(());
    }
    let part = if harm.part == harm::Part::Masts && !play.vessel(ship).is_monster() {
        Part::Rigging
    } else {
        Part::Hull
    };
    strike(play, ship, Blow::new(part, bonus, None), cited, |scene| {
        format!("{} is struck by {}", scene.name(ship), harm.kind)
    })
}

/// `dino-pirates.ram`: the damage to the target and to the rammer, with the rammer's bow at `pose`.
pub fn ram_damage(scene: Scene, ship: ShipId, pose: Pose, target: ShipId) -> (i32, i32) {
    let bow = pose.center() + pose.heading.direction() * (f64::from(scene.vessel(ship).size.length) / 2.0);
    let (to_target, to_rammer) = match scene.hull(target).arc_of(bow) {
        Arc::Port | Arc::Starboard => (RAM_SWING, -RAM_SWING),
        Arc::Fore => (RAM_SWING, RAM_SWING),
        Arc::Aft => (0, 0),
    };
    let from = |other| RAM_DAMAGE + i32::from(scene.design(other).thickness.bonus());
    (from(ship) + to_target, from(target) + to_rammer)
}

pub fn ram<T: Table>(play: &mut Play<T>, ship: ShipId, target: ShipId) -> Result<(), T::Pause> {
    let (dealt, taken) = ram_damage(play.scene(), ship, play.ship(ship).pose, target);
    strike(play, target, Blow::new(Part::Hull, dealt, Some(ship)), rule::RAM, |scene| {
        format!("{} is rammed by {}", scene.name(target), scene.name(ship))
    })?;
    strike(play, ship, Blow::new(Part::Hull, taken, Some(target)), rule::RAM, |scene| {
        format!("{} takes the shock of her ram", scene.name(ship))
    })
}

/// Running aground is a ram against the ship herself.
#[cold]
pub fn pile_up<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
    strike(play, ship, Blow::new(Part::Hull, RAM_DAMAGE, None), common::rule::TERRAIN, |scene| {
        format!("{} takes the shock", scene.name(ship))
    })
}
