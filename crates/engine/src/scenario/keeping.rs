//! `keep = true`: a ship of the fleet is read from her own papers, and any other is given some.

use std::sync::OnceLock;

use serde_json::{Map, Value, json};
use toml::de::DeTable;

use super::{Fields, LONGEST_NAME, Library, Problem, Shipwright, class, read, ship};
use crate::RuleSet;
use crate::battle::{Setup, Vessel};
use crate::fleet::{Fleet, Kept, MOST_KEPT};
use crate::view::Field;

fn rule_set<R: Shipwright>() -> RuleSet {
    R::name().id.parse().expect("every rule set is registered")
}

/// The keys that say what a ship is, and not where she is or who commands her.
fn paper_keys<R: Shipwright>() -> &'static [&'static str] {
    static KEYS: [OnceLock<Vec<&str>>; RuleSet::ALL.len()] = [const { OnceLock::new() }; RuleSet::ALL.len()];
    KEYS[rule_set::<R>() as usize].get_or_init(|| {
        let (mut fields, house) = (Fields::survey(), R::read_house(&mut Fields::survey()));
        for class in R::classes() {
            house.as_ref().ok().and_then(|house| R::read_ship(&mut fields, class, house).ok());
        }
        let own = fields.keys_asked().iter().copied().filter(|key| !R::TRACKED.contains(key));
        ["class", "class_name", "heroes"].into_iter().chain(own).collect()
    })
}

pub(super) fn read_keep(fields: &mut Fields) -> Result<bool, Problem> {
    fields.switch("keep", false, "She is of the fleet, and carries her damage from battle to battle.")
}

/// Puts a ship in the setup, as the fleet has her if it does, and returns the keys that she came to have.
pub(super) fn enter<R: Shipwright>(
    setup: &mut Setup<R>,
    mut fields: Fields,
    library: &Library,
) -> Result<Map<String, Value>, Problem> {
    let (keep, name) = (read_keep(&mut fields)?, fields.text("name", LONGEST_NAME)?);
    let known = name.filter(|_| keep).and_then(|name| library.fleet.find(&name));
    known.map_or(Ok(()), |kept| check_is_fit::<R>(&fields, kept))?;
    if keep && known.is_none() {
        check_has_room(&fields, setup, &library.fleet)?;
    }
    let text = known.map(|kept| toml::to_string(&kept.papers).unwrap_or_default()).unwrap_or_default();
    let papers = DeTable::parse(&text).map_err(|_| fields.problem("name", "Her papers are damaged."))?;
    let no_crew = fields.problem("keep", "Only a ship can be kept.").help("Take `keep` out.");
    // Bound again, so that it may borrow from her papers.
    let mut fields = fields;
    if known.is_some() {
        fields.replace(paper_keys::<R>(), papers.get_ref());
    }
    let mut spelled = ship::add_ship(setup, fields, library)?;

    let now = library.fleet.books.calendar.hours;
    let Some(vessel) = setup.vessels.last_mut().filter(|vessel| vessel.crew.hands > 0) else {
        return if keep { Err(no_crew) } else { Ok(spelled) };
    };
    let side = setup.sides[usize::from(vessel.side.0)].clone();
    let mut kept = known.cloned().unwrap_or_else(|| register(vessel, spelled.clone(), now));
    (kept.keep, kept.side, kept.complement) = (keep, side, vessel.crew.hands);
    if known.is_some() {
        R::recall(vessel, &kept, now);
        vessel.crew.hands = kept.hands;
        spelled.insert("crew".into(), kept.hands.into());
    }
    if spelled.contains_key("heroes") {
        spelled.insert("heroes".into(), json!(vessel.heroes));
    }
    vessel.kept = Some(Box::new(kept));
    Ok(spelled)
}

pub(super) fn note_house_rules<R: Shipwright>(setup: &mut Setup<R>, house_rules: &Fields) {
    for kept in setup.vessels.iter_mut().filter_map(|vessel| vessel.kept.as_mut()) {
        kept.house_rules = house_rules.spelled(&[]);
    }
}

