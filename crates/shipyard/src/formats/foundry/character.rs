//! A character. Level, proficiency, AC and full hit points are worked out from the items.

use serde_json::Value;
use weathergage_engine::Problem;

use super::armor::Worn;
use super::{Item, effects};
use crate::formats::json::{Object, number, parts, positive, text};
use crate::hero::{ImportedHero, LONGEST_KIND, WATER_VEHICLES, whole};
use crate::prose;

const MOST_LISTED: usize = 20;

/// Foundry's key, the name, and the usual ability.
const SKILLS: [(&str, &str, &str); 18] = [
    ("acr", "acrobatics", "dex"),
    ("ani", "animal handling", "wis"),
    ("arc", "arcana", "int"),
    ("ath", "athletics", "str"),
    ("dec", "deception", "cha"),
    ("his", "history", "int"),
    ("ins", "insight", "wis"),
    ("itm", "intimidation", "cha"),
    ("inv", "investigation", "int"),
    ("med", "medicine", "wis"),
    ("nat", "nature", "int"),
    ("prc", "perception", "wis"),
    ("prf", "performance", "cha"),
    ("per", "persuasion", "cha"),
    ("rel", "religion", "int"),
    ("slt", "sleight of hand", "dex"),
    ("ste", "stealth", "dex"),
    ("sur", "survival", "wis"),
];
const SHIP_TOOLS: [(&str, &str, &str); 4] = [
    ("water", WATER_VEHICLES, "wis"),
    ("air", "air vehicles", "wis"),
    ("navg", "navigator's tools", "wis"),
    ("carpenter", "carpenter's tools", "str"),
];

#[derive(Default)]
struct Career {
    race: Option<String>,
    classes: Vec<String>,
    level: f64,
    /// The levels whose hit die is recorded, and what those came to.
    rolled: (f64, f64),
}

impl Career {
    fn add_class(&mut self, Item { name, system, .. }: &Item) {
        let levels = positive(&system["levels"]).unwrap_or(1.0);
        self.classes.extend((self.classes.len() < MOST_LISTED).then(|| name.clone()));
        self.level += levels;
        let die = system["hd"]["denomination"].as_str().unwrap_or(text(&system["hitDice"]));
        let Ok(sides) = die.trim_start_matches('d').parse::<f64>() else { return };
        let taken = parts(&system["advancement"]).filter(|advance| advance["type"] == "HitPoints");
        for (level, roll) in taken.filter_map(|advance| advance["value"].as_object()).flatten() {
            let points = match text(roll) {
                "max" => Some(sides),
                "avg" => Some(sides / 2.0 + 1.0),
                _ => number(roll),
            };
            if let Some(points) = points.filter(|_| level.parse().is_ok_and(|level: f64| level <= levels)) {
                self.rolled = (self.rolled.0 + 1.0, self.rolled.1 + points);
            }
        }
    }
}

pub fn read(actor: &Object, mut system: Value) -> Result<ImportedHero, Problem> {
    let (mut career, mut worn) = (Career::default(), Worn::default());
    let mut unmade = effects::apply(&mut system, &actor.get("effects")?, false);
    super::each_item(actor, |item| {
        let own = &item.system;
        let lacks_attunement =
            own["attunement"] == 1 || own["attunement"] == "required" && own["attuned"] != true;
        match item.kind.as_str() {
            "class" => career.add_class(&item),
            "race" => career.race = Some(item.name.clone()),
            "equipment" if own["equipped"] == true => worn.put_on(&item),
            _ => {}
        }
        if own["equipped"] != false && !lacks_attunement {
            unmade.extend(effects::apply(&mut system, &item.effects, true));
        }
        unmade.truncate(MOST_LISTED);
    })?;

    let score = |ability: &str| number(&system["abilities"][ability]["value"]);
    let mut hero = ImportedHero::new(&actor.text("name"), Some(whole(career.level)), score);
    // Older sheets have the race as text, where newer ones have its item's id.
    let written =
        system["details"]["race"].as_str().filter(|race| !pattern!("^(?:[a-z0-9]{16})?$").is_match(race));
    let kind =
        career.race.as_deref().or(written).map(str::to_owned).into_iter().chain([career.classes.join("/")]);
    hero.sheet.kind = prose::one_line(prose::cut(&kind.collect::<Vec<_>>().join(" "), LONGEST_KIND));
    hero.sheet.ac = worn.ac(&system["attributes"]["ac"], &hero.sheet);
    hero.left_out = unmade;
    if hero.sheet.ac.is_none() {
        hero.left_out.push("AC, which is a formula of the player's own.".into());
    }
    read_hit_points(&mut hero, &system["attributes"]["hp"], &career);
    read_skills(&mut hero, &system);
    hero.left_out.push("Spells, features and gear, which stay on the player's own sheet.".into());
    Ok(hero.with_stations())
}

fn read_hit_points(hero: &mut ImportedHero, hp: &Value, career: &Career) {
    let bonus = |key: &str| number(&hp["bonuses"][key]).unwrap_or(0.0);
    let each_level = f64::from(hero.sheet.modifier("con")) + bonus("level");
    let by_the_dice = (career.level > 0.0 && career.rolled.0 == career.level)
        .then(|| career.rolled.1 + each_level * career.level + bonus("overall"));
    let full = positive(&hp["max"]).or(by_the_dice);
    hero.sheet.hp = full.or(positive(&hp["value"])).map(whole);
    hero.assumed.extend((full.is_none() && hero.sheet.hp.is_some()).then_some("hp"));
}

fn read_skills(hero: &mut ImportedHero, system: &Value) {
    let proficiency = f64::from(hero.sheet.proficiency.unwrap_or(0));
    // Before dnd5e 2.2 tools are a list of keys.
    let listed = |key: &str| parts(&system["traits"]["toolProf"]["value"]).any(|tool| tool == key);
    let other_tools =
        system["tools"].as_object().into_iter().flat_map(|tools| tools.keys()).take(MOST_LISTED);
    let other_tools = other_tools.filter(|key| SHIP_TOOLS.iter().all(|tool| tool.0 != *key));
    let tools =
        SHIP_TOOLS.into_iter().chain(other_tools.map(|key| (key.as_str(), prose::cut(key, 40), "int")));
    for (table, (key, name, usual)) in
        SKILLS.into_iter().map(|skill| ("skills", skill)).chain(tools.map(|tool| ("tools", tool)))
    {
        let skill = &system[table][key];
        let Some(times) = positive(&skill["value"]).or((table == "tools" && listed(key)).then_some(1.0))
        else {
            continue;
        };
        let ability =
            hero.sheet.modifier(skill["ability"].as_str().filter(|key| !key.is_empty()).unwrap_or(usual));
        let bonus = whole(times * proficiency) + number(&skill["bonuses"]["check"]).map_or(0, whole);
        hero.sheet.skills.insert(prose::one_line(name), ability + bonus);
    }
}
