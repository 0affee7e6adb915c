//! A ship as one viewer may see her.

use super::{Presenter, monsters};
use crate::battle::{Berth, Commander, Refusal, Rules, Scene, ShipId, Status};
use crate::common::stations::Boon;
use crate::common::{rule, sighting};
use crate::scenario::MOST_HANDS;
use crate::view::{Post, Sheet, ShipView, Stat, Viewer};
use crate::{names, story, words};

/// Whether the viewer may know everything about her.
pub fn is_own<R: Rules>(scene: Scene<R>, viewer: Viewer, ship: ShipId) -> bool {
    viewer.is_privy_to(scene.side(ship))
}

pub fn is_known<R: Rules>(scene: Scene<R>, viewer: Viewer, ship: ShipId) -> bool {
    sighting::has_come(scene, ship) && viewer.sides().all(|side| sighting::side_knows(scene, side, ship))
}

/// She is the viewer's own, or a lookout of theirs has studied her.
fn knows_her_figures<R: Rules>(scene: Scene<R>, viewer: Viewer, ship: ShipId) -> bool {
    is_own(scene, viewer, ship)
        || matches!(viewer, Viewer::Side(side) if sighting::has_studied(scene, side, ship))
}

/// How full her gauge is.
pub fn hull_left<R: Rules>(scene: Scene<R>, viewer: Viewer, ship: ShipId) -> f64 {
    as_judged(scene, viewer, ship, 1.0 - scene.peril(ship))
}

/// A share of her hull that is left, as well as the viewer can tell it.
pub fn as_judged<R: Rules>(scene: Scene<R>, viewer: Viewer, ship: ShipId, left: f64) -> f64 {
    if knows_her_figures(scene, viewer, ship) { left } else { sighting::by_eye(left) }
}

pub fn view<R: Presenter>(scene: Scene<R>, viewer: Viewer, id: ShipId) -> ShipView {
    let (vessel, ship, is_own) = (scene.vessel(id), scene.ship(id), is_own(scene, viewer, id));
    let mut view = ShipView {
        id,
        name: vessel.name.clone(),
        side: vessel.side,
        class: vessel.class.clone(),
        commander: if is_own { ship.commander } else { Commander::Person },
        pose: ship.pose,
        altitude: ship.altitude,
        look: monsters::look(scene, id),
        status: ship.status,
        in_fight: scene.in_fight(id),
        hull: hull_left(scene, viewer, id),
        conditions: conditions(scene, id, is_own),
        fires: Vec::new(),
        tilt: None,
        grappled: ship.grappled.iter().filter(|&other| is_known(scene, viewer, other)).collect(),
        wake: Vec::new(),
        zones: match is_own && scene.in_fight(id) {
            true if vessel.is_monster() => monsters::zones(scene, id),
            true => R::zones(scene, id),
            false => Vec::new(),
        },
        outward: Vec::new(),
        sheet: knows_her_figures(scene, viewer, id).then(|| sheet(scene, id)),
    };
    if ship.status.is_present() && !vessel.is_monster() {
        R::show_damage(scene, &mut view);
    }
    view
}