fn check_has_room<R: Shipwright>(fields: &Fields, setup: &Setup<R>, fleet: &Fleet) -> Result<(), Problem> {
    let kept = setup.vessels.iter().filter_map(|vessel| vessel.kept.as_ref());
    let joining = kept.filter(|kept| kept.keep && fleet.find(&kept.name).is_none()).count();
    if fleet.ships.len() + joining < MOST_KEPT {
        return Ok(());
    }
    let problem = fields.problem("keep", format!("A fleet has at most {MOST_KEPT} ships."));
    Err(problem.help("Take `keep` out or, in the fleet, sell one or strike her off."))
}

fn check_is_fit<R: Shipwright>(fields: &Fields, kept: &Kept) -> Result<(), Problem> {
    let name = &kept.name;
    let (message, help) = match &kept.lost {
        _ if kept.rules != rule_set::<R>() => {
            (format!("The fleet's {name} is a ship of {}.", kept.rules), "Give this ship another name.")
        }
        Some(fate) => (
            format!("{name} {fate}."),
            "Give this ship another name or, in the fleet, restore her or strike her off.",
        ),
        None if kept.hands == 0 => {
            (format!("{name} has no crew."), "Hire hands for her in the fleet, or send some across.")
        }
        None => return Ok(()),
    };
    Err(fields.problem("name", message).help(help))
}

fn register<R: Shipwright>(vessel: &Vessel<R>, mut papers: Map<String, Value>, now: u64) -> Kept {
    papers.retain(|key, _| paper_keys::<R>().contains(&key.as_str()));
    // Written out, since what is left to a default could change under her.
    papers.entry("weapons").or_insert_with(|| R::armament(&vessel.design).into());
    papers.insert("heroes".into(), json!(vessel.heroes));
    let mut kept = Kept {
        hands: vessel.crew.hands,
        ..Kept::new(vessel.name.clone(), rule_set::<R>(), String::new(), papers)
    };
    R::register(vessel, &mut kept, now);
    kept
}

/// A setup with only this ship in it, and her boats. She is read even if she could not fight.
pub fn alone<R: Shipwright>(kept: &Kept, now: u64) -> Result<Setup<R>, Problem> {
    let mut library = Library::default();
    library.fleet.books.calendar.hours = now;
    library.fleet.put(Kept { lost: None, hands: kept.hands.max(1), ..kept.clone() });
    let ship = json!({ "name": kept.name, "side": kept.side, "keep": true, "at": [0, 0], "heading": "N" });
    let text = toml::to_string(&json!({ "house_rules": kept.house_rules, "ships": [ship] }));
    let text = text.map_err(|error| Problem::new(error.to_string()))?;
    super::parse(&text, |fields| Ok(read::with_sides(fields, &library, 1)?.0))
}

/// The keys of her papers that a form can ask for, with her class's defaults.
pub fn paper_fields<R: Shipwright>(kept: &Kept, house: &R::House) -> Vec<Field> {
    let mut fields = Fields::survey();
    let text = toml::to_string(&kept.papers).unwrap_or_default();
    let _ = super::parse(&text, |mut papers| {
        R::read_ship(&mut fields, (*class::read::<R>(&mut papers)?).borrow(), house)
    });
    fields.into_forms().into_iter().filter(|field| paper_keys::<R>().contains(&field.key.as_str())).collect()
}

pub fn weapon_fields<R: Shipwright>() -> Vec<Field> {
    let mut fields = Fields::survey();
    R::survey_weapon(&mut fields).expect("the defaults are valid");
    fields.into_forms()
}

/// A part of a scenario, to be added to. Nothing but its syntax is checked.
pub fn as_json(text: &str) -> Result<Map<String, Value>, Problem> {
    super::parse(text, |_| toml::from_str(text).map_err(|error| Problem::from_toml(error, text)))
}

pub fn is_on_a_map<R: Shipwright>(scenario: &Map<String, Value>) -> bool {
    let text = toml::to_string(scenario).unwrap_or_default();
    super::parse(&text, |mut fields| R::read_ground(&mut fields)).is_ok_and(|ground| ground.is_map())
}
