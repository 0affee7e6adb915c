//! The forms of the orders that rule sets share, and how any form learns whether it would be refused.

use serde_json::Value;

use super::Presenter;
use crate::battle::{Ask, Decision, Order, Refusal, Rules, Scene, ShipId, Status};
use crate::common::{boarding, colors, fend_off, grapple, rule, sighting, small_arms, standing};
use crate::view::{Choice, Field, Form, Group};

/// Every kind of order for a decision.
pub fn of<R: Presenter>(scene: Scene<R>, decision: Decision) -> Vec<Form> {
    match decision.ask {
        Ask::Melee => {
            let help =
                "The table rolls an exchange of blows at the end of each round, until a side gives up.";
            vec![
                Form::new(Group::Boarding, "fight", "Roll the boarding", rule::MASS_COMBAT, help)
                    .urgent_if(true),
            ]
        }
        Ask::Monster => super::monsters::forms(scene, decision),
        _ => R::forms(scene, decision),
    }
}

pub fn ship_choice<R: Rules>(scene: Scene<R>, ship: ShipId) -> Choice {
    Choice::new(ship.0, scene.name(ship)).labelled(scene.name(ship))
}

/// A choice among the ships in her sight that `fits`: enemies in the fight first, nearest first.
pub fn sighted<R: Rules>(scene: Scene<R>, ship: ShipId, key: &str, fits: impl Fn(ShipId) -> bool) -> Field {
    let seen = |&other: &ShipId| other != ship && sighting::sees(scene, ship, other) && fits(other);
    let mut ships: Vec<ShipId> = scene.ids().filter(seen).collect();
    let rank = |other| (!scene.is_a_threat(ship, other), scene.range(ship, other));
    ships.sort_by(|&a, &b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal));
    Field::choice(key, ships.into_iter().map(|other| ship_choice(scene, other))).or_first()
}

pub fn target<R: Rules>(scene: Scene<R>, ship: ShipId) -> Field {
    sighted(scene, ship, "target", |other| scene.are_enemies(ship, other))
}

/// Gives each form its refusal. One whose default is refused tries its first field's other choices.
pub fn vetted<R: Rules>(
    scene: Scene<R>,
    decision: Decision,
    forms: impl IntoIterator<Item = Form>,
) -> Vec<Form> {
    forms.into_iter().map(|form| vet(scene, decision, form)).collect()
}

fn vet<R: Rules>(scene: Scene<R>, decision: Decision, mut form: Form) -> Form {
    let check = |scene: Scene<R>, order: &Value| scene.check(decision, &Order::from_json(order)?);
    let mut order = form.default_order();
    let refusal = match form.fields.first() {
        Some(field) if field.required && field.default.is_null() && field.options().is_empty() => {
            Some(Refusal::new("There is no ship that this applies to."))
        }
        _ => check(scene, &order).err(),
    };
    let Some(field) = form.fields.first_mut() else { return refused(form, refusal) };
    let mut works = |option: &&Choice| {
        order[&field.key] = option.value.clone();
        check(scene.terse(), &order).is_ok()
    };
    let working = match refusal {
        None => Some(field.default.clone()),
        Some(_) => field.options().iter().find(&mut works).map(|option| option.value.clone()),
    };
    let Some(value) = working else { return refused(form, refusal) };
    // A wreck or a friend is a target only when named.
    let is_safe =
        |id| scene.ids().any(|other| u64::from(other.0) == id && scene.is_a_threat(decision.ship, other));
    let must_be_named = field.key == "target" && !value.as_u64().is_some_and(is_safe);
    form.urgent &= !must_be_named;
    field.default = if must_be_named { Value::Null } else { value };
    form
}

fn refused(form: Form, refusal: Option<Refusal>) -> Form {
    Form { urgent: form.urgent && refusal.is_none(), refusal: refusal.map(|refusal| refusal.reason), ..form }
}