fn conditions<R: Rules>(scene: Scene<R>, id: ShipId, is_own: bool) -> Vec<String> {
    let ship = scene.ship(id);
    let mut conditions: Vec<String> =
        (ship.status != Status::Afloat).then(|| story::fate(scene, id)).into_iter().collect();
    if !ship.status.is_present() {
        return conditions;
    }
    let quarters = (sighting::by_eye(1.0 - scene.peril(id)) * 4.0) as u8;
    let vessel = scene.vessel(id);
    let [light, heavy, grave] = match vessel.is_monster() {
        true if vessel.is_fort() => ["damaged", "battered", "crumbling"],
        true => ["hurt", "bloodied", "near death"],
        false => ["damaged", "battered", "barely afloat"],
    };
    let flags = [
        (quarters == 3, light),
        (quarters == 2, heavy),
        (quarters == 1, grave),
        (vessel.role.neutral, "neutral"),
        (ship.lurking.submerged, "submerged"),
        (ship.aground, "aground"),
        (ship.anchored && !vessel.is_monster(), "at anchor"),
        (scene.in_fight(id) && ship.stations.has(Boon::Weaving), "weaving"),
        (scene.in_fight(id) && ship.stations.has(Boon::JuryRigged), "jury-rigged"),
        (!ship.grappled.is_empty(), "grappled"),
        (ship.defense.is_some(), "boarded"),
        (ship.party.is_some(), "boarders away"),
        (scene.in_fight(id) && ship.is_fleeing(), "fleeing"),
        (ship.hindrance.is_some_and(|hindrance| hindrance.feet.is_some()), "slowed"),
        (ship.is_held_fast(), "held fast"),
        (is_own && ship.standing.is_some(), "under standing orders"),
        (is_own && ship.hidden, "hidden"),
    ];
    conditions.extend(words::that_apply(flags).map(str::to_owned));
    conditions.extend(
        (!is_own && !vessel.is_monster())
            .then(|| format!("up to {} hands", sighting::apparent_hands(scene, id))),
    );
    conditions
}

pub fn sheet<R: Presenter>(scene: Scene<R>, id: ShipId) -> Sheet {
    let (vessel, ship) = (scene.vessel(id), scene.ship(id));
    if let Some(monster) = &vessel.role.monster {
        return monsters::sheet(scene, id, monster);
    }
    let mut sheet = R::sheet(scene, id);
    sheet.headline.push(words::count(ship.hands(), "hand"));
    sheet.heroes.clone_from(&vessel.heroes);

    let defending = if ship.defense.is_some() { ship.hands() } else { 0 };
    let (working, spare) = (R::working_hands(scene, id).min(ship.hands() - defending), scene.spare_hands(id));
    let posts = [
        ("Working the ship", working),
        ("Busy this round", ship.hands().saturating_sub(defending + working + spare)),
        ("Free", spare),
        ("Repelling boarders", defending),
        ("Boarding", ship.muster[Berth::Boarding]),
        ("Prize crew", ship.muster[Berth::PrizeCrew]),
        ("In the boats", ship.muster[Berth::Boats]),
        ("In the water", ship.muster[Berth::Swimming]),
        ("Picked up", ship.muster[Berth::PickedUp]),
        ("Prisoners", ship.muster[Berth::Prisoner]),
        ("Lost", ship.muster[Berth::Lost]),
    ];
    sheet.posts.extend(
        posts.into_iter().filter(|(_, hands)| *hands > 0).map(|(label, hands)| Post::new(label, hands)),
    );

    let crew = vessel.crew;
    let hands = Stat::new("hands", ship.hands(), 0..=MOST_HANDS.into()).out_of(crew.hands.max(ship.hands()));
    sheet.stats.insert(sheet.stats.len().min(1), hands);
    let modifiers = [
        ("seamanship", crew.seamanship),
        ("gunnery", crew.gunnery),
        ("melee_attack", crew.melee_attack),
        ("melee_ac", crew.melee_ac),
    ];

    sheet.stats.extend(modifiers.map(|(key, value)| Stat::modifier(key, value)));
    sheet
}

/// The GM can set what her sheet shows, within the range that it shows.
pub fn check_stat<R: Presenter>(
    scene: Scene<R>,
    ship: ShipId,
    key: &str,
    value: Option<i32>,
) -> Result<Stat, Refusal> {
    let stats = sheet(scene, ship).stats;
    let Some(stat) = stats.iter().find(|stat| stat.key == key) else {
        let known: Vec<&str> = stats.iter().map(|stat| stat.key.as_str()).collect();
        let reason = || format!("{} has no such value. {}", scene.name(ship), names::suggestion(key, &known));
        return Err(scene.refusal(rule::OVERRIDE, reason));
    };
    let allowed = value.map_or(stat.pinned, |value| (stat.min..=stat.max).contains(&value));
    scene.require(allowed, rule::OVERRIDE, || {
        format!("{} takes a number from {} to {}.", stat.label, stat.min, stat.max)
    })?;
    Ok(stat.clone())
}
