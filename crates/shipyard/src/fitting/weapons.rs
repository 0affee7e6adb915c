//! From the weapons that a source lists to the entries of a ship's `weapons`.

use serde_json::{Map, Value, json};
use weathergage_engine::view::{Choice, Field, RulesGuide};
use weathergage_engine::{names, words};

use super::damage;
use crate::particulars::{Armament, Particulars, figure};
use crate::prose::{self, quoted};

type Entry = Map<String, Value>;

/// `None` if she lists weapons and none of them can be fitted, so that she keeps her class's.
pub fn fit(weapons: Vec<Armament>, guide: &RulesGuide, ship: &mut Particulars) -> Option<Vec<Value>> {
    let field = |key: &str| guide.weapon.iter().find(|field| field.key == key);
    let kinds = field("kind").map_or(&[][..], Field::options);
    let has_arcs = field("arc").is_some_and(|arc| arc.required && arc.default.is_null());
    // Only a game with attack bonuses for its weapons can use fifth edition's figures.
    let is_fifth_edition = guide.custom_weapons.values().flatten().any(|field| field.key == "attack");

    let mut batteries: Vec<(Entry, Option<&str>, u32)> = Vec::new();
    for weapon in weapons.iter().filter(|weapon| weapon.count > 0) {
        let entry = match kind_of(&weapon.name, kinds) {
            kind if is_fifth_edition => custom(weapon, kind, ship),
            kind => kind.map(|kind| Entry::from_iter([("kind".into(), json!(kind))])),
        };
        let Some(entry) = entry else {
            ship.leave_out(format!(
                "{}: it is not like any weapon of {}.",
                quoted(&weapon.name),
                guide.rules.name
            ));
            continue;
        };
        if !is_fifth_edition && !weapon.damage.is_empty() {
            ship.leave_out(format!(
                "The figures of {}: it has those of {}.",
                quoted(&weapon.name),
                guide.rules.name
            ));
        }
        let arc = arc_of(&weapon.name).filter(|_| has_arcs);
        match batteries.iter_mut().find(|other| other.0 == entry && other.1 == arc) {
            Some(same) => same.2 = same.2.saturating_add(weapon.count),
            None => batteries.push((entry, arc, weapon.count)),
        }
    }

    let mut entries = Vec::new();
    for (entry, arc, count) in batteries {
        let places = match arc {
            None if has_arcs => {
                ship.remark("Her weapons' arcs are not given, so they are shared between her sides, an odd one at the bow.".into());
                vec![(Some("port"), count / 2), (Some("starboard"), count / 2), (Some("fore"), count % 2)]
            }
            arc => vec![(arc, count)],
        };
        for (arc, count) in places.into_iter().filter(|&(_, count)| count > 0) {
            let mut entry = entry.clone();
            entry.shift_insert(1, "count".into(), json!(count));
            if let Some(arc) = arc {
                entry.shift_insert(2, "arc".into(), json!(arc));
            }
            entries.push(entry.into());
        }
    }
    (!entries.is_empty() || weapons.is_empty()).then_some(entries)
}

/// The kind that its name has in it, or else the first of its family: any cannon for "cannons".
fn kind_of<'a>(name: &str, kinds: &'a [Choice]) -> Option<&'a str> {
    let name = names::key(name);
    let ids = || kinds.iter().map(|kind| kind.word.as_str());
    let family = pattern!("mangonel|trebuchet|onager|catapult|scorpio|ballista|bombard|cannon").find(&name);
    let kin: &[&str] = match family.map(|family| family.as_str()) {
        Some("mangonel" | "trebuchet" | "onager" | "catapult") => &["mangonel", "light-catapult", "catapult"],
        Some("scorpio" | "ballista") => &["ballista"],
        Some(_) => &["cannon", "medium-cannon", "light-bombard"],
        None => &[],
    };
    let named = ids().filter(|id| name.contains(&names::key(id))).max_by_key(|id| id.len());
    named.or_else(|| ids().find(|id| kin.contains(id)))
}

fn arc_of(name: &str) -> Option<&'static str> {
    let found = pattern!(r"\b(?:(port|larboard)|(starboard)|(fore|forward|bow)|(aft|stern|rear))\b")
        .captures(name)?;
    ["port", "starboard", "fore", "aft"]
        .into_iter()
        .zip(1..)
        .find(|&(_, group)| found.get(group).is_some())
        .map(|(arc, _)| arc)
}

/// Its printed figures, on top of those of the kind that it is most like.
fn custom(weapon: &Armament, kind: Option<&str>, ship: &mut Particulars) -> Option<Entry> {
    let shoots = weapon.range.is_some() && !weapon.damage.is_empty();
    let like = if weapon.least_range.is_some() { "mangonel" } else { "ballista" };
    let kind = kind.or(shoots.then_some(like))?;
    let mut entry = Entry::from_iter([("kind".into(), json!(kind))]);

    let place =
        pattern!(r"\(.*|#? *\d+$|\b(?:port|larboard|starboard|fore|forward|bow|aft|stern|rear)\b|^weapons?:");
    let name = prose::one_line(&place.replace_all(&weapon.name, "")).to_lowercase();
    let name = pattern!(r"(ballista)e$|([^s])s$").replace(name.trim_matches([' ', ',', '-', ':']), "$1$2");
    if !name.is_empty() && !names::same(&name, kind) {
        entry.insert("name".into(), json!(prose::cut(&name, 40)));
    }

    entry.extend(damage::keys(weapon, ship));
    let figures = [
        ("attack", weapon.attack),
        ("range", weapon.range),
        ("long_range", weapon.long_range.or(weapon.range)),
        ("least_range", weapon.least_range),
    ];
    entry.extend(figures.into_iter().filter_map(|(key, number)| Some((key.into(), figure(number?)))));

    let missing = ["attack", "damage", "range"].into_iter().filter(|key| !entry.contains_key(*key));
    let missing = words::list(missing.chain(["reloading"]));
    ship.remark(format!(
        "{} is assumed to have the {missing} of a {}.",
        quoted(&weapon.name),
        words::phrase(kind)
    ));
    Some(entry)
}
