//! What her captain and her gunner can do: orders, and poses to snap to.

use serde_json::json;
use strum::VariantArray;

use super::heroes::{LAYING_BONUS, LAYING_DC, SPEECH_DC};
use super::overrides::Row;
use super::{Course, Helm, Order, Part, Scene, Wound, damage, gunnery, moving, rule};
use crate::battle::{Ask, Decision, ShipId, Station};
use crate::common::{self, contact};
use crate::present::{self, forms};
use crate::view::{Choice, Field, Form, Group, Input, MoveOffer};
use crate::words;

/// However fast she is, her run is offered in no more steps than this.
const MOST_STEPS: u16 = 10;
/// Half the compass either way reaches every heading.
const MOST_POINTS: i16 = 8;

pub fn budget(scene: Scene, Decision { ship, ask, .. }: Decision) -> String {
    let helm = Helm::of(scene, ship);
    let (feet, turns) = (helm.feet_left(), words::count(helm.turns_left(), "point"));
    let sailing = match contact::check_free(scene.terse(), ship) {
        Err(_) => "No movement left".to_owned(),
        Ok(()) if helm.in_irons => "In irons: a turn tries to come about".to_owned(),
        Ok(()) if helm.is_head_to_wind() => format!("Head to wind, {turns} to fall off"),
        Ok(()) if helm.loss() > 0 => format!("{feet} ft (the wind costs {}%) and {turns} to go", helm.loss()),
        Ok(()) => format!("{feet} ft and {turns} to go"),
    };
    let mut arcs: Vec<_> = gunnery::loaded(scene, ship).map(|salvo| salvo.battery.arc).collect();
    arcs.sort_by_key(|&arc| arc as u8);
    arcs.dedup();
    let guns =
        if arcs.is_empty() { "no guns loaded".to_owned() } else { format!("{} loaded", words::list(arcs)) };
    match ask {
        Ask::Helm => sailing,
        Ask::Guns | Ask::HeldFire => words::capitalized(&guns),
        _ => format!("{sailing}; {guns}"),
    }
}

pub fn forms(scene: Scene, decision: Decision) -> Vec<Form> {
    let (ship, ask) = (decision.ship, decision.ask);
    let steers = matches!(ask, Ask::Turn | Ask::Helm);
    let mut offered = Vec::new();
    if steers {
        offered.extend(helm_forms(scene, ship));
    }
    if ask != Ask::Helm {
        offered.push(fire_form(scene, ship));
        let help = format!(
            "Knowledge (science) at DC {LAYING_DC} gives {LAYING_BONUS:+} to a volley fired at once."
        );
        let form = Form::new(Group::Guns, "lay", "Lay the guns", rule::LAYING_GUNS, help);
        let has_a_shot = !super::shots::offers(scene, decision).is_empty();
        offered.extend(with_a_hero(scene, ship, form.urgent_if(has_a_shot), Station::Gunner));
    }
    if ask == Ask::HeldFire {
        let help = "The move goes on, and the guns go on holding.";
        offered.push(Form::new(Group::Turn, "end", "Let her pass", rule::HELD_FIRE, help));
        return forms::vetted(scene, decision, offered);
    }
    if ask != Ask::Helm {
        let help = "For the rest of the round, you are asked whenever an enemy comes under loaded guns.";
        offered.push(Form::new(Group::Guns, "hold-fire", "Hold fire", rule::HELD_FIRE, help).urgent_if(true));
    }
    let help =
        format!("Diplomacy, Bluff or Perform at DC {SPEECH_DC} raises her crew's quality for five rounds.");
    let speech = Form::new(Group::Crew, "speech", "Make a speech", rule::SPEECH, help).urgent_if(steers);
    offered.extend(with_a_hero(scene, ship, speech, Station::Captain));
    if steers {
        let help = "From now on the carpenter aids each save against the leak, and works to stop it.";
        offered.push(
            Form::new(Group::Crew, "carpenter", "Carpenter to the leak", rule::LEAKS, help).urgent_if(true),
        );
        let shared = [forms::grappling, forms::boarding, forms::flight, forms::giving_up];
        offered.extend(shared.into_iter().flat_map(|pair| pair(scene, ship)));
    }
    let [standing, end] = forms::closing();
    offered.extend([standing, Form { help: "The guns reload as the rounds pass.".to_owned(), ..end }]);
    forms::vetted(scene, decision, offered)
}

