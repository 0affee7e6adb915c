//! A monster as it is shown, and what it can be told to do.

use super::{Presenter, forms};
use crate::battle::{self, Decision, Rules, Scene, ShipId};
use crate::common::harm::Part;
use crate::common::monsters::{self, Attack, Monster, Order, Stroke};
use crate::common::{contact, rule};
use crate::sea::{Heading, Pose};
use crate::view::{
    BatteryView, Choice, Field, Form, Group, Input, Look, MoveOffer, Offers, Reload, Sheet, ShotOffer, Stat,
    Zone,
};
use crate::words;

const DEGREES_A_STEP: usize = 15;
/// However fast it is, its swim is offered in no more steps than this.
const MOST_STEPS: u16 = 8;

pub fn look<R: Presenter>(scene: Scene<R>, ship: ShipId) -> Look {
    let vessel = scene.vessel(ship);
    let Some(monster) = &vessel.role.monster else { return R::look(scene, ship) };
    let (length, beam, submerged) =
        (vessel.size.length, vessel.size.beam, scene.ship(ship).lurking.submerged);
    Look { length, beam, figure: Some(monster.figure), submerged, ..Look::default() }
}

fn attacks<R: Rules>(scene: Scene<'_, R>, ship: ShipId) -> impl Iterator<Item = (&Attack, u8)> {
    monsters::of(scene, ship).attacks.iter().zip(scene.ship(ship).lurking.waits)
}

fn reach_words<R: Rules>(scene: Scene<R>, attack: &Attack) -> String {
    scene.setup.ground.range_words((attack.reach / scene.setup.ground.unit()).into())
}

/// "3d8+6 piercing", "1d4 hands".
fn harm_words<R: Presenter>(attack: &Attack) -> String {
    let sign = if R::HARM_IS_A_BONUS { "+" } else { "" };
    match attack.part {
        Part::Crew => format!("{} hands", attack.amount()),
        Part::Masts => format!("{sign}{} to a mast", attack.amount()),
        Part::Hull => format!("{sign}{} {}", attack.amount(), attack.kind),
    }
}

fn counted(attack: &Attack) -> String {
    let times = if attack.count > 1 { format!(" × {}", attack.count) } else { String::new() };
    format!("{}{times}", words::capitalized(&attack.name))
}

pub fn zones<R: Rules>(scene: Scene<R>, ship: ShipId) -> Vec<Zone> {
    let (size, ground) = (scene.vessel(ship).size, &scene.setup.ground);
    let zones = attacks(scene, ship).map(|(attack, wait)| Zone {
        arc: None,
        label: format!("{}, to {}", words::capitalized(&attack.name), reach_words(scene, attack)),
        long: false,
        ready: wait <= 1,
        near: 0,
        far: attack.reach / ground.unit(),
        outline: if ground.is_map() { size.ring(attack.reach.into()) } else { Vec::new() },
    });
    zones.collect()
}

/// Of the sheet that its rule set gives its hull, it keeps what a monster has.
pub fn sheet<R: Presenter>(scene: Scene<R>, ship: ShipId, monster: &Monster) -> Sheet {
    let mut sheet = R::body_sheet(scene, ship);
    if monster.speed > 0 {
        sheet.headline.push(format!("{} ft", monsters::speed(scene, ship)));
        sheet.stats.push(Stat::modifier("seamanship", scene.vessel(ship).crew.seamanship).labelled("Grip"));
    }
    let battery = |(attack, wait): (&Attack, u8)| {
        let (of, left) = (u16::from(attack.reload) + 1, u16::from(wait));
        let holds = if attack.grapples { ", grapples" } else { "" };
        BatteryView {
            label: counted(attack),
            arc: None,
            figures: format!(
                "{:+} to hit, {}, {}{holds}",
                attack.bonus,
                harm_words::<R>(attack),
                reach_words(scene, attack)
            ),
            weapons: vec![Reload {
                done: of - left,
                of,
                label: if wait == 0 { "ready" } else { "used" }.to_owned(),
            }],
        }
    };
    Sheet { batteries: attacks(scene, ship).map(battery).collect(), ..sheet }
}

pub fn budget<R: Rules>(scene: Scene<R>, ship: ShipId) -> String {
    let ready = words::count(attacks(scene, ship).filter(|&(_, wait)| wait == 0).count() as u8, "attack");
    match monsters::speed(scene, ship) {
        0 => format!("{ready} ready"),
        _ if scene.ship(ship).turn.helm => format!("No movement left, {ready} ready"),
        _ if scene.setup.ground.unit() > 1 => format!("1 level to go, {ready} ready"),
        feet => format!("{feet} ft to go, {ready} ready"),
    }
}

pub fn offers<R: Presenter>(scene: Scene<R>, decision: Decision) -> Offers {
    Offers {
        moves: moves(scene, decision),
        shots: super::shots(scene, decision),
        forms: forms(scene, decision),
    }
}

