//! `common.terrain`: land and shoals stop a hull, and land hides what is behind it.

use super::contact::{self, Obstacle};
use super::{rule, seamanship};
use crate::battle::{Event, Play, Refusal, Rules, Scene, Setup, ShipId, SideId, Table, Vessel};
use crate::sea::{Bounds, Hull, Point, Pose, Shore, Track};
use crate::story::Told;
use crate::view::Cue;

const REFLOAT_DC: i32 = 15;
/// A fort sees and is seen over this much of the land around it.
pub const FORT_COMMANDS: f64 = 100.0;

/// The shores that would stop her hull, with their places in the list.
#[inline]
fn barring<'a, R: Rules>(
    setup: &'a Setup<R>,
    vessel: &Vessel<R>,
) -> impl Iterator<Item = (u8, &'a Shore)> + Clone + use<'a, R> {
    let draft = if vessel.is_monster() { 0.0 } else { R::draft(vessel) };
    (0..).zip(&setup.shores).filter(move |(_, shore)| shore.grounds(draft))
}

/// Those that would stop her as she is now: none, if she is in the air.
#[inline]
pub fn hazards<R: Rules>(scene: Scene<'_, R>, ship: ShipId) -> impl Iterator<Item = (u8, &Shore)> + Clone {
    let afloat = scene.ship(ship).altitude == 0;
    barring(scene.setup, scene.vessel(ship)).filter(move |_| afloat)
}

pub fn is_charted<R: Rules>(scene: Scene<R>, side: SideId, shore: u8) -> bool {
    let has_found = |ship| scene.side(ship) == side && scene.ship(ship).shoals_found >> shore & 1 == 1;
    !scene.setup.shores[usize::from(shore)].hidden || scene.ids().any(has_found)
}

/// Takes the shoals that a side has not found out of a copy of the setup. The others keep their places.
pub fn forget_uncharted<R: Rules>(scene: Scene<R>, side: SideId, copy: &mut Setup<R>) {
    for (index, shoal) in (0..).zip(&mut copy.shores) {
        if !is_charted(scene, side, index) {
            shoal.depth = Some(f64::INFINITY);
        }
    }
}

/// All that she could touch after moving `feet` and swinging any amount.
#[inline]
fn scope<R: Rules>(scene: Scene<R>, ship: ShipId, feet: f64) -> Bounds {
    let center = scene.ship(ship).pose.center();
    Bounds::spanning(center, center).grown(feet + scene.vessel(ship).size.radius() + 1.0)
}

/// False if no shore is that near, which is quick to tell.
pub fn is_inshore<R: Rules>(scene: Scene<R>, ship: ShipId, feet: f64) -> bool {
    let area = scope(scene, ship, feet);
    scene.setup.shores.iter().any(|shore| shore.may_enter(area))
}

/// The stretches of shore that she could touch.
#[inline]
pub fn walls<R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    feet: f64,
    heeds: impl Fn(u8) -> bool,
) -> impl Iterator<Item = (Obstacle, Hull)> {
    let area = scope(scene, ship, feet);
    hazards(scene, ship)
        .filter(move |&(index, shore)| shore.may_enter(area) && heeds(index))
        .flat_map(move |(index, shore)| shore.walls_in(area).map(move |wall| (Obstacle::Shore(index), wall)))
}

/// A shore that she would lie on, if she were in the water at `pose`. A fort may stand anywhere.
pub fn under<'a, R: Rules>(setup: &'a Setup<R>, vessel: &Vessel<R>, pose: Pose) -> Option<&'a Shore> {
    let hull = Hull::new(vessel.size, pose);
    barring(setup, vessel).map(|(_, shore)| shore).find(|shore| !vessel.is_fort() && shore.overlaps(&hull))
}

/// The nearest stretch of shore that could stop her, if one is within `feet`.
#[inline(never)]
pub fn nearest<R: Rules>(scene: Scene<R>, ship: ShipId, feet: f64) -> Option<(Obstacle, Hull)> {
    let hull = scene.hull(ship);
    let near = hazards(scene, ship)
        .filter(|&(index, _)| is_charted(scene, scene.side(ship), index))
        .filter_map(|(index, shore)| Some((index, shore.nearest(&hull, feet)?)));
    near.min_by(|(_, a), (_, b)| a.1.total_cmp(&b.1)).map(|(index, (wall, _))| (Obstacle::Shore(index), wall))
}

