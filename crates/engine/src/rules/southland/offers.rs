//! What her captain can do: the forms of her orders, and where each course leads.

use serde_json::json;
use strum::VariantArray;

use super::design::DC;
use super::grapples::{self, GRAPPLES_NEEDED, USUAL_THROWERS};
use super::{
    Aim, Course, Danger, Kind, Order, Posting, Scene, Shot, chase, evasion, movement, ramming, rule, sheet,
    story,
};
use crate::battle::{self, Decision, ShipId};
use crate::common::{self, boarding};
use crate::present::forms;
use crate::view::{Choice, Field, Form, Group, MoveOffer};
use crate::words;

pub fn budget(scene: Scene, ship: ShipId) -> String {
    let hands = words::count(scene.spare_hands(ship), "hand");
    match movement::nearest_enemy(scene, ship) {
        Some(enemy) => {
            format!("{} {}, {hands} free", scene.name(enemy), story::lying(scene, scene.range(ship, enemy)))
        }
        None => format!("No enemy in sight, {hands} free"),
    }
}

pub fn forms(scene: Scene, decision: Decision) -> Vec<Form> {
    let ship = decision.ship;
    let [standing, end] = forms::closing();
    let [_, break_free] = forms::grappling(scene, ship);
    let is_seized = scene.ship(ship).grappled.iter().any(|other| scene.vessel(other).is_monster());
    let forms = helm_forms(scene, ship)
        .into_iter()
        .chain([fire_form(scene, ship)])
        .chain(Danger::VARIANTS.iter().map(|&danger| tend_form(scene, ship, danger)))
        .chain(close_action_forms(scene, ship))
        .chain(is_seized.then_some(break_free))
        .chain(forms::boarding(scene, ship))
        .chain(forms::giving_up(scene, ship))
        .chain([standing, Form { help: "Hands with no job stand by.".into(), ..end }]);
    forms::vetted(scene, decision, forms)
}

fn helm_forms(scene: Scene, ship: ShipId) -> Vec<Form> {
    let course = |course: Course, help| {
        let word = course.to_string();
        Form::new(Group::Helm, &word, &words::label(&word), rule::MOVEMENT, help)
            .fixing("do", "move")
            .fixing("course", word)
    };
    let any_ship = || forms::sighted(scene, ship, "target", |_| true);
    let evading = match evasion::pursuer(scene, ship) {
        Some(pursuer) => format!(
            "Get away by winning {} against {}. Fail, and she is at Very Long next round.",
            words::count(evasion::checks_needed(scene, ship, pursuer), "seamanship contest"),
            scene.name(pursuer)
        ),
        None => "Get away: no enemy can give chase.".to_owned(),
    };
    let shipped = !scene.own(ship).oars_shipped;
    let is_near =
        movement::nearest_enemy(scene, ship).is_some_and(|enemy| movement::range(scene, ship, enemy) <= 1);
    let oars = "Shipped oars cannot be snapped, but then only sails will move her.";
    vec![
        course(Course::Close, "One level closer.").field(any_ship()),
        course(Course::Hold, "Stay where she is."),
        course(Course::Open, "One level farther off.").field(any_ship().labelled("From")),
        Form::new(Group::Helm, "evade", "Evade", rule::EVASION, evading).urgent_if(true),
        Form::new(
            Group::Helm,
            "oars",
            if shipped { "Ship oars" } else { "Run out oars" },
            rule::CRACKED_OARS,
            oars,
        )
        .fixing("shipped", shipped)
        .urgent_if(if shipped { is_near } else { scene.design(ship).masts == 0 }),
        Form::new(Group::Helm, "weigh", "Weigh anchor", rule::MOVEMENT, "It takes her move.").urgent_if(true),
    ]
}

fn fire_form(scene: Scene, ship: ShipId) -> Form {
    let help = "Each manned weapon that reaches fires once. A called shot needs a natural hit.";
    Form::new(Group::Guns, "fire", "Fire", rule::WEAPONS, help)
        .field(forms::target(scene, ship))
        .field(Field::among("aim", Aim::VARIANTS).or_first())
        .field(Field::among("shot", Shot::VARIANTS).optional().help("Left out: each weapon's usual shot."))
        .field(Field::among("with", Kind::VARIANTS).optional().help("Left out: every weapon that reaches."))
        .field(
            Field::among("posting", Posting::VARIANTS)
                .or(Posting::InReach.to_string())
                .help("Which weapons get hands, in the order listed."),
        )
}

fn tend_form(scene: Scene, ship: ShipId, danger: Danger) -> Form {
    let troubles = scene.own(ship).troubles(danger);
    let names =
        (0..troubles.len().max(1) as u8).map(|which| Choice::new(which, &sheet::trouble_name(danger, which)));
    let (word, label, help) = match danger {
        Danger::Leak => {
            ("patch", "Patch a leak", "One hand looks for it; then two patch it for each SHP of the hit.")
        }
        Danger::Fire => ("douse", "Fight a fire", "Two hands put it out for each SHP of the hit."),
    };
    let free = i32::from(scene.spare_hands(ship).max(1));
    Form::new(Group::Crew, word, label, danger.rule(), help)
        .fixing("do", "tend")
        .fixing("danger", json!(danger))
        .field(Field::choice("which", names).or_first())
        .field(Field::number("hands", 1..=free, free).optional().help("Left out: as many as it needs."))
        .urgent_if(true)
}

