//! What her captain can do: orders, and poses to snap to.

use strum::VariantArray;

use super::{Order, Posting, Scene, Shot, moving, propulsion, rule};
use crate::battle::{Decision, ShipId};
use crate::common::harm::Part;
use crate::common::{self, contact};
use crate::present::{self, forms};
use crate::sea::{Arc, Leg};
use crate::view::{Choice, Field, Form, Group, Input, MoveOffer};
use crate::words;

const DEGREES_A_STEP: usize = 15;
/// However fast she is, her run is offered in no more steps than this.
const MOST_STEPS: u16 = 10;

pub fn budget(scene: Scene, ship: ShipId) -> String {
    let hands = words::count(scene.spare_hands(ship), "hand");
    match moving::feet_left(scene.terse(), ship) {
        Ok(feet) if feet > 0 => {
            format!("{feet} ft and {}° to go, {hands} free", moving::degrees_left(scene, ship))
        }
        _ => format!("No movement left, {hands} free"),
    }
}

pub fn forms(scene: Scene, decision: Decision) -> Vec<Form> {
    let ship = decision.ship;
    let own = helm_forms(scene, ship)
        .into_iter()
        .chain([forms::fend_off(scene, ship)])
        .chain(crew_forms(scene, ship));
    let shared = [
        forms::grappling(scene, ship),
        forms::boarding(scene, ship),
        forms::flight(scene, ship),
        forms::giving_up(scene, ship),
        forms::closing(),
    ];
    forms::vetted(
        scene,
        decision,
        own.chain([forms::small_arms(scene, ship)]).chain(shared.into_iter().flatten()),
    )
}

fn helm_forms(scene: Scene, ship: ShipId) -> Vec<Form> {
    let (design, state) = (scene.design(ship), scene.ship(ship));
    let left = i32::from(moving::feet_left(scene.terse(), ship).unwrap_or(0));
    let straight_on = Leg::dogleg(if state.own.last_feet < 0 { -left } else { left }, 0.0, 0);
    // When she cannot go straight on, any other course shows that she can still move.
    let is_legal = |course: &Order| course.check(scene.terse(), ship).is_ok();
    let usual = std::iter::once(Order::Move { legs: straight_on.clone() }).find(is_legal);
    let legs = match usual.or_else(|| courses(scene, ship).into_iter().find(is_legal)) {
        Some(Order::Move { legs }) => legs,
        _ => straight_on,
    };
    let mut helm = vec![
        Form::new(
            Group::Helm,
            "move",
            "Move",
            rule::MOVE,
            "Feet ahead and degrees to port or starboard, in any order.",
        )
        .field(Field::new("legs", Input::Legs).or(serde_json::json!(legs))),
        propulsion_form(scene, ship),
        Form::new(
            Group::Helm,
            "anchor",
            "Drop anchor",
            rule::ANCHOR,
            "One hand's job. She then neither moves nor drifts.",
        ),
        Form::new(Group::Helm, "weigh", "Weigh anchor", rule::ANCHOR, "It takes her whole move.")
            .urgent_if(true),
    ];
    if design.flies() {
        let (most, altitude) = ((left / 2).max(1), i32::from(state.altitude));
        let usual = if altitude < moving::CEILING.into() { most.min(10) } else { -most.min(10) };
        let feet = Field::number("feet", -most.min(altitude)..=most, usual)
            .counted_in("ft", 5)
            .help("Negative to dive.");
        let help = "Each foot up or down costs two of movement.";
        helm.insert(1, Form::new(Group::Helm, "climb", "Climb or dive", rule::ALTITUDE, help).field(feet));
    }
    helm
}

/// A ship that is worked in only one way can but leave off, and take it up again.
fn propulsion_form(scene: Scene, ship: ShipId) -> Form {
    let (design, state) = (scene.design(ship), scene.ship(ship));
    let has_several = design.modes.len() > 1;
    let label = match state.own.mode {
        _ if has_several => "Change propulsion",
        Some(_) => "Let her drift",
        None => "Get under way",
    };
    let modes = propulsion::choices(design).filter(|&(_, index)| has_several || index != state.own.mode).map(
        |(choice, index)| {
            let label = match index.map(|index| design.modes[usize::from(index)]) {
                Some(mode) => format!(
                    "{}: {}, {} ft",
                    words::label(&choice.to_string()),
                    words::count(mode.hands, "hand"),
                    mode.speed
                ),
                None => "Adrift: every hand is free".to_owned(),
            };
            Choice::named(choice).labelled(label)
        },
    );
    let is_stuck = !state.anchored
        && (has_several || state.own.mode.is_none())
        && propulsion::speed(scene, ship).is_none()
        && propulsion::best_speed(scene, ship) > 0;
    let help = "Hands who do not work the ship are free for other jobs.";
    Form::new(Group::Helm, "propulsion", label, rule::PROPULSION, help)
        .field(Field::choice("mode", modes).or_first())
        .urgent_if(is_stuck)
}