pub fn fend_off<R: Rules>(scene: Scene<R>, ship: ShipId) -> Form {
    let most = i32::from(fend_off::MOST_DEGREES);
    let help = "Her whole move: push 10 ft straight away from a hull or a shore, and swing.";
    Form::new(Group::Helm, "fend-off", "Fend off", rule::FEND_OFF, help)
        .field(
            Field::number("turn", -most..=most, 0)
                .counted_in("°", 15)
                .help("To starboard; negative is to port."),
        )
        .urgent_if(scene.in_fight(ship))
}

pub fn small_arms<R: Rules>(scene: Scene<R>, ship: ShipId) -> Form {
    let groups = i32::from(small_arms::groups_free(scene, ship).max(1));
    let help = "Each five free hands shoot together at the enemy's crew; a hit takes out one hand.";
    Form::new(Group::Guns, "small-arms", "Small arms", rule::SMALL_ARMS, help)
        .field(target(scene, ship))
        .field(Field::number("groups", 1..=groups, groups).help("Of five hands each."))
        .urgent_if(true)
}

pub fn grappling<R: Rules>(scene: Scene<R>, ship: ShipId) -> [Form; 2] {
    let help = format!(
        "Within {} ft, win a seamanship contest to draw alongside and stop her.",
        grapple::GRAPNEL_RANGE
    );
    [
        Form::new(Group::Boarding, "grapple", "Grapple", rule::GRAPPLE, help)
            .field(sighted(scene, ship, "target", |_| true))
            .urgent_if(true),
        Form::new(
            Group::Boarding,
            "break-free",
            "Break free",
            rule::GRAPPLE,
            "Win a seamanship contest to part.",
        )
        .field(sighted(scene, ship, "from", |other| scene.ship(ship).grappled.contains(other)))
        .urgent_if(true),
    ]
}

pub fn boarding<R: Rules>(scene: Scene<R>, ship: ShipId) -> [Form; 2] {
    let most = i32::from(boarding::most_boarders(scene, ship).max(1));
    let help = "Send hands onto a grappled enemy. They fight at the end of each round.";
    [
        Form::new(Group::Boarding, "board", "Board", rule::BOARDING, help)
            .field(target(scene, ship))
            .field(Field::number("hands", 1..=most, most))
            .urgent_if(true),
        Form::new(Group::Boarding, "recall", "Recall boarders", rule::BOARDING, "Bring her boarders home."),
    ]
}

pub fn flight<R: Rules>(scene: Scene<R>, ship: ShipId) -> [Form; 2] {
    let seen = scene.enemies_in_sight(ship);
    let lead = seen.map(|enemy| colors::lead_needed(scene, enemy)).fold(0.0, f64::max);
    let help = format!(
        "Declare flight. She gets away once she is over {lead} ft from the enemy, if she is the faster."
    );
    [
        Form::new(Group::Colors, "flee", "Flee", rule::ESCAPE, help),
        Form::new(Group::Colors, "rally", "Turn and fight", rule::ESCAPE, "Give up the flight.")
            .urgent_if(scene.ship(ship).is_fleeing()),
    ]
}

pub fn giving_up<R: Rules>(scene: Scene<R>, ship: ShipId) -> [Form; 2] {
    [
        Form::new(Group::Colors, "strike", "Strike the colors", rule::STRIKE, "Surrender the ship."),
        Form::new(
            Group::Colors,
            "abandon",
            "Take to the boats",
            rule::BOATS,
            "Get the crew off a sinking ship.",
        )
        .urgent_if(scene.ship(ship).status == Status::Sinking),
    ]
}

pub fn closing() -> [Form; 2] {
    let help = "Ends the turn, and plays her next turns until something needs you.";
    [
        Form::new(Group::Turn, "standing", "Standing orders", rule::FAST_FORWARD, help)
            .field(Field::number("rounds", 1..=standing::MOST_ROUNDS.into(), 30).help("At most this many."))
            .field(Field::switch("hold_course", true).help("Keep her heading and her speed."))
            .field(
                Field::switch("fire_at_will", true)
                    .help("Fire as she bears. Otherwise, call me when there is a shot."),
            )
            .field(
                Field::switch("through_hits", false)
                    .help("Carry on when she is hit or an enemy comes close."),
            ),
        Form::new(Group::Turn, "end", "End turn", rule::TURN, "Any hands still free reload."),
    ]
}