fn close_action_forms(scene: Scene, ship: ShipId) -> [Form; 4] {
    let (state, free) = (scene.ship(ship), i32::from(scene.spare_hands(ship)));
    let recoil = if scene.design(ship).ram { "" } else { " Without a ram, she takes half." };
    let ram = format!("At Close, win a seamanship contest to deal {}.{recoil}", ramming::dice(scene, ship));
    let grapple = format!("At Close, win a seamanship contest; then {GRAPPLES_NEEDED} grapples must hold.");
    let (least, most_boarders) =
        (GRAPPLES_NEEDED.into(), i32::from(boarding::most_boarders(scene, ship).max(1)));
    let cuts = state.grappled.iter().next().map_or(1, |other| grapples::cuts_needed(scene, ship, other));
    let cut = format!("Each hand cuts one grapple. It takes {} to get free.", words::count(cuts, "hand"));
    let swing = format!("Each hand makes a DC {DC} Acrobatics check: the first blow, or the water.");
    [
        Form::new(Group::Boarding, "ram", "Ram", rule::RAM, ram)
            .field(forms::target(scene, ship))
            .urgent_if(true),
        Form::new(Group::Boarding, "grapple", "Grapple", rule::CLOSING, grapple)
            .fixing("do", "hook")
            .field(forms::sighted(scene, ship, "target", |_| true))
            .field(
                Field::number("hands", least..=free.max(least), free.clamp(least, USUAL_THROWERS.into()))
                    .help("Each throws one grapple, and does no other job this round."),
            )
            .urgent_if(true),
        Form::new(Group::Boarding, "cut", "Cut the grapples", rule::GRAPPLES, cut)
            .field(forms::sighted(scene, ship, "from", |other| state.grappled.contains(other)))
            .field(Field::number("hands", 1..=free.max(1), free.clamp(1, cuts.into())))
            .urgent_if(true),
        Form::new(Group::Boarding, "swing", "Swing across", rule::SWING, swing)
            .field(forms::target(scene, ship))
            .field(Field::number("hands", 1..=most_boarders, most_boarders))
            .urgent_if(state.party.is_none()),
    ]
}

pub fn trouble_form(scene: Scene) -> Form {
    let ships = scene.ids().map(|ship| forms::ship_choice(scene, ship));
    let help = "Starts one as a hit of so many SHP would. With 0, ends all of that kind.";
    Form::new(Group::Edits, "trouble", "Start or end a leak or fire", common::rule::OVERRIDE, help)
        .field(Field::choice("ship", ships))
        .field(Field::among("danger", Danger::VARIANTS).or_first())
        .field(Field::number("shp", 0..=u8::MAX.into(), 2).labelled("SHP"))
}

/// Each course by the nearest enemy, and closing on the nearest that lies the other way.
pub fn courses(scene: Scene, ship: ShipId) -> Vec<Order> {
    let nearest = movement::nearest_enemy(scene, ship);
    let way = |enemy| movement::toward(scene, ship, enemy);
    let astern = scene
        .enemies_in_sight(ship)
        .filter(|&enemy| Some(way(enemy)) != nearest.map(way))
        .min_by_key(|&enemy| movement::range(scene, ship, enemy));
    let close = |enemy| Order::Move { course: Course::Close, target: Some(enemy) };
    let others = [(Course::Hold, None), (Course::Open, nearest)];
    let others = others.map(|(course, target)| Order::Move { course, target });
    nearest.into_iter().chain(astern).map(close).chain(others).collect()
}

pub fn plot(scene: Scene, ship: ShipId, order: Order) -> Option<MoveOffer> {
    let Order::Move { course, target } = order else { return None };
    let (from, to) = (scene.ship(ship).pose, movement::passage(scene, ship, course, target).ok()?.to);
    let warning = chase::rival(scene, ship, course, to.heading).and_then(|rival| {
        let name = scene.name(rival);
        match chase::is_contested(scene, ship, course, rival) {
            true => Some(format!("Lost if {name} outsails her")),
            false => {
                chase::is_outpaced(scene, ship, rival).then(|| format!("Lost this round: {name} is faster"))
            }
        }
    });
    let lying = |other| {
        format!("{} {}", scene.name(other), story::lying(scene, (scene.ship(other).pose.x - to.x).abs()))
    };
    let nearest = movement::nearest_enemy(scene, ship);
    let group = match target {
        Some(astern) if target != nearest && course == Course::Close => {
            format!("Close on {}", scene.name(astern))
        }
        _ => words::label(&course.to_string()),
    };
    Some(MoveOffer {
        order: battle::Order::Own(order).to_json(),
        label: target.or(nearest).map_or("Stay where she is".to_owned(), lying),
        group: Some(group),
        pose: to,
        path: vec![from.center(), to.center()],
        warning,
    })
}