pub fn forms<R: Rules>(scene: Scene<R>, decision: Decision) -> Vec<Form> {
    let (ship, monster) = (decision.ship, monsters::of(scene, decision.ship));
    let form = |group, word, label, help: &str| Form::new(group, word, label, rule::MONSTERS, help);
    let kinds = (0u8..).zip(&monster.attacks).map(|(index, attack)| Choice::new(index, &attack.name));
    let mut all = vec![
        form(Group::Guns, "attack", "Attack", "Each attack is used once a turn, in any direction.")
            .field(forms::target(scene, ship))
            .field(Field::choice("with", kinds).optional().help("Left out: all that reach.")),
    ];
    if monster.speed > 0 {
        let most = i32::from(monsters::speed(scene, ship).max(1));
        let toward = strokes(scene, decision).first().map_or(Heading::EAST, |stroke| stroke.toward);
        let swim = form(Group::Helm, "swim", "Swim", "One straight move a turn, whatever the wind.")
            .field(Field::new("toward", Input::Heading).or(toward.degrees()))
            .field(Field::number("feet", 1..=most, most).counted_in("ft", 1));
        all.insert(0, swim);
    }
    if monster.dives {
        all.push(
            form(Group::Helm, "dive", "Dive", "Under water it cannot be shot, and cannot attack.")
                .urgent_if(true),
        );
        all.push(
            form(Group::Helm, "surface", "Surface", "It can dive or surface once in a turn.").urgent_if(true),
        );
    }
    all.push(form(Group::Boarding, "let-go", "Let go", "Free every ship that it holds.").urgent_if(true));
    all.push(Form::new(Group::Turn, "end", "End turn", rule::TURN, "It does no more this round."));
    forms::vetted(scene, decision, all)
}

fn allows<R: Rules>(scene: Scene<R>, decision: Decision, order: Order) -> bool {
    scene.terse().check(decision, &battle::Order::Monster(order)).is_ok()
}

/// The way to the nearest enemy that it can see, or else the way that it faces.
fn way_to_the_enemy<R: Rules>(scene: Scene<R>, ship: ShipId) -> Heading {
    let (pose, nearest) = (scene.ship(ship).pose, scene.nearest(ship, scene.enemies_in_sight(ship)));
    let way =
        nearest.map_or(pose.heading.direction(), |enemy| scene.ship(enemy).pose.center() - pose.center());
    match scene.setup.ground.is_map() {
        true => Heading::along(way),
        false if way.x < 0.0 => Heading::WEST,
        false => Heading::EAST,
    }
}

/// The first is straight at the enemy, at its best speed.
fn strokes<R: Rules>(scene: Scene<R>, decision: Decision) -> Vec<Stroke> {
    let (most, ground) = (monsters::speed(scene, decision.ship), &scene.setup.ground);
    let step = if ground.unit() > 1 { most.max(1) } else { most.div_ceil(MOST_STEPS * 10).max(1) * 10 };
    let first = way_to_the_enemy(scene, decision.ship);
    let headings = (0..360)
        .step_by(if ground.is_map() { DEGREES_A_STEP } else { 180 })
        .map(|turn| first.turned(turn.into()));
    let all = headings
        .flat_map(|toward| (1..=most).rev().step_by(step.into()).map(move |feet| Stroke { toward, feet }));
    all.filter(|&stroke| allows(scene, decision, Order::Swim(stroke))).collect()
}

fn moves<R: Rules>(scene: Scene<R>, decision: Decision) -> Vec<MoveOffer> {
    let (ship, ground) = (decision.ship, &scene.setup.ground);
    let (from, closing) = (scene.ship(ship).pose.center(), way_to_the_enemy(scene, ship));
    let offer = |stroke: Stroke| {
        let track =
            monsters::swim_track(scene, ship, stroke, |obstacle| contact::knows_of(scene, ship, obstacle));
        let far = if ground.unit() > 1 { "A level".to_owned() } else { format!("{} ft", track.whole_feet()) };
        MoveOffer {
            order: battle::Order::<R::Order>::Monster(Order::Swim(stroke)).to_json(),
            label: format!("{far} toward {}", stroke.toward),
            group: (!ground.is_map())
                .then(|| if stroke.toward == closing { "Close" } else { "Open" }.to_owned()),
            pose: Pose::new(track.pose.center().rounded(), track.pose.heading),
            path: vec![from.rounded(), track.pose.center().rounded()],
            warning: track.contact.map(|contact| format!("Stops against {}", contact.with.name(scene))),
        }
    };
    let mut moves: Vec<MoveOffer> = strokes(scene, decision).into_iter().map(offer).collect();
    moves.dedup_by(|a, b| a.pose == b.pose);
    moves
}

/// For each target, all that reach together and then, if they are several, each alone.
pub fn shots<R: Presenter>(scene: Scene<R>, decision: Decision) -> Vec<ShotOffer> {
    let ship = decision.ship;
    let targets = scene.nearest_first(ship, scene.enemies(ship));
    let mut offers = Vec::new();
    for target in targets {
        let reaches = |&(index, _): &(u8, &Attack)| {
            allows(scene, decision, Order::Attack { target, with: Some(index) })
        };
        let usable: Vec<(u8, &Attack)> =
            (0..).zip(&monsters::of(scene, ship).attacks).filter(reaches).collect();
        let offer = |with: Option<u8>, used: &[(u8, &Attack)]| {
            let chance = |attack| monsters::attack_roll(scene, ship, attack, target).chance();
            let attacks = used.iter().map(|&(_, attack)| attack);
            ShotOffer {
                order: battle::Order::<R::Order>::Monster(Order::Attack { target, with }).to_json(),
                target,
                arc: None,
                weapons: words::list(used.iter().map(|(_, attack)| counted(attack))),
                aim: if used.len() > 1 { "All".to_owned() } else { words::capitalized(&used[0].1.name) },
                range: scene.setup.ground.range_words(scene.range(ship, target)),
                chance: attacks.clone().map(chance).sum::<f64>() / used.len() as f64,
                likely: words::list(used.iter().map(|(_, attack)| harm_words::<R>(attack))),
                notes: Vec::new(),
                harm: attacks.map(|attack| f64::from(attack.count) * chance(attack) * attack.mean()).sum(),
            }
        };
        offers.extend((usable.len() > 1).then(|| offer(None, &usable)));
        offers.extend(usable.iter().map(|&one| offer(Some(one.0), &[one])));
    }
    offers
}
