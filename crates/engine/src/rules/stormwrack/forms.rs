//! Every kind of order, as a form. Those for gear that is not in the battle are left out.

use strum::VariantArray;

use super::fire::HANDS_IN_A_PARTY;
use super::propulsion::STEP;
use super::ship_keys::MOST_HP;
use super::state::MOST_SECTIONS;
use super::{Order, Scene, Shot, courses, helm, moving, narrative, propulsion, rule};
use crate::battle::{Ask, Decision, Rule, ShipId};
use crate::common::harm::Part;
use crate::common::{self, sighting};
use crate::present::forms;
use crate::sea::Leg;
use crate::view::{Choice, Field, Form, Group, Input};
use crate::words;

pub fn of(scene: Scene, decision: Decision) -> Vec<Form> {
    let ship = decision.ship;
    let mut all = match decision.ask {
        Ask::Declare => [declaring(scene, ship), working(scene, ship)].concat(),
        _ if scene.setup.ground.is_map() => [steering(scene, decision), working(scene, ship)].concat(),
        _ => {
            let help = "After closing with her to 0: her ram dice for each 10 ft of her speed.";
            vec![
                Form::new(Group::Boarding, "ram", "Ram", rule::RAMMING, help)
                    .field(forms::target(scene, ship))
                    .urgent_if(true),
            ]
        }
    };
    let [standing, mut end] = forms::closing();
    if decision.ask == Ask::Declare {
        let course = narrative::standing_course(scene, ship);
        end.label = "As before".into();
        end.help = format!("She will {}, at {} ft.", super::story::intention(scene, course), course.speed);
    } else {
        all.extend([firing(scene, ship), forms::small_arms(scene, ship), dousing(scene, ship)]);
        all.extend(
            gear(scene, ship)
                .into_iter()
                .chain(forms::grappling(scene, ship))
                .chain(forms::boarding(scene, ship)),
        );
    }
    all.extend(
        [forms::flight(scene, ship), forms::giving_up(scene, ship), [standing, end]].into_iter().flatten(),
    );
    forms::vetted(scene, decision, all)
}

fn steering(scene: Scene, decision: Decision) -> Vec<Form> {
    let ship = decision.ship;
    let straight_on = moving::straight_on(scene, ship, u16::MAX)
        .filter(|legs| helm::check_move(scene.terse(), ship, legs).is_ok());
    // When she cannot go straight on, any other course shows that she can still move.
    let legs = straight_on.unwrap_or_else(|| match courses::all(scene, decision).into_iter().next() {
        Some(Order::Move { legs }) => legs,
        _ => Leg::dogleg(STEP.into(), 0.0, 0),
    });
    let help =
        "Feet ahead in steps of 5, and turns in steps of 45°. Her way carries her on if she stops short.";
    let mut fend_off = forms::fend_off(scene, ship);
    fend_off.fields = fend_off.fields.into_iter().map(|turn| turn.counted_in("°", 45)).collect();
    vec![
        Form::new(Group::Helm, "move", "Move", rule::TURN, help)
            .field(Field::new("legs", Input::Legs).or(serde_json::json!(legs))),
        fend_off,
    ]
}

fn declaring(scene: Scene, ship: ShipId) -> Vec<Form> {
    let (least, most) = narrative::speeds(scene, ship);
    let form = |word: &str, label, help: &str, target: Option<Field>| {
        let form = Form::new(Group::Helm, word, label, rule::NARRATIVE_LINE, help)
            .fixing("do", "declare")
            .fixing("maneuver", word);
        let speed =
            Field::number("speed", least.into()..=most.into(), most.into()).counted_in("ft", STEP.into());
        target.into_iter().chain([speed]).fold(form, Form::field)
    };
    let other = || Some(forms::sighted(scene, ship, "target", |_| true));
    vec![
        form("close", "Close", "Make for her, bow first.", other()),
        form("hold", "Hold", "Keep her place on the line, and show a broadside.", None),
        form("open", "Open", "Draw away from her, stern first.", other()),
        form(
            "vie",
            "Vie for the advantage",
            "Hold, and roll for the advantage at the end of the round.",
            None,
        ),
    ]
}

fn working(scene: Scene, ship: ShipId) -> Vec<Form> {
    let (design, own) = (scene.design(ship), scene.own(ship));
    let mut all = Vec::new();
    if design.drives().count() > 1 {
        let drives = design.drives().map(|drive| {
            let speed = propulsion::speed_under(scene, ship, drive);
            Choice::named(drive).labelled(format!("{}: {speed} ft", words::label(&drive.to_string())))
        });
        let help = "It takes the round, in which she only carries her way.";
        let form = Form::new(Group::Helm, "propulsion", "Change propulsion", rule::CHANGE_PROPULSION, help);
        let is_stuck = propulsion::top_speed(scene, ship) == 0 && propulsion::best_speed(scene, ship) > 0;
        all.push(form.field(Field::choice("mode", drives).or_first()).urgent_if(is_stuck));
    }
    if design.rowers > 0 {
        let usual = if own.oarsmen < design.rowers { design.rowers } else { design.rowers / 2 };
        let help = "Fewer rowers are slower, and leave more hands for the weapons.";
        let form = Form::new(Group::Helm, "rowers", "Man the oars", rule::SHORT_HANDED, help);
        all.push(form.field(Field::number("hands", 0..=design.rowers.into(), usual.into())));
    }
    all.extend([
        Form::new(
            Group::Helm,
            "anchor",
            "Drop anchor",
            rule::ANCHOR,
            "Once she has slowed. It takes her move.",
        ),
        Form::new(Group::Helm, "weigh", "Weigh anchor", rule::ANCHOR, "It takes her move.").urgent_if(true),
    ]);
    all
}

