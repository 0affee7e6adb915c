//! The ways in which an enemy can be made stronger or weaker. They go by the keys of a scenario, so
//! they need to know no rule set.

use serde_json::{Value, json};
use weathergage_engine::view::ClassCard;
use weathergage_engine::{names, words};

use super::draft::{Draft, text_of};

/// What each rule set calls the strength of a hull.
const HULL_KEYS: [&str; 4] = ["hp", "shp", "section_hp", "toughness"];
/// What a ship keeps when she is given another class.
const KEPT_KEYS: [&str; 8] = ["name", "side", "at", "heading", "bot", "heroes", "hidden", "anchored"];
const MOST_CONSORTS: usize = 6;
const MOST_SKILL: i64 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dial {
    Guns,
    Quality,
    Skill,
    Ships,
    Class,
    Hull,
    Hands,
}

impl Dial {
    pub const ALL: [Self; 7] =
        [Self::Guns, Self::Quality, Self::Ships, Self::Skill, Self::Class, Self::Hull, Self::Hands];
    pub const FINE: [Self; 3] = [Self::Hull, Self::Skill, Self::Hands];

    /// The scenario with the enemy ever stronger, or ever weaker.
    pub fn notches(self, draft: &Draft, stronger: bool) -> Vec<Draft> {
        let sign = if stronger { 1 } else { -1 };
        // From a third to three times, in steps of about 2%.
        let scales = (1..=55).map(|step| 1.02f64.powi(step * sign as i32));
        let mut notches: Vec<Draft> = match self {
            Self::Guns => scales.filter_map(|scale| guns(draft, scale)).collect(),
            Self::Quality => (1..=4).filter_map(|steps| quality(draft, steps * sign)).collect(),
            Self::Skill => (1..=MOST_SKILL).filter_map(|steps| skill(draft, steps * sign)).collect(),
            Self::Ships if stronger => {
                (1..=MOST_CONSORTS).filter_map(|count| consorts(draft, count)).collect()
            }
            Self::Ships => {
                (1..draft.enemies().count()).filter_map(|count| fewer_ships(draft, count)).collect()
            }
            Self::Class => other_classes(draft, stronger),
            Self::Hull => scales.filter_map(|scale| scaled(draft, &HULL_KEYS, scale)).collect(),
            Self::Hands => scales.filter_map(|scale| scaled(draft, &["crew"], scale)).collect(),
        };
        notches.dedup_by(|a, b| a.scenario == b.scenario);
        notches
    }
}

fn times(number: i64, scale: f64) -> i64 {
    ((number as f64 * scale).round() as i64).max(1)
}

/// Scales the first of the keys that her class takes.
fn scaled(draft: &Draft, keys: &[&str], scale: f64) -> Option<Draft> {
    draft.with_each_enemy(|ship| {
        let (field, old) = keys.iter().find_map(|key| draft.setting(ship, key))?;
        let (key, old) = (field.key.clone(), old.as_i64()?);
        let new = Some(times(old, scale)).filter(|&new| new != old)?;
        ship[&key] = new.into();
        Some(format!("{} {new} (was {old})", words::phrase(&key)))
    })
}

fn skill(draft: &Draft, steps: i64) -> Option<Draft> {
    draft.with_each_enemy(|ship| {
        let shift = |key: &'static str| Some((key, draft.setting(ship, key)?.1.as_i64()? + steps));
        let skills = [shift("gunnery")?, shift("melee_attack")?];
        skills.iter().for_each(|&(key, value)| ship[key] = value.into());
        Some(words::list(
            skills.map(|(key, value)| format!("{} {value:+} (was {:+})", words::phrase(key), value - steps)),
        ))
    })
}

fn quality(draft: &Draft, steps: i64) -> Option<Draft> {
    draft.with_each_enemy(|ship| {
        let (field, old) = draft.setting(ship, "quality")?;
        let place = field.options().iter().position(|option| names::same(&option.word, text_of(old)))?;
        let new = field.options().get(place.checked_add_signed(steps as isize)?)?.clone();
        let change = format!("crew quality {} (was {})", new.word, text_of(old));
        ship["quality"] = new.value;
        Some(change)
    })
}