fn helm_forms(scene: Scene, ship: ShipId) -> [Form; 4] {
    let straight_on = Course::dogleg(Helm::of(scene, ship).feet_left(), 0, 0);
    // When she cannot go straight on, any other course shows that she can still move.
    let is_legal = |&course: &Course| moving::check_move(scene.terse(), ship, course).is_ok();
    let usual =
        std::iter::once(straight_on).chain(courses(scene, ship)).find(is_legal).unwrap_or(straight_on);
    let help = "Feet ahead, and turns in whole points of 22.5°. A turn through the wind is a tack.";
    [
        Form::new(Group::Helm, "move", "Move", rule::MANEUVER, help)
            .field(Field::new("legs", Input::Legs).or(json!(usual.legs()))),
        Form::new(Group::Helm, "anchor", "Drop anchor", rule::ANCHOR, "She then neither moves nor drifts."),
        Form::new(Group::Helm, "weigh", "Weigh anchor", rule::ANCHOR, "It takes her whole move.")
            .urgent_if(true),
        forms::fend_off(scene, ship),
    ]
}

fn fire_form(scene: Scene, ship: ShipId) -> Form {
    let batteries = (0u8..)
        .zip(&scene.design(ship).batteries)
        .map(|(index, battery)| Choice::new(index, &format!("{} {}", battery.gun.name, battery.arc)));
    Form::new(Group::Guns, "fire", "Fire", rule::ATTACK, "One roll for all the guns of one kind in one arc.")
        .field(forms::target(scene, ship))
        .field(Field::among("aim", Part::VARIANTS).or_first())
        .field(Field::choice("battery", batteries).optional().help("Left out: the first that can fire."))
}

/// The form with a choice of hero, the one at `usual` first. A ship with no heroes has no such order.
fn with_a_hero(scene: Scene, ship: ShipId, form: Form, usual: Station) -> Option<Form> {
    let mut heroes: Vec<_> = scene.vessel(ship).heroes.iter().collect();
    heroes.sort_by_key(|hero| hero.station != usual);
    let choices = heroes.iter().map(|hero| Choice::new(hero.station.to_string(), &hero.name));
    (!heroes.is_empty()).then(|| form.field(Field::choice("hero", choices).or_first()))
}

pub fn mark_form(scene: Scene) -> Form {
    let results = Wound::VARIANTS.iter().map(|wound| Choice::new(json!(wound), &wound.to_string()));
    let help = "Sets how many boxes of one result are marked on a damage track.";
    Form::new(Group::Edits, "mark", "Mark or clear damage", common::rule::OVERRIDE, help)
        .field(Field::choice("ship", scene.ids().map(|ship| forms::ship_choice(scene, ship))))
        .field(Field::among("track", Row::VARIANTS))
        .field(Field::choice("result", results))
        .field(Field::number("boxes", 0..=Wound::Hurt.boxes().into(), 1))
}

/// A run, one turn and another run, in even steps and to the last foot that the wind allows.
pub fn courses(scene: Scene, ship: ShipId) -> impl Iterator<Item = Course> {
    let helm = Helm::of(scene, ship);
    let step = helm.speed.div_ceil(MOST_STEPS * 5).max(1) * 5;
    let runs = move |left: u16| (0..left).step_by(step.into()).chain([left]);
    let most = helm.turns_left().min(MOST_POINTS) as i8;
    let turning = (1..=most).flat_map(|points| [-points, points]).flat_map(move |points| {
        runs(helm.feet_left()).flat_map(move |before| {
            let left = helm.sailed(before).turned(points).feet_left();
            runs(left).map(move |after| Course::dogleg(before, points, after))
        })
    });
    let straight = runs(helm.feet_left()).map(|feet| Course::dogleg(feet, 0, 0));
    straight.chain(turning).filter(move |course| !course.is_empty() && helm.follow(course).is_ok())
}

pub fn plot(scene: Scene, ship: ShipId, order: &Order) -> Option<MoveOffer> {
    let Order::Move { legs } = order else { return None };
    let course = Course::read(scene, legs).ok()?;
    let legs = moving::legs_from_here(scene, ship, course);
    let (offer, track) = (present::offer_legs(scene, ship, order, &legs), contact::plot(scene, ship, &legs));
    let ram = contact::rammed(scene, ship, &track).map(|target| {
        let (dealt, taken) = damage::ram_damage(scene, ship, track.pose, target);
        format!("Rams {} for {dealt:+} damage, and takes {taken:+}", scene.name(target))
    });
    let helm = Helm::of(scene, ship);
    let tack = course.stretches().any(|stretch| helm.tack_in(stretch.points).is_some()).then(|| {
        format!(
            "A tack: {:.0}% to come about, or she is in irons",
            moving::tack_check(scene, ship).chance() * 100.0
        )
    });
    let stalls =
        helm.follow(&course).is_ok_and(Helm::is_head_to_wind).then(|| "Ends head to wind".to_owned());
    Some(MoveOffer { warning: ram.or(offer.warning).or(tack).or(stalls), ..offer })
}