/// The land across the line between two centers.
#[inline(never)]
pub fn land_between<'a, R: Rules>(
    setup: &'a Setup<R>,
    (first, from): (&Vessel<R>, Point),
    (second, to): (&Vessel<R>, Point),
) -> Option<&'a Shore> {
    let overlooked = |vessel: &Vessel<R>| if vessel.is_fort() { FORT_COMMANDS } else { 0.0 };
    let (length, near, far) = ((to - from).length(), overlooked(first), overlooked(second));
    let way = (to - from) * (1.0 / length);
    let is_between = |shore: &&Shore| shore.is_land() && shore.crosses(from + way * near, to - way * far);
    setup.shores.iter().filter(|_| length > near + far).find(is_between)
}

/// Whether a passage ends on the shore with way enough to hurt her, as a ram would.
#[inline]
pub fn strikes_hard<R: Rules>(scene: Scene<R>, ship: ShipId, track: &Track<Obstacle>) -> bool {
    track.shore_met().is_some()
        && scene.ship(ship).run.saturating_add(track.whole_feet()) >= contact::RUN_TO_RAM
}

/// She has met a shore. A monster only stops there.
#[cold]
pub fn ground<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, shore: u8) {
    if play.vessel(ship).is_monster() || play.ship(ship).aground {
        return;
    }
    find(play, ship, shore);
    play.emit(Event::Grounded { ship, aground: true }, rule::TERRAIN);
    play.emit(Event::RunChanged { ship, run: 0 }, rule::TERRAIN);
    R::lose_way(play, ship);
}

/// Puts a shoal on her side's chart.
pub fn find<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, shore: u8) {
    if !is_charted(play.scene(), play.vessel(ship).side, shore) {
        play.emit(Event::ShoalFound { ship, shore }, rule::TERRAIN);
    }
}

/// The nearest shoal in sight that her side has not found.
pub fn uncharted<R: Rules>(scene: Scene<R>, ship: ShipId) -> Option<u8> {
    let (hull, visibility) = (scene.hull(ship), scene.setup.house.visibility.into());
    let unknown =
        (0..).zip(&scene.setup.shores).filter(|&(index, _)| !is_charted(scene, scene.side(ship), index));
    let gaps = unknown.filter_map(|(index, shoal)| Some((index, shoal.nearest(&hull, visibility)?.1)));
    gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

#[inline]
pub fn check_afloat<R: Rules>(scene: Scene<R>, ship: ShipId) -> Result<(), Refusal> {
    scene.require(!scene.ship(ship).aground, rule::TERRAIN, || {
        format!("{} is aground. Her crew tries to float her as each of her turns begins.", scene.name(ship))
    })
}

/// For a ship that something moves bodily.
pub fn float_off<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) {
    if play.ship(ship).aground {
        play.emit(Event::Grounded { ship, aground: false }, rule::TERRAIN);
    }
}

/// As her turn begins.
#[cold]
pub fn try_to_refloat<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) -> Result<(), T::Pause> {
    if !play.scene().in_fight(ship) || play.ship(ship).defense.is_some() {
        return Ok(());
    }
    if play.check(&seamanship::check(play.scene(), ship, "to float her").against(REFLOAT_DC))?.success {
        float_off(play, ship);
    } else {
        play.tell(rule::TERRAIN, |scene| {
            Told::plain(ship, format!("{} is still aground.", scene.name(ship)))
        });
    }
    Ok(())
}

/// What the log says of the hit points that running aground has cost her.
pub fn told_of_the_shock<R: Rules>(scene: Scene<R>, ship: ShipId, taken: i32) -> Told {
    Told::summary(ship, format!("{} takes {taken} damage from the shock.", scene.name(ship)))
        .cued(Cue::Impact { ship })
}