fn guns(draft: &Draft, scale: f64) -> Option<Draft> {
    draft.with_each_enemy(|ship| {
        let given = ship["weapons"].as_array();
        let mut batteries = given.or(draft.class_of(ship).map(|class| &class.armament))?.clone();
        let count = |battery: &Value| battery["count"].as_i64().unwrap_or(1);
        let old: i64 = batteries.iter().map(count).sum();
        batteries.iter_mut().for_each(|battery| battery["count"] = times(count(battery), scale).into());
        let new = Some(batteries.iter().map(count).sum::<i64>()).filter(|&new| new != old)?;
        ship["weapons"] = batteries.into();
        Some(format!("{} (was {old})", words::count(new, "weapon")))
    })
}

/// Sisters of the last enemy ship, in line abreast of her.
fn consorts(draft: &Draft, count: usize) -> Option<Draft> {
    let model = draft.enemies().last()?;
    let name = text_of(&model["name"]);
    let stem: String = name.chars().take(50).collect();
    let is_free = |name: &String| !draft.ships().iter().any(|ship| names::same(text_of(&ship["name"]), name));
    let mut names = (2..).map(|number| format!("{stem} {number}")).filter(is_free);
    let mut berths = berths_beside(draft, model);
    let mut ships = draft.ships().to_vec();
    for _ in 0..count {
        let mut sister = model.clone();
        sister.as_object_mut()?.retain(|key, _| key != "heroes" && key != "keep");
        sister["name"] = names.next()?.into();
        ships = berths.find_map(|at| {
            sister["at"] = at;
            let ships = [&ships[..], std::slice::from_ref(&sister)].concat();
            draft.with_ships(ships.clone(), String::new()).map(|_| ships)
        })?;
    }
    draft.with_ships(ships, format!("Add {} like {name}.", words::count(count as i64, "more ship")))
}

/// Places to either hand of a ship, as seen from the side that she is to fight. On a line, her own.
fn berths_beside(draft: &Draft, ship: &Value) -> impl Iterator<Item = Value> + use<> {
    let place = |ship: &Value| Some((ship["at"][0].as_f64()?, ship["at"][1].as_f64()?));
    let foe = draft.ships().iter().find(|other| !draft.is_an_enemy(other)).and_then(place);
    let abreast = place(ship).zip(foe).filter(|_| draft.is_on_a_map());
    let (own, gap) =
        (ship["at"].clone(), draft.class_of(ship).map_or(200.0, |class| f64::from(class.look.length) + 60.0));
    (1..=20).flat_map(|step| [step, -step]).map(move |step| {
        let Some(((x, y), (foe_x, foe_y))) = abreast else { return own.clone() };
        let (sin, cos) = (foe_y - y).atan2(foe_x - x).sin_cos();
        let off = f64::from(step) * gap;
        json!([(x - sin * off).round(), (y + cos * off).round()])
    })
}

fn fewer_ships(draft: &Draft, count: usize) -> Option<Draft> {
    let gone: Vec<&Value> = draft.enemies().skip(draft.enemies().count() - count).collect();
    let ships = draft.ships().iter().filter(|ship| !gone.contains(ship)).cloned().collect();
    draft.with_ships(
        ships,
        format!("Leave out {}.", words::list(gone.iter().map(|ship| text_of(&ship["name"])))),
    )
}

/// The first enemy ship as each larger armed class, or each smaller one.
fn other_classes(draft: &Draft, larger: bool) -> Vec<Draft> {
    let size = |class: &ClassCard| i64::from(class.look.length) * i64::from(class.look.beam);
    let Some((flagship, own)) = draft.enemies().next().and_then(|ship| Some((ship, draft.class_of(ship)?)))
    else {
        return Vec::new();
    };
    let fits = |class: &&ClassCard| {
        class.id != own.id && !class.armament.is_empty() && (size(class) > size(own)) == larger
    };
    let mut classes: Vec<&ClassCard> = draft.guide.classes.iter().filter(fits).collect();
    classes.sort_by_key(|class| (size(class) - size(own)).abs());
    let rebuilt = |class: &ClassCard| {
        draft.with_each_enemy(|ship| {
            let keys = Some(ship).filter(|ship| *ship == flagship)?.as_object_mut()?;
            keys.retain(|key, _| KEPT_KEYS.contains(&key.as_str()));
            keys.insert("class".to_owned(), class.id.clone().into());
            Some(format!("class {} (was {})", class.name.to_lowercase(), own.name.to_lowercase()))
        })
    };
    classes.into_iter().filter_map(rebuilt).collect()
}