fn crew_forms(scene: Scene, ship: ShipId) -> [Form; 3] {
    let free = i32::from(scene.spare_hands(ship).max(1));
    let fighters = free.min(scene.own(ship).fires.count().max(1).into());
    let batteries = (0u8..)
        .zip(&scene.design(ship).batteries)
        .map(|(index, battery)| Choice::new(index, &format!("{} {}", battery.weapon.name, battery.arc)));
    [
        Form::new(
            Group::Guns,
            "fire",
            "Fire",
            rule::ATTACK,
            "Every weapon that bears and is ready fires, one at a time.",
        )
        .field(forms::target(scene, ship))
        .field(Field::among("aim", Part::VARIANTS).or_first())
        .field(Field::among("shot", Shot::VARIANTS).optional().help("Left out: each weapon's usual shot."))
        .field(Field::choice("battery", batteries).optional().help("Left out: all that bear."))
        .field(
            Field::among("posting", Posting::VARIANTS)
                .or_first()
                .help("Sparingly: only enough hands to fire, the rest kept free."),
        ),
        Form::new(Group::Guns, "load", "Load", rule::GUN_CREW, "Put hands to loading now, and choose where.")
            .field(
                Field::among("arc", Arc::VARIANTS).optional().help("Left out: every weapon that needs it."),
            )
            .field(Field::number("hands", 1..=free, free)),
        Form::new(
            Group::Crew,
            "douse",
            "Fight the fire",
            rule::FIREFIGHTING,
            "Each hand puts out one burning square.",
        )
        .field(Field::number("hands", 1..=fighters, fighters))
        .urgent_if(true),
    ]
}

pub fn square_form(scene: Scene) -> Form {
    let ships = scene.ids().map(|ship| forms::ship_choice(scene, ship));
    Form::new(
        Group::Edits,
        "square",
        "Light or quench a square",
        common::rule::OVERRIDE,
        "Squares count from 0 at the port bow.",
    )
    .field(Field::choice("ship", ships))
    .field(Field::number("along", 0..=127, 0))
    .field(Field::number("across", 0..=15, 0))
    .field(Field::switch("burning", true))
}

/// A run, one turn and another run, in even steps.
pub fn courses(scene: Scene, ship: ShipId) -> Vec<Order> {
    let Ok(left) = moving::feet_left(scene.terse(), ship) else { return Vec::new() };
    let step = left.div_ceil(MOST_STEPS * 5).max(1) * 5;
    let runs: Vec<i32> = (0..left).step_by(step.into()).chain([left]).map(i32::from).collect();
    let most = moving::degrees_left(scene, ship) as i32;
    let turns = (0..most).step_by(DEGREES_A_STEP).skip(1).chain([most]).filter(|&degrees| degrees > 0);
    let own = scene.own(ship);
    let signs = [1, -1].into_iter().filter(|sign| sign * own.last_feet >= 0 && sign * own.way.feet >= 0);
    let mut courses = Vec::new();
    for sign in signs {
        courses.extend(runs.iter().map(|run| Leg::dogleg(sign * run, 0.0, 0)));
        for degrees in turns.clone().flat_map(|degrees| [-degrees, degrees]) {
            for (index, before) in runs.iter().enumerate() {
                let totals = runs[index..].iter().filter(|&&total| sign > 0 || total > 0);
                courses.extend(
                    totals.map(|total| Leg::dogleg(sign * before, degrees.into(), sign * (total - before))),
                );
            }
        }
    }
    courses.into_iter().map(|legs| Order::Move { legs }).collect()
}

pub fn plot(scene: Scene, ship: ShipId, course: &Order) -> Option<MoveOffer> {
    let Order::Move { legs } = course else { return None };
    let offer = present::offer_legs(scene, ship, course, legs);
    let ram = moving::ram_at_end_of(scene, ship, &contact::plot(scene, ship, legs));
    let warning = ram.map(|(target, dice)| format!("Rams {} for {dice}, and takes half", scene.name(target)));
    Some(MoveOffer { warning: warning.or(offer.warning), ..offer })
}