fn firing(scene: Scene, ship: ShipId) -> Form {
    let batteries = (0u8..)
        .zip(&scene.design(ship).batteries)
        .map(|(index, battery)| Choice::new(index, &battery.name()));
    let seen = || {
        scene
            .ids()
            .filter(|&other| other != ship && sighting::sees(scene, ship, other))
            .map(|other| scene.design(other))
    };
    let sections = seen().map(|design| design.grid.count).fold(1, u16::max);
    let masts = seen().map(|design| design.masts).fold(1, u8::max);
    let help = "Every weapon that bears and is ready fires, one at a time.";
    Form::new(Group::Guns, "fire", "Fire", rule::DIRECT_FIRE, help)
        .field(forms::target(scene, ship))
        .field(Field::among("aim", Part::VARIANTS).or_first())
        .field(Field::number("section", 1..=sections.into(), 1).optional().help("Left out: the weakest."))
        .field(Field::number("mast", 1..=masts.into(), 1).optional().help("Counted from the bow."))
        .field(
            Field::among("shot", &[Shot::Stone, Shot::Firebomb])
                .optional()
                .help("Left out: each weapon's usual shot."),
        )
        .field(Field::choice("battery", batteries).optional().help("Left out: all that bear."))
}

fn dousing(scene: Scene, ship: ShipId) -> Form {
    let (least, free) =
        (i32::from(HANDS_IN_A_PARTY), i32::from(scene.spare_hands(ship).max(HANDS_IN_A_PARTY)));
    let hands = Field::number("hands", least..=free, free).optional().help("Left out: as many as it takes.");
    let help = "Each two hands try one burning section, with a DC 15 seamanship check.";
    Form::new(Group::Crew, "douse", "Fight the fire", rule::FIRES, help).field(hands).urgent_if(true)
}

fn gear(scene: Scene, ship: ShipId) -> Vec<Form> {
    let gear = &scene.design(ship).gear;
    let form = |word, label, cited: Rule, help: &str| Form::new(Group::Crew, word, label, cited, help);
    let ships = |key, ids: &mut dyn Iterator<Item = ShipId>| {
        Field::choice(key, ids.map(|id| forms::ship_choice(scene, id))).or_first()
    };
    let mut all = Vec::new();
    let alongside = scene.ship(ship).grappled;
    let mut netted =
        alongside.iter().chain([ship]).filter(|&other| scene.design(other).gear.netting).peekable();
    if netted.peek().is_some() {
        let cutting =
            form("cut-netting", "Cut the netting", rule::NETTING, "Five hands open a way in a round.");
        all.push(cutting.field(ships("of", &mut netted)).urgent_if(!alongside.is_empty()));
    }
    if let Some(davit) = gear.davits.first() {
        let boats = || ships("boat", &mut gear.davits.iter().map(|davit| davit.boat));
        let seats = scene.vessel(davit.boat).crew.hands;
        let usual = seats.min(scene.spare_hands(ship).saturating_sub(1)).max(1);
        all.extend([
            form("launch", "Launch a boat", rule::DAVIT, "One more hand works the davit.")
                .field(boats())
                .field(Field::number("hands", 1..=seats.into(), usual.into())),
            form("recover", "Hoist a boat in", rule::DAVIT, "It takes a minute, with both lying still.")
                .field(boats()),
        ]);
    }
    if gear.bell.is_some() {
        let help = "10 ft a round, with four hands at the winch and two at the pumps.";
        all.push(form("lower-bell", "Lower the bell", rule::DIVING_BELL, help));
        all.push(form("raise-bell", "Raise the bell", rule::DIVING_BELL, help));
    }
    let barges = forms::sighted(scene, ship, "barge", |other| scene.design(other).towable);
    if !barges.options().is_empty() || scene.own(ship).towing.is_some() {
        all.push(
            form("tow", "Take in tow", rule::TOWING, "Within 30 ft. She then goes at her laden speed.")
                .field(barges),
        );
        all.push(form("cast-off", "Slip the towline", rule::TOWING, "Let her tow go."));
    }
    all
}

pub fn section(scene: Scene) -> Form {
    let ships = scene
        .ids()
        .filter(|&ship| sighting::has_come(scene, ship))
        .map(|ship| forms::ship_choice(scene, ship));
    let help = "Mend, break, light or put out one section. Nothing collapses.";
    Form::new(Group::Edits, "section", "Set a section", common::rule::OVERRIDE, help)
        .field(Field::choice("ship", ships))
        .field(Field::number("section", 1..=MOST_SECTIONS as i32, 1))
        .field(Field::number("hp", 0..=MOST_HP.into(), 0).optional().help("Left out: as it is."))
        .field(Field::switch("burning", false))
}
